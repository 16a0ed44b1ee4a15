import type { ReactElement } from 'react';
import { decimalsFor, formatKobo } from '../../../domain/ledger/kobo.ts';
import { sumOfLines } from '../../../domain/ledger/quote.ts';

interface Due {
  name: string;
  amount_kobo: number;
  paid_kobo: number;
  isLate?: boolean;
  isWaived?: boolean;
}

function standingOf({ amount_kobo, paid_kobo, isLate, isWaived }: Due): string {
  if (isWaived) return 'Waived';
  if (paid_kobo === amount_kobo) return amount_kobo > 0 ? 'Paid' : '';
  const left = paid_kobo > 0 && `${formatKobo(amount_kobo - paid_kobo)} left`;
  return [isLate && 'Late', left].filter(Boolean).join(', ');
}

interface DuesTableProps {
  caption: string;
  heading: string;
  dues: Due[];
}

/** Amounts to pay, with how each stands, and the total of several. */
export function DuesTable({ caption, heading, dues }: DuesTableProps): ReactElement {
  const decimals = decimalsFor(dues.map(({ amount_kobo }) => amount_kobo));
  return (
    <table className="w-full text-left text-[0.9375rem] tabular-nums">
      <caption className="sr-only">{caption}</caption>
      <thead className="text-sm text-muted">
        <tr className="*:pb-1.5 *:font-normal">
          <th scope="col">{heading}</th>
          <th scope="col" className="text-right">
            Amount
          </th>
        </tr>
      </thead>
      <tbody>
        {dues.map((due, at) => {
          const isSettled = due.paid_kobo === due.amount_kobo;
          const colour = isSettled ? 'text-leaf' : due.isLate ? 'text-danger' : 'text-muted';
          return (
            <tr key={at} className="border-t border-line align-top *:py-2">
              <th scope="row" className="pr-3 font-normal wrap-anywhere">
                <span className="mr-1">{due.name}</span>{' '}
                <span className={`inline-block text-sm font-semibold ${colour}`}>{standingOf(due)}</span>
              </th>
              <td className="text-right whitespace-nowrap">{formatKobo(due.amount_kobo, decimals)}</td>
            </tr>
          );
        })}
      </tbody>
      {dues.length > 1 && (
        <tfoot>
          <tr className="border-t border-edge font-bold *:pt-2">
            <th scope="row">Total</th>
            <td className="text-right whitespace-nowrap">{formatKobo(sumOfLines(dues), decimals)}</td>
          </tr>
        </tfoot>
      )}
    </table>
  );
}
