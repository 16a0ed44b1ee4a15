import { formatKobo, type AmountLine } from '../../domain/ledger/kobo.ts';
import type { Sale } from './sale.ts';

/** What a mail or a WhatsApp message tells the buyer of their balance. */
export function balanceInWords({ state, balance_kobo }: Sale): string {
  if (state === 'cancelled') return 'This sale has been cancelled.';
  if (balance_kobo > 0) return `Your balance to pay is now ${formatKobo(balance_kobo)}.`;
  return `You have paid in full${balance_kobo < 0 ? `, and are ${formatKobo(-balance_kobo)} in credit` : ''}.`;
}

export type Totals = Pick<Sale, 'total_kobo' | 'paid_kobo' | 'refunded_kobo' | 'balance_kobo'>;

/** The balance, and the figures that lead to it in the order of their sum. Pages and PDFs say the same. */
export function balanceLines(
  { total_kobo, paid_kobo, refunded_kobo, balance_kobo }: Totals,
  isCancelled: boolean,
): { lines: AmountLine[]; balance: AmountLine } {
  const paid: AmountLine = ['Paid and confirmed', paid_kobo];
  const lines: AmountLine[] = isCancelled
    ? [paid, ['Kept on cancellation', Math.max(total_kobo, 0)]]
    : [['Total cost, with fees', total_kobo], paid];
  if (refunded_kobo > 0) lines.push(['Refunded', refunded_kobo]);
  if (total_kobo < 0) lines.push(['Written off', -total_kobo]);
  const credit = isCancelled ? 'To be refunded' : 'In credit';
  return { lines, balance: [balance_kobo < 0 ? credit : 'Balance to pay', Math.abs(balance_kobo)] };
}
