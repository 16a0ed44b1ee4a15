// A search as an alert reads it.
import type { Context } from '../../platform/context.ts';
import { activeChips, rewrite } from '../search/chips.ts';
import type { Place } from '../search/clue.ts';
import { DEFAULT_QUERY, parseQuery, queryToParams, type Query } from '../search/query.ts';
import { inScope, matching } from '../search/search.server.ts';
import { any, type Condition } from '../search/sql.server.ts';
import { spansOf, understand, type Understood } from '../search/understand.server.ts';

export interface Wish {
  /** The same for the same search, whatever its order or page. */
  search: string;
  /** Each thing that is asked for, in words. */
  parts: string[];
  label: string;
}

/** Read against no listings, so a word that nobody has yet is awaited, and not corrected into another. */
async function asTyped(ctx: Context, q: string, places?: Place[]): Promise<Understood> {
  const understood = await understand(ctx, any([]), q, places);
  return { ...understood, words: understood.words.map((word) => ({ ...word, isUnknown: false })) };
}

export async function readWish(ctx: Context, query: Query): Promise<Wish> {
  const chips = activeChips(query, spansOf(await asTyped(ctx, query.q)));
  const parts = chips.length > 0 ? [...new Set(chips.map(({ label }) => label))] : ['Any property'];
  const search = queryToParams({ ...query, page: 1, sortBy: DEFAULT_QUERY.sortBy }).toString();
  return { search, parts, label: parts.join(', ') };
}

/** The sentence as the results page corrects it, if it does, for the visitor to choose. */
export async function correctedSentence(ctx: Context, q: string): Promise<string | null> {
  const { words } = await understand(ctx, inScope(null), q);
  const corrections = words.filter(({ typed }) => typed).map((word) => ({ ...word, text: word.word }));
  return corrections.length > 0 ? rewrite(q, corrections) : null;
}

export async function fitsWish(ctx: Context, search: string, places: Place[]): Promise<Condition> {
  const query = parseQuery(new URLSearchParams(search));
  return matching(ctx, { query, scope: inScope(null), understood: await asTyped(ctx, query.q, places) });
}
