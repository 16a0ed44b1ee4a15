// A search as an alert reads it.
import { sql } from 'kysely';
import type { Context } from '../../platform/context.ts';
import { activeChips, rewrite } from '../search/chips.ts';
import type { Place } from '../search/clue.ts';
import { DEFAULT_QUERY, parseQuery, queryToParams, type Query } from '../search/query.ts';
import { inScope, matching } from '../search/search.server.ts';
import { all, any, type Condition } from '../search/sql.server.ts';
import { titleTerms, wordTerms, type Term } from '../search/tokens.ts';
import { spansOf, understand, type Understood } from '../search/understand.server.ts';

export interface Wish {
  /** The same for the same search, whatever its order or page. */
  search: string;
  /** Each thing that is asked for, in words. */
  parts: string[];
  label: string;
}

/** Read against no listings, so a word that nobody has yet is awaited, and not corrected into another. */
function asTyped(ctx: Context, q: string, places?: Place[]): Promise<Understood> {
  return understand(ctx, any([]), q, places);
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

/** Reads the row's own tokens. For a common word the index would list the whole stock, to test a few rows. */
function hasTerms(ctx: Context, terms: Term[]): Condition {
  const position = sql.raw(ctx.dialect === 'sqlite' ? 'instr' : 'strpos');
  return all(
    terms.map(
      ({ token, isPrefix }) =>
        sql`${position}(' ' || search_text || ' ', ${isPrefix ? ` ${token}` : ` ${token} `}) > 0`,
    ),
  );
}

export async function fitsWish(ctx: Context, search: string, places: Place[]): Promise<Condition> {
  const query = parseQuery(new URLSearchParams(search));
  const typed = await asTyped(ctx, query.q, places);
  const phrase = titleTerms(query.q);
  const understood = {
    ...typed,
    inText: hasTerms(ctx, wordTerms(typed.words.map(({ word }) => word))),
    inTitle: phrase.length > 0 ? hasTerms(ctx, phrase) : any([]),
  };
  return matching(ctx, { query, scope: inScope(null), understood });
}
