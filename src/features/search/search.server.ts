import { sql, type SelectQueryBuilder } from 'kysely';
import { placeKey } from '../../lib/places.ts';
import { fold } from '../../lib/text.ts';
import type { Context } from '../../platform/context.ts';
import type { Tables } from '../../platform/database.ts';
import { requireStaff, type Actor } from '../accounts/actor.ts';
import { findListings } from '../listings/find.server.ts';
import type { Listing } from '../listings/listing.ts';
import { ON_THE_MARKET, TOWN_HOUSE_SUB_TYPES, type Availability } from '../listings/vocabulary.ts';
import { activeChips } from './chips.ts';
import { ROOMS_TOP, type Query } from './query.ts';

/** Which listings a search looks at. By default, those that visitors see. */
export interface Scope {
  /** Ignored for a visitor. */
  availability?: readonly Availability[];
  /** Those that the actor created or is the agent of. */
  own?: boolean;
  agentId?: number;
}

export interface Results {
  listings: Listing[];
  total: number;
}

type Matches = SelectQueryBuilder<Tables, 'listings', object>;

function inScope(ctx: Context, actor: Actor, { availability, own, agentId }: Scope): Matches {
  let matches = ctx.db
    .selectFrom('listings')
    .where('availability', 'in', (actor && availability) ?? ON_THE_MARKET);
  if (agentId !== undefined) matches = matches.where('agent_id', '=', agentId);
  if (own) {
    const staff = requireStaff(actor);
    matches = matches.where((eb) => eb('created_by', '=', staff.id).or('agent_id', '=', staff.agentId ?? 0));
  }
  return matches;
}

/** A blank count is not zero: it matches only while the range is left wide open. */
function withRooms(matches: Matches, column: 'bedrooms' | 'bathrooms', min: number, max: number): Matches {
  return matches
    .$if(min > 0, (qb) => qb.where(column, '>=', min))
    .$if(max !== ROOMS_TOP, (qb) => qb.where(column, '<=', max));
}

/** Every word must be in the text or be a name of the city, unless the whole phrase is one. */
function withWords(matches: Matches, phrase: string): Matches {
  // Folded words hold no LIKE wildcards, and compare the same on both databases.
  const words = [...new Set(fold(phrase).split(' ').filter(Boolean))];
  if (words.length === 0) return matches;
  return matches.where((eb) => {
    const found = words.map((word) =>
      eb('search_text', 'like', `%${word}%`).or('city_key', '=', placeKey(word)),
    );
    return eb.or([eb.and(found), eb('city_key', '=', placeKey(phrase))]);
  });
}

function matching(scoped: Matches, query: Query): Matches {
  let matches = withRooms(scoped, 'bedrooms', query.minBedroom, query.maxBedroom);
  matches = withRooms(matches, 'bathrooms', query.minBathroom, query.maxBathroom);
  if (query.category !== 'all')
    matches = matches.where('status', '=', query.category === 'for-sale' ? 'For Sale' : 'For Rent');
  if (query.state) matches = matches.where('state_id', '=', query.state);
  if (query.minPrice !== null) matches = matches.where('comparable_price', '>=', query.minPrice);
  if (query.maxPrice !== null) matches = matches.where('comparable_price', '<=', query.maxPrice);

  const city = placeKey(query.city);
  // People call the whole capital territory Abuja, and its districts are the cities here.
  if (city === 'abuja') matches = matches.where('state_id', '=', city);
  else if (city) matches = matches.where((eb) => eb('city_key', '=', city).or('area_key', '=', city));

  if (query.propertyTypes.length > 0) {
    matches = matches.where((eb) =>
      eb.or(
        query.propertyTypes.map((type) =>
          type === 'townhouse' ? eb('sub_type', 'in', TOWN_HOUSE_SUB_TYPES) : eb('property_type', '=', type),
        ),
      ),
    );
  }
  return withWords(matches, query.q);
}

async function count(matches: Matches): Promise<number> {
  const { total } = await matches
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  return total;
}

export async function searchListings(
  ctx: Context,
  actor: Actor,
  query: Query,
  perPage: number,
  scope: Scope = {},
): Promise<Results> {
  const matches = matching(inScope(ctx, actor, scope), query);
  const direction = query.sortBy.endsWith('asc') ? 'asc' : 'desc';
  const ordered = query.sortBy.startsWith('price')
    ? matches.orderBy(sql`comparable_price ${sql.raw(direction)} nulls last`)
    : matches.orderBy('listed_at', direction);
  const rows = await ordered
    .orderBy('id', direction)
    .select('id')
    .limit(perPage)
    .offset((query.page - 1) * perPage)
    .execute();
  const ids = rows.map(({ id }) => id);
  return { listings: await findListings(ctx, actor, ids), total: await count(matches) };
}

export interface NearestSearch {
  query: Query;
  dropped: string[];
  total: number;
}

/** For a search with no results: the same without one filter, or failing that without several. */
export async function nearestSearch(ctx: Context, query: Query): Promise<NearestSearch | null> {
  const chips = activeChips(query).reverse();
  const attempts = [
    ...chips.map((chip) => [chip]),
    ...chips.slice(1).map((_, index) => chips.slice(0, index + 2)),
  ];
  for (const dropped of attempts) {
    const wider = dropped.reduce<Query>((sofar, chip) => ({ ...sofar, ...chip.without }), {
      ...query,
      page: 1,
    });
    if (dropped.length === chips.length) wider.propertyTypes = [];
    const total = await count(matching(inScope(ctx, null, {}), wider));
    if (total > 0) return { query: wider, dropped: dropped.map(({ label }) => label), total };
  }
  return null;
}
