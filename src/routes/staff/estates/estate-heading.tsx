import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { estatePath, ESTATES } from '../../../features/estates/manage/paths.ts';
import type { Listing } from '../../../features/listings/model/listing.ts';
import { formatNumber, plural } from '../../../lib/text.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';

const TABS = [
  [undefined, 'Register'],
  ['terms', 'Prices'],
  ['plots', 'Plots'],
  ['pictures', 'Pictures'],
] as const;

type About = Pick<Listing, 'id' | 'reference' | 'availability' | 'is_sample' | 'editable' | 'stock'> & {
  name: string;
};

export function aboutEstate(listing: Listing, { name }: { name: string }): About {
  const { id, reference, availability, is_sample, editable, stock } = listing;
  return { id, reference, availability, is_sample, editable, stock, name };
}

export function stockInWords({ left, total }: NonNullable<Listing['stock']>): string {
  return total > 0 ? `${formatNumber(left)} of ${plural(total, 'plot')} left` : 'No plots for sale yet';
}

/** The tabs are for those who may edit the estate. */
export function EstateHeading({
  about,
  tab,
}: {
  about: About;
  tab?: (typeof TABS)[number][0];
}): ReactElement {
  const { id, name, reference, availability, stock } = about;
  return (
    <>
      <BackLink to={ESTATES}>Back to estates</BackLink>
      <Heading
        title={name}
        intro={
          <>
            {stock && `${stockInWords(stock)} · `}
            <Link to={`/properties/${id}`} className="link">
              {reference}
            </Link>
          </>
        }
      />
      {about.is_sample && (
        <p className="notice mb-4">
          <b>This is a sample.</b>{' '}
          {tab === 'terms'
            ? 'Saving this form makes it a real property, which stays when the samples are removed.'
            : 'Its sales are samples too, and it goes when the samples are removed.'}
        </p>
      )}
      {(availability === 'draft' || availability === 'withdrawn') && (
        <p className="notice mb-4">
          {`Visitors cannot see it, since its property is ${availability === 'draft' ? 'a draft' : availability}.`}
        </p>
      )}
      {about.editable && stock && (
        <nav aria-label="Estate" className="segments mb-4 *:px-1 sm:max-w-md">
          {TABS.map(([page, label]) => (
            <Link key={label} to={estatePath(id, page)} aria-current={page === tab || undefined}>
              {label}
            </Link>
          ))}
        </nav>
      )}
    </>
  );
}
