import type { Context } from '../../platform/context.ts';
import { currentIndex } from '../search/index/current.server.ts';
import { all, is } from '../search/index/select.ts';
import { DEFAULT_QUERY } from '../search/query.ts';
import { pageOfIds } from '../search/search.server.ts';
import { findListings } from './find.server.ts';
import type { Listing } from './listing.ts';

const SHOWN = 3;

/** The newest featured listings that are available, apart from those already on the page. */
export async function featuredListings(ctx: Context, except: Listing[]): Promise<Listing[]> {
  const isFeatured = all([is('featured', 1), is('availability', 'available')]);
  const newest = pageOfIds(await currentIndex(ctx), isFeatured, DEFAULT_QUERY, SHOWN + except.length);
  const ids = newest.ids.filter((id) => !except.some((shown) => shown.id === id));
  return findListings(ctx, null, ids.slice(0, SHOWN));
}
