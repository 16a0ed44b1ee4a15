import { requireStaff, type Actor } from '../../domain/actor.ts';
import { phoneCountry } from '../../domain/phone.server.ts';
import type { Part } from '../../lib/edits.ts';
import { invalid, Refusal } from '../../lib/errors.ts';
import { optional, parseInput, readId, required, type Input } from '../../lib/fields.ts';
import { lock, transact, type Context } from '../../platform/context.ts';
import { mergeEdits } from '../../platform/edits/merge-edits.ts';
import { authorName } from '../accounts/profile/author-name.server.ts';
import { buyerName } from '../estates/schema.server.ts';
import { lockSale, visibleSales } from './access.server.ts';
import { buyerParts } from './buyer-parts.ts';
import { buyerInput, buyerRow, buyerWithId, inFullNumbers } from './buyers.server.ts';
import { recordStep } from './ledger/entries.server.ts';
import type { Buyer } from './sale.ts';

export const buyerChanges = buyerInput.extend({
  name: required(buyerName, 'A buyer needs a name').optional(),
  phone_country: optional(phoneCountry),
});

/** Whoever sees one of a buyer's sales sees the buyer. */
export async function getBuyer(ctx: Context, actor: Actor, id: unknown): Promise<Buyer> {
  const { sales } = await visibleSales(ctx, requireStaff(actor));
  const sale = await sales.select('buyer_id').where('buyer_id', '=', readId(id)).limit(1).executeTakeFirst();
  const buyer = sale && (await buyerWithId(ctx, sale.buyer_id));
  if (!buyer) throw new Refusal('not_found', 'Buyer not found');
  return buyer;
}

function changed(buyer: Buyer, input: Input): Buyer {
  const { phone_country, is_company, ...typed } = parseInput(buyerChanges, inFullNumbers(input, input));
  if (is_company === null) throw invalid({ is_company: 'must be true or false' });
  const given = Object.entries({ ...typed, is_company }).filter(([, value]) => value !== undefined);
  return { ...buyer, ...Object.fromEntries(given) };
}

function changesInWords(before: Buyer, after: Buyer): string[] {
  const inWords = (part?: Part): string =>
    part && 'value' in part && part.value ? `“${part.text ?? part.value}”` : 'nothing';
  const now = buyerParts(after);
  return Object.entries(buyerParts(before)).flatMap(([name, part]) => {
    const [from, to] = [inWords(part), inWords(now[name])];
    return from === to ? [] : `${part.label} from ${from} to ${to}`;
  });
}

/** Each of the buyer's sales records the change. Receipts and letters keep what they said. */
export function updateBuyer(ctx: Context, actor: Actor, id: unknown, input: Input): Promise<Buyer> {
  const staff = requireStaff(actor);
  return transact(ctx, async (tx) => {
    await lock(tx, `buyer ${readId(id)}`);
    const before = await getBuyer(tx, staff, id);
    const after = changed(before, mergeEdits(input, buyerParts(before), buyerParts(changed(before, input))));
    const changes = changesInWords(before, after);
    if (changes.length === 0) return before;
    const { id: buyerId, ...details } = after;
    await tx.db.updateTable('buyers').set(buyerRow(details)).where('id', '=', buyerId).execute();
    const author = await authorName(tx, staff.id);
    const sales = tx.db.selectFrom('sales').selectAll().where('buyer_id', '=', buyerId).orderBy('id');
    for (const sale of await sales.execute()) {
      await lockSale(tx, sale.id);
      await recordStep({ tx, sale, author }, `Changed the buyer’s details: ${changes.join('; ')}`);
    }
    return after;
  });
}
