import type { ReactElement } from 'react';
import { totalInWords, totalLabel } from '../../../domain/money/costs.ts';
import { aboutAbroad } from '../../../domain/money/exchange.ts';
import { basisLabel, formatMoney, formatMoneyShort } from '../../../domain/money/money.ts';
import { useStaff } from '../../accounts/profile/staff-context.ts';
import { useSite } from '../../content/site-context.ts';
import type { ListingSummary } from '../model/listing.ts';

interface PriceProps {
  listing: Pick<ListingSummary, 'price' | 'currency' | 'price_basis' | 'price_on_request' | 'stock'>;
  className?: string;
}

export function Price({ listing, className = 'price' }: PriceProps): ReactElement {
  const { price, currency, price_basis, price_on_request } = listing;
  const { abroad } = useSite();
  if (price === null) return <p className={className}>Price on request</p>;
  const [amount, basis] = [formatMoney(price, currency), basisLabel(price_basis)];
  // Only staff are given a price that is on request.
  const [main, aside] = price_on_request
    ? ['Price on request', `Staff only: ${amount} ${basis}`]
    : [amount, basis];
  const about = !price_on_request && aboutAbroad(price, currency, abroad?.exchange);
  return (
    <p className={className}>
      {listing.stock && <small>from</small>}
      {/* The space is outside the word, which never wraps, so that a narrow card breaks there and not in the figure. */}
      {listing.stock ? ` ${main}` : main}
      {aside && (
        <>
          {' '}
          <small>{aside}</small>
        </>
      )}
      {about && (
        <small className="block whitespace-normal print:hidden">
          {`${listing.stock ? ' from' : ''} ${about} ${basis}`.trimEnd()}
        </small>
      )}
    </p>
  );
}

/** What the price comes to: in naira, for the whole plot, and with fees. */
export function PriceNotes({ listing }: { listing: ListingSummary }): ReactElement[] {
  const { brand } = useSite();
  const user = useStaff();
  const { price, currency, price_basis, whole_price, move_in_total } = listing;
  if (price === null || listing.price_on_request) return [];
  const notes = listing.plots_left ? [listing.plots_left] : [];
  if (currency === 'USD' && brand.dollar_rate) {
    const naira = Number((price * brand.dollar_rate).toPrecision(3));
    notes.push(`About ${formatMoneyShort(Math.round(naira))} ${basisLabel(price_basis)}`);
  } else if (currency === 'USD' && user) {
    notes.push('Staff only: no dollar rate is set, so this sorts last');
  }
  if (whole_price) notes.push(`${formatMoney(whole_price, currency)} for the whole ${listing.size}`);
  if (move_in_total)
    notes.push(
      `${totalLabel(listing.status)} ${listing.stock ? 'from ' : ''}${totalInWords(move_in_total, listing)}`,
    );
  return notes.map((note) => (
    <p key={note} className="price-note">
      {note}
    </p>
  ));
}
