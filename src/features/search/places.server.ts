import { sql } from 'kysely';
import { placeId } from '../../lib/places.ts';
import type { Context } from '../../platform/context.ts';
import { ON_THE_MARKET } from '../listings/vocabulary.ts';
import type { Place } from './clue.ts';
import type { Condition } from './sql.server.ts';

const MAX_ENTERED_PLACES = 2000;

export async function countByState(ctx: Context): Promise<Record<string, number>> {
  const rows = await ctx.db
    .selectFrom('listings')
    .select((eb) => ['state_id', eb.fn.countAll<number>().as('count')])
    .where('availability', 'in', ON_THE_MARKET)
    .groupBy('state_id')
    .execute();
  return Object.fromEntries(rows.map(({ state_id, count }) => [state_id, count]));
}

/** Places that are not in our list, from listings on the market. The most used come first. */
export async function enteredPlaces(ctx: Context): Promise<Place[]> {
  const rows = await ctx.db
    .selectFrom('listings')
    .select(['state_id', 'city', 'area'])
    .where(sql<boolean>`is_new_place = 1`)
    .where('availability', 'in', ON_THE_MARKET)
    .groupBy(['state_id', 'city', 'area'])
    .orderBy(sql`count(*) desc`)
    .orderBy(sql`min(id)`)
    .limit(MAX_ENTERED_PLACES)
    .execute();
  const places = rows.flatMap(({ state_id: state, city, area }): Place[] => [
    { state, city },
    ...(area ? [{ state, city, area }] : []),
  ]);
  const byId = new Map<string, Place>();
  for (const place of places) if (!byId.has(placeId(place))) byId.set(placeId(place), place);
  return [...byId.values()];
}

/** Counts the listings that fit `condition` once, and then answers for any place. */
export async function placeCounter(ctx: Context, condition: Condition): Promise<(place: Place) => number> {
  const rows = await ctx.db
    .selectFrom('listings')
    .select((eb) => ['state_id', 'place_keys', eb.fn.countAll<number>().as('count')])
    .where(condition)
    .groupBy(['availability', 'state_id', 'place_keys'])
    .execute();
  const counts = new Map<string, number>();
  for (const { state_id, place_keys, count } of rows) {
    const keys = place_keys.split(' ').filter(Boolean);
    const ids = ['/', ...keys.flatMap((city) => ['', ...keys].map((area) => `${city}/${area}`))];
    for (const id of ids.map((rest) => `${state_id}/${rest}`)) counts.set(id, (counts.get(id) ?? 0) + count);
  }
  return (place) => counts.get(placeId(place)) ?? 0;
}
