import type { ReactElement } from 'react';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import type { EstateFee } from '../../../domain/ledger/quote.ts';
import { Line } from '../../listings/display/cost-line.tsx';
import type { Estate } from '../estate.ts';

function charge(fee: EstateFee): { value: string; under?: string; note?: string } {
  if ('amount_kobo' in fee) return { value: formatKobo(fee.amount_kobo) };
  if ('per_sqm_kobo' in fee) return { value: formatKobo(fee.per_sqm_kobo), under: 'for each sqm' };
  const least = fee.minimum_kobo > 0 ? `at least ${formatKobo(fee.minimum_kobo)}` : undefined;
  return { value: `${fee.percent}%`, under: 'of the land’s price', note: least };
}

function termsOf(estate: Estate): string[] {
  const { deposit_percent, allocation_percent, late_fee_percent, refund_deduction_percent } = estate;
  const hasPlans = estate.sizes.some(({ prices }) => prices.some(({ months }) => months > 0));
  const deposit = deposit_percent > 0 ? `a ${deposit_percent}% deposit` : 'no deposit';
  const paid =
    allocation_percent < 100 ? `${allocation_percent}% of the land is paid` : 'the land is paid for';
  return [
    hasPlans && `A plan has ${deposit}, and the rest is paid monthly.`,
    allocation_percent > 0 && `Plots are usually allocated once ${paid}.`,
    late_fee_percent > 0 &&
      `A late payment may cost ${late_fee_percent}% of what is late, for each month begun.`,
    refund_deduction_percent > 0 &&
      `If a sale is cancelled, ${refund_deduction_percent}% of what was paid may be kept.`,
    'The land’s price is fixed on the day of the sale.',
    estate.fees.length > 0
      ? 'Fees are for each plot, and can change until they are paid.'
      : 'Fees are not stated. Ask the agent what comes on top before you pay.',
  ].filter((term) => term !== false);
}

export function EstateTerms({ estate }: { estate: Estate }): ReactElement {
  return (
    <>
      {estate.premiums.length + estate.fees.length > 0 && (
        <dl className="panel mb-3 px-4 py-2 sm:px-6 sm:py-3">
          {estate.premiums.map(({ name, percent }) => (
            <Line key={name} label={name} note="premium, on some plots" value={`+${percent}%`} />
          ))}
          {estate.fees.map((fee) => (
            <Line key={fee.name} label={fee.name} {...charge(fee)} />
          ))}
        </dl>
      )}
      <ul className="grid gap-1.5 text-muted">
        {termsOf(estate).map((term) => (
          <li key={term} className="flex gap-2">
            <span aria-hidden>•</span>
            {term}
          </li>
        ))}
      </ul>
    </>
  );
}
