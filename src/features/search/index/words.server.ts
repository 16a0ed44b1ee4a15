// Words stay in the database's word index. What it answers is kept as sets of slots, and patched as listings change.
import { sql, type RawBuilder } from 'kysely';
import { LRUCache } from 'lru-cache';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Context } from '../../../platform/context.ts';
import { titleTextOf, type Term } from '../../listings/store/search-tokens.ts';
import { add, createBitset, has, isEmpty, remove, widened, type Bitset } from './bitset.ts';
import { slotOf, type Columns } from './columns.ts';
import { gather } from './rows.server.ts';
import { findInTitles, mayBeInTitles } from './titles.ts';

const MOST_BYTES = 3_000_000;
const BYTES_OF_AN_ENTRY = 400;
/** An answer that has missed more changes than this is asked for again. */
const MOST_CHANGES = 100;
const VOCABULARY_BITS = 2 ** 22;
/** SQLite counts each word's listings as it goes. */
const WORDS_AT_ONCE = 25;
const NONE = createBitset(0);

interface Change {
  slot: number;
  /** Its tokens, each between spaces. */
  text: string;
  titleKey: string;
}

interface Answer {
  slots: Bitset;
  /** How many changes it takes account of. */
  seen: number;
}

export interface Words {
  answers: LRUCache<string, Answer>;
  changes: Change[];
  changeCount: number;
  /** A Bloom filter of every word, drafts' too. It only saves look-ups. */
  vocabulary?: { hashes: Bitset; filled: Promise<void> };
}

type Index = Columns & { words: Words };

export function createWords(): Words {
  const sizeCalculation = ({ slots }: Answer): number => slots.byteLength + BYTES_OF_AN_ENTRY;
  return { answers: new LRUCache({ maxSize: MOST_BYTES, sizeCalculation }), changes: [], changeCount: 0 };
}

/** FNV-1a, cut to the filter's size. */
function hash(word: string, seed: number): number {
  let value = seed;
  for (let at = 0; at < word.length; at++) value = Math.imul(value ^ word.charCodeAt(at), 0x01000193);
  return (value ^ (value >>> 15)) & (VOCABULARY_BITS - 1);
}
const SEEDS = [0x811c9dc5, 0x2545f491];

function learn(hashes: Bitset, words: string[]): void {
  for (const word of words) for (const seed of SEEDS) add(hashes, hash(word, seed));
}

export function noteChange(words: Words, slot: number, searchText: string, titleKey: string): void {
  words.changeCount++;
  if (words.changes.push({ slot, text: ` ${searchText} `, titleKey }) > MOST_CHANGES) words.changes.shift();
  if (words.vocabulary)
    learn(
      words.vocabulary.hashes,
      searchText.split(' ').filter((word) => word >= 'a'),
    );
}

async function answer(
  index: Index,
  key: string,
  fits: (change: Change) => boolean,
  find: (slots: Bitset) => Promise<void> | void,
): Promise<Bitset> {
  const { answers, changes, changeCount: seen } = index.words;
  const known = answers.get(key);
  if (known?.seen === seen) return known.slots;
  let slots: Bitset;
  if (known && seen - known.seen <= changes.length) {
    const missed = changes.slice(known.seen - seen);
    if (missed.every((change) => fits(change) === has(known.slots, change.slot))) {
      known.seen = seen;
      return known.slots;
    }
    slots = widened(known.slots, index.live.length);
    for (const change of missed) (fits(change) ? add : remove)(slots, change.slot);
  } else {
    // The database may be ahead of the index. Those rows are among the changes that come after `seen`.
    slots = createBitset(index.capacity);
    await find(slots);
  }
  if (isEmpty(slots)) slots = NONE;
  answers.set(key, { slots, seen });
  return slots;
}

function matches({ dialect }: Context, { token, isPrefix }: Term): RawBuilder<unknown> {
  return dialect === 'sqlite'
    ? sql`listing_words match ${`"${token}"${isPrefix ? '*' : ''}`}`
    : sql`words @@ ${`'${token}'${isPrefix ? ':*' : ''}`}::tsquery`;
}

const keyOf = ({ token, isPrefix }: Term): string => (isPrefix ? ` ${token}` : ` ${token} `);

export function withTerm(ctx: Context, index: Index, term: Term): Promise<Bitset> {
  const key = keyOf(term);
  return answer(
    index,
    key,
    ({ text }) => text.includes(key),
    async (slots) => {
      for (const id of await gather<number>(
        ctx,
        sql`rowid`,
        sql`listing_words where ${matches(ctx, term)}`,
      )) {
        const slot = slotOf(index, id);
        if (slot >= 0) add(slots, slot);
      }
    },
  );
}

/** A set for each term of a phrase in titles, or just one if that is empty. */
export async function withTitleTerms(ctx: Context, index: Index, terms: Term[]): Promise<Bitset[]> {
  if (!terms.every((term) => mayBeInTitles(index.titles, titleTextOf(term)))) return [NONE];
  const sets: Bitset[] = [];
  for (const term of terms) {
    const slots = await withTerm(ctx, index, term);
    if (slots.length === 0) return [slots];
    sets.push(slots);
  }
  return sets;
}

export function withTitlePart(index: Index, part: string): Promise<Bitset> {
  if (!mayBeInTitles(index.titles, part)) return Promise.resolve(NONE);
  return answer(
    index,
    `%${part}`,
    ({ titleKey }) => titleKey.includes(part),
    (slots) => findInTitles(index.titles, part, slots),
  );
}

async function learnAll(ctx: Context, hashes: Bitset): Promise<void> {
  if (ctx.dialect === 'postgres') {
    const from = sql`(select word as term from ts_stat('select words from listing_words')) terms where term ~ '^[a-z]+$'`;
    return learn(hashes, await gather<string>(ctx, sql`term`, from));
  }
  for (let start = 'a'; ; await letOthersRun()) {
    const { rows } = await sql<{ term: string }>`select term from listing_vocabulary
      where term >= ${start} order by term limit ${WORDS_AT_ONCE}`.execute(ctx.db);
    const terms = rows.map(({ term }) => term);
    learn(hashes, terms);
    if (terms.length < WORDS_AT_ONCE) return;
    start = terms.at(-1) ?? '';
  }
}

export async function vocabularyOf(ctx: Context, { words }: Index): Promise<Bitset> {
  if (!words.vocabulary) {
    const hashes = createBitset(VOCABULARY_BITS);
    const filled = learnAll(ctx, hashes);
    words.vocabulary = { hashes, filled };
    filled.catch(() => delete words.vocabulary);
  }
  const { hashes, filled } = words.vocabulary;
  await filled;
  return hashes;
}

/** Those of the words, which are of the letters a to z, that some listing may have. */
export async function plausibleWords(ctx: Context, index: Index, asked: string[]): Promise<string[]> {
  if (asked.length === 0) return [];
  const hashes = await vocabularyOf(ctx, index);
  return [...new Set(asked.filter((word) => SEEDS.every((seed) => has(hashes, hash(word, seed)))))];
}
