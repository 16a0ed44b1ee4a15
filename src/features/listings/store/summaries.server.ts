import { LRUCache } from 'lru-cache';
import { VISITOR } from '../../../domain/actor.ts';
import type { Context } from '../../../platform/context.ts';
import { untilChanged } from '../../../platform/database/revision.ts';
import { summarise, type ListingSummary } from '../model/listing.ts';
import { findListings } from './find.server.ts';

const MOST_KEPT = 2500;

/** The cards that a visitor may see, in the order asked for. They are shared, so never change one. */
export async function findSummaries(ctx: Context, ids: number[]): Promise<ListingSummary[]> {
  const kept = await untilChanged(ctx, 'summaries', () =>
    Promise.resolve(new LRUCache<number, ListingSummary>({ max: MOST_KEPT })),
  );
  const known = ids.map((id) => kept.get(id));
  const missing = ids.filter((_, index) => !known[index]);
  for (const listing of await findListings(ctx, VISITOR, missing)) {
    kept.set(listing.id, (known[ids.indexOf(listing.id)] = summarise(listing)));
  }
  return known.filter((summary) => summary !== undefined);
}
