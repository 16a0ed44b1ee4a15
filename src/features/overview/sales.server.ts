import { sql } from 'kysely';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { addByDay, arrearsOn, dayAt, dayIndex, heldOn, unpaidBetween } from '../../domain/ledger/arrears.ts';
import { sum } from '../../domain/ledger/kobo.ts';
import { monthsAfter } from '../../domain/ledger/schedule.ts';
import { isoDay } from '../../lib/dates.ts';
import type { Context } from '../../platform/context.ts';
import {
  realOrSamples,
  standingsOf,
  type SalesQuery,
  type Standing,
} from '../sales/collections/standings.server.ts';
import { gather, tuple } from '../search/index/rows.server.ts';
import type { Month, SaleFigures, SalesOverview } from './sales.ts';
import type { Scope } from './scope.server.ts';

const [MONTHS_BEFORE, MONTHS_CHARTED] = [6, 12];
const REALTORS_SHOWN = 5;

/** An agent's are their own, even if they may confirm everyone's payments. */
export function salesIn(ctx: Context, { staff, listingId }: Scope): SalesQuery {
  const all = ctx.db.selectFrom('sales');
  const own = staff.kind === 'admin' ? all : all.where('agent_id', '=', staff.agentId ?? 0);
  return listingId === null ? own : own.where('listing_id', '=', listingId);
}

function figuresOf(sales: Standing[]): Omit<SaleFigures, 'late_kobo'> {
  const figures = { sales: 0, sold_kobo: 0, collected_kobo: 0, owed_kobo: 0, credit_kobo: 0 };
  for (const sale of sales) {
    if (!sale.isCancelled) figures.sales += 1;
    figures.sold_kobo += sale.total_kobo;
    figures.collected_kobo += sale.total_kobo - sale.balance_kobo;
    figures.owed_kobo += Math.max(sale.balance_kobo, 0);
    figures.credit_kobo += Math.max(0 - sale.balance_kobo, 0);
  }
  return figures;
}

function grouped<Key>(sales: Standing[], keyOf: (sale: Standing) => Key): Map<Key, Standing[]> {
  const groups = new Map<Key, Standing[]>();
  for (const sale of sales) {
    const key = keyOf(sale);
    if (!groups.get(key)?.push(sale)) groups.set(key, [sale]);
  }
  return groups;
}

async function byEstate(ctx: Context, sales: Standing[], today: number): Promise<SalesOverview['estates']> {
  const estates = await ctx.db.selectFrom('estates').select(['listing_id', 'name']).execute();
  const names = new Map<number | null, string>(estates.map(({ listing_id, name }) => [listing_id, name]));
  return [...grouped(sales, ({ listingId }) => (names.has(listingId) ? listingId : null))]
    .map(([property_id, own]) => ({
      property_id,
      name: names.get(property_id) ?? 'Properties sold whole',
      ...figuresOf(own),
      late_kobo: own.reduce((late, sale) => late + arrearsOn(sale, today).late_kobo, 0),
    }))
    .sort((a, b) => b.sold_kobo - a.sold_kobo || (a.property_id ?? 0) - (b.property_id ?? 0));
}

function byMonth(sales: Standing[], on: string): Month[] {
  const today = dayIndex(on);
  const start = (at: number): number => dayIndex(monthsAfter(`${on.slice(0, 7)}-01`, at - MONTHS_BEFORE));
  const months = Array.from({ length: MONTHS_CHARTED }, (_, at) => ({
    first: start(at),
    last: start(at + 1) - 1,
    expected: 0,
  }));
  const toCome = months.slice(MONTHS_BEFORE);
  const origin = start(0);
  const collected = new Float64Array(start(MONTHS_CHARTED) - origin);
  for (const sale of sales) {
    addByDay(sale.moves, collected, origin);
    if (sale.balance_kobo <= 0) continue;
    const held = heldOn(sale, today);
    for (const month of toCome)
      month.expected += unpaidBetween(sale, held, Math.max(month.first, today), month.last).kobo;
  }
  return months.map(({ first, last, expected }) => ({
    month: dayAt(first).slice(0, 7),
    collected_kobo: sum([...collected.subarray(first - origin, last + 1 - origin)]),
    expected_kobo: expected,
  }));
}

/** By the money collected on their sales, since a sale that is never paid for earns nobody anything. */
async function bestRealtors(ctx: Context, sales: Standing[]): Promise<SalesOverview['realtors']> {
  const brought = sql`sales where realtor_id is not null`;
  const realtorOf = new Map(await gather<[number, number]>(ctx, tuple(ctx, sql`id, realtor_id`), brought));
  const best = [...grouped(sales, ({ id }) => realtorOf.get(id))]
    .flatMap(([id, own]) => (id ? { id, ...figuresOf(own) } : []))
    .filter(({ sold_kobo }) => sold_kobo > 0)
    .sort((a, b) => b.collected_kobo - a.collected_kobo || b.sold_kobo - a.sold_kobo || a.id - b.id)
    .slice(0, REALTORS_SHOWN);
  if (best.length === 0) return [];
  const ids = best.map(({ id }) => id);
  const realtors = await ctx.db
    .selectFrom('realtors')
    .select(['id', 'name'])
    .where('id', 'in', ids)
    .execute();
  const names = new Map(realtors.map(({ id, name }) => [id, name]));
  return best.map(({ id, sales, sold_kobo, collected_kobo }) => ({
    ...{ id, name: names.get(id) ?? '' },
    ...{ sales, sold_kobo, collected_kobo },
  }));
}

/** Everything to date, whatever the period. Null without a sale. */
export async function readSales(ctx: Context, scope: Scope): Promise<SalesOverview | null> {
  const all = await standingsOf(ctx, salesIn(ctx, scope));
  const sales = realOrSamples(all);
  if (!sales[0]) return null;
  const on = isoDay(ctx.now());
  await letOthersRun();
  const estates = await byEstate(ctx, sales, dayIndex(on));
  await letOthersRun();
  const realtors = await bestRealtors(ctx, sales);
  await letOthersRun();
  return {
    is_sample: sales[0].isSample,
    samples_left_out: all.length - sales.length,
    totals: { ...figuresOf(sales), late_kobo: sum(estates.map(({ late_kobo }) => late_kobo)) },
    estates,
    months: byMonth(sales, on),
    realtors,
  };
}
