// Finds a price in a listing's own words that its price field contradicts. It never stops a save.
import { pricesStatedIn, type StatedPrice } from '../../../domain/advert/stated-prices.ts';
import { basePrice, feeAmount, feesTotal, moveInTotal, wholePrice } from '../../../domain/money/costs.ts';
import { formatMoney, formatPrice, isPeriod, yearly } from '../../../domain/money/money.ts';
import type { ListingFacts } from './listing.ts';

export const WORDED_FIELDS = ['title', 'description'] as const;
const MOST_QUOTED = 3;

export interface PriceWarning {
  field: (typeof WORDED_FIELDS)[number];
  message: string;
}

function inWords({ amount, currency, basis = 'total', from, isTotal }: Omit<StatedPrice, 'words'>): string {
  if (isTotal) return `${formatMoney(amount, currency)} in all`;
  const start = from ? `${formatMoney(from, currency)} to ` : '';
  return `${start}${formatPrice(amount, currency, basis)}`;
}

/** The same price, perhaps put another way: by the month for a year's rent, or in all for a price per sqm. */
function isThePrice({ amount, basis }: StatedPrice, listing: ListingFacts): boolean {
  const { price, price_basis, size } = listing;
  if (price === null) return false;
  if (!basis) return [price, basePrice(listing), wholePrice(listing)].includes(amount);
  if (isPeriod(basis) && isPeriod(price_basis)) return yearly(amount, basis) === yearly(price, price_basis);
  if (basis === price_basis) return amount === price;
  if (basis === 'sqm') return price_basis === 'total' && !!size && amount === Math.round(price / size.sqm);
  // A single plot costs the same in all as per plot, and a rent per sqm or plot is for some period.
  if (price_basis === 'sqm' || price_basis === 'plot')
    return amount === price || amount === wholePrice(listing);
  return basis === 'plot' && amount === price;
}

function feeAmounts(listing: ListingFacts): number[] {
  return listing.fees.map((fee) => feeAmount(fee, basePrice(listing) ?? 0));
}

/** Every other sum that the property's page shows. */
function otherSums(listing: ListingFacts): (number | null)[] {
  const fees = feesTotal(listing);
  const plans = listing.payment_plans.flatMap(({ months, price, deposit }) => [
    price,
    price + (fees ?? 0),
    deposit,
    price - deposit,
    Math.round((price - deposit) / months),
  ]);
  return [...feeAmounts(listing), fees, moveInTotal(listing), ...plans];
}

function isInRange({ amount, basis }: StatedPrice, from: number, listing: ListingFacts): boolean {
  const prices = [listing.price, basePrice(listing), wholePrice(listing)];
  const holds = (low: number, high: number): boolean =>
    prices.some((price) => price !== null && price >= low && price <= high);
  return holds(from, amount) || holds(yearly(from, basis), yearly(amount, basis));
}

function agrees(stated: StatedPrice, listing: ListingFacts): boolean {
  if (stated.currency !== listing.currency) return false;
  // A total or a plan gives away a price that is on request.
  if (listing.price_on_request)
    return stated.amount !== listing.price && feeAmounts(listing).includes(stated.amount);
  if (stated.from) return isInRange(stated, stated.from, listing);
  // With no fees to add up, a total is known to be old only when the price has passed it.
  if (stated.isTotal && moveInTotal(listing) === null) return stated.amount >= (listing.price ?? 0);
  return isThePrice(stated, listing) || otherSums(listing).includes(stated.amount);
}

export function priceWarnings(listing: ListingFacts): PriceWarning[] {
  const { price, currency, price_basis: basis } = listing;
  const truth =
    listing.price_on_request || price === null ? 'on request' : inWords({ amount: price, currency, basis });
  return WORDED_FIELDS.flatMap((field) => {
    const stated = pricesStatedIn(listing[field]).filter((found) => !agrees(found, listing));
    const quoted = [...new Set(stated.map(inWords))];
    if (quoted.length === 0) return [];
    const list =
      quoted.slice(0, MOST_QUOTED).join(' and ') + (quoted.length > MOST_QUOTED ? ' and more' : '');
    const total = stated.some(({ isTotal }) => isTotal) && !listing.price_on_request && moveInTotal(listing);
    const withFees = total ? `, or ${formatMoney(total, currency)} with its fees` : '';
    return { field, message: `The ${field} says ${list}, but the price is ${truth}${withFees}.` };
  });
}
