// The claims that await someone with the right to confirm.
import { sql, type SelectQueryBuilder } from 'kysely';
import { requireStaff, type Actor } from '../../../domain/actor.ts';
import type { Paging } from '../../../lib/paging.ts';
import type { Context } from '../../../platform/context.ts';
import { countRows } from '../../../platform/database/count-rows.ts';
import type { Tables } from '../../../platform/database/database.ts';
import { mayConfirm, requireConfirmer } from '../access.server.ts';
import { describeSales } from '../find.server.ts';
import type { Payment, Sale } from '../sale.ts';
import { twinsOf } from './repeats.ts';

export interface WaitingClaim {
  claim: Payment;
  sale: Pick<Sale, 'id' | 'reference' | 'estate' | 'balance_kobo' | 'is_sample'> & { buyer: string };
  /** The sale's other payments of the same amount and day. */
  twins: Payment[];
}

export function claims(ctx: Context): SelectQueryBuilder<Tables, 'payments', object> {
  // A literal, so that the index of claims is known to apply.
  return ctx.db.selectFrom('payments').where('state', '=', sql.lit('claimed'));
}

/** Null for someone who may not confirm. */
export async function countClaims(ctx: Context, actor: Actor): Promise<number | null> {
  return (await mayConfirm(ctx, requireStaff(actor))) ? countRows(claims(ctx)) : null;
}

/** Oldest first. */
export async function listClaims(
  ctx: Context,
  actor: Actor,
  { page, perPage }: Paging,
): Promise<{ waiting: WaitingClaim[]; total: number }> {
  await requireConfirmer(ctx, actor);
  const found = await claims(ctx)
    .select(['id', 'sale_id'])
    .orderBy('created_at')
    .orderBy('id')
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  const saleIds = [0, ...found.map(({ sale_id }) => sale_id)];
  const rows = await ctx.db.selectFrom('sales').selectAll().where('id', 'in', saleIds).execute();
  const sales = await describeSales(ctx, rows);
  const waiting = found.flatMap((row) => {
    const sale = sales.find(({ id }) => id === row.sale_id);
    const claim = sale?.payments.find(({ id, state }) => id === row.id && state === 'claimed');
    if (!sale || !claim) return [];
    const { id, reference, estate, balance_kobo, is_sample, buyer } = sale;
    const about = { id, reference, estate, balance_kobo, is_sample, buyer: buyer.name };
    return { claim, sale: about, twins: twinsOf(claim, sale.payments) };
  });
  return { waiting, total: await countRows(claims(ctx)) };
}
