// What each filter and each clue means in SQL.
import { sql } from 'kysely';
import { placeKey } from '../../lib/places.ts';
import { TOWN_HOUSE_SUB_TYPES } from '../listings/vocabulary.ts';
import { AMENITY_BITS, KIND_BITS, TITLE_BITS, toBits, type Kind } from './bits.ts';
import type { Meaning, Place, Range } from './clue.ts';
import { ROOMS_TOP, type Query } from './query.ts';
import { all, any, type Condition } from './sql.server.ts';

/** A blank is not zero: it fits only a range without bounds. */
function between(column: string, { min, max }: Range): Condition {
  const bound = (value: number): unknown =>
    sql`cast(${Math.min(Math.round(value), Number.MAX_SAFE_INTEGER)} as bigint)`;
  return all([
    ...(min === null ? [] : [sql<boolean>`${sql.raw(column)} >= ${bound(min)}`]),
    ...(max === null ? [] : [sql<boolean>`${sql.raw(column)} <= ${bound(max)}`]),
  ]);
}

function hasBit(column: string, bits: number): Condition {
  return sql`(${sql.ref(column)} & ${sql.lit(bits)}) <> 0`;
}

const isKind = (kinds: readonly Kind[]): Condition => hasBit('kind_bits', toBits(KIND_BITS, kinds));

/** A key holds no LIKE wildcards, and compares the same on both databases. */
const isIn = (name: string): Condition => sql`place_keys like ${`% ${placeKey(name)} %`}`;

function isAt({ state, city, area }: Place): Condition {
  return all([sql`state_id = ${state}`, ...[area, city].flatMap((name) => (name ? isIn(name) : []))]);
}

/** Without a rate, dollars compare only with prices that are themselves in dollars. */
function inDollars({ min, max }: Range, rate: number | null): Condition {
  if (rate !== null) return between('comparable_price', { min: min && min * rate, max: max && max * rate });
  const whole = `price * case price_basis when 'month' then 12 when 'night' then 365 when 'sqm' then size_sqm else 1 end`;
  return all([sql`currency = 'USD'`, sql`price_on_request = 0`, between(whole, { min, max })]);
}

export function fitsClue(clue: Meaning, dollarRate: number | null = null): Condition {
  switch (clue.kind) {
    case 'bedrooms':
      return between('search_bedrooms', clue);
    case 'bathrooms':
      return between('bathrooms', clue);
    case 'sqm':
      // PostgreSQL rounds a double's half to the even number, and a numeric's up, as SQLite does.
      return between('round(cast(size_sqm as numeric))', clue);
    case 'price':
      return clue.currency === 'USD' ? inDollars(clue, dollarRate) : between('comparable_price', clue);
    case 'status':
      return sql`status = ${clue.status}`;
    case 'short let':
      return isKind(['short let']);
    case 'type':
      return isKind([...clue.types, ...clue.subTypes]);
    case 'place':
      return any(clue.places.map(isAt));
    case 'amenity':
      return hasBit('amenity_bits', toBits(AMENITY_BITS, [clue.amenity]));
    case 'title':
      return hasBit('title_bits', toBits(TITLE_BITS, [clue.title]));
    case 'reference':
      return sql`id in (select id from listings where reference = ${clue.reference})`;
  }
}

/** A listing must fit one clue of every group. */
export function groupClues<Clue extends Meaning>(clues: Clue[]): Clue[][] {
  const groups = new Map<unknown, Clue[]>();
  for (const clue of clues) {
    const key = ['type', 'place', 'reference'].includes(clue.kind) ? clue.kind : clue;
    groups.set(key, [...(groups.get(key) ?? []), clue]);
  }
  return [...groups.values()];
}

export function fitsClues(clues: Meaning[], dollarRate: number | null): Condition {
  return all(groupClues(clues).map((group) => any(group.map((clue) => fitsClue(clue, dollarRate)))));
}

function rooms(column: string, min: number, max: number): Condition | false {
  return (
    (min > 0 || max !== ROOMS_TOP) &&
    between(column, { min: min || null, max: max === ROOMS_TOP ? null : max })
  );
}

/** Everything in the query but `q`. */
export function fitsFilters(query: Query): Condition {
  const { category, state, city, area, propertyTypes, subTypes, titles, minPrice, maxPrice, maxTotal } =
    query;
  const conditions: (Condition | false)[] = [
    category !== 'all' && sql`status = ${category === 'for-sale' ? 'For Sale' : 'For Rent'}`,
    state !== '' && sql`state_id = ${state}`,
    propertyTypes.length > 0 &&
      any(
        propertyTypes.map((type) =>
          type === 'townhouse' ? isKind(TOWN_HOUSE_SUB_TYPES) : sql`property_type = ${type}`,
        ),
      ),
    subTypes.length > 0 && isKind(subTypes),
    (minPrice ?? maxPrice) !== null && between('comparable_price', { min: minPrice, max: maxPrice }),
    maxTotal !== null && between('comparable_total', { min: null, max: maxTotal }),
    rooms('bedrooms', query.minBedroom, query.maxBedroom),
    rooms('bathrooms', query.minBathroom, query.maxBathroom),
    ...query.amenities.map((amenity) => fitsClue({ kind: 'amenity', amenity })),
    titles.length > 0 && hasBit('title_bits', toBits(TITLE_BITS, titles)),
    query.featured && sql`featured = 1`,
    city !== '' && isIn(city),
    area !== '' && isIn(area),
  ];
  return all(conditions.filter((condition) => condition !== false));
}
