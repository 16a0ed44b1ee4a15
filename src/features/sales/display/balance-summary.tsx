import type { ReactElement, ReactNode } from 'react';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { sumOfLines } from '../../../domain/ledger/quote.ts';
import { formatDate } from '../../../lib/dates.ts';
import { plural } from '../../../lib/text.ts';
import { balanceLines, type Totals } from '../balance-in-words.ts';
import type { Payment, Sale } from '../sale.ts';
import { AmountLines } from './amount-lines.tsx';

type Standing = Totals &
  Pick<Sale, 'state' | 'late_kobo' | 'days_late' | 'next'> & {
    payments: Pick<Payment, 'state' | 'amount_kobo'>[];
  };

function NextPayment({ sale: { state, next, balance_kobo, late_kobo } }: { sale: Standing }): ReactNode {
  if (balance_kobo <= 0 || state === 'cancelled') return null;
  return (
    <div className="sm:ml-auto sm:text-right">
      <dt className="text-sm text-muted">Next payment</dt>
      <dd>
        <b className="block text-xl tabular-nums">{formatKobo(next?.amount_kobo ?? balance_kobo)}</b>
        {next
          ? `${late_kobo > 0 ? 'Was due' : 'Due'} ${formatDate(next.due_on)}`
          : 'Fees only. The price is paid.'}
      </dd>
    </div>
  );
}

/** `children` are buttons, below the figures. */
export function BalanceSummary({ sale, children }: { sale: Standing; children?: ReactNode }): ReactElement {
  const { balance_kobo, late_kobo } = sale;
  const isCancelled = sale.state === 'cancelled';
  const claimed = sumOfLines(sale.payments.filter(({ state }) => state === 'claimed'));
  const { lines, balance } = balanceLines(sale, isCancelled);
  const [label, kobo] = balance;
  return (
    <section aria-label="Balance" className="panel grid grid-cols-1 gap-4 max-sm:p-4">
      {isCancelled && <p className="notice failure">This sale has been cancelled.</p>}
      <dl className="flex flex-wrap justify-between gap-x-8 gap-y-3">
        <div className="min-w-0">
          <dt className="text-sm text-muted">{label}</dt>
          <dd>
            <b className="block text-[1.75rem] leading-tight tracking-tight tabular-nums">
              {formatKobo(kobo)}
            </b>
            {balance_kobo <= 0 && !isCancelled && 'Paid in full'}
          </dd>
        </div>
        <NextPayment sale={sale} />
      </dl>
      {isCancelled && balance_kobo > 0 && sale.refunded_kobo > sale.paid_kobo && (
        <p className="notice">This is owed because more was refunded than was paid.</p>
      )}
      {late_kobo > 0 && (
        <p className="notice failure">
          {`${formatKobo(late_kobo)} is late. The oldest part is ${plural(sale.days_late, 'day')} overdue.`}
        </p>
      )}
      <AmountLines lines={lines} />
      {claimed > 0 && (
        <p className="notice">{`${formatKobo(claimed)} awaits confirmation, and is not counted above.`}</p>
      )}
      {children}
    </section>
  );
}
