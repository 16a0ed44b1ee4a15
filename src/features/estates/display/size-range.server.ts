import { formatNumber } from '../../../lib/text.ts';
import type { Context } from '../../../platform/context.ts';
import type { Listing } from '../../listings/model/listing.ts';
import { sizesOnOffer } from '../estate.ts';
import { findEstate } from '../find.server.ts';

/** "300 or 450 sqm", or "300 to 900 sqm" for more. Undefined where the listing's own size is the only one. */
export async function sizeRange(ctx: Context, listing: Listing): Promise<string | undefined> {
  const estate = listing.stock && (await findEstate(ctx, listing.id));
  if (!estate) return undefined;
  const areas = sizesOnOffer(estate)
    .map(({ sqm }) => sqm)
    .toSorted((a, b) => a - b);
  const figures = [...new Set(areas.map((sqm) => formatNumber(sqm, 1)))];
  if (figures.length < 2) return undefined;
  return `${figures[0]} ${figures.length === 2 ? 'or' : 'to'} ${figures.at(-1)} sqm`;
}
