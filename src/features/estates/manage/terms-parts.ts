import { formatKobo } from '../../../domain/ledger/kobo.ts';
import type { EstateFee } from '../../../domain/ledger/quote.ts';
import { planName } from '../../../domain/ledger/schedule.ts';
import { plainParts, type Parts } from '../../../lib/edits.ts';
import { sizeInWords, type EstateSize, type Terms } from '../estate.ts';

export const SHARE_LABELS = {
  deposit_percent: 'Deposit (%)',
  allocation_percent: 'Paid before allocation (%)',
  late_fee_percent: 'Late fee a month (%)',
  refund_deduction_percent: 'Kept from a refund (%)',
};

type Size = Pick<EstateSize, 'name' | 'size' | 'prices'>;

function pricesInWords(size: Size): string {
  const plans = size.prices.map(({ months, price_kobo }) => `${planName(months)} ${formatKobo(price_kobo)}`);
  return `${sizeInWords(size)}: ${plans.join('; ')}`;
}

function chargeInWords(fee: EstateFee): string {
  if ('amount_kobo' in fee) return formatKobo(fee.amount_kobo);
  if ('per_sqm_kobo' in fee) return `${formatKobo(fee.per_sqm_kobo)} per sqm`;
  return `${fee.percent}%${fee.minimum_kobo > 0 ? `, at least ${formatKobo(fee.minimum_kobo)}` : ''}`;
}

/** A list is one part: prices are set against one another, so two people's halves make nobody's table. */
export function termsParts(terms: Terms & { name: string; sizes: Size[] }): Parts {
  const lines = (label: string, texts: string[]): Parts[string] => ({ label, value: texts.join('\n') });
  return {
    ...plainParts(terms, { name: 'Name', ...SHARE_LABELS }),
    sizes: lines('Sizes and prices', terms.sizes.map(pricesInWords)),
    premiums: lines(
      'Premiums',
      terms.premiums.map(({ name, percent }) => `${name}: ${percent}%`),
    ),
    fees: lines(
      'Fees',
      terms.fees.map((fee) => `${fee.name}: ${chargeInWords(fee)}`),
    ),
  };
}
