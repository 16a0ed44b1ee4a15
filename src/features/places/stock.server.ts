// Every query behind the place pages. Each finds its rows through `listings_by_filter`.
import { sql, type RawBuilder } from 'kysely';
import { KNOWN_PLACES } from '../../lib/gazetteer.ts';
import { placeId, placeKey, type Place } from '../../lib/places.ts';
import type { Context } from '../../platform/context.ts';
import { ON_THE_MARKET } from '../listings/vocabulary.ts';
import { toPlace } from './place-names.server.ts';
import { DEALS, lineage, type Deal } from './place-path.ts';
import type { AskingPrice } from './typical-prices.ts';

const KNOWN_BY_ID = new Map(KNOWN_PLACES.map((place) => [placeId(place), place]));
const IS_ON_THE_MARKET = sql<boolean>`availability in (${sql.join(ON_THE_MARKET)})`;
/** Typical prices come from this many of a place's newest listings, which bounds the rows read. */
const MOST_PRICES = 2000;

export interface Stock {
  place: Place;
  counts: Record<Deal, number>;
  /** Only for the sitemap. */
  changed: Partial<Record<Deal, string>>;
}

/** Our list, and what staff entered beyond it, in its most used spelling. */
async function namedPlaces(ctx: Context, among: RawBuilder<boolean>): Promise<Map<string, Place>> {
  const { rows } = await sql<{ state: string; city: string; area: string | null }>`
    select state_id as state, city, area from listings where is_new_place = 1 and ${among}
    group by state_id, city, area order by count(*) desc, min(id)`.execute(ctx.db);
  const places = new Map(KNOWN_BY_ID);
  for (const place of rows.flatMap((row) => lineage(toPlace(row)))) {
    const city = places.get(placeId({ ...place, area: '' }))?.city ?? place.city;
    if (!places.has(placeId(place))) places.set(placeId(place), { ...place, city });
  }
  return places;
}

/** The places with listings on the market, by `placeId`. The sitemap's leave out samples, and read whole rows. */
export async function stockedPlaces(
  ctx: Context,
  { state, forSitemap }: { state?: string; forSitemap?: boolean } = {},
): Promise<Map<string, Stock>> {
  const among = state ? sql<boolean>`${IS_ON_THE_MARKET} and state_id = ${state}` : IS_ON_THE_MARKET;
  const places = await namedPlaces(ctx, among);
  const { rows } = await sql<{
    state_id: string;
    place_keys: string;
    status: string;
    count: number;
    changed?: string;
  }>`
    select state_id, place_keys, status, count(*) as count ${sql.raw(forSitemap ? ', max(updated_at) as changed' : '')}
    from listings where ${among} ${sql.raw(forSitemap ? 'and is_sample = 0' : '')}
    group by availability, state_id, place_keys, status`.execute(ctx.db);

  const stocked = new Map<string, Stock>();
  for (const { state_id, place_keys, status, count, changed } of rows) {
    const deal = status === DEALS['for-rent'] ? 'for-rent' : 'for-sale';
    const keys = place_keys.split(' ').filter(Boolean);
    for (const rest of ['/', ...keys.flatMap((city) => ['', ...keys].map((area) => `${city}/${area}`))]) {
      const id = `${state_id}/${rest}`;
      const place = places.get(id);
      if (!place) continue;
      const stock = stocked.get(id) ?? { place, counts: { 'for-sale': 0, 'for-rent': 0 }, changed: {} };
      stock.counts[deal] += count;
      if (changed && changed > (stock.changed[deal] ?? '')) stock.changed[deal] = changed;
      stocked.set(id, stock);
    }
  }
  return stocked;
}

/** Samples' prices are invented, so they count only where there is nothing else. */
export async function askingPrices(
  ctx: Context,
  deal: Deal,
  { state, city, area }: Place,
): Promise<{ prices: AskingPrice[]; isSample: boolean }> {
  const keys = [city, area].flatMap((name) => (name ? sql`place_keys like ${`% ${placeKey(name)} %`}` : []));
  const isHere = sql.join(
    [IS_ON_THE_MARKET, sql`state_id = ${state}`, sql`status = ${DEALS[deal]}`, ...keys],
    sql` and `,
  );
  const real = await sql`select 1 from listings where ${isHere} and is_sample = 0 limit 1`.execute(ctx.db);
  const isSample = real.rows.length === 0;
  // A price on request has no comparable price. The sum keeps the sort from choosing another index.
  const { rows: prices } = await sql<AskingPrice>`
    select property_type, search_bedrooms, kind_bits, price_basis, comparable_price from listings
    where id in (
      select id from listings where ${isHere} and comparable_price is not null order by id + 0 desc limit ${MOST_PRICES}
    ) and is_sample = ${Number(isSample)}`.execute(ctx.db);
  return { prices, isSample };
}
