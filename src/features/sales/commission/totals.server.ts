// Commission, worked out from the ledger. Callers check permission.
import { sql } from 'kysely';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import {
  commissionFrom,
  earningMoney,
  withholdingPercent,
  type Commission,
  type Settlement,
} from '../../../domain/ledger/commission.ts';
import { formatKobo, percentOf, sum } from '../../../domain/ledger/kobo.ts';
import type { Context } from '../../../platform/context.ts';
import { getSection } from '../../content/content.server.ts';
import type { RealtorRow } from '../../realtors/tables.ts';
import type { Earning } from './commission.ts';

/** Few enough that one query holds up no visitor on SQLite. */
const SALES_AT_ONCE = 400;

export interface Standing {
  totals: Commission;
  /** Oldest first, as the payouts are. */
  earnings: Earning[];
  /** Those that are not reversed. */
  payouts: Settlement[];
  /** For what is not yet paid out. */
  taxPercent: number;
}

type Earner = Pick<RealtorRow, 'id' | 'tax_id'>;

const sumOf = (rows: string) => sql<number>`(select cast(coalesce(sum(amount_kobo), 0) as bigint)
  from ${sql.raw(rows)} and sale_id = sales.id)`;

function noteOn(counts: boolean, isCancelled: boolean, broughtForward: number): string | null {
  if (!counts) return 'A sample sale earns nothing';
  if (isCancelled) return 'Cancelled, so it earns nothing';
  return broughtForward > 0 ? `${formatKobo(broughtForward)} brought forward earns nothing` : null;
}

/** The sums are those of `accountOf`, made in SQL so that no entry has to be read. */
async function earningsAfter(
  ctx: Context,
  lastId: number,
  by: 'id' | 'realtor_id',
  ids: number[],
): Promise<(Earning & { realtor_id: number })[]> {
  // Chosen apart, or SQLite would make the sums of every sale before it sorted them.
  const batch = ctx.db
    .selectFrom('sales')
    .select('id')
    .where('realtor_id', 'is not', null)
    .where(by, 'in', ids)
    .where('id', '>', lastId)
    .orderBy('id')
    .limit(SALES_AT_ONCE);
  const rows = await ctx.db
    .selectFrom('sales')
    .select(['id', 'realtor_id', 'commission_percent', 'cancelled_at', 'is_sample'])
    .select([
      sql<number>`(select is_sample from realtors where realtors.id = sales.realtor_id)`.as('is_for_sample'),
      sumOf("ledger_entries where kind = 'land'").as('land'),
      sumOf("ledger_entries where kind in ('payment', 'reversal', 'refund')").as('moved'),
      sumOf("payments where channel = 'brought_forward' and state = 'confirmed'").as('brought_forward_kobo'),
    ])
    .where('id', 'in', batch)
    .orderBy('id')
    .$narrowType<{ realtor_id: number; commission_percent: number }>()
    .execute();
  return rows.map(({ id, realtor_id, commission_percent, brought_forward_kobo, ...sale }) => {
    const money = {
      land_kobo: sale.cancelled_at ? 0 : sale.land,
      held_kobo: -sale.moved,
      brought_forward_kobo,
    };
    // Invented money must not become a real debt.
    const counts = sale.is_sample === sale.is_for_sample;
    const counted_kobo = counts ? earningMoney(money) : 0;
    const earned_kobo = percentOf(counted_kobo, commission_percent);
    const note = noteOn(counts, sale.cancelled_at !== null, brought_forward_kobo);
    return { sale_id: id, realtor_id, commission_percent, counted_kobo, earned_kobo, note };
  });
}

/** Undefined if the sale has no realtor. */
export async function earningOfSale(ctx: Context, id: number): Promise<Earning | undefined> {
  return (await earningsAfter(ctx, 0, 'id', [id]))[0];
}

/** Reads these realtors' records together. */
async function standings(ctx: Context, ids: number[]): Promise<(realtor: Earner) => Standing> {
  const records = new Map<number, Pick<Standing, 'earnings' | 'payouts'>>();
  const recordsOf = (id: number): Pick<Standing, 'earnings' | 'payouts'> => {
    const own = records.get(id) ?? { earnings: [], payouts: [] };
    records.set(id, own);
    return own;
  };
  // Payouts come first: one that is made meanwhile must not be set against earnings from before it.
  const paid = await ctx.db
    .selectFrom('payouts')
    .select(['realtor_id', 'amount_kobo', 'withheld_kobo'])
    .where('reversed_at', 'is', null)
    .where('realtor_id', 'in', ids)
    .orderBy('realtor_id')
    .orderBy('id')
    .execute();
  for (const { realtor_id, ...payout } of paid) recordsOf(realtor_id).payouts.push(payout);
  for (let lastId: number | undefined = 0; lastId !== undefined;) {
    if (lastId > 0) await letOthersRun();
    const batch = await earningsAfter(ctx, lastId, 'realtor_id', ids);
    for (const { realtor_id, ...earning } of batch) recordsOf(realtor_id).earnings.push(earning);
    lastId = batch[SALES_AT_ONCE - 1]?.sale_id;
  }
  const { percent } = await getSection(ctx, 'withholding');
  return ({ id, tax_id }) => {
    const { earnings, payouts } = recordsOf(id);
    const taxPercent = withholdingPercent(percent, Boolean(tax_id));
    const earned = sum(earnings.map(({ earned_kobo }) => earned_kobo));
    return { totals: commissionFrom(earned, payouts, taxPercent), earnings, payouts, taxPercent };
  };
}

export async function standingOf(ctx: Context, realtor: Earner): Promise<Standing> {
  return (await standings(ctx, [realtor.id]))(realtor);
}

/** The totals of a page of realtors, by their id. */
export async function commissionOfEach(ctx: Context, realtors: Earner[]): Promise<Map<number, Commission>> {
  if (realtors.length === 0) return new Map();
  const standing = await standings(
    ctx,
    realtors.map(({ id }) => id),
  );
  return new Map(realtors.map((realtor) => [realtor.id, standing(realtor).totals]));
}
