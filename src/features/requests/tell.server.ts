// Telling a lead of a listing: the message, and the mark that it leaves.
import { z } from 'zod';
import { VISITOR, type Actor } from '../../domain/actor.ts';
import { throughChannel } from '../../domain/channels.ts';
import { formatPrice } from '../../domain/money/money.ts';
import { Refusal } from '../../lib/errors.ts';
import { parseInput, readId, recordId, required, type Input } from '../../lib/fields.ts';
import type { Context } from '../../platform/context.ts';
import { getBrand } from '../content/content.server.ts';
import { recordReply, withLead } from '../leads/inquiries/follow-up/follow-up.server.ts';
import { linksSaying, type ReplyLinks } from '../leads/inquiries/follow-up/replies.server.ts';
import { listingLabel } from '../leads/inquiries/inquiry.ts';
import { recordEvent, type Lead } from '../leads/inquiries/pipeline.server.ts';
import { isClosed } from '../leads/inquiries/stages.ts';
import { titleWithPlace } from '../listings/model/address-line.ts';
import type { Listing } from '../listings/model/listing.ts';
import { fromIfEstate } from '../listings/model/stock.ts';
import { findListings } from '../listings/store/find.server.ts';

const tellingInput = z.object({ property_id: required(recordId, 'Say which property they were told of') });

type Reachable = Pick<Lead, 'name' | 'email' | 'phone' | 'whatsapp'>;

export function isOpenLead({ stage, spam_reason }: Pick<Lead, 'stage' | 'spam_reason'>): boolean {
  return !spam_reason && !isClosed(stage);
}

/** Those that are available, as a visitor sees them. So no message can hold a draft or a hidden price. */
export async function findTellable(ctx: Context, ids: number[]): Promise<Listing[]> {
  return (await findListings(ctx, VISITOR, ids)).filter(({ availability }) => availability === 'available');
}

function priceInWords(listing: Listing): string {
  const { price, currency, price_basis } = listing;
  if (price === null) return 'price on request';
  return `${fromIfEstate(listing)}${formatPrice(price, currency, price_basis)}`;
}

/** WhatsApp where there is a number for it, and otherwise whatever there is. */
export async function tellingLinks(ctx: Context, lead: Reachable, listing: Listing): Promise<ReplyLinks> {
  const what = `${listing.is_sample ? '[Sample] ' : ''}${titleWithPlace(listing)}`;
  const text = [
    `Hello ${lead.name}, this is ${(await getBrand(ctx)).name}. We have a property that may suit you:`,
    `${what}, ${listing.status.toLowerCase()}, ${priceInWords(listing)}.`,
    throughChannel(`${ctx.config.publicUrl}/properties/${listing.id}`, 'request'),
  ].join('\n');
  const links = linksSaying(lead, text, what);
  return links.whatsapp ? { whatsapp: links.whatsapp, phone: null, email: null } : links;
}

/** For a page without scripts, which opens the app after the tap is recorded. */
export async function linksToTell(ctx: Context, lead: Reachable, id: unknown): Promise<Partial<ReplyLinks>> {
  const [listing] = await findTellable(ctx, [readId(id)]);
  return listing ? tellingLinks(ctx, lead, listing) : {};
}

/** A tap on the message. It counts as a reply, and only the first is dated. Gives the way. */
export function recordTelling(ctx: Context, actor: Actor, id: unknown, input: Input): Promise<string> {
  return withLead(ctx, actor, id, async ({ tx, lead, author }) => {
    const [listing] = await findTellable(tx, [parseInput(tellingInput, input).property_id]);
    if (!listing) throw new Refusal('conflict', 'That property is no longer available, so do not send it');
    if (!isOpenLead(lead))
      throw new Refusal('conflict', 'This lead is now closed or in Spam, so it was not marked as told');
    const way = await recordReply(tx, actor, lead.id, input);
    const first = await tx.db
      .insertInto('wish_tellings')
      .values({ inquiry_id: lead.id, listing_id: listing.id, told_at: tx.now().toISOString() })
      .onConflict((conflict) => conflict.columns(['inquiry_id', 'listing_id']).doNothing())
      .returning('listing_id')
      .executeTakeFirst();
    if (first) await recordEvent(tx, lead.id, author, `Told them of ${listingLabel(listing)}`);
    return way;
  });
}
