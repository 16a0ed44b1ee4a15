import { Refusal } from '../../lib/errors.ts';
import { readId } from '../../lib/fields.ts';
import type { Context } from '../../platform/context.ts';
import type { Actor } from '../accounts/actor.ts';
import { MEDIA_COLUMNS, type Media } from '../media/media.ts';
import { toLife } from './life.ts';
import { mayEdit, type Listing } from './listing.ts';
import { toFacts } from './rows.ts';
import { visibleFacts } from './visible-facts.ts';
import { HIDDEN } from './vocabulary.ts';

async function mediaByListing(ctx: Context, ids: number[]): Promise<Map<number, Media[]>> {
  const rows = await ctx.db
    .selectFrom('listing_media')
    .innerJoin('media', 'media.id', 'listing_media.media_id')
    .select(['listing_id', 'caption', ...MEDIA_COLUMNS])
    .where('listing_id', 'in', ids)
    .orderBy('listing_id')
    .orderBy('position')
    .execute();
  const grouped = new Map<number, Media[]>(ids.map((id) => [id, []]));
  for (const { listing_id, caption, ...media } of rows) {
    grouped.get(listing_id)?.push(caption ? { ...media, caption } : media);
  }
  return grouped;
}

/** The listings with these ids that the actor may see, in the order asked for. */
export async function findListings(ctx: Context, actor: Actor, ids: number[]): Promise<Listing[]> {
  if (ids.length === 0) return [];
  const rows = await ctx.db
    .selectFrom('listings')
    .leftJoin('agents', 'agents.id', 'listings.agent_id')
    .selectAll('listings')
    .select(['agents.name as agent_name', 'agents.retired_at as agent_retired_at'])
    .where('listings.id', 'in', ids)
    .where('deleted_at', 'is', null)
    .execute();
  const media = await mediaByListing(ctx, ids);
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => {
    const row = byId.get(id);
    if (!row || (!actor && HIDDEN.includes(row.availability))) return [];
    const { reference, version, listed_at, updated_at } = row;
    const agent_name = actor || row.agent_retired_at === null ? row.agent_name : null;
    const editable = mayEdit(actor, row);
    const facts = visibleFacts(toFacts(row), editable ? 'editor' : actor ? 'staff' : 'visitor');
    return {
      ...{ id, reference, ...facts, agent_name, version, listed_at, updated_at },
      ...toLife(row, ctx.now()),
      media: media.get(id) ?? [],
      is_sample: row.is_sample === 1,
      editable,
    };
  });
}

/** `text` is a reference as people type it: "krw 48213". */
export async function findByReference(
  ctx: Context,
  actor: Actor,
  text: string,
): Promise<Listing | undefined> {
  const [, letters, digits] = /^([A-Z]{3})[ -]?(\d{5})$/.exec(text.trim().toUpperCase()) ?? [];
  if (!letters) return undefined;
  const row = await ctx.db
    .selectFrom('listings')
    .select('id')
    .where('reference', '=', `${letters}-${digits}`)
    .executeTakeFirst();
  return (await findListings(ctx, actor, row ? [row.id] : []))[0];
}

/** `id` may be any text from an address. */
export async function getListing(ctx: Context, actor: Actor, id: unknown): Promise<Listing> {
  const [listing] = await findListings(ctx, actor, [readId(id)]);
  if (!listing) throw new Refusal('not_found', 'Property not found');
  return listing;
}
