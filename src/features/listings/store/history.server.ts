import { requireStaff, type Actor } from '../../../domain/actor.ts';
import { AVAILABILITIES, HIDDEN, type Availability } from '../../../domain/property-kinds.ts';
import type { Paging } from '../../../lib/paging.ts';
import type { Context } from '../../../platform/context.ts';
import { countRows } from '../../../platform/database/count-rows.ts';
import { authorName } from '../../accounts/profile/author-name.server.ts';
import type { FieldChange, HistoryAction, HistoryEntry } from '../model/history.ts';
import type { Listing } from '../model/listing.ts';
import { getListing } from './find.server.ts';

/** `version` is the listing's version after the change. */
export async function recordHistory(
  tx: Context,
  userId: number,
  { id, version }: Pick<Listing, 'id' | 'version'>,
  action: HistoryAction,
  changes: FieldChange[] = [],
): Promise<void> {
  await tx.db
    .insertInto('listing_history')
    .values({
      listing_id: id,
      version,
      action,
      author: await authorName(tx, userId),
      changes: JSON.stringify(changes),
      created_at: tx.now().toISOString(),
    })
    .execute();
}

/** What a draft or withdrawn listing was when visitors last saw it. Undefined if they never have. */
export async function lastShownAs(ctx: Context, id: number): Promise<Availability | undefined> {
  const edits = await ctx.db
    .selectFrom('listing_history')
    .select('changes')
    .where('listing_id', '=', id)
    .where('changes', 'like', '%"field":"availability"%')
    .orderBy('id', 'desc')
    .execute();
  return edits
    .flatMap(({ changes }) => JSON.parse(changes) as FieldChange[])
    .filter(({ field }) => field === 'availability')
    .flatMap(({ from }) => AVAILABILITIES.find((name) => name === from?.toLowerCase()) ?? [])
    .find((name) => !HIDDEN.includes(name));
}

/** Newest first. Staff who may not edit the listing see that its private notes changed, but not their text. */
export async function listHistory(
  ctx: Context,
  actor: Actor,
  id: unknown,
  { page, perPage }: Paging,
): Promise<{ listing: Listing; entries: HistoryEntry[]; total: number }> {
  const listing = await getListing(ctx, requireStaff(actor), id);
  const all = ctx.db.selectFrom('listing_history').where('listing_id', '=', listing.id);
  const total = await countRows(all);
  const rows = await all
    .select(['id', 'action', 'author', 'version', 'changes', 'created_at'])
    .orderBy('id', 'desc')
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  const readable = (change: FieldChange): FieldChange =>
    change.field === 'private_notes' && !listing.editable ? { ...change, from: null, to: null } : change;
  const entries = rows.map((row) => ({
    ...row,
    changes: (JSON.parse(row.changes) as FieldChange[]).map(readable),
  }));
  return { listing, entries, total };
}
