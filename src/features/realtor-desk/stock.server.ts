import { requireRealtor, type Actor } from '../../domain/actor.ts';
import { ON_THE_MARKET } from '../../domain/property-kinds.ts';
import type { Paging } from '../../lib/paging.ts';
import type { Context } from '../../platform/context.ts';
import { countRows } from '../../platform/database/count-rows.ts';
import { listedEstates } from '../estates/listed.server.ts';
import type { EstateSize } from '../estates/estate.ts';
import { findEstate } from '../estates/find.server.ts';

const ESTATES_A_PAGE = 10;

export interface EstateStock {
  id: number;
  name: string;
  city: string;
  isSample: boolean;
  sizes: EstateSize[];
}

/** The estates on offer, newest first, with no more than their public pages say. */
export async function listStock(
  ctx: Context,
  actor: Actor,
  page: number,
): Promise<{ estates: EstateStock[]; paging: Paging & { total: number } }> {
  requireRealtor(actor);
  const offered = listedEstates(ctx).where('availability', 'in', ON_THE_MARKET);
  const rows = await offered
    .select(['id', 'name', 'city', 'is_sample'])
    .orderBy('is_sample')
    .orderBy('estates.listing_id', 'desc')
    .limit(ESTATES_A_PAGE)
    .offset((page - 1) * ESTATES_A_PAGE)
    .execute();
  const estates = [];
  for (const { is_sample, ...row } of rows) {
    const sizes = (await findEstate(ctx, row.id))?.sizes ?? [];
    estates.push({ ...row, isSample: is_sample === 1, sizes });
  }
  return { estates, paging: { page, perPage: ESTATES_A_PAGE, total: await countRows(offered) } };
}

/** Those that a buyer can be registered for. */
export function listOpenEstates(ctx: Context, actor: Actor): Promise<{ id: number; name: string }[]> {
  requireRealtor(actor);
  return listedEstates(ctx)
    .select(['listings.id', 'estates.name'])
    .where('listings.availability', 'in', ON_THE_MARKET)
    .orderBy('estates.name')
    .execute();
}
