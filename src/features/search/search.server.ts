import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { requireStaff, type Actor } from '../accounts/actor.ts';
import { findListings } from '../listings/find.server.ts';
import type { Listing } from '../listings/listing.ts';
import { ON_THE_MARKET, type Availability } from '../listings/vocabulary.ts';
import { fitsFilters } from './conditions.server.ts';
import type { Query } from './query.ts';
import { all, countWhere, type Condition } from './sql.server.ts';
import { fitsSentence, understand, withWordsLookedUp, type Understood } from './understand.server.ts';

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

/** A search whose sentence has been read once, for its results, its counts and its nearest search. */
export interface PreparedSearch {
  query: Query;
  scope: Condition;
  understood: Understood;
}

export function inScope(actor: Actor, { availability, own, agentId }: Scope = {}): Condition {
  const conditions: Condition[] = [
    sql`availability in (${sql.join((actor && availability) ?? ON_THE_MARKET)})`,
  ];
  if (agentId !== undefined) conditions.push(sql`agent_id = ${agentId}`);
  if (own) {
    const staff = requireStaff(actor);
    conditions.push(sql`(created_by = ${staff.id} or agent_id = ${staff.agentId ?? 0})`);
  }
  return all(conditions);
}

export async function prepareSearch(
  ctx: Context,
  actor: Actor,
  query: Query,
  within?: Scope,
): Promise<PreparedSearch> {
  const scope = inScope(actor, within);
  return { query, scope, understood: await withWordsLookedUp(ctx, await understand(ctx, scope, query.q)) };
}

/** `change` replaces some of the filters. */
export function matching(
  ctx: Context,
  { query, scope, understood }: PreparedSearch,
  change?: Partial<Query>,
): Condition {
  return all([scope, fitsFilters({ ...query, ...change }), fitsSentence(ctx, understood)]);
}

/** One page of the results, in order. */
export async function findIds(
  ctx: Context,
  search: PreparedSearch,
  perPage: number,
): Promise<{ ids: number[]; total: number }> {
  const { sortBy, page } = search.query;
  const condition = matching(ctx, search);
  const direction = sortBy.endsWith('asc') ? 'asc' : 'desc';
  const rows = await ctx.db
    .selectFrom('listings')
    .select('id')
    .where(condition)
    .orderBy(
      sortBy.startsWith('price')
        ? sql`comparable_price ${sql.raw(direction)} nulls last`
        : sql`listed_at ${sql.raw(direction)}`,
    )
    .orderBy('id', direction)
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  const ids = rows.map(({ id }) => id);
  const total = page === 1 && ids.length < perPage ? ids.length : await countWhere(ctx, condition);
  return { ids, total };
}

export async function findResults(
  ctx: Context,
  actor: Actor,
  search: PreparedSearch,
  perPage: number,
): Promise<Results> {
  const { ids, total } = await findIds(ctx, search, perPage);
  return { listings: await findListings(ctx, actor, ids), total };
}

export async function searchListings(
  ctx: Context,
  actor: Actor,
  query: Query,
  perPage: number,
  scope: Scope = {},
): Promise<Results> {
  return findResults(ctx, actor, await prepareSearch(ctx, actor, query, scope), perPage);
}
