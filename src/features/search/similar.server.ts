import { ON_THE_MARKET } from '../../domain/property-kinds.ts';
import type { Context } from '../../platform/context.ts';
import type { ListingSummary } from '../listings/model/listing.ts';
import { findSummaries } from '../listings/store/summaries.server.ts';
import { forEach, type Bitset } from './index/bitset.ts';
import { currentIndex, type SearchIndex } from './index/current.server.ts';
import { all, between, hasCode, is, isOneOf, select } from './index/select.ts';

const SHOWN = 4;

/** The nearest to `price` if there is one, and then the newest. */
function closest(
  { amounts, codes }: SearchIndex,
  rows: Bitset,
  price: number | null,
  except: number[],
): number[] {
  const best: { id: number; gap: number }[] = [];
  forEach(rows, (slot) => {
    const id = codes.id[slot] ?? 0;
    const gap = price === null ? 0 : Math.abs((amounts.price[slot] ?? 0) - price);
    const last = best[SHOWN - 1];
    if ((last && (gap - last.gap || last.id - id) > 0) || except.includes(id)) return;
    const at = best.findIndex((other) => (gap - other.gap || other.id - id) < 0);
    best.splice(at < 0 ? best.length : at, 0, { id, gap });
    if (best.length > SHOWN) best.pop();
  });
  return best.map(({ id }) => id);
}

/**
 * On the market in the same state, with the same status. First the same type at half to twice the
 * price, the same city and the nearest price leading; then others.
 */
export async function similarListings(ctx: Context, id: number): Promise<ListingSummary[]> {
  const own = await ctx.db
    .selectFrom('listings')
    .select(['status', 'property_type', 'state_id', 'city_key', 'comparable_price'])
    .where('id', '=', id)
    .executeTakeFirst();
  if (!own) return [];
  const index = await currentIndex(ctx);
  const price = own.comparable_price;
  const nearby = all([
    isOneOf('availability', ON_THE_MARKET),
    is('status', own.status),
    is('state', own.state_id),
  ]);
  const sameType = is('type', own.property_type);
  const sameCity = hasCode('city', index.cities.get(own.city_key) ?? -1);
  const inRange = price === null ? all([]) : between('price', { min: Math.floor(price / 2), max: price * 2 });

  const ids: number[] = [];
  for (const [conditions, near] of [
    [[sameType, inRange, sameCity], price],
    [[sameType, inRange], price],
    [[sameType, sameCity], null],
    [[sameType], null],
    [[sameCity], null],
    [[], null],
  ] as const) {
    if (ids.length >= SHOWN) break;
    ids.push(
      ...select(index, all([nearby, ...conditions]), (rows) => closest(index, rows, near, [id, ...ids])),
    );
  }
  return findSummaries(ctx, ids.slice(0, SHOWN));
}
