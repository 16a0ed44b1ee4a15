// One buyer's reminder, as things stand now. The caller checks permission.
import type { Context } from '../../../platform/context.ts';
import { buyerWithId } from '../buyers.server.ts';
import { currentFirm, type Firm } from '../documents/issue.server.ts';
import { buyerUrl } from '../find.server.ts';
import type { Buyer } from '../sale.ts';
import type { SaleRow } from '../tables.ts';
import type { Demand } from './collections.ts';
import { demandOf, reminderText } from './demand.ts';
import { claimedBySale, standingOfSale, type Standing } from './standings.server.ts';

interface Reminder {
  standing: Standing;
  demand: Demand;
  buyer: Buyer;
  firm: Firm;
  text: string;
}

/**
 * Asks for what is late on the day `today`, or due by `last`. Undefined if that is nothing, and for a sample,
 * whose number and address may be a stranger's.
 */
export async function reminderOf(
  ctx: Context,
  sale: SaleRow,
  today: number,
  last: number,
): Promise<Reminder | undefined> {
  if (sale.is_sample) return undefined;
  const claimed = (await claimedBySale(ctx, sale.id)).get(sale.id) ?? 0;
  const standing = await standingOfSale(ctx, sale.id);
  const buyer = await buyerWithId(ctx, sale.buyer_id);
  if (!standing || !buyer) return undefined;
  const demand = demandOf(standing, claimed, today, last);
  if (demand.late_kobo + demand.due_kobo === 0) return undefined;
  const { firm } = await currentFirm(ctx);
  const text = reminderText(demand, {
    buyer: buyer.name,
    estate: sale.estate_name,
    reference: sale.reference,
    firm: firm.name,
    buyerUrl: buyerUrl(ctx, sale),
  });
  return { standing, demand, buyer, firm, text };
}
