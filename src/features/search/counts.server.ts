import { KNOWN_PLACES } from '../../lib/gazetteer.ts';
import { findState, placeKey, STATES } from '../../lib/places.ts';
import type { Context } from '../../platform/context.ts';
import { AMENITIES, SUB_TYPE_NAMES, TOWN_HOUSE_SUB_TYPES } from '../listings/vocabulary.ts';
import { fromBits, KIND_BITS, TITLE_BITS, type Kind } from './bits.ts';
import type { Place } from './clue.ts';
import { fitsClue, fitsFilters } from './conditions.server.ts';
import type { Counts, Tally } from './counts.tsx';
import { enteredPlaces, placeCounter } from './places.server.ts';
import { DEFAULT_QUERY } from './query.ts';
import { matching, type PreparedSearch } from './search.server.ts';
import { countEach } from './sql.server.ts';

function add(tally: Tally, names: readonly string[], count: number): void {
  for (const name of names) tally[name] = (tally[name] ?? 0) + count;
}

/** Each of the four is counted under the other three. */
async function countKinds(
  ctx: Context,
  search: PreparedSearch,
): Promise<Pick<Counts, 'status' | 'propertyTypes' | 'subTypes' | 'titles'>> {
  const { category, propertyTypes, subTypes, titles } = search.query;
  const columns = ['status', 'property_type', 'kind_bits', 'title_bits'] as const;
  const rows = await ctx.db
    .selectFrom('listings')
    .select((eb) => [...columns, eb.fn.countAll<number>().as('count')])
    .where(matching(ctx, search, { category: 'all', propertyTypes: [], subTypes: [], titles: [] }))
    .groupBy(columns)
    .execute();
  const counts = { status: {}, propertyTypes: {}, subTypes: {}, titles: {} };
  const statuses = { all: [], 'for-sale': ['For Sale'], 'for-rent': ['For Rent'] }[category];
  for (const row of rows) {
    const kinds: Kind[] = fromBits(KIND_BITS, row.kind_bits);
    const isTownHouse = TOWN_HOUSE_SUB_TYPES.some((name) => kinds.includes(name));
    const facets: [tally: Tally, has: string[], wanted: string[]][] = [
      [counts.status, [row.status], statuses],
      [counts.propertyTypes, [row.property_type, ...(isTownHouse ? ['townhouse'] : [])], propertyTypes],
      [counts.subTypes, SUB_TYPE_NAMES.filter((name) => kinds.includes(name)), subTypes],
      [counts.titles, fromBits(TITLE_BITS, row.title_bits), titles],
    ];
    const missed = facets.filter(
      ([, has, wanted]) => wanted.length > 0 && !wanted.some((name) => has.includes(name)),
    );
    if (missed.length <= 1)
      for (const [tally, has] of missed.length === 1 ? missed : facets) add(tally, has, row.count);
  }
  return counts;
}

/** The specification's cities come first, then any other place that has results. */
async function countPlaces(
  ctx: Context,
  search: PreparedSearch,
): Promise<Pick<Counts, 'states' | 'cities' | 'areas'>> {
  const { state, city } = search.query;
  const count = await placeCounter(ctx, matching(ctx, search, { state: '', city: '', area: '' }));
  const states = Object.fromEntries(
    STATES.map(({ id }) => [id, count({ state: id })] as const).filter(([, total]) => total > 0),
  );
  if (!state) return { states, cities: {}, areas: {} };

  const places: Place[] = [...KNOWN_PLACES, ...(await enteredPlaces(ctx))].filter(
    (place) => place.state === state,
  );
  const offer = (listed: readonly string[], others: string[], countOf: (name: string) => number): Tally => {
    const byKey = new Map(
      others
        .filter(countOf)
        .reverse()
        .map((name) => [placeKey(name), name]),
    );
    for (const name of listed) byKey.delete(placeKey(name));
    return Object.fromEntries(
      [...listed, ...[...byKey.values()].sort()].map((name) => [name, countOf(name)]),
    );
  };
  const inCity = places.filter((place) => placeKey(place.city ?? '') === placeKey(city));
  return {
    states,
    cities: offer(
      findState(state)?.cities ?? [],
      places.flatMap((place) => place.city ?? []),
      (name) => count({ state, city: name }),
    ),
    areas: offer(
      [],
      inCity.flatMap((place) => place.area ?? []),
      (area) => count({ state, city, area }),
    ),
  };
}

/** Three passes over the filter index, however many options there are. */
export async function countOptions(ctx: Context, search: PreparedSearch): Promise<Counts> {
  const [featured = 0, ...totals] = await countEach(ctx, matching(ctx, search), [
    fitsFilters({ ...DEFAULT_QUERY, featured: true }),
    ...AMENITIES.map((amenity) => fitsClue({ kind: 'amenity', amenity })),
  ]);
  const amenities = Object.fromEntries(
    AMENITIES.map((name, index) => [name, totals[index]] as const).filter(([, total]) => total),
  );
  return { featured, amenities, ...(await countKinds(ctx, search)), ...(await countPlaces(ctx, search)) };
}
