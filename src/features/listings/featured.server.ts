import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { findListings } from './find.server.ts';
import type { Listing } from './listing.ts';

const SHOWN = 3;

/** The newest featured listings that are available, apart from those already on the page. */
export async function featuredListings(ctx: Context, except: Listing[]): Promise<Listing[]> {
  const rows = await ctx.db
    .selectFrom('listings')
    .select('id')
    // A literal, so that the partial index applies.
    .where('featured', '=', sql.lit(1))
    .where('availability', '=', 'available')
    .orderBy('listed_at', 'desc')
    .orderBy('id', 'desc')
    .limit(SHOWN + except.length)
    .execute();
  const ids = rows.map(({ id }) => id).filter((id) => !except.some((shown) => shown.id === id));
  return findListings(ctx, null, ids.slice(0, SHOWN));
}
