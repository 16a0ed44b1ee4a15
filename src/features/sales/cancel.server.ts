import type { z } from 'zod';
import { requireAdmin, type Actor, type Staff } from '../../domain/actor.ts';
import { formatKobo } from '../../domain/ledger/kobo.ts';
import { invalid } from '../../lib/errors.ts';
import { parseInput, type Input } from '../../lib/fields.ts';
import { transact, type Context } from '../../platform/context.ts';
import { changeEstate } from '../estates/change.server.ts';
import { freeClaims } from '../estates/claims.server.ts';
import { updateLead } from '../leads/inquiries/follow-up/follow-up.server.ts';
import { lockLead, recordEvent } from '../leads/inquiries/pipeline.server.ts';
import { deriveFacts } from '../listings/store/stock.server.ts';
import { getSaleRow, requireLive, withSale, type SaleWork } from './access.server.ts';
import { tellBuyer } from './documents/mail.server.ts';
import { findPayments, getSale } from './find.server.ts';
import { checkBalanceShown, postRefund } from './ledger/adjust.server.ts';
import { accountNow, post, recordStep } from './ledger/entries.server.ts';
import { markDeclined } from './payments/decide.server.ts';
import type { Sale } from './sale.ts';
import { cancellationInput } from './schema.server.ts';

export function freeProperty({ tx, sale }: Omit<SaleWork, 'author'>, staff: Staff): Promise<void> {
  return changeEstate(tx, staff, sale.listing_id, () =>
    sale.is_whole
      ? deriveFacts(tx, staff, sale.listing_id, ({ availability }) => ({
          availability: availability === 'sold' ? 'available' : availability,
        }))
      : freeClaims(tx, sale.id),
  );
}

/** The caller checks permission, and holds the sale's lock. */
export async function markCancelled(
  on: SaleWork,
  staff: Staff,
  { reason, deduction, refund }: z.output<typeof cancellationInput>,
): Promise<void> {
  const { tx, sale } = on;
  requireLive(sale);
  const { total_kobo, paid_kobo, refunded_kobo } = await accountNow(on);
  const held = Math.max(paid_kobo - refunded_kobo, 0);
  if (deduction && deduction > held)
    throw invalid({ deduction: `The firm holds ${formatKobo(held)}, and cannot keep more` });

  await tx.db
    .updateTable('sales')
    .set({ cancelled_at: tx.now().toISOString() })
    .where('id', '=', sale.id)
    .execute();
  await post(on, { kind: 'cancellation', amount_kobo: -total_kobo, label: 'Sale cancelled', reason });
  if (deduction)
    await post(on, { kind: 'deduction', amount_kobo: deduction, label: 'Kept on cancellation', reason });
  await recordStep(
    on,
    `Cancelled the sale${deduction ? `, keeping ${formatKobo(deduction)}` : ''}: ${reason}`,
  );
  if (refund) await postRefund(on, { amount: refund, reason }, 'refund');
  for (const payment of await findPayments(tx, 'sale_id', [sale.id]))
    if (payment.state === 'claimed') await markDeclined(on, payment, 'The sale was cancelled');
  await freeProperty(on, staff);
}

/** A won lead is lost with its last sale. One that staff have moved on since is left where it is. */
async function loseLeadOf({ tx, sale, author }: SaleWork, staff: Staff): Promise<void> {
  const lead = await tx.db
    .selectFrom('inquiries')
    .select(['id', 'stage'])
    .where('id', '=', sale.inquiry_id ?? 0)
    .executeTakeFirst();
  if (!lead) return;
  await recordEvent(tx, lead.id, author, `Sale ${sale.reference} was cancelled`);
  const another = await tx.db
    .selectFrom('sales')
    .select('id')
    .where('inquiry_id', '=', lead.id)
    .where('id', '!=', sale.id)
    .where('cancelled_at', 'is', null)
    .executeTakeFirst();
  if (lead.stage === 'won' && !another) await updateLead(tx, staff, lead.id, { stage: 'lost' });
}

/** Frees its plots, and declines its open claims. What was paid, less the deduction, is owed back until it is refunded. */
export function cancelSale(ctx: Context, actor: Actor, id: unknown, input: Input): Promise<Sale> {
  const admin = requireAdmin(actor);
  return transact(ctx, async (tx) => {
    const { inquiry_id } = await getSaleRow(tx, admin, id);
    if (inquiry_id) await lockLead(tx, inquiry_id);
    return withSale(tx, admin, id, async (on) => {
      checkBalanceShown(await accountNow(on), input);
      // The lead's row before the sale's, as when a lead is deleted, so that the two cannot deadlock.
      await loseLeadOf(on, admin);
      await markCancelled(on, admin, parseInput(cancellationInput, input));
      await tellBuyer(on, { event: 'cancelled' });
      return getSale(on.tx, admin, id);
    });
  });
}
