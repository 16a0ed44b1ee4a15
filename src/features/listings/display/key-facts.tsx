import { Bath, BedDouble, CalendarDays, Scan, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { toSquareFeet } from '../../../domain/size-units.ts';
import type { Size } from '../../../domain/size.ts';
import { formatDate } from '../../../lib/dates.ts';
import { formatNumber, plural } from '../../../lib/text.ts';
import type { Listing } from '../model/listing.ts';

type Fact = [icon: LucideIcon, label: string, value: string | number | null, note?: string];

function sizeFact(size: Size | null, isLand: boolean): Fact {
  if (!size) return [Scan, 'Plot size', null];
  const sqm = `${formatNumber(size.sqm, 1)} sqm`;
  const feet = `${formatNumber(toSquareFeet(size.sqm))} Sqft`;
  const [first, second] = isLand ? [sqm, feet] : [feet, sqm];
  return [Scan, 'Plot size', first, /sq(m|ft)$/.test(size.text) ? second : `${second} · ${size.text}`];
}

/** `sizes` is for an estate with several, whose listing has only that of its cheapest plot. */
export function KeyFacts({ listing, sizes }: { listing: Listing; sizes?: string }): ReactElement {
  const isLand = listing.property_type === 'land';
  const rooms: Fact[] = [
    [BedDouble, 'Bedrooms', listing.bedrooms],
    [
      Bath,
      'Bathrooms',
      listing.bathrooms,
      listing.toilets === null ? undefined : plural(listing.toilets, 'toilet'),
    ],
  ];
  const facts: Fact[] = [
    ...(isLand ? [] : rooms),
    sizes ? [Scan, 'Plot sizes', sizes] : sizeFact(listing.size, isLand),
    [CalendarDays, 'Listed', formatDate(listing.listed_at)],
  ];
  return (
    <dl className={`grid grid-cols-2 gap-3 ${isLand ? '' : 'sm:grid-cols-4'}`}>
      {facts.map(([Icon, label, value, note]) => (
        <div key={label} className="panel p-4">
          <dt className="flex items-center gap-2 text-sm text-muted">
            <Icon className="text-leaf" /> {label}
          </dt>
          <dd className="mt-1.5 text-lg leading-tight font-bold">
            {value ?? '–'}
            {note && <span className="mt-0.5 block text-sm font-normal text-muted">{note}</span>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
