import { isStreetWord } from '../places/address.ts';
import {
  alongStreet,
  liesWithin,
  LONGEST_NAME,
  opensAName,
  placeLabel,
  PLACES_BY_KEY,
} from '../places/gazetteer.ts';
import { placeKey, type Place } from '../places/states.ts';
import { isInsideStreetName } from '../places/street-names.ts';
import { readAmount } from './amounts.ts';
import { completed, corrected, spellingOf } from './spelling.ts';
import { FILLER, type Match, type Plain, type Token } from './text.ts';

export type EnteredPlaces = ReadonlyMap<string, Place[]>;

/** Staff's places by key. Folding is the cost, so names whose initial starts no word are passed over. */
export function indexEnteredPlaces(places: readonly Place[], { tokens }: Plain): EnteredPlaces {
  const initials = new Set(tokens.map(({ word }) => word.charAt(0)));
  const index = new Map<string, Place[]>();
  for (const place of places) {
    const name = place.area ?? place.city ?? '';
    const initial = name.charAt(0).toLowerCase();
    if (initial >= 'a' && initial <= 'z' && !initials.has(initial)) continue;
    const key = placeKey(name);
    const same = index.get(key);
    if (same) same.push(place);
    else if (key) index.set(key, [place]);
  }
  return index;
}

/** "Enugu" is the state, which holds the city; and "Lagos" is the state, whatever staff typed as a city. */
function lookUp(key: string, entered: EnteredPlaces): Place[] {
  const known = PLACES_BY_KEY.get(key) ?? [];
  const state = known.find(({ city }) => !city);
  if (state) return [state];
  const extra = (entered.get(key) ?? []).filter((place) => !known.some((ours) => liesWithin(place, ours)));
  return [...known, ...extra];
}

export function placeMeaning(places: Place[]): NonNullable<Match['meaning']> {
  const [first = { state: '' }] = places;
  const label = places.length > 1 ? (first.area ?? first.city ?? first.state) : placeLabel(first);
  return { kind: 'place', places, label };
}

const NUMERALS: Partial<Record<string, string>> = { one: '1', two: '2', three: '3', i: '1', ii: '2' };
const NUMBERED = /^(phase|ph|zone|area|scheme|mile)$/;
const SUFFIX = /^(state|city|town|district|estate|axis|area)$/;

function keyOf(name: Token[]): string {
  return name
    .map(({ word }, at) => (at > 0 && Object.hasOwn(NUMERALS, word) && word !== 'i' ? NUMERALS[word] : word))
    .join('');
}

function matchOf(key: string, plain: Plain, last: number, entered: EnteredPlaces): Match | undefined {
  let places = lookUp(key, entered);
  let end = plain.tokens[last]?.end ?? 0;
  const next = plain.tokens[last + 1];
  // "Lekki-Epe Expressway" is named after both its ends.
  const highway = /^(express|highway)/.test(plain.tokens[last + 2]?.word ?? '');
  if (next && highway && PLACES_BY_KEY.get(next.word)?.some(({ area }) => !area))
    places = places.filter(({ area }) => area);
  if (next && plain.text.slice(end, next.start) === ' ') {
    // A whole city would lose the street, so its name stays as words to find.
    if (isStreetWord(next.word)) places = alongStreet(places).filter(({ area }) => area);
    const cities = PLACES_BY_KEY.get(key)?.filter(({ city, area }) => city && !area) ?? [];
    if (/^(city|town)$/.test(next.word) && cities.length > 0) places = cities;
    const numbered = next.word === 'area' && /^\d+$/.test(plain.tokens[last + 2]?.word ?? '');
    if (isStreetWord(next.word) || (SUFFIX.test(next.word) && !numbered)) end = next.end;
  }
  return places.length > 0 ? { end, meaning: placeMeaning(places) } : undefined;
}

function isPartOfStreet({ text }: Plain, name: Token[]): boolean {
  const [start, end] = [name[0]?.start ?? 0, name.at(-1)?.end ?? 0];
  const before = /(?:[a-z]{1,20} ){1,2}$/.exec(text.slice(Math.max(0, start - 42), start))?.[0] ?? '';
  const after = /^(?: [a-z]{1,20}){1,2}/.exec(text.slice(end, end + 42))?.[0] ?? '';
  return isInsideStreetName(before.trim().split(' '), text.slice(start, end), after.trim().split(' '));
}

/** The longest name that starts at this token, spelt as we or staff spell it. */
export function readPlace(plain: Plain, first: number, entered: EnteredPlaces): Match | undefined {
  const { text, tokens } = plain;
  if (opensAName(tokens[first - 1]?.word ?? '')) return undefined;
  for (let last = Math.min(first + LONGEST_NAME, tokens.length) - 1; last >= first; last--) {
    const name = tokens.slice(first, last + 1);
    const [head, before, tail] = [name[0]?.word ?? '', name.at(-2)?.word, name.at(-1)];
    const key = placeKey(keyOf(name));
    if (!tail || (!PLACES_BY_KEY.has(key) && !entered.has(key))) continue;
    // "I do" does not spell Ido, and no place of staff's is named by filler alone.
    if (name.every(({ word }) => FILLER.has(word)) || (before && head.length < 3 && FILLER.has(head)))
      continue;
    // The number in "Wuse 2 bedroom flat" and "Lekki 1.5m" is not the place's.
    if (!NUMBERED.test(before ?? '') && readAmount(text, tail.start)) continue;
    if (isPartOfStreet(plain, name)) continue;
    const match = matchOf(key, plain, last, entered);
    if (match) return match;
  }
  return undefined;
}

/** A misspelt name, or the start of one where the sentence ends. `free` counts the unread tokens from here. */
export function guessPlace(
  plain: Plain,
  first: number,
  free: number,
  entered: EnteredPlaces,
): Match | undefined {
  const initial = plain.tokens[first]?.word.charAt(0) ?? '';
  const spellings = [...entered]
    .filter(([key]) => key.startsWith(initial))
    .map(([key, places]) => spellingOf(key, places[0]));
  for (let last = first + Math.min(free, 3) - 1; last >= first; last--) {
    const name = plain.tokens.slice(first, last + 1);
    const typed = keyOf(name);
    if (name.some(({ word }) => FILLER.has(word)) || lookUp(placeKey(typed), entered).length > 0) continue;
    const ending = last === plain.tokens.length - 1;
    const key = corrected(typed, spellings) ?? (ending ? completed(typed, spellings) : undefined);
    const match = key && matchOf(key, plain, last, entered);
    if (!match) continue;
    // "lekky phase 1" is read again with its first word put right.
    const tokens = plain.tokens.map((token, at) =>
      at === first && at === last ? { ...token, word: key } : token,
    );
    const longer = readPlace({ ...plain, tokens }, first, entered);
    return longer && longer.end > match.end ? longer : match;
  }
  return undefined;
}
