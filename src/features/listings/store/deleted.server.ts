// A deleted listing keeps its row, and so its photos, until it is restored or purged.
import { sql, type SelectQueryBuilder } from 'kysely';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { requireStaff, type Actor } from '../../../domain/actor.ts';
import { DAY, HOUR, isoAfter } from '../../../lib/dates.ts';
import { Refusal } from '../../../lib/errors.ts';
import { readId } from '../../../lib/fields.ts';
import type { Paging } from '../../../lib/paging.ts';
import { transact, type Context } from '../../../platform/context.ts';
import { countRows } from '../../../platform/database/count-rows.ts';
import type { Tables } from '../../../platform/database/database.ts';
import type { JobKind } from '../../../platform/jobs/jobs.ts';
import { mayEdit, type Listing } from '../model/listing.ts';
import { RESTORE_DAYS } from '../model/market-dates.ts';
import { isEditableBy } from './editable.server.ts';
import { getListing } from './find.server.ts';
import { recordHistory } from './history.server.ts';
import { NOT_YOURS, withEditableListing } from './listings.server.ts';
import { hasSales } from './stock.server.ts';
import { lockListing } from './write.server.ts';

const PURGED_AT_ONCE = 50;

export interface DeletedListing extends Pick<Listing, 'id' | 'reference' | 'title' | 'city' | 'status'> {
  deleted_at: string;
}

function oldestRestorable(ctx: Context): string {
  return isoAfter(ctx.now(), -RESTORE_DAYS * DAY);
}

function restorable(ctx: Context): SelectQueryBuilder<Tables, 'listings', object> {
  return ctx.db.selectFrom('listings').where('deleted_at', '>', oldestRestorable(ctx));
}

export function deleteListing(ctx: Context, actor: Actor, id: unknown): Promise<void> {
  return withEditableListing(ctx, actor, id, async (tx, listing) => {
    if (await hasSales(tx, listing.id)) {
      const reason = 'has sales, whose records must be kept, so it cannot be deleted; withdraw it instead';
      throw new Refusal('conflict', `${listing.reference} ${reason}`);
    }
    await tx.db
      .updateTable('listings')
      .set({
        availability: 'deleted',
        availability_before_deletion: listing.availability,
        deleted_at: tx.now().toISOString(),
      })
      .where('id', '=', listing.id)
      .execute();
    await recordHistory(tx, requireStaff(actor).id, listing, 'deleted');
  });
}

/** Puts it back as it was. Restoring one that is not deleted changes nothing, so a repeat is safe. */
export function restoreListing(ctx: Context, actor: Actor, id: unknown): Promise<Listing> {
  const staff = requireStaff(actor);
  return transact(ctx, async (tx) => {
    await lockListing(tx, readId(id));
    const row = await tx.db
      .selectFrom('listings')
      .select(['id', 'version', 'created_by', 'agent_id', 'deleted_at'])
      .where('id', '=', readId(id))
      .where((eb) => eb('deleted_at', 'is', null).or('deleted_at', '>', oldestRestorable(tx)))
      .executeTakeFirst();
    if (!row) {
      throw new Refusal('not_found', `Property not found; a deleted one is kept for ${RESTORE_DAYS} days`);
    }
    if (!mayEdit(staff, row)) throw new Refusal('forbidden', NOT_YOURS);
    if (row.deleted_at !== null) {
      await tx.db
        .updateTable('listings')
        .set({
          availability: sql`availability_before_deletion`,
          availability_before_deletion: null,
          deleted_at: null,
        })
        .where('id', '=', row.id)
        .execute();
      await recordHistory(tx, staff.id, row, 'restored');
    }
    return getListing(tx, staff, row.id);
  });
}

/** Those that the actor could restore, latest first. `id` narrows the list to one. */
export async function listDeleted(
  ctx: Context,
  actor: Actor,
  { page, perPage, id }: Paging & { id?: number },
): Promise<{ listings: DeletedListing[]; total: number }> {
  const staff = requireStaff(actor);
  let rows = restorable(ctx).where(isEditableBy(staff));
  if (id !== undefined) rows = rows.where('id', '=', id);
  const total = await countRows(rows);
  const listings = await rows
    .select(['id', 'reference', 'title', 'city', 'status', 'deleted_at'])
    .$narrowType<{ deleted_at: string }>()
    .orderBy('deleted_at', 'desc')
    .orderBy('id', 'desc')
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  return { listings, total };
}

export const purgeListingsJob: JobKind = {
  name: 'purge-listings',
  every: HOUR,
  async run(ctx): Promise<void> {
    const expired = ctx.db
      .selectFrom('listings')
      .select('id')
      .where('deleted_at', '<=', oldestRestorable(ctx))
      .where('has_sales', '=', 0);
    const some = ctx.db.deleteFrom('listings').where('id', 'in', expired.limit(PURGED_AT_ONCE));
    while ((await some.executeTakeFirstOrThrow()).numDeletedRows > 0) await letOthersRun();
  },
};
