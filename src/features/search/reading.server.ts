// Tells the searcher how the sentence was read: each part is a chip, a word to find, or named as not used.
import { VISITOR } from '../../domain/actor.ts';
import type { Stretch } from '../../domain/sentence/clue.ts';
import type { Context } from '../../platform/context.ts';
import type { Span } from './chips.ts';
import { DEFAULT_QUERY, parseQuery, splitAtLimit, type Query } from './query.ts';
import { orderOf, prepareSearch } from './search.server.ts';
import type { Understood } from './understand.server.ts';
import { unreadParameters } from './unread-parameters.server.ts';

const MAX_QUOTE = 80;

export const shortened = (text: string): string =>
  text.length > MAX_QUOTE ? `${text.slice(0, MAX_QUOTE).replace(/\p{Cs}/u, '')}…` : text;

/** The text of the parts, with those that touch or overlap as one. */
export function quote(q: string, parts: Stretch[]): string[] {
  const merged: Stretch[] = [];
  for (const { start, end } of parts.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && /^[ -]?$/.test(q.slice(last.end, start))) last.end = Math.max(last.end, end);
    else merged.push({ start, end });
  }
  return [...new Set(merged.map(({ start, end }) => q.slice(start, end)))];
}

const isCheapFirst = (query: Query, understood: Understood): boolean =>
  orderOf(query, understood) === 'price-asc';

function filterSpans(query: Query, understood: Understood): Span[] {
  const cheap = isCheapFirst(query, understood) ? understood.cheap : [];
  return [...understood.clues, ...cheap.map((part) => ({ ...part, label: 'Lowest price first' }))];
}

/** What was applied, in the order of the sentence. */
export function spansOf(query: Query, understood: Understood): Span[] {
  const words = understood.words.map((entry) => ({ ...entry, label: `“${entry.word}”` }));
  return [...filterSpans(query, understood), ...words]
    .map(({ label, start, end }) => ({ label, start, end }))
    .sort((a, b) => a.start - b.start);
}

/** The parts that could never narrow a search. If nothing else was read, that is all of it. */
export function unusedParts(query: Query, understood: Understood): string[] {
  const { unused, unmet, cheap } = understood;
  if (query.q && spansOf(query, understood).length + unmet.length === 0) return [query.q];
  return quote(query.q, [...unused, ...(isCheapFirst(query, understood) ? [] : cheap)]);
}

export interface SearchReading {
  chips: string[];
  words: string[];
  ignored: string[];
}

/** Always as a visitor's search is read, so that no answer depends on a draft. */
export async function readingOf(ctx: Context, params: URLSearchParams): Promise<SearchReading> {
  const [q, rest] = splitAtLimit(params.get('q') ?? '');
  const { query, understood } = await prepareSearch(ctx, VISITOR, { ...DEFAULT_QUERY, q });
  const filters = filterSpans(query, understood).sort((a, b) => a.start - b.start);
  const unread = unreadParameters(params, parseQuery(params)).flatMap(({ name, values }) =>
    values.map((value) => `${name}=${shortened(value)}`),
  );
  return {
    chips: [...new Set(filters.map(({ label }) => label))],
    words: [...new Set(understood.words.map(({ word }) => word))],
    ignored: [
      ...unusedParts(query, understood),
      ...quote(q, understood.unmet),
      ...(rest ? [rest] : []),
      ...unread,
    ],
  };
}
