import { sql, type SelectQueryBuilder } from 'kysely';
import { stampTitles } from '../../../domain/title-documents.ts';
import type { Context } from '../../../platform/context.ts';
import { countRows } from '../../../platform/database/count-rows.ts';
import type { Tables } from '../../../platform/database/database.ts';
import { insertMany } from '../../../platform/database/insert-many.ts';
import type { ListingFacts } from '../model/listing.ts';
import { marketDatesAtCreation } from '../model/market-dates.ts';
import { newReferences } from './references.server.ts';
import type { FactColumns } from './rows.ts';
import { lockEveryListing } from './write.server.ts';

/** Written out, so that the index of samples serves it. */
const IS_SAMPLE = sql<boolean>`is_sample = 1`;

export interface SampleListing {
  facts: ListingFacts;
  mediaIds: string[];
  listedAt: string;
}

export async function insertSampleListings(
  tx: Context,
  samples: SampleListing[],
  toColumns: (facts: ListingFacts) => FactColumns,
): Promise<void> {
  const references = await newReferences(tx, samples.length);
  const values = samples.map(({ facts, listedAt }, index) =>
    Object.assign(toColumns(facts), marketDatesAtCreation(facts, listedAt), {
      title_documents: JSON.stringify(stampTitles(facts.title_documents, 'a sample agent', listedAt)),
      reference: references[index] ?? '',
      is_sample: 1 as const,
      listed_at: listedAt,
      updated_at: listedAt,
    }),
  );
  await insertMany(tx, 'listings', values);
  const rows = await tx.db
    .selectFrom('listings')
    .select(['id', 'reference'])
    .where('reference', 'in', references)
    .execute();
  const ids = new Map(rows.map(({ id, reference }) => [reference, id]));
  const media = samples.flatMap(({ mediaIds }, index) =>
    mediaIds.map((media_id, position) => ({
      listing_id: ids.get(references[index] ?? '') ?? 0,
      position,
      media_id,
    })),
  );
  await insertMany(tx, 'listing_media', media);
}

function samplesIn(ctx: Context): SelectQueryBuilder<Tables, 'listings', object> {
  return ctx.db.selectFrom('listings').where(IS_SAMPLE).where('deleted_at', 'is', null);
}

export function countSampleListings(ctx: Context): Promise<number> {
  return countRows(samplesIn(ctx));
}

/** Deletes up to `limit`, and says how many. */
export async function deleteSampleListings(tx: Context, limit: number): Promise<number> {
  // An edit that is under way may be making one real.
  await lockEveryListing(tx);
  const batch = tx.db.selectFrom('listings').select('id').where(IS_SAMPLE).limit(limit);
  const { numDeletedRows } = await tx.db
    .deleteFrom('listings')
    .where('id', 'in', batch)
    .executeTakeFirstOrThrow();
  return Number(numDeletedRows);
}

/** Makes the user the creator of the first few samples, unless some sample has one. They stay samples. */
export async function lendSampleListings(tx: Context, userId: number, count: number): Promise<boolean> {
  const samples = samplesIn(tx).select('id');
  if (await samples.where('created_by', 'is not', null).limit(1).executeTakeFirst()) return false;
  await tx.db
    .updateTable('listings')
    .set({ created_by: userId })
    .where('id', 'in', samples.orderBy('id').limit(count))
    .execute();
  return true;
}

export async function hasSampleListings(ctx: Context): Promise<boolean> {
  return !!(await samplesIn(ctx).select('id').limit(1).executeTakeFirst());
}
