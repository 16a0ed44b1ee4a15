// A ledger's money is whole kobo. One amount is at most ₦100 billion, so that sums of them stay exact.
import type { Rule } from '../../lib/fields.ts';
import { accept, refuse } from '../../lib/reading.ts';
import { formatMoney, MAX_AMOUNT, NOT_POSITIVE } from '../money/money.ts';
import { parseMoneyInKobo } from '../money/read-money.ts';
import { parsePercent } from '../money/typed-costs.ts';

export const MAX_KOBO = MAX_AMOUNT;

export const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/** `kobo` times `part` over `whole`, exactly, with halves rounded up. All three are whole and not negative. */
export function fractionOf(kobo: number, part: number, whole: number): number {
  return Number((2n * BigInt(kobo) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));
}

/** `percent` has at most two decimals. */
export function percentOf(kobo: number, percent: number): number {
  return fractionOf(kobo, Math.round(percent * 100), 10_000);
}

/** An amount with its name, as a page or a document lists it. */
export type AmountLine = [label: string, kobo: number];

type Decimals = 'always' | 'if any';

/** If one amount of a column has kobo they all show them, so that the figures line up. */
export function decimalsFor(amounts: number[]): Decimals {
  return amounts.some((amount) => amount % 100 !== 0) ? 'always' : 'if any';
}

/** "₦1,000,000.50". Whole naira have no decimals, unless a column of figures needs them. */
export function formatKobo(kobo: number, decimals: Decimals = 'if any'): string {
  const size = Math.abs(kobo);
  const fraction = size % 100 > 0 || decimals === 'always' ? `.${String(size % 100).padStart(2, '0')}` : '';
  return (kobo < 0 ? '−' : '') + formatMoney(Math.floor(size / 100)) + fraction;
}

/** Naira as people type them, read as kobo. */
export const koboOrZero: Rule<number> = {
  doc: { type: 'number', description: 'In naira, and may have kobo. Text such as `4.2m` is read too.' },
  read(text) {
    const money = parseMoneyInKobo(text);
    if (!money.ok) return money;
    const { amount, currency = 'NGN', basis = 'total' } = money.value;
    if (currency !== 'NGN') return refuse('must be in naira');
    return ['total', 'plot'].includes(basis) ? accept(amount) : refuse(`cannot be per ${basis} here`);
  },
};

export const kobo: Rule<number> = {
  doc: koboOrZero.doc,
  read(text) {
    const amount = koboOrZero.read(text);
    return amount.ok && amount.value === 0 ? refuse(NOT_POSITIVE) : amount;
  },
};

export const percentage: Rule<number> = {
  doc: { type: 'number', minimum: 0, maximum: 100 },
  read(text) {
    const share = parsePercent(text);
    return share.ok ? accept(share.value.percent) : share;
  },
};
