// A payment starts as a claim, which counts for nothing until it is confirmed.
import type { z } from 'zod';
import { requireStaff, type Actor } from '../../../domain/actor.ts';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { formatDate, isoDay } from '../../../lib/dates.ts';
import { invalid, Refusal } from '../../../lib/errors.ts';
import { parseInput, type Input } from '../../../lib/fields.ts';
import { squash } from '../../../lib/text.ts';
import { lock, type Context } from '../../../platform/context.ts';
import { createOnce } from '../../../platform/idempotency.ts';
import { MAX_PRIVATE_BYTES } from '../../media/limits.ts';
import type { StagedFile } from '../../media/private/private-files.server.ts';
import { getSaleRow, requireLive, withSale, type SaleWork } from '../access.server.ts';
import { findPayments } from '../find.server.ts';
import { accountNow, recordStep } from '../ledger/entries.server.ts';
import type { Payment, PaymentState } from '../sale.ts';
import { provenPaymentInput, type paymentInput } from '../schema.server.ts';
import { repeatWarning, type Reported } from './repeats.ts';
import type { SaleRow } from '../tables.ts';
import { attachProof, withProof } from './proofs.server.ts';

/** What people type when there is no reference. These may repeat. */
const NO_REFERENCE = ['', 'na', 'nil', 'none', 'cash'];

/** Without case or punctuation. Null if it is no reference. */
export function bankReferenceKey(typed: string | null | undefined): string | null {
  const key = squash(typed ?? '');
  return NO_REFERENCE.includes(key) ? null : key;
}

/** A buyer quotes the sale's own reference on every transfer, so that may repeat too. */
export function referenceKey(sale: SaleRow, typed: string | null | undefined): string | null {
  const key = bankReferenceKey(typed);
  return key === squash(sale.reference) ? null : key;
}

/** The day of a payment or a refund. */
export function dayPaid(ctx: Context, typed: string | null | undefined): string {
  const today = isoDay(ctx.now());
  if (typed && typed > today) throw invalid({ paid_on: 'The day of a payment cannot be in the future' });
  return typed ?? today;
}

export async function paymentWithId(ctx: Context, id: number): Promise<Payment> {
  const [payment] = await findPayments(ctx, 'id', [id]);
  if (!payment) throw new Refusal('not_found', 'Payment not found');
  return payment;
}

async function checkReference({ tx, sale }: SaleWork, key: string, from: 'staff' | 'buyer'): Promise<void> {
  await lock(tx, `bank reference ${key}`);
  const first = await tx.db
    .selectFrom('payments')
    .innerJoin('sales', 'sales.id', 'sale_id')
    .select(['payments.id', 'sale_id', 'reference', 'amount_kobo', 'paid_on'])
    .where('reference_key', '=', key)
    .executeTakeFirst();
  if (!first) return;
  // A buyer is told nothing of another's sale.
  if (from === 'buyer' && first.sale_id !== sale.id)
    throw new Refusal('conflict', 'This bank reference has been used already. Check it, or contact us');
  throw new Refusal(
    'conflict',
    `This bank reference is already on payment ${first.id}: ${formatKobo(first.amount_kobo)} paid on ${formatDate(first.paid_on)}, for sale ${first.reference}`,
  );
}

export async function refuseRepeat(
  { tx, sale }: SaleWork,
  payment: Reported,
  ...states: PaymentState[]
): Promise<void> {
  const warning = repeatWarning(payment, await findPayments(tx, 'sale_id', [sale.id]), ...states);
  if (warning) throw invalid({ allow_repeat: warning });
}

/** Returns the payment's id. The caller checks permission, and holds the sale's lock. */
export async function insertClaim(
  on: SaleWork,
  typed: z.output<typeof paymentInput>,
  from: 'staff' | 'buyer',
): Promise<number> {
  const { tx, sale, author } = on;
  // A cancelled sale takes money only while its buyer owes some.
  if (sale.cancelled_at && (await accountNow(on)).balance_kobo <= 0) requireLive(sale);
  const paid_on = dayPaid(tx, typed.paid_on);
  const reference_key = referenceKey(sale, typed.bank_reference);
  if (reference_key) await checkReference(on, reference_key, from);
  if (typed.allow_repeat === false)
    await refuseRepeat(on, { amount_kobo: typed.amount, paid_on }, 'confirmed', 'claimed');
  const { id } = await tx.db
    .insertInto('payments')
    .values({
      sale_id: sale.id,
      state: 'claimed',
      amount_kobo: typed.amount,
      paid_on,
      channel: typed.channel ?? 'transfer',
      bank_reference: typed.bank_reference,
      reference_key,
      recorded_by: from === 'staff' ? author : null,
      created_at: tx.now().toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await recordStep(on, `Recorded ${formatKobo(typed.amount)}, paid on ${formatDate(paid_on)}`);
  return id;
}

export async function recordPayment(
  ctx: Context,
  actor: Actor,
  saleId: unknown,
  input: Input,
  key?: string,
): Promise<Payment> {
  const staff = requireStaff(actor);
  await getSaleRow(ctx, staff, saleId);
  const { proof, ...typed } = parseInput(provenPaymentInput, input);
  const record = (staged?: StagedFile): Promise<Payment> =>
    withSale(ctx, staff, saleId, async (on) => {
      const scope = ['payment', staff.id, on.sale.id, typed, staged?.hash];
      const id = await createOnce(on.tx, { key, scope }, async () => {
        const claimed = await insertClaim(on, typed, 'staff');
        if (staged) await attachProof(on, claimed, staged);
        return claimed;
      });
      return paymentWithId(on.tx, id);
    });
  return proof ? withProof(ctx, proof, MAX_PRIVATE_BYTES, record) : record();
}
