// Reading a realtor's commission. It is for administrators and for that realtor, and not for agents.
import { requireAdmin, type Actor } from '../../../domain/actor.ts';
import type { Commission } from '../../../domain/ledger/commission.ts';
import { Refusal } from '../../../lib/errors.ts';
import { readId } from '../../../lib/fields.ts';
import type { Paging } from '../../../lib/paging.ts';
import type { Context } from '../../../platform/context.ts';
import { countRows } from '../../../platform/database/count-rows.ts';
import { getRealtorRow } from '../../realtors/find.server.ts';
import type { RealtorRow } from '../../realtors/tables.ts';
import { documentNumber } from '../documents/codes.ts';
import {
  ROWS_PER_PAGE,
  type CommissionBook,
  type Earning,
  type EarningSale,
  type Payout,
  type TakenBack,
} from './commission.ts';
import type { StatementContent } from './statement.server.ts';
import type { PayoutRow } from './tables.ts';
import { standingOf } from './totals.server.ts';

const IDS_AT_ONCE = 1000;

// prettier-ignore
const PAYOUT_COLUMNS = [
  'id', 'realtor_id', 'number', 'is_sample', 'amount_kobo', 'withheld_kobo', 'paid_on', 'reference',
  'recorded_by', 'created_at', 'reversed_at', 'reason',
] as const;

/** To a realtor, a colleague is as absent as one who never was. */
function readableRealtor(ctx: Context, actor: Actor, id: unknown): Promise<RealtorRow> {
  if (actor.kind === 'realtor') return getRealtorRow(ctx, readId(id) === actor.realtorId ? id : 0);
  requireAdmin(actor);
  return getRealtorRow(ctx, id);
}

export async function getCommission(ctx: Context, actor: Actor, realtorId: unknown): Promise<Commission> {
  return (await standingOf(ctx, await readableRealtor(ctx, actor, realtorId))).totals;
}

export async function getPayoutRow(ctx: Context, actor: Actor, id: unknown): Promise<PayoutRow> {
  let payouts = ctx.db.selectFrom('payouts').selectAll();
  if (actor.kind === 'realtor') payouts = payouts.where('realtor_id', '=', actor.realtorId);
  else requireAdmin(actor);
  const row = await payouts.where('id', '=', readId(id)).executeTakeFirst();
  if (!row) throw new Refusal('not_found', 'Payout not found');
  return row;
}

export function toPayout(row: Pick<PayoutRow, (typeof PAYOUT_COLUMNS)[number]>): Payout {
  const { id, realtor_id, amount_kobo, withheld_kobo, paid_on, reference } = row;
  const { recorded_by, created_at, reversed_at, reason } = row;
  return {
    ...{ id, realtor_id, number: documentNumber('payout', row.number, row.is_sample === 1) },
    ...{ amount_kobo, withheld_kobo, paid_on, reference, recorded_by, created_at, reversed_at, reason },
  };
}

/** Newest first. */
export async function listPayouts(
  ctx: Context,
  actor: Actor,
  realtorId: unknown,
  { page, perPage }: Paging,
): Promise<{ payouts: Payout[]; total: number }> {
  const { id } = await readableRealtor(ctx, actor, realtorId);
  const own = ctx.db.selectFrom('payouts').where('realtor_id', '=', id);
  const rows = await own
    .select(PAYOUT_COLUMNS)
    .orderBy('id', 'desc')
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  return { payouts: rows.map(toPayout), total: await countRows(own) };
}

/** Adds each sale's names, and keeps the order. */
export async function withNames(ctx: Context, earnings: Earning[]): Promise<EarningSale[]> {
  const named: EarningSale[] = [];
  for (let from = 0; from < earnings.length; from += IDS_AT_ONCE) {
    const batch = earnings.slice(from, from + IDS_AT_ONCE);
    const ids = batch.map(({ sale_id }) => sale_id);
    const rows = await ctx.db
      .selectFrom('sales')
      .innerJoin('buyers', 'buyers.id', 'sales.buyer_id')
      .select(['sales.id', 'reference', 'name as buyer', 'estate_name as estate', 'is_sample'])
      .where('sales.id', 'in', ids)
      .execute();
    const byId = new Map(rows.map(({ id, ...names }) => [id, names]));
    for (const earning of batch) {
      const names = byId.get(earning.sale_id);
      // A sample may have been removed meanwhile.
      if (names) named.push({ ...earning, ...names, is_sample: names.is_sample === 1 });
    }
  }
  return named;
}

/** Compares each sale with the statement of the last payout that stands. */
async function takenBackFrom(ctx: Context, realtorId: number, earnings: Earning[]): Promise<TakenBack[]> {
  const last = await ctx.db
    .selectFrom('payouts')
    .select('statement')
    .where('realtor_id', '=', realtorId)
    .where('reversed_at', 'is', null)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!last) return [];
  const now = new Map(earnings.map(({ sale_id, earned_kobo }) => [sale_id, earned_kobo]));
  return (JSON.parse(last.statement) as StatementContent).sales.flatMap(
    ({ sale_id, reference, earned_kobo }) => {
      const amount_kobo = earned_kobo - (now.get(sale_id) ?? 0);
      return amount_kobo > 0 ? { reference, amount_kobo, hasMoved: !now.has(sale_id) } : [];
    },
  );
}

export async function openCommissionBook(
  ctx: Context,
  actor: Actor,
  realtorId: unknown,
  page: number,
): Promise<CommissionBook> {
  const realtor = await readableRealtor(ctx, actor, realtorId);
  const { totals, taxPercent, earnings } = await standingOf(ctx, realtor);
  const { payouts, total } = await listPayouts(ctx, actor, realtor.id, { page, perPage: ROWS_PER_PAGE });
  const shown = [...earnings].reverse().slice((page - 1) * ROWS_PER_PAGE, page * ROWS_PER_PAGE);
  return {
    realtor: { id: realtor.id, name: realtor.name, hasTaxId: Boolean(realtor.tax_id) },
    totals,
    taxPercent,
    takenBack: await takenBackFrom(ctx, realtor.id, earnings),
    sales: await withNames(ctx, shown),
    payouts,
    counts: { sales: earnings.length, payouts: total },
    page,
  };
}
