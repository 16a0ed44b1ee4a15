import type { Context } from '../../platform/context.ts';
import type { ListingFacts } from './listing.ts';
import { newReferences } from './references.server.ts';
import { toColumns } from './rows.ts';

export interface SampleListing {
  facts: ListingFacts;
  mediaIds: string[];
  listedAt: string;
}

/** At most 500 at a time, to stay under both databases' limits on parameters. */
export async function insertSampleListings(tx: Context, samples: SampleListing[]): Promise<void> {
  const references = await newReferences(tx, samples.length);
  const values = samples.map(({ facts, listedAt }, index) => ({
    ...toColumns(facts),
    reference: references[index] ?? '',
    is_sample: 1 as const,
    listed_at: listedAt,
    updated_at: listedAt,
  }));
  const rows = await tx.db.insertInto('listings').values(values).returning(['id', 'reference']).execute();
  // SQLite returns rows in no promised order.
  const media = rows.flatMap(({ id, reference }) =>
    (samples[references.indexOf(reference)]?.mediaIds ?? []).map((media_id, position) => ({
      listing_id: id,
      position,
      media_id,
    })),
  );
  await tx.db.insertInto('listing_media').values(media).execute();
}

export async function countSampleListings(ctx: Context): Promise<number> {
  const { count } = await ctx.db
    .selectFrom('listings')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('is_sample', '=', 1)
    .executeTakeFirstOrThrow();
  return count;
}

/** Deletes up to `limit`, and says how many. */
export async function deleteSampleListings(ctx: Context, limit: number): Promise<number> {
  const batch = ctx.db.selectFrom('listings').select('id').where('is_sample', '=', 1).limit(limit);
  const { numDeletedRows } = await ctx.db
    .deleteFrom('listings')
    .where('id', 'in', batch)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}
