import { CircleCheck, CircleX, Clock, Undo2, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { formatDate } from '../../../lib/dates.ts';
import { documentNumber } from '../documents/codes.ts';
import { CHANNELS, PAYMENT_STATES, type Payment, type PaymentState } from '../sale.ts';

/** Without the names of staff, which a buyer's page need not carry. */
type Listed = Pick<
  Payment,
  'id' | 'state' | 'amount_kobo' | 'paid_on' | 'channel' | 'bank_reference' | 'receipt'
> &
  Partial<Pick<Payment, 'reason'>>;

const STRUCK = { box: 'border-line bg-paper', amount: 'text-muted line-through', state: 'text-danger' };
const LOOKS: Record<PaymentState, typeof STRUCK & { icon: LucideIcon }> = {
  claimed: {
    icon: Clock,
    box: 'border-dashed border-brass-deep bg-brass-pale',
    amount: '',
    state: 'text-brass-deep',
  },
  confirmed: { icon: CircleCheck, box: 'border-line bg-white', amount: 'font-bold', state: 'text-leaf' },
  declined: { icon: CircleX, ...STRUCK },
  reversed: { icon: Undo2, ...STRUCK },
};

interface PaymentItemProps {
  payment: Listed;
  isSample: boolean;
  children?: ReactNode;
}

export function PaymentItem({ payment, isSample, children }: PaymentItemProps): ReactElement {
  const { state, receipt, reason, bank_reference } = payment;
  const { icon: Icon, ...look } = LOOKS[state];
  const number = receipt && documentNumber('receipt', receipt.number, isSample);
  return (
    <li className={`rounded-control border p-3 ${look.box}`}>
      <p className="flex flex-wrap items-baseline justify-between gap-x-3">
        <span className="font-semibold">{formatDate(payment.paid_on)}</span>{' '}
        <span className={`ml-auto text-lg tabular-nums ${look.amount}`}>
          {formatKobo(payment.amount_kobo)}
        </span>
      </p>
      <p className={`flex items-center gap-1.5 text-sm font-semibold ${look.state}`}>
        <Icon className="size-4" />
        {PAYMENT_STATES[state]}
        {state === 'claimed' && ', not counted'}
      </p>
      <p className="mt-1 text-sm wrap-anywhere text-muted">
        {[CHANNELS[payment.channel], bank_reference].filter(Boolean).join(' · ')}
      </p>
      {number && (
        <p className="text-sm text-muted">{`Receipt ${number}${state === 'reversed' ? ' is void' : ''}`}</p>
      )}
      {reason && <p className="text-sm wrap-anywhere text-muted">{`Reason: ${reason}`}</p>}
      {children}
    </li>
  );
}

interface PaymentListProps<One> {
  /** Oldest first, as a sale has them. */
  payments: One[];
  isSample: boolean;
  /** A payment's links and buttons. */
  children?: (payment: One) => ReactNode;
}

/** Claims come first, and then the rest, each with the newest first. */
export function PaymentList<One extends Listed>({
  payments,
  isSample,
  children,
}: PaymentListProps<One>): ReactElement {
  if (payments.length === 0) return <p className="text-muted">No payments yet.</p>;
  const rank = ({ state }: Listed): number => Number(state !== 'claimed');
  return (
    <ul aria-label="Payments" className="grid grid-cols-1 gap-2.5">
      {[...payments]
        .sort((a, b) => rank(a) - rank(b) || b.id - a.id)
        .map((payment) => (
          <PaymentItem key={payment.id} payment={payment} isSample={isSample}>
            {children?.(payment)}
          </PaymentItem>
        ))}
    </ul>
  );
}
