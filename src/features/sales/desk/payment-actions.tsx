import { FileText, MessageCircle, Paperclip } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { keptBeyondHeld } from '../../../domain/ledger/account.ts';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { formatDate, formatDateTime } from '../../../lib/dates.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../../ui/dialog.tsx';
import { GoAhead } from '../../../ui/go-ahead.tsx';
import { repeatWarning } from '../payments/repeats.ts';
import { PAYMENT_STATES, type Payment, type Sale } from '../sale.ts';
import { receiptMessage } from './messages.ts';
import { ReasonedForm } from './reasoned-form.tsx';

function ProofLink({ payment: { id, has_proof, state } }: { payment: Payment }): ReactNode {
  if (!has_proof) return state === 'claimed' && <p className="text-sm text-muted">No proof was added.</p>;
  return (
    <a href={`/settings/payments/${id}/proof`} className="link flex min-h-11 w-fit items-center gap-1.5">
      <Paperclip className="size-4" /> Download the proof
    </a>
  );
}

/** Who recorded or decided it, and its proof. */
export function PaymentSource({ payment }: { payment: Payment }): ReactElement {
  const { state, recorded_by, created_at, decided_by, decided_at } = payment;
  return (
    <>
      <p className="text-sm text-muted">
        {' '}
        {decided_at
          ? `${PAYMENT_STATES[state]} by ${decided_by}, ${formatDateTime(decided_at)}`
          : `${recorded_by ? `Recorded by ${recorded_by}` : 'Claimed by the buyer'}, ${formatDateTime(created_at)}`}
      </p>
      <ProofLink payment={payment} />
    </>
  );
}

interface ClaimDecisionProps {
  claim: Payment;
  buyer: string;
  /** The sale's payments, or at least those with the same amount and day. */
  others: Payment[];
}

export function ClaimDecision({ claim, buyer, others }: ClaimDecisionProps): ReactElement {
  const { id, amount_kobo, paid_on } = claim;
  const warning = repeatWarning(claim, others, 'confirmed', 'claimed');
  return (
    <div className="mt-2 -mb-2">
      {warning && <p className="mb-2 text-sm font-semibold text-danger">{`${warning}.`}</p>}
      <OpenDialog dialog={`confirm-${id}`} className="button max-sm:w-full">
        {`Confirm ${formatKobo(amount_kobo)}`}
      </OpenDialog>
      <ConfirmDialog
        id={`confirm-${id}`}
        intent="confirm"
        recordId={id}
        staysOnPage
        isRoutine
        title="Has the money come?"
        question={`Confirm only if the firm has ${formatKobo(amount_kobo)} from ${buyer}, paid on ${formatDate(paid_on)}. This issues a numbered receipt.`}
        confirmLabel="Yes, Confirm"
        busyLabel="Saving..."
      >
        <GoAhead
          name="allow_repeat"
          label="This is another payment"
          warning={repeatWarning(claim, others, 'confirmed')}
        />
      </ConfirmDialog>
      <ReasonedForm
        intent="decline"
        recordId={id}
        label="Decline"
        effect="The claim stays on the sale as declined, and never counts."
        button="Decline this claim"
        reasonReadBy="buyer"
        isFinal
      />
    </div>
  );
}

function reversalEffect(sale: Sale, { amount_kobo }: Payment): string {
  const amount = formatKobo(amount_kobo);
  if (sale.state !== 'cancelled') return `${amount} goes back on the balance`;
  const less = keptBeyondHeld({ ...sale, balance_kobo: sale.balance_kobo + amount_kobo });
  return `${amount} no longer counts${less > 0 ? `, what the firm keeps falls to ${formatKobo(sale.fees_kobo - less)}` : ''}`;
}

interface PaymentActionsProps {
  sale: Sale;
  payment: Payment;
  firm: string;
  mayConfirm: boolean;
}

export function PaymentActions({ sale, payment, firm, mayConfirm }: PaymentActionsProps): ReactElement {
  const { id, state, receipt } = payment;
  const message = receiptMessage(sale, payment, firm);
  return (
    <>
      <PaymentSource payment={payment} />
      {receipt && (
        <div className="mt-2 flex flex-wrap gap-2 *:px-3 *:text-sm">
          <a href={`/api/payments/${id}/receipt.pdf`} className="button outlined">
            <FileText className="size-4" /> Receipt
          </a>
          {message && (
            <a
              href={message}
              target="_blank"
              rel="noreferrer"
              aria-label="Send the receipt by WhatsApp"
              className="button outlined"
            >
              <MessageCircle className="size-4" /> WhatsApp
            </a>
          )}
        </div>
      )}
      {mayConfirm && state === 'claimed' && (
        <ClaimDecision claim={payment} buyer={sale.buyer.name} others={sale.payments} />
      )}
      {mayConfirm && state === 'confirmed' && (
        <div className="-mb-2">
          <ReasonedForm
            intent="reverse"
            recordId={id}
            label="Reverse"
            effect={`For a mistake or a returned payment. ${reversalEffect(sale, payment)}, and the receipt checks as void.`}
            button="Reverse this payment"
            reasonReadBy="buyer"
            isFinal
          />
        </div>
      )}
    </>
  );
}
