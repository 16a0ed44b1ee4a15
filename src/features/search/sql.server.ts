import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Context } from '../../platform/context.ts';
import type { Term } from './tokens.ts';

/** About one row of `listings`. */
export type Condition = RawBuilder<SqlBool>;

export function all(conditions: Condition[]): Condition {
  return conditions.length === 0 ? sql`true` : sql`(${sql.join(conditions, sql` and `)})`;
}

export function any(conditions: Condition[]): Condition {
  return conditions.length === 0 ? sql`false` : sql`(${sql.join(conditions, sql` or `)})`;
}

/** Picks the rows of `listing_words` that hold all of the terms, or any. */
export function indexed({ dialect }: Context, terms: Term[], need: 'all' | 'any' = 'all'): Condition {
  if (dialect === 'sqlite') {
    const parts = terms.map(({ token, isPrefix }) => `"${token}"${isPrefix ? '*' : ''}`);
    return sql`listing_words match ${parts.join(need === 'all' ? ' AND ' : ' OR ')}`;
  }
  const parts = terms.map(({ token, isPrefix }) => `'${token}'${isPrefix ? ':*' : ''}`);
  return sql`words @@ ${parts.join(need === 'all' ? ' & ' : ' | ')}::tsquery`;
}

export function holds(ctx: Context, terms: Term[]): Condition {
  // The plus keeps SQLite on the narrow filter index: fetching whole rows by id is slow for a common word.
  const id = sql.raw(ctx.dialect === 'sqlite' ? '+id' : 'id');
  return sql`${id} in (select rowid from listing_words where ${indexed(ctx, terms)})`;
}

/** As `holds`, but it asks the index now. SQLite would merge the words' lists again for every statement. */
export async function holdsNow(ctx: Context, terms: Term[]): Promise<Condition> {
  if (ctx.dialect !== 'sqlite') return holds(ctx, terms);
  const { rows } = await sql<{ ids: string }>`select json_group_array(rowid) as ids
    from listing_words where ${indexed(ctx, terms)}`.execute(ctx.db);
  return sql`+id in (select value from json_each(${rows[0]?.ids ?? '[]'}))`;
}

export async function countWhere(ctx: Context, condition: Condition): Promise<number> {
  const { total } = await ctx.db
    .selectFrom('listings')
    .select((eb) => eb.fn.countAll<number>().as('total'))
    .where(condition)
    .executeTakeFirstOrThrow();
  return total;
}

/** How many of the listings `among` fit each condition, in one pass. */
export async function countEach(ctx: Context, among: Condition, conditions: Condition[]): Promise<number[]> {
  if (conditions.length === 0) return [];
  const columns = conditions.map(
    (condition, index) => sql`count(*) filter (where ${condition}) as ${sql.id(`n${index}`)}`,
  );
  const { rows } = await sql<
    Record<string, number>
  >`select ${sql.join(columns)} from listings where ${among}`.execute(ctx.db);
  return conditions.map((_, index) => rows[0]?.[`n${index}`] ?? 0);
}
