import { fold } from '../../lib/text.ts';
import {
  alongStreet,
  hasCommonName,
  liesWithin,
  LONGEST_NAME,
  opensAName,
  PLACES_BY_KEY,
  placesNamed,
  surrounds,
} from './gazetteer.ts';
import { ALIASES, findState, placeKey, unalias, type Place } from './states.ts';
import { isInsideStreetName } from './street-names.ts';

const MAX_LENGTH = 500;
const HIGHWAY = /^(express|expressway|expy|highway)$/;
const STREET = /^(road|rd|street|st|str|way|avenue|ave|close|crescent|cres|drive|lane|bypass|bridge)$/;
const LANDMARK = /^(near|opposite|opp|behind|beside|before|after|from|to|through|via|facing|overlooking)$/;

/** How every name and alias begins, so that most words of an address are passed over in one look. */
const NAME_STARTS = new Set(
  [...PLACES_BY_KEY.keys(), ...ALIASES.keys()].flatMap((key) =>
    [...key].map((_, at) => key.slice(0, at + 1)),
  ),
);

export function isStreetWord(word: string): boolean {
  return STREET.test(word) || HIGHWAY.test(word);
}

interface Mention {
  places: readonly Place[];
  /** The name of a street, which counts only where its city is named too. */
  street: boolean;
  /** Named to give directions: "5 minutes from Chevron". */
  landmark: boolean;
  /** Another word follows it, so it may only begin some other name: "Niger Cat". */
  runsOn: boolean;
  end: number;
}

/** The word at `at`, then that with the next, and so on, each run together. */
function namesFrom(words: { word: string; opens: boolean }[], at: number): string[] {
  const names: string[] = [];
  for (const { word, opens } of words.slice(at, at + LONGEST_NAME)) {
    // Only "Phase 1, Lekki", "GRA, Ikeja" and their like run across a comma; "Lagos, Island Road" does not.
    if (opens && names.length > 0 && names[0] !== 'phase' && names[0] !== 'gra') break;
    const name = (names.at(-1) ?? '') + word;
    if (!NAME_STARTS.has(name)) break;
    names.push(name);
  }
  return names;
}

function isPartOfStreet(words: { word: string; opens: boolean }[], at: number, end: number): boolean {
  const spelt = (from: number, to: number): string[] => words.slice(from, to).map(({ word }) => word);
  const from = words[at]?.opens ? at : words[at - 1]?.opens ? at - 1 : Math.max(0, at - 2);
  const to = words[end]?.opens ? end : words[end + 1]?.opens ? end + 1 : end + 2;
  return isInsideStreetName(spelt(from, at), spelt(at, end).join(' '), spelt(end, to));
}

function mentionsIn(text: string): Mention[] {
  const parts = text.slice(-MAX_LENGTH).split(/[,;\n]/);
  const words: { word: string; opens: boolean }[] = [];
  for (const part of parts.map(fold)) {
    if (part) part.split(' ').forEach((word, index) => words.push({ word, opens: index === 0 }));
  }
  const mentions: Mention[] = [];
  for (let at = 0; at < words.length; at++) {
    const keys = namesFrom(words, at);
    for (let end = at + keys.length; end > at; end--) {
      let places = PLACES_BY_KEY.get(unalias(keys[end - at - 1] ?? '')) ?? [];
      if (places.length === 0) continue;
      const next = words[end]?.opens ? '' : (words[end]?.word ?? '');
      const street = isStreetWord(next);
      if (street) places = alongStreet(places);
      if (next === 'state') places = places.filter(({ city }) => !city);
      // "Lagos-Ibadan Expressway" and "Benin-Sapele Road" are named after both their ends.
      const last = mentions.at(-1);
      if (street && last?.end === at && !words[at]?.opens && !last.places.some(({ area }) => area))
        mentions.pop();
      const before = words[at]?.opens ? '' : (words[at - 1]?.word ?? '');
      // A house off a street is in that street's area, but one off an estate is outside it.
      const landmark =
        LANDMARK.test(before) || (before === 'off' && !street && !isStreetWord(words[end - 1]?.word ?? ''));
      if (places.length > 0 && !opensAName(before) && !isPartOfStreet(words, at, end))
        mentions.push({ places, street, landmark, runsOn: !!next && !/^(?:state|nigeria)$/.test(next), end });
      at = end - 1;
      break;
    }
  }
  return mentions;
}

const depth = ({ city, area }: Place): number => (area ? 2 : city ? 1 : 0);

/** Streets are named after far towns, so "Jebba, Ebute Metta" is in Lagos. */
function stateOfClosingArea(mentions: Mention[]): Place | undefined {
  const last = mentions.at(-1);
  const [only, other] = last && !last.street && !last.landmark ? last.places : [];
  return only?.area && !other && !hasCommonName(only) ? { state: only.state } : undefined;
}

/** A state's name that runs on gives way to a town of another state that closes the address. */
function isOverruled({ runsOn, places, end }: Mention, mentions: Mention[]): boolean {
  const last = mentions.at(-1);
  if (!runsOn || !last || last.end <= end + 1 || last.street || last.landmark) return false;
  return last.places.every((town) => !town.area && places.every(({ state }) => state !== town.state));
}

/** The place that most of the mentions agree on, and of equals the last. `given` is known to hold it. */
function agreed(mentions: Mention[], given?: Place): Place | undefined {
  if (mentions.length === 0) return given;
  const names = (test: (named: Place) => boolean): boolean =>
    mentions.some(({ places }) => places.some(test));
  const closing = mentions.findLast(
    (mention) => mention.places.some(({ city }) => !city) && !isOverruled(mention, mentions),
  );
  const bounds = given ?? closing?.places.find(({ city }) => !city) ?? stateOfClosingArea(mentions);
  const ranked: { place: Place; mention: Mention; score: number }[] = [];
  for (const mention of mentions) {
    for (const place of mention.places) {
      if (bounds && !liesWithin(place, bounds)) continue;
      // "Oyo" alone is the state, where "Oyo, Oyo" is the town.
      if (!given && mention === closing && place.city) continue;
      const isCommon = hasCommonName(place);
      const inCity =
        !!given?.city ||
        names(
          (named) =>
            depth(named) === 1 && (liesWithin(place, named) || (!isCommon && surrounds(named, place))),
        );
      if (!inCity && (mention.street || isCommon)) continue;
      const isWeak =
        mention.street ||
        mention.landmark ||
        (place.area
          ? / (?:Way|Road|Street|Bridge|Express)$/.test(place.area)
          : names((named) => surrounds(place, named)));
      const doubt = isCommon ? 0.5 : isWeak ? 0.25 : 0;
      ranked.push({ place, mention, score: (inCity ? 4 : 0) + depth(place) - doubt });
    }
  }
  ranked.sort((a, b) => b.score - a.score || b.mention.end - a.mention.end);
  const [best, second] = ranked;
  // Karu is in two states.
  if (second && best?.mention === second.mention && best.score === second.score) return bounds;
  return best?.place ?? bounds;
}

/**
 * Reads "Chevron Lekki Lagos" or "Ogba, Ikeja, Lagos", in our spelling and as far down as the text
 * is clear. It corrects no typing. Pass `stateId` when the state is known from elsewhere.
 */
export function readAddress(text: string, stateId?: string): Place | undefined {
  return agreed(mentionsIn(text), stateId ? { state: stateId } : undefined);
}

/** Every city and area that a text names, in its order. */
export function placesIn(text: string): Place[] {
  return mentionsIn(text).flatMap(({ places }) => places.filter(({ city }) => city));
}

const SAYS_WHERE = /(?:\b(?:in|at|within|location:)|@) ([^\n.;!]{2,60})/gi;
const NOT_HERE = /\b(?:offices?|also|others?|like|as|than|minutes?|mins?|close|near)\b[^.,\n]{0,20}$/i;

/** Where the opening of a title or description says the property is: "2 bedroom flat in Ikate, Lekki". */
export function placeSaidIn(text: string, given: Place): Place | undefined {
  const opening = text.slice(0, 200);
  for (const { 1: words = '', index } of opening.matchAll(SAYS_WHERE)) {
    const mentions = mentionsIn(words).filter(({ landmark }) => !landmark);
    const place = agreed(mentions, given);
    const isFiner = place && depth(place) > depth(given);
    if (isFiner && !NOT_HERE.test(opening.slice(0, index))) return place;
  }
  return undefined;
}

const DIRECTIONS =
  /\b(?:off|along|by|near|opposite|opp|behind|beside|before|after|close to|others?|(?:plot|no) \d+)\b/;

/** An address or directions where one name was asked for. It must not become a place with a page. */
export function isFreeText(text: string): boolean {
  if (text.length > 60) return true;
  if (placesNamed(text).length > 0) return false;
  const words = fold(text);
  return (
    /[,;]/.test(text) ||
    words.split(' ').length > 4 ||
    DIRECTIONS.test(words) ||
    /^\d.* (?:road|rd|street|st|close|crescent|avenue)\b/.test(words) ||
    mentionsIn(text).length > 1
  );
}

export interface TypedPlace {
  /** A state's name or id. */
  state: string;
  city: string;
  area?: string | null;
  location?: string | null;
}

export interface SettledPlace {
  city: string;
  area: string | null;
  /** The names of every city and area that should find the listing, the two above included. */
  within: string[];
}

/** What a listing is indexed under. A name that we do not know stays as it was typed, but free text is no area. */
export function settlePlace(typed: TypedPlace): SettledPlace {
  const state = findState(typed.state)?.id ?? typed.state;
  const inArea = mentionsIn(typed.area ?? '');
  const inLocation = mentionsIn(typed.location ?? '');
  const read = (mentions: Mention[], given: Place): Place => agreed(mentions, given) ?? given;
  const exactly = (name: string, outer: Place): Place | undefined =>
    placesNamed(name).find((place) => place.city && liesWithin(place, outer));

  const fromCity = read(mentionsIn(typed.city), { state });
  // "Lagos" or "Abuja" as the city says no more than the state does.
  const vague = !fromCity.city && findState(typed.city)?.id === state;
  const fromArea = read(inArea, { state });
  const wide = vague ? (fromArea.city ? fromArea : read(inLocation, { state })) : fromCity;
  const city = wide.city ?? typed.city;
  const inCity = { state, city };

  const finer = [read(inArea, inCity).area, wide.area, read(inLocation, inCity).area];
  const ownName = typed.area && !isFreeText(typed.area) ? typed.area : undefined;
  const named = ownName ? (exactly(ownName, inCity) ?? { area: ownName }) : undefined;
  const area = named?.area ?? finer.find(Boolean) ?? null;

  // Staff who put Sangotedo under Lekki are found under Lekki, and under Ajah too.
  const others = [...inLocation, ...inArea]
    .flatMap(({ places, landmark }) => (landmark ? [] : places))
    .map((place) =>
      liesWithin(place, inCity)
        ? place.area
        : !place.area && surrounds(place, inCity)
          ? place.city
          : undefined,
    );
  const names = [city, area, ...finer, ...others, fromArea.city, fromArea.area, vague ? null : typed.city];
  const within = new Map<string, string>();
  for (const name of names) if (name && !within.has(placeKey(name))) within.set(placeKey(name), name);
  return { city, area, within: [...within.values()] };
}
