import { sql, type Expression, type ExpressionBuilder, type SqlBool } from 'kysely';
import { requireStaff, type Actor } from '../../../domain/actor.ts';
import { accountOf } from '../../../domain/ledger/account.ts';
import { readTypedPlots } from '../../../domain/ledger/typed-plots.ts';
import { isoDay } from '../../../lib/dates.ts';
import { cleanText, readId } from '../../../lib/fields.ts';
import type { Paging } from '../../../lib/paging.ts';
import { valueOf } from '../../../lib/reading.ts';
import { fold, squash } from '../../../lib/text.ts';
import type { Context } from '../../../platform/context.ts';
import type { Tables } from '../../../platform/database/database.ts';
import { phoneDigitsIn } from '../../leads/inquiries/inbox/search.server.ts';
import { visibleSales } from '../access.server.ts';
import { findBuyers } from '../buyers.server.ts';
import { plotsOf, stateOf } from '../find.server.ts';
import { entriesBySale } from '../ledger/entries.server.ts';
import { claims } from '../payments/waiting.server.ts';
import { SALE_STATES, soldPlotLabel, type Sale, type SaleState } from '../sale.ts';
import type { SaleRow } from '../tables.ts';
import { MAX_SEARCH_LENGTH, type SaleFilter } from './filter.ts';

type Builder = ExpressionBuilder<Tables, 'sales'>;
type Condition = Expression<SqlBool>;

/** Fewer are more likely a plot's number, and would be found in many phones and references. */
const FEWEST_DIGITS = 4;

export type FoundSale = Pick<
  Sale,
  'id' | 'reference' | 'state' | 'estate' | 'balance_kobo' | 'late_kobo' | 'is_sample'
> & { buyer: Pick<Sale['buyer'], 'id' | 'name' | 'phone'>; plots: string[]; hasClaims: boolean };

export function readSearch(text: string | null): string {
  return cleanText((text ?? '').slice(0, MAX_SEARCH_LENGTH));
}

export function readSaleFilter(query: URLSearchParams): SaleFilter {
  return {
    q: readSearch(query.get('q')),
    property: readId(query.get('property')),
    buyer: readId(query.get('buyer')),
    state: (Object.keys(SALE_STATES) as SaleState[]).find((state) => state === query.get('state')),
  };
}

function byBuyer(eb: Builder, text: string): Condition {
  const words = fold(text).split(' ').filter(Boolean);
  const digits = phoneDigitsIn(text);
  const buyers = eb
    .selectFrom('buyers')
    .select('buyers.id')
    .where((buyer) => {
      if (text.includes('@')) return buyer('email', '=', text.toLowerCase());
      if (digits.length >= FEWEST_DIGITS) return buyer('phone', 'like', `%${digits}%`);
      return words.length > 0
        ? buyer.and(words.map((word) => buyer('name_key', 'like', `%${word}%`)))
        : buyer.or([]);
    });
  return eb('buyer_id', 'in', buyers);
}

/** In the sale's own list of plots, which it keeps when it is cancelled. */
function byPlot(eb: Builder, text: string): Condition[] {
  return (valueOf(readTypedPlots(text, 1)) ?? []).map(({ block, number }) =>
    eb('plots', 'like', `%${JSON.stringify(block ? { block, number } : { number }).slice(1, -1)},%`),
  );
}

/** The sale's own, or a payment's bank reference. */
function byReference(eb: Builder, text: string): Condition[] {
  const key = squash(text);
  const digits = /^s?(\d+)$/.exec(key)?.[1] ?? '';
  const paid = eb('id', 'in', eb.selectFrom('payments').select('sale_id').where('reference_key', '=', key));
  return digits.length < FEWEST_DIGITS
    ? [paid]
    : [paid, eb(sql`replace(reference, '-', '')`, 'like', `%${digits}%`)];
}

function inState(eb: Builder, state: SaleState): Condition {
  if (state === 'cancelled') return eb('cancelled_at', 'is not', null);
  const live = eb('cancelled_at', 'is', null);
  if (state === 'allocated') return live.and('allocated_at', 'is not', null);
  const balance = sql`(select sum(amount_kobo) from ledger_entries where sale_id = sales.id)`;
  return live.and('allocated_at', 'is', null).and(balance, state === 'active' ? '>' : '<=', 0);
}

function conditions(eb: Builder, { q, property, buyer, lead, state }: SaleFilter): Condition[] {
  return [
    property && eb('listing_id', '=', property),
    buyer && eb('buyer_id', '=', buyer),
    lead && eb('inquiry_id', '=', lead),
    q && eb.or([byBuyer(eb, q), ...byPlot(eb, q), ...byReference(eb, q)]),
    state && inState(eb, state),
  ].flatMap((condition) => condition || []);
}

/** Without the payments and receipts that `describeSales` reads, which a list does not show. */
async function summarise(ctx: Context, rows: SaleRow[]): Promise<FoundSale[]> {
  const ids = rows.map(({ id }) => id);
  const buyers = await findBuyers(
    ctx,
    rows.map(({ buyer_id }) => buyer_id),
  );
  const entries = await entriesBySale(ctx, ids);
  const claimed = await claims(ctx).select('sale_id').where('sale_id', 'in', ids).execute();
  return rows.flatMap((row) => {
    const { id, reference, estate_name: estate } = row;
    const buyer = buyers.get(row.buyer_id);
    // A sample may have been removed meanwhile.
    if (!buyer) return [];
    const { balance_kobo, late_kobo } = accountOf(entries.get(id) ?? [], isoDay(ctx.now()));
    return {
      ...{ id, reference, estate, balance_kobo, late_kobo },
      state: stateOf(row, balance_kobo),
      is_sample: row.is_sample === 1,
      buyer: { id: buyer.id, name: buyer.name, phone: buyer.phone },
      plots: plotsOf(row).map(soldPlotLabel),
      hasClaims: claimed.some(({ sale_id }) => sale_id === id),
    };
  });
}

/** Newest first. The total of a page past the end is 0. */
export async function searchSales(
  ctx: Context,
  actor: Actor,
  filter: SaleFilter,
  { page, perPage }: Paging,
): Promise<{ sales: FoundSale[]; total: number }> {
  const { sales } = await visibleSales(ctx, requireStaff(actor));
  // Counted in the same pass, since a state takes a sum for each sale.
  const found = await sales
    .where((eb) => eb.and(conditions(eb, filter)))
    .select(['id', (eb) => eb.fn.countAll<number>().over().as('total')])
    .orderBy('id', 'desc')
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  if (!found[0]) return { sales: [], total: 0 };
  const ids = found.map(({ id }) => id);
  const rows = await sales.selectAll().where('id', 'in', ids).orderBy('id', 'desc').execute();
  return { sales: rows.length > 0 ? await summarise(ctx, rows) : [], total: found[0].total };
}

/** The newest 50. */
export async function salesOfLead(ctx: Context, actor: Actor, lead: number): Promise<FoundSale[]> {
  return (await searchSales(ctx, actor, { lead }, { page: 1, perPage: 50 })).sales;
}

/** Those in which the actor sees a sale, by name. */
export async function estatesWithSales(ctx: Context, actor: Actor): Promise<{ id: number; name: string }[]> {
  const { sales } = await visibleSales(ctx, requireStaff(actor));
  return ctx.db
    .selectFrom('estates')
    .select(['listing_id as id', 'name'])
    .where('listing_id', 'in', sales.select('sales.listing_id'))
    .orderBy('name')
    .execute();
}
