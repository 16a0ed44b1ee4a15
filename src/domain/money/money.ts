import { formatNumber } from '../../lib/text.ts';

export const CURRENCIES = ['NGN', 'USD'] as const;
export const PRICE_BASES = ['total', 'year', 'month', 'night', 'sqm', 'plot'] as const;
export type Currency = (typeof CURRENCIES)[number];
export type PriceBasis = (typeof PRICE_BASES)[number];

export const TIMES_A_YEAR = { year: 1, quarter: 4, month: 12, week: 52, night: 365 } as const;

/** A rent as it comes to in a year. An amount by no period, such as a total or per sqm, stays as it is. */
export function yearly(amount: number, per: string | undefined): number {
  return isPeriod(per) ? amount * TIMES_A_YEAR[per] : amount;
}

export function isPeriod(per: string | undefined): per is keyof typeof TIMES_A_YEAR {
  return per !== undefined && per in TIMES_A_YEAR;
}

/** Times 365 nights, this is still an exact JavaScript integer. */
export const MAX_AMOUNT = 10_000_000_000_000;
export const NOT_POSITIVE = 'must be greater than 0';

const SYMBOLS: Record<Currency, string> = { NGN: '₦', USD: '$' };

export function formatMoney(amount: number, currency: Currency = 'NGN'): string {
  return SYMBOLS[currency] + formatNumber(amount);
}

/** ₦12.5M. Falls back to the full amount rather than round. */
export function formatMoneyShort(amount: number, currency: Currency = 'NGN'): string {
  for (const [size, letter] of [
    [1e9, 'B'],
    [1e6, 'M'],
    [1e3, 'K'],
  ] as const) {
    if (amount < size) continue;
    if (amount < size * 1000 && amount % (size / 100) === 0)
      return SYMBOLS[currency] + formatNumber(amount / size, 2) + letter;
    break;
  }
  return formatMoney(amount, currency);
}

export function basisLabel(basis: PriceBasis): string {
  return basis === 'total' ? '' : `per ${basis}`;
}

/** "₦2,500,000 per year", or the amount alone for a whole price. */
export function formatPrice(amount: number, currency: Currency, basis: PriceBasis): string {
  return `${formatMoney(amount, currency)} ${basisLabel(basis)}`.trimEnd();
}
