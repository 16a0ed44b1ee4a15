import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { findListings } from './find.server.ts';
import { summarise, type ListingSummary } from './listing.ts';
import { ON_THE_MARKET } from './vocabulary.ts';

const SHOWN = 4;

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
  const nearby = ctx.db
    .selectFrom('listings')
    .select('id')
    .where('availability', 'in', ON_THE_MARKET)
    .where('status', '=', own.status)
    .where('state_id', '=', own.state_id)
    .limit(SHOWN);
  const sameCityFirst = sql`case when city_key = ${own.city_key} then 0 else 1 end`;

  const price = own.comparable_price;
  let alike = nearby
    .where('id', '<>', id)
    .where('property_type', '=', own.property_type)
    .orderBy(sameCityFirst);
  if (price !== null) {
    alike = alike
      .where('comparable_price', '>=', Math.floor(price / 2))
      .where('comparable_price', '<=', price * 2)
      .orderBy(sql`abs(comparable_price - ${price})`);
  }
  const ids = (await alike.orderBy('id', 'desc').execute()).map((row) => row.id);
  if (ids.length < SHOWN) {
    const others = await nearby
      .where('id', 'not in', [id, ...ids])
      .orderBy(sql`case when property_type = ${own.property_type} then 0 else 1 end`)
      .orderBy(sameCityFirst)
      .orderBy('id', 'desc')
      .execute();
    ids.push(...others.map((row) => row.id));
  }
  return (await findListings(ctx, null, ids.slice(0, SHOWN))).map(summarise);
}
