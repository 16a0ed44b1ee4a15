// Reads `q` against the listings that the searcher may see, and no others.
import { sql } from 'kysely';
import { squash } from '../../lib/text.ts';
import type { Context } from '../../platform/context.ts';
import { getSection } from '../site/site.server.ts';
import type { Span } from './chips.ts';
import type { Clue, Place } from './clue.ts';
import { fitsClues } from './conditions.server.ts';
import { enteredPlaces } from './places.server.ts';
import { readSentence } from './sentence.ts';
import { all, any, holds, holdsNow, indexed, type Condition } from './sql.server.ts';
import { nearSpellings, titleTerms, wordsOf, wordTerms, type Term } from './tokens.ts';

/** With the length of `q`, these bound the work that one search can ask for. */
const MAX_WORDS = 8;
const MAX_CORRECTIONS = 3;
/** The commonest spelling among this many listings wins. */
const SPELLING_SAMPLE = 30;

export interface Word {
  word: string;
  /** What was typed, if `word` corrects it. */
  typed?: string;
  /** No listing has it. */
  isUnknown?: boolean;
  start: number;
  end: number;
}

export interface Understood {
  clues: Clue[];
  words: Word[];
  /** Fits the listings whose title contains `q` as it was typed. */
  inTitle: Condition;
  dollarRate: number | null;
  /** Fits the listings that have every word, where those have been looked up already. */
  inText?: Condition;
}

async function isKnown(ctx: Context, scope: Condition, term: Term): Promise<boolean> {
  const { rows } = await sql`select 1 from listing_words cross join listings
    where ${indexed(ctx, [term])} and id = listing_words.rowid and ${scope} limit 1`.execute(ctx.db);
  return rows.length > 0;
}

/** Asking the index for every near spelling needs no list of words, which could give a draft away. */
async function correct(ctx: Context, scope: Condition, word: string): Promise<string | undefined> {
  const spellings = nearSpellings(word);
  if (spellings.length === 0) return undefined;
  const terms = spellings.map((token) => ({ token, isPrefix: false }));
  const { rows } = await sql<{ search_text: string }>`select listings.search_text
    from listing_words cross join listings
    where ${indexed(ctx, terms, 'any')} and id = listing_words.rowid and ${scope}
    order by listing_words.rowid limit ${SPELLING_SAMPLE}`.execute(ctx.db);
  const texts = rows.map(({ search_text }) => new Set(search_text.split(' ')));
  return spellings
    .map((spelling) => ({ spelling, uses: texts.filter((text) => text.has(spelling)).length }))
    .filter(({ uses }) => uses > 0)
    .sort((a, b) => b.uses - a.uses)[0]?.spelling;
}

/** The index cannot find a phrase that starts in the middle of a word, so this scans the titles. */
async function insideTitle(ctx: Context, scope: Condition, q: string): Promise<Condition | undefined> {
  const ids = sql`select id from listings where title_key like ${`%${squash(q)}%`} and ${scope}`;
  const { rows } = await sql`${ids} limit 1`.execute(ctx.db);
  return rows.length > 0 ? sql`+id in (${ids})` : undefined;
}

export function titleHolds(ctx: Context, q: string): Condition {
  const terms = titleTerms(q);
  return terms.length > 0 ? holds(ctx, terms) : any([]);
}

export async function understand(
  ctx: Context,
  scope: Condition,
  q: string,
  places?: Place[],
): Promise<Understood> {
  if (!q) return { clues: [], words: [], inTitle: any([]), dollarRate: null };
  const { clues, words: rest } = readSentence(q, places ?? (await enteredPlaces(ctx)));
  const words: Word[] = rest
    .flatMap((span) => wordsOf(span.word).map((word) => ({ ...span, word })))
    .slice(0, MAX_WORDS);
  const terms = wordTerms(words.map(({ word }) => word));
  for (const [index, word] of words.entries()) {
    const term = terms[index];
    word.isUnknown = term && !(await isKnown(ctx, scope, term));
  }

  const inside = words[0]?.isUnknown ? await insideTitle(ctx, scope, q) : undefined;
  const unknown = inside ? [] : words.filter(({ isUnknown }) => isUnknown);
  for (const entry of unknown.slice(0, MAX_CORRECTIONS)) {
    const word = await correct(ctx, scope, entry.word);
    if (word) Object.assign(entry, { word, typed: entry.word, isUnknown: false });
  }
  const hasDollars = clues.some((clue) => clue.kind === 'price' && clue.currency === 'USD');
  const dollarRate = hasDollars ? (await getSection(ctx, 'dollar')).rate : null;
  return { clues, words, inTitle: inside ?? titleHolds(ctx, q), dollarRate };
}

export function hasWords(ctx: Context, words: Word[]): Condition {
  if (words.some(({ isUnknown }) => isUnknown)) return any([]);
  return words.length === 0 ? all([]) : holds(ctx, wordTerms(words.map(({ word }) => word)));
}

/** For a sentence that several statements will use. */
export async function withWordsLookedUp(ctx: Context, understood: Understood): Promise<Understood> {
  const { words } = understood;
  if (words.length < 2 || words.some(({ isUnknown }) => isUnknown)) return understood;
  return { ...understood, inText: await holdsNow(ctx, wordTerms(words.map(({ word }) => word))) };
}

export function fitsSentence(
  ctx: Context,
  { clues, words, inTitle, inText, dollarRate }: Understood,
): Condition {
  if (clues.length + words.length === 0) return all([]);
  return any([all([fitsClues(clues, dollarRate), inText ?? hasWords(ctx, words)]), inTitle]);
}

/** In the order of the sentence. */
export function spansOf({ clues, words }: Understood): Span[] {
  return [...clues, ...words.map((entry) => ({ ...entry, label: `“${entry.word}”` }))]
    .map(({ label, start, end }) => ({ label, start, end }))
    .sort((a, b) => a.start - b.start);
}
