import type { ReactElement } from 'react';
import { basisLabel, formatMoney } from '../../lib/money.ts';
import type { Listing } from './listing.ts';

interface PriceProps {
  listing: Pick<Listing, 'price' | 'currency' | 'price_basis'>;
  className?: string;
}

export function Price({ listing, className = 'price' }: PriceProps): ReactElement {
  if (listing.price === null) return <p className={className}>Price on request</p>;
  const basis = basisLabel(listing.price_basis);
  return (
    <p className={className}>
      {formatMoney(listing.price, listing.currency)}
      {basis && (
        <>
          {' '}
          <small>{basis}</small>
        </>
      )}
    </p>
  );
}
