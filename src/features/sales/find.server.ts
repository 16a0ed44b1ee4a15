import { sql } from 'kysely';
import { requireStaff, type Actor } from '../../domain/actor.ts';
import { accountOf } from '../../domain/ledger/account.ts';
import { isoDay } from '../../lib/dates.ts';
import type { Paging } from '../../lib/paging.ts';
import type { Context } from '../../platform/context.ts';
import { countRows } from '../../platform/database/count-rows.ts';
import { getSaleRow, visibleSales } from './access.server.ts';
import { findBuyers } from './buyers.server.ts';
import { entriesBySale } from './ledger/entries.server.ts';
import type { Issued, Payment, Sale, SaleState, SaleTerms, SoldPlot } from './sale.ts';
import type { SaleRow } from './tables.ts';

const BUYER_PAGE = '/purchase';

export const termsOf = (sale: SaleRow): SaleTerms => JSON.parse(sale.terms) as SaleTerms;
export const plotsOf = (sale: SaleRow): SoldPlot[] => JSON.parse(sale.plots) as SoldPlot[];

export function buyerUrl(ctx: Context, { token }: SaleRow): string {
  return new URL(`${BUYER_PAGE}?token=${token}`, ctx.config.publicUrl).href;
}

/** For an id from our own records. The caller checks permission. */
export function saleWithId(ctx: Context, id: number): Promise<SaleRow> {
  return ctx.db.selectFrom('sales').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/** Oldest first. The caller checks permission. */
export async function findPayments(ctx: Context, by: 'id' | 'sale_id', ids: number[]): Promise<Payment[]> {
  const rows = await ctx.db
    .selectFrom('payments')
    .leftJoin('sale_documents', 'sale_documents.payment_id', 'payments.id')
    .leftJoin('payment_proofs', 'payment_proofs.payment_id', 'payments.id')
    .selectAll('payments')
    .select(['number', 'code', 'media_id'])
    .where(`payments.${by}`, 'in', ids)
    .orderBy('payments.id')
    .execute();
  return rows.map(({ number, code, media_id, reference_key, ...payment }) => ({
    ...payment,
    receipt: number === null || code === null ? null : { number, code },
    has_proof: media_id !== null,
  }));
}

async function latestLetters(ctx: Context, saleIds: number[]): Promise<Map<number, Issued>> {
  const letters = await ctx.db
    .selectFrom('sale_documents')
    .select(['sale_id', 'number', 'code'])
    .where('sale_id', 'in', saleIds)
    // With a plain column, SQLite reads every letter by the index of numbers.
    .where(sql`kind || ''`, '=', 'letter')
    .orderBy('id')
    .execute();
  return new Map(letters.map(({ sale_id, ...letter }) => [sale_id, letter]));
}

export function stateOf({ cancelled_at, allocated_at }: SaleRow, balanceKobo: number): SaleState {
  if (cancelled_at) return 'cancelled';
  if (allocated_at) return 'allocated';
  return balanceKobo > 0 ? 'active' : 'paid';
}

/** The caller checks permission. Lateness is as on the day `on`. */
export async function describeSales(ctx: Context, rows: SaleRow[], on = isoDay(ctx.now())): Promise<Sale[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const buyers = await findBuyers(
    ctx,
    rows.map(({ buyer_id }) => buyer_id),
  );
  const entries = await entriesBySale(ctx, ids);
  const letters = await latestLetters(ctx, ids);
  const payments = new Map<number, Payment[]>(ids.map((id) => [id, []]));
  for (const payment of await findPayments(ctx, 'sale_id', ids)) payments.get(payment.sale_id)?.push(payment);

  return rows.flatMap((row) => {
    const { id, reference, agent_id, inquiry_id, created_at } = row;
    const buyer = buyers.get(row.buyer_id);
    // A sample may have been removed meanwhile.
    if (!buyer) return [];
    const { plan, ...account } = accountOf(entries.get(id) ?? [], on);
    return {
      id,
      reference,
      state: stateOf(row, account.balance_kobo),
      property_id: row.listing_id,
      estate: row.estate_name,
      agent_id,
      inquiry_id,
      realtor_id: row.realtor_id,
      buyer,
      plots: plotsOf(row),
      ...plan,
      discount_kobo: termsOf(row).discount_kobo,
      ...account,
      payments: payments.get(id) ?? [],
      letter: letters.get(id) ?? null,
      buyer_url: buyerUrl(ctx, row),
      is_sample: row.is_sample === 1,
      created_at,
    };
  });
}

export async function describeSale(ctx: Context, row: SaleRow, on?: string): Promise<Sale> {
  const [sale] = await describeSales(ctx, [row], on);
  if (!sale) throw new Error('A sale has no buyer');
  return sale;
}

export async function getSale(ctx: Context, actor: Actor, id: unknown, on?: string): Promise<Sale> {
  return describeSale(ctx, await getSaleRow(ctx, actor, id), on);
}

export interface SaleQuery extends Paging {
  propertyId?: number;
  on?: string;
}

/** Newest first. */
export async function listSales(
  ctx: Context,
  actor: Actor,
  { page, perPage, propertyId, on }: SaleQuery,
): Promise<{ sales: Sale[]; total: number }> {
  let { sales } = await visibleSales(ctx, requireStaff(actor));
  if (propertyId !== undefined) sales = sales.where('listing_id', '=', propertyId);
  const rows = await sales
    .selectAll()
    .orderBy('id', 'desc')
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  return { sales: await describeSales(ctx, rows, on), total: await countRows(sales) };
}
