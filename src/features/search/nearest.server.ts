import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { rewrite } from './chips.ts';
import { filterParts, sentenceParts, type Concession, type Part } from './concessions.server.ts';
import { DEFAULT_QUERY, MAX_QUERY_LENGTH, type Query } from './query.ts';
import { matching, type PreparedSearch } from './search.server.ts';
import { countWhere } from './sql.server.ts';
import { understand } from './understand.server.ts';

/** Parts beyond these are dropped without being weighed. */
const MAX_PARTS = 16;

export interface NearestSearch {
  query: Query;
  /** "Without Pool and for up to ₦6.3M". */
  change: string;
  total: number;
}

/** One pass prices what every listing would ask the visitor to give up, and keeps the cheapest. */
async function cheapestConcessions(
  ctx: Context,
  search: PreparedSearch,
  parts: Part[],
): Promise<Concession[] | undefined> {
  // One number holds the cost above, and below it two bits for each part: which concession it needs.
  const prices = parts.map(({ fits, concessions }, index) => {
    const cases = concessions.map((concession, level) => {
      const price = concession.cost * 2 * 4 ** MAX_PARTS + (level + 1) * 4 ** index;
      return sql`when ${concession.fits ?? sql`true`} then ${sql.lit(price)}`;
    });
    return sql`case when ${fits} then 0 ${sql.join(cases, sql` `)} end`;
  });
  const { rows } = await sql<{ price: number | null }>`select min(${sql.join(prices, sql` + `)}) as price
    from listings where ${search.scope}`.execute(ctx.db);
  const price = rows[0]?.price;
  if (price == null) return undefined;
  return parts.flatMap(
    ({ concessions }, index) => concessions[(Math.floor(price / 4 ** index) % 4) - 1] ?? [],
  );
}

function inWords(concessions: Concession[]): string {
  const text = concessions
    .map(({ says }) => says)
    .sort((a, b) => Number(b.startsWith('without')) - Number(a.startsWith('without')))
    .join(' and ')
    .replaceAll(' and without ', ', ');
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For a search with no results: the one that gives up least and has some. */
export async function nearestSearch(ctx: Context, search: PreparedSearch): Promise<NearestSearch | null> {
  const parts = [...filterParts(search.query), ...sentenceParts(ctx, search.understood)];
  const weighed = parts.length > 0 && (await cheapestConcessions(ctx, search, parts.slice(0, MAX_PARTS)));
  if (!weighed) return null;
  const concessions = [...weighed, ...parts.slice(MAX_PARTS).flatMap((part) => part.concessions.slice(-1))];
  const edits = concessions.flatMap((concession) => concession.edits ?? []);
  const q = rewrite(search.query.q, edits).slice(0, MAX_QUERY_LENGTH);
  const query = concessions.reduce<Query>((sofar, { filters }) => ({ ...sofar, ...filters }), {
    ...search.query,
    q,
    page: 1,
  });

  // Counted afresh, since the new sentence is what the link will search for.
  const understood = edits.length === 0 ? search.understood : await understand(ctx, search.scope, q);
  if (understood.clues.length + understood.words.length === 0) query.q = '';
  const total = await countWhere(ctx, matching(ctx, { ...search, query, understood }));
  if (total > 0) return { query, change: inWords(concessions), total };
  return {
    query: DEFAULT_QUERY,
    change: 'Without these filters',
    total: await countWhere(ctx, search.scope),
  };
}
