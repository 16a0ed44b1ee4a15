import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { Picture } from '../../media/display/picture.tsx';
import type { ListingSummary } from '../model/listing.ts';
import { Badges } from './badges.tsx';
import { FACT_LABELS, ROOM_LABELS, type FactSheet } from './fact-sheet.ts';
import { Price } from './price.tsx';

type Compared = ListingSummary & { facts: FactSheet };

interface ComparisonProps {
  listings: Compared[];
  /** What ends a listing's column. */
  footer: (listing: Compared) => ReactNode;
}

function whyBlank({ property_type, stock }: Compared, label: string): string {
  if (property_type === 'land' && ROOM_LABELS.includes(label)) return 'Does not apply to land';
  return label === 'Plots' && !stock ? 'Not an estate' : 'Not stated';
}

/** Each label has a line of its own above its values, so that two properties fit across a phone. */
export function Comparison({ listings, footer }: ComparisonProps): ReactElement {
  const labels = FACT_LABELS.filter((label) => listings.some(({ facts }) => label in facts));
  return (
    <section
      aria-label="Comparison"
      tabIndex={0}
      className="panel relative w-fit max-w-full overflow-x-auto p-0 [--column:9.5rem] sm:[--column:15rem]"
    >
      <table
        className="table-fixed text-left text-sm [&_:is(td,th)]:px-3 [&_:is(td,th)]:align-top"
        style={{ width: `calc(${listings.length} * var(--column))` }}
      >
        <thead>
          <tr>
            {listings.map((listing) => (
              <th key={listing.id} scope="col" className="py-3 font-normal">
                <Picture
                  media={listing.cover}
                  isLand={listing.property_type === 'land'}
                  alt=""
                  sizes="(min-width: 640px) 216px, 128px"
                  className="aspect-4/3 w-full rounded-control object-cover"
                />
                <Price
                  listing={listing}
                  className="price mt-2 text-[0.9375rem] sm:text-xl [&_small:not(:first-child)]:block"
                />
                <Link to={`/properties/${listing.id}`} className="link mt-1 line-clamp-3 min-h-11">
                  {listing.title}
                </Link>
                <div className="mt-2 flex flex-wrap gap-1">
                  <Badges listing={{ ...listing, featured: false }} />
                </div>
              </th>
            ))}
          </tr>
        </thead>
        {labels.map((label) => (
          <tbody key={label}>
            <tr>
              <th scope="rowgroup" colSpan={listings.length} className="bg-sand py-1.5 text-xs font-bold">
                <span className="sticky left-3">{label}</span>
              </th>
            </tr>
            <tr>
              {listings.map((listing) => (
                <td key={listing.id} className="space-y-1.5 py-2.5">
                  {listing.facts[label]?.split('\n').map((line, at) => <p key={at}>{line}</p>) ?? (
                    <span className="text-muted">{whyBlank(listing, label)}</span>
                  )}
                </td>
              ))}
            </tr>
          </tbody>
        ))}
        <tfoot>
          <tr className="border-t border-line">
            {listings.map((listing) => (
              <td key={listing.id} className="py-3">
                {footer(listing)}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
