// Confirming, declining and reversing. Each is done once: a repeat gives the payment as it stands.
import type { z } from 'zod';
import type { Actor } from '../../../domain/actor.ts';
import { keptBeyondHeld } from '../../../domain/ledger/account.ts';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { formatDate } from '../../../lib/dates.ts';
import { Refusal } from '../../../lib/errors.ts';
import { parseInput, readId, type Input } from '../../../lib/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { requireConfirmer, withSale, type SaleWork } from '../access.server.ts';
import { documentNumber } from '../documents/codes.ts';
import { issueDocument } from '../documents/issue.server.ts';
import { tellBuyer } from '../documents/mail.server.ts';
import { accountNow, entriesOf, post, recordStep } from '../ledger/entries.server.ts';
import { keepLess } from '../ledger/kept.server.ts';
import { CHANNELS, type Payment, type PaymentState } from '../sale.ts';
import { paymentInput, reasonInput } from '../schema.server.ts';
import { paymentWithId, refuseRepeat } from './record.server.ts';

type Decision = Exclude<PaymentState, 'claimed'>;

const COMES_FROM: Record<Decision, PaymentState> = {
  confirmed: 'claimed',
  declined: 'claimed',
  reversed: 'confirmed',
};

const named = ({ amount_kobo, paid_on }: Payment): string =>
  `the ${formatKobo(amount_kobo)} paid on ${formatDate(paid_on)}`;

async function setState(
  { tx, author }: SaleWork,
  { id }: Payment,
  state: Decision,
  reason?: string,
): Promise<void> {
  await tx.db
    .updateTable('payments')
    .set({
      state,
      reason,
      decided_by: author,
      decided_at: tx.now().toISOString(),
      ...(state !== 'confirmed' && { reference_key: null }),
    })
    .where('id', '=', id)
    .execute();
}

/** This and the next two need the sale's lock, and a payment in the right state. */
export async function markConfirmed(on: SaleWork, payment: Payment): Promise<void> {
  const { id, amount_kobo, paid_on, channel, bank_reference } = payment;
  await setState(on, payment, 'confirmed');
  await post(on, {
    kind: 'payment',
    amount_kobo: -amount_kobo,
    day: paid_on,
    label: CHANNELS[channel],
    payment_id: id,
  });
  const { number } = await issueDocument(
    on,
    'receipt',
    () => ({ amount_kobo, paid_on, channel, bank_reference }),
    id,
  );
  await recordStep(
    on,
    `Confirmed ${named(payment)}, with receipt ${documentNumber('receipt', number, on.sale.is_sample === 1)}`,
  );
}

export async function markDeclined(on: SaleWork, payment: Payment, reason: string): Promise<void> {
  await setState(on, payment, 'declined', reason);
  await recordStep(on, `Declined ${named(payment)}: ${reason}`);
  // The buyer knows nothing of a claim that staff recorded.
  if (payment.recorded_by === null) await tellBuyer(on, { event: 'declined', paymentId: payment.id });
}

export async function markReversed(on: SaleWork, payment: Payment, reason: string): Promise<void> {
  const { id: payment_id, amount_kobo } = payment;
  const entry = (await entriesOf(on.tx, on.sale.id)).find((one) => one.payment_id === payment_id);
  await setState(on, payment, 'reversed', reason);
  await post(on, {
    kind: 'reversal',
    amount_kobo,
    label: 'Payment reversed',
    about_id: entry?.id,
    payment_id,
    reason,
  });
  await recordStep(on, `Reversed ${named(payment)}: ${reason}`);
  if (!on.sale.cancelled_at) return;
  const account = await accountNow(on);
  // As at the cancellation itself, the firm cannot keep more than it holds.
  await keepLess(on, account.fees_kobo, keptBeyondHeld(account), reason);
}

/** The input is read for a repeat too, so that a bad one never seems to work. */
async function decide<Typed>(
  ctx: Context,
  actor: Actor,
  id: unknown,
  decision: Decision,
  [schema, input]: [z.ZodType<Typed>, Input],
  work: (on: SaleWork, payment: Payment, typed: Typed) => Promise<void>,
): Promise<Payment> {
  const staff = await requireConfirmer(ctx, actor);
  return withSale(ctx, staff, (await paymentWithId(ctx, readId(id))).sale_id, async (on) => {
    const payment = await paymentWithId(on.tx, readId(id));
    const typed = parseInput(schema, input);
    if (payment.state === decision) return payment;
    if (payment.state !== COMES_FROM[decision]) {
      const now =
        payment.state === 'claimed' ? 'is not confirmed' : `was ${payment.state} by ${payment.decided_by}`;
      throw new Refusal('conflict', `This payment ${now}, so it cannot be ${decision}`);
    }
    await work(on, payment, typed);
    return paymentWithId(on.tx, payment.id);
  });
}

export function confirmPayment(ctx: Context, actor: Actor, id: unknown, input: Input = {}): Promise<Payment> {
  const schema = paymentInput.pick({ allow_repeat: true });
  return decide(ctx, actor, id, 'confirmed', [schema, input], async (on, payment, { allow_repeat }) => {
    if (allow_repeat === false) await refuseRepeat(on, payment, 'confirmed');
    await markConfirmed(on, payment);
    await tellBuyer(on, { event: 'confirmed', paymentId: payment.id });
  });
}

export function declinePayment(ctx: Context, actor: Actor, id: unknown, input: Input): Promise<Payment> {
  return decide(ctx, actor, id, 'declined', [reasonInput, input], (on, payment, { reason }) =>
    markDeclined(on, payment, reason),
  );
}

export function reversePayment(ctx: Context, actor: Actor, id: unknown, input: Input): Promise<Payment> {
  return decide(ctx, actor, id, 'reversed', [reasonInput, input], async (on, payment, { reason }) => {
    await markReversed(on, payment, reason);
    await tellBuyer(on, { event: 'reversed', paymentId: payment.id });
  });
}
