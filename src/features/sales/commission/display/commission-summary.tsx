import type { ReactElement, ReactNode } from 'react';
import type { Commission } from '../../../../domain/ledger/commission.ts';
import { decimalsFor, formatKobo, type AmountLine } from '../../../../domain/ledger/kobo.ts';
import { AmountLines } from '../../display/amount-lines.tsx';

interface SummaryProps {
  totals: Commission;
  /** Whether the realtor is the one who reads it. */
  isOwn?: boolean;
  /** Notes and buttons, below the figures. */
  children?: ReactNode;
}

export function CommissionSummary({ totals, isOwn, children }: SummaryProps): ReactElement {
  const isOwedBack = totals.owed_kobo < 0;
  const [owed, owedBack] = isOwn
    ? ['Commission owed to you', 'Commission you owe back']
    : ['Commission owed', 'Commission owed back to the firm'];
  const lines: AmountLine[] = [
    ['Earned', totals.earned_kobo],
    ['Tax, withheld or to come', totals.withheld_kobo],
    ['Paid', totals.paid_kobo],
  ];
  return (
    <section aria-label="Commission" className="panel grid grid-cols-1 content-start gap-4 max-sm:p-4">
      <dl className={isOwedBack ? 'text-danger' : ''}>
        <dt className={`text-sm ${isOwedBack ? 'font-semibold' : 'text-muted'}`}>
          {isOwedBack ? owedBack : owed}
        </dt>
        <dd className="text-[1.75rem] leading-tight font-bold tracking-tight tabular-nums">
          {formatKobo(Math.abs(totals.owed_kobo), decimalsFor(lines.map(([, kobo]) => kobo)))}
        </dd>
      </dl>
      <AmountLines lines={lines} />
      {children}
    </section>
  );
}
