import type { ReactElement } from 'react';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { planName } from '../../../domain/ledger/schedule.ts';
import { aboutAbroad, type Exchange } from '../../../domain/money/exchange.ts';
import { PathLink } from '../../../ui/path-link.tsx';
import { Line } from '../../listings/display/cost-line.tsx';
import { stockOf } from '../estate.ts';
import { reservePath } from '../offer.ts';
import type { Showcase } from '../showcase.server.ts';

interface PriceTableProps extends Pick<Showcase, 'estate' | 'isOffered'> {
  exchange?: Exchange;
}

/** A panel for each size, since a column for each plan would not fit a phone. */
export function PriceTable({ estate, isOffered, exchange }: PriceTableProps): ReactElement {
  return (
    <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
      {estate.sizes.map((size) => (
        <li key={size.id} className="panel flex flex-col px-4 py-3">
          <h3 className="text-lg font-bold">{size.name}</h3>
          <p className="text-sm text-muted">
            {[size.size !== size.name && size.size, isOffered && stockOf(size)].filter(Boolean).join(' · ')}
          </p>
          <dl className="mt-1 flex-1">
            {size.prices.map(({ months, price_kobo }) => (
              <Line
                key={months}
                label={planName(months)}
                value={formatKobo(price_kobo)}
                under={aboutAbroad(price_kobo / 100, 'NGN', exchange)}
              />
            ))}
          </dl>
          {isOffered && size.available > 0 && (
            <PathLink
              to={reservePath(estate.property_id, { size: size.id })}
              rel="nofollow"
              className="button outlined mt-2"
            >
              See the whole cost<span className="sr-only">{` of ${size.name}`}</span>
            </PathLink>
          )}
        </li>
      ))}
    </ul>
  );
}
