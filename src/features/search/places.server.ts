import { findState, placeKey } from '../../lib/places.ts';
import type { Context } from '../../platform/context.ts';
import { ON_THE_MARKET } from '../listings/vocabulary.ts';

export async function countByState(ctx: Context): Promise<Record<string, number>> {
  const rows = await ctx.db
    .selectFrom('listings')
    .select((eb) => ['state_id', eb.fn.countAll<number>().as('count')])
    .where('availability', 'in', ON_THE_MARKET)
    .groupBy('state_id')
    .execute();
  return Object.fromEntries(rows.map(({ state_id, count }) => [state_id, count]));
}

/** The state's listed cities, then any other in which a property is on the market. */
export async function citiesOf(ctx: Context, stateName: string): Promise<string[]> {
  const state = findState(stateName);
  if (!state) return [];
  const rows = await ctx.db
    .selectFrom('listings')
    .select(['city_key', 'city'])
    .distinct()
    .where('state_id', '=', state.id)
    .where('availability', 'in', ON_THE_MARKET)
    .execute();
  const others = new Map(
    rows.sort((a, b) => (a.city < b.city ? 1 : -1)).map(({ city_key, city }) => [city_key, city]),
  );
  for (const city of state.cities) others.delete(placeKey(city));
  return [...state.cities, ...[...others.values()].sort()];
}
