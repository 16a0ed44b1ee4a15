// An estate's terms as its form holds them: rows of text.
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import type { EstateFee } from '../../../domain/ledger/quote.ts';
import { planName } from '../../../domain/ledger/schedule.ts';
import type { EstateSize } from '../estate.ts';

export const FEE_BASES = { amount: 'Flat', percent: '% of land', per_sqm: 'Per sqm' } as const;

export type SizeRow = Record<'id' | 'name' | 'size', string> & Record<'months' | 'prices', string[]>;
export type PremiumRow = Record<'name' | 'percent', string>;
export type FeeRow = Record<'name' | 'basis' | 'figure' | 'minimum', string>;

export function toSizeRow({ id, name, size, prices }: EstateSize): SizeRow {
  return {
    id: String(id),
    // So that a name which is only the size follows a change of it.
    name: name === size ? '' : name,
    size,
    months: prices.map(({ months }) => planName(months)),
    prices: prices.map(({ price_kobo }) => formatKobo(price_kobo)),
  };
}

export function toFeeRow(fee: EstateFee): FeeRow {
  const row = { name: fee.name, minimum: '' };
  if ('amount_kobo' in fee) return { ...row, basis: 'amount', figure: formatKobo(fee.amount_kobo) };
  if ('per_sqm_kobo' in fee) return { ...row, basis: 'per_sqm', figure: formatKobo(fee.per_sqm_kobo) };
  const minimum = fee.minimum_kobo > 0 ? formatKobo(fee.minimum_kobo) : '';
  return { ...row, basis: 'percent', figure: String(fee.percent), minimum };
}
