// Recording what the firm has paid a realtor. Ulo moves no money.
import type { z } from 'zod';
import { requireAdmin, type Actor, type Staff } from '../../../domain/actor.ts';
import { commissionFrom, taxOnPayout, type Commission } from '../../../domain/ledger/commission.ts';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { formatDate } from '../../../lib/dates.ts';
import { invalid, Refusal } from '../../../lib/errors.ts';
import { parseInput, readId, type Input } from '../../../lib/fields.ts';
import { lock, transact, type Context } from '../../../platform/context.ts';
import { createOnce } from '../../../platform/idempotency.ts';
import { authorName } from '../../accounts/profile/author-name.server.ts';
import { getRealtorRow } from '../../realtors/find.server.ts';
import type { RealtorRow } from '../../realtors/tables.ts';
import { documentNumber } from '../documents/codes.ts';
import { currentFirm } from '../documents/issue.server.ts';
import { bankReferenceKey, dayPaid } from '../payments/record.server.ts';
import { reasonInput } from '../schema.server.ts';
import type { Payout } from './commission.ts';
import { getPayoutRow, toPayout, withNames } from './find.server.ts';
import { payoutInput } from './schema.server.ts';
import type { StatementContent } from './statement.server.ts';
import { standingOf } from './totals.server.ts';

/** Payouts are few, so one lock serves both what is owed and the run of numbers. */
export const lockPayouts = (tx: Context): Promise<void> => lock(tx, 'payouts');

/** One transfer may pay several realtors, so a reference is unique only to each. */
async function checkReference(tx: Context, realtor: RealtorRow, typed?: string | null): Promise<void> {
  const key = bankReferenceKey(typed);
  if (!key) return;
  const earlier = await tx.db
    .selectFrom('payouts')
    .select(['number', 'is_sample', 'reference', 'amount_kobo', 'paid_on'])
    .where('realtor_id', '=', realtor.id)
    .where('reversed_at', 'is', null)
    .execute();
  const first = earlier.find(({ reference }) => bankReferenceKey(reference) === key);
  if (!first) return;
  throw new Refusal(
    'conflict',
    `This reference is already on payout ${documentNumber('payout', first.number, first.is_sample === 1)}: ${formatKobo(first.amount_kobo)} paid on ${formatDate(first.paid_on)}`,
  );
}

/** A page's form says what it showed as paid, so that two people cannot each record the same transfer. */
function checkPaidShown({ paid_kobo }: Commission, { shown_paid }: Input): void {
  if (shown_paid === undefined || shown_paid === String(paid_kobo)) return;
  throw new Refusal(
    'conflict',
    `The total paid has changed to ${formatKobo(paid_kobo)} since you opened this page, so nothing was saved. Reload it, and check the payouts`,
  );
}

function checkAmount({ name }: RealtorRow, { owed_kobo }: Commission, amount: number): void {
  if (amount <= owed_kobo) return;
  const standing = owed_kobo < 0 ? `owes ${formatKobo(-owed_kobo)} back` : 'is owed nothing';
  throw invalid({
    amount:
      owed_kobo > 0
        ? `${name} is owed ${formatKobo(owed_kobo)} after tax, and a payout cannot be more`
        : `${name} ${standing}, so there can be no payout`,
  });
}

async function nextNumber(tx: Context, { is_sample }: RealtorRow): Promise<number> {
  const { last } = await tx.db
    .selectFrom('payouts')
    .select((eb) => eb.fn.max<number | null>('number').as('last'))
    .where('is_sample', '=', is_sample)
    .executeTakeFirstOrThrow();
  return (last ?? 0) + 1;
}

async function insertPayout(
  tx: Context,
  admin: Staff,
  realtor: RealtorRow,
  { amount, paid_on, reference }: z.output<typeof payoutInput>,
  input: Input,
): Promise<number> {
  const { totals, earnings, payouts, taxPercent } = await standingOf(tx, realtor);
  await checkReference(tx, realtor, reference);
  checkPaidShown(totals, input);
  checkAmount(realtor, totals, amount);
  const settled = { amount_kobo: amount, withheld_kobo: taxOnPayout(amount, totals, payouts, taxPercent) };
  const { firm, logoId } = await currentFirm(tx);
  const earning = earnings.filter(({ earned_kobo }) => earned_kobo > 0);
  const statement: StatementContent = {
    firm,
    realtor: { name: realtor.name, code: realtor.code, tax_id: realtor.tax_id },
    taxPercent,
    totals: commissionFrom(totals.earned_kobo, [...payouts, settled], taxPercent),
    sales: await withNames(tx, earning),
  };
  const { id } = await tx.db
    .insertInto('payouts')
    .values({
      ...settled,
      realtor_id: realtor.id,
      number: await nextNumber(tx, realtor),
      paid_on: dayPaid(tx, paid_on),
      reference,
      statement: JSON.stringify(statement),
      logo_id: logoId,
      is_sample: realtor.is_sample,
      recorded_by: await authorName(tx, admin.id),
      created_at: tx.now().toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function recordPayout(
  ctx: Context,
  actor: Actor,
  realtorId: unknown,
  input: Input,
  key?: string,
): Promise<Payout> {
  const admin = requireAdmin(actor);
  return transact(ctx, async (tx) => {
    await lockPayouts(tx);
    const realtor = await getRealtorRow(tx, realtorId);
    const typed = parseInput(payoutInput, input);
    const id = await createOnce(tx, { key, scope: ['payout', admin.id, realtor.id, typed] }, () =>
      insertPayout(tx, admin, realtor, typed, input),
    );
    return toPayout(await getPayoutRow(tx, admin, id));
  });
}

/** A repeat gives the payout as it stands. With `realtorId`, it must be that realtor's. */
export async function reversePayout(
  ctx: Context,
  actor: Actor,
  id: unknown,
  input: Input,
  realtorId?: unknown,
): Promise<Payout> {
  const admin = requireAdmin(actor);
  return transact(ctx, async (tx) => {
    await lockPayouts(tx);
    const payout = await getPayoutRow(tx, admin, id);
    if (realtorId !== undefined && readId(realtorId) !== payout.realtor_id)
      throw new Refusal('not_found', 'Payout not found');
    const { reason } = parseInput(reasonInput, input);
    if (payout.reversed_at) return toPayout(payout);
    const reversal = {
      reason,
      reversed_at: tx.now().toISOString(),
      reversed_by: await authorName(tx, admin.id),
    };
    await tx.db.updateTable('payouts').set(reversal).where('id', '=', payout.id).execute();
    return toPayout({ ...payout, ...reversal });
  });
}
