import { Image } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatKobo } from '../../domain/ledger/kobo.ts';
import { planName } from '../../domain/ledger/schedule.ts';
import { stockOf } from '../estates/estate.ts';
import { Line } from '../listings/display/cost-line.tsx';
import { FlyerLink } from '../listings/flyer/flyer-link.tsx';
import { ShareButtons } from './share-buttons.tsx';
import type { EstateStock } from './stock.server.ts';

/** `url` is the estate's page, with the realtor's code. */
export function StockCard({ estate, url }: { estate: EstateStock; url: string }): ReactElement {
  const { id, name, city, isSample, sizes } = estate;
  return (
    <li className="panel grid grid-cols-1 gap-4 max-sm:p-4">
      <div>
        <h3 className="subtitle">
          <Link to={`/properties/${id}`} className="link">
            {name}
          </Link>
        </h3>
        <p className="text-sm text-muted">{isSample ? `${city} · A sample, not for sale` : city}</p>
      </div>
      <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
        {sizes.map((size) => (
          <li key={size.id} className="rounded-control bg-paper px-3 pt-3 pb-2">
            <p className="flex items-start justify-between gap-2">
              <span className="min-w-0">
                <b>{size.name}</b>
                {size.size !== size.name && <span className="block text-sm text-muted">{size.size}</span>}
              </span>
              <span className={`badge ${size.available > 0 ? 'bg-mint text-forest' : ''}`}>
                {stockOf(size)}
              </span>
            </p>
            <dl className="mt-1 *:py-1">
              {size.prices.map(({ months, price_kobo }) => (
                <Line key={months} label={planName(months)} value={formatKobo(price_kobo)} />
              ))}
            </dl>
          </li>
        ))}
      </ul>
      <ShareButtons
        url={url}
        about={name}
        words={`${name}, ${city}. See the prices and the plots that are left:`}
      >
        <FlyerLink listingId={id} className="button outlined">
          <Image /> Flyer<span className="sr-only">{` of ${name}`}</span>
        </FlyerLink>
      </ShareButtons>
    </li>
  );
}
