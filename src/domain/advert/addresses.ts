// Finds where a sentence gives an address, and keeps only the words that belong to it.
import { fold } from '../../lib/text.ts';
import { isStreetWord, placesIn, readAddress } from '../places/address.ts';
import { hasCommonName, liesWithin, placesNamed, surrounds } from '../places/gazetteer.ts';
import type { Place } from '../places/states.ts';
import { corrected } from '../sentence/spelling.ts';
import { calm, withoutNeighbours, withoutTravel, type Statement } from './statements.ts';
import { isEveryday } from './vocabulary.ts';

export interface Address {
  text: string;
  labelled: boolean;
  /** From a sentence that only talks of a place: "Ikoyi offers good shops on Awolowo Road". */
  isPassing?: boolean;
}

const LABEL =
  /\b(?:location|address|loc)\b ?[:;@][ :@-]{0,4}|^(?:location|address|loc)\b[ .-]{1,4}(?:is )?(?:at )?|\blocation ?-[ :-]{0,4}/i;
/** As often followed by praise, as in "located in a quiet estate", as by an address. */
const LOCATED = /\b(?:located|situated?|sited) (?:at|in|on|along):? /i;
const FACT_WORD = `price|rent|asking|going|title|size|for sale|for rent|to let|with?|available|agency|legal|caution|features?|description|amenities|facilities|note|purpose|close to|(?<=[a-z] )very|it['’]?s|(?:up|down)stairs`;
const SUM = String.raw`[₦#$]|@ ?n?\d|\bn?\d[\d,.]{0,12} ?(?:m|k|million)\b|\b\d{1,3},000`;
const TOILETS_AND_BATHS = String.raw`\b\d ?[tb][ ,/&]{0,3}\d ?[tb]\b`;
/** Whatever follows an address in its sentence. */
const NEXT_FACT = new RegExp(
  String.raw`[ ,.(-]{0,6}(?:\b(?:${FACT_WORD})\b| - (?:an?|on|the|just) |${SUM}|${TOILETS_AND_BATHS}).*`,
  'is',
);
/** Words that an address does not have, and a sentence about a place does. */
export const PROSE =
  /\b(?:is|are|has|have|offers|this|that|which|you|your|we|our|most|one of|away|ideal)\b|^(?:in )?an? |^.{120}/i;
/** What an address can end with, beside a place's name and a street. */
const ADDRESS_NOUN =
  /^(?:estate|layout|gardens?|court|villa|village|town|city|district|area|axis|extension|gra|junction|roundabout|bus|stop|busstop|bustop|state|nigeria|(?:phase|ph|zone|scheme)\d?)$/;
const NUMBERED = /^(?:phase|ph|zone|scheme|area)$/;
const LONGEST_ADDRESS = 300;

/** The text up to its last word that is surely an address's: "Allen, Ikeja" of "Allen, Ikeja two in the compound". */
function toLastAddressWord(text: string): string {
  const tokens = [...text.matchAll(/[\p{L}\d]+/gu)];
  const words = tokens.map(([word]) => fold(word));
  const endsAName = (at: number): boolean =>
    [0, 1, 2].some(
      (back) =>
        back <= at && placesNamed(withPlacesRespelt(words.slice(at - back, at + 1).join(' '))).length > 0,
    );
  const last = tokens.findLast((_, at) => {
    const word = words[at] ?? '';
    const isNumber = NUMBERED.test(words[at - 1] ?? '') && /^(?:\d{1,2}|i{1,3}|[a-z]|one|two)$/.test(word);
    return isNumber || isStreetWord(word) || ADDRESS_NOUN.test(word) || endsAName(at);
  });
  return last ? text.slice(0, last.index + last[0].length) : text;
}

/** A list of features may follow an address, and name a place again: "Akoka, fully tiled, by the University of Lagos". */
function beforeFeatures(text: string): string {
  const parts = text.split(',');
  const isFeature = (part: string): boolean => {
    const words = fold(part).split(' ');
    return (
      !readAddress(part) &&
      words.every((word) => isEveryday(word) && !isStreetWord(word) && !ADDRESS_NOUN.test(word))
    );
  };
  const end = parts.findIndex(
    (part, at) => at > 0 && isFeature(part) && !!readAddress(parts.slice(0, at).join()),
  );
  return end < 0 ? text : parts.slice(0, end).join();
}

/** Names that we do not know may end an address that has a label, or that points to them: "off Sample". */
function tidied(address: string, labelled: boolean): string {
  const text = beforeFeatures(withoutTravel(address.slice(0, LONGEST_ADDRESS)).replace(NEXT_FACT, ''));
  const known = toLastAddressWord(text);
  const rest = text.slice(known.length).split(/,| - /, 1)[0] ?? '';
  const [, beside] =
    /^ (?:off|by|along|behind|opposite|beside|near) ([a-z ]{3,30})$/i.exec(rest.trimEnd()) ?? [];
  const isName =
    (labelled && /^ ?\([^(]*\)/.test(rest)) ||
    ((labelled || !!beside) &&
      !fold(beside ?? rest)
        .split(' ')
        .some(isEveryday));
  return calm(
    (isName ? known + rest : known)
      .replace(/\s+/g, ' ')
      .replace(/(?: ?,){1,4}/g, ',')
      .replace(
        /^[ @,]{0,4}(?:[a-z ]{0,30}the heart of |a compound, |directly on |located, |.{0,20}\bplots?(?: of land)? (?:at|in|on|along) )?/i,
        '',
      )
      .replace(/^the (?:[a-z]{4,20} )?(?=[A-Z])| ?\([^()]{0,60}$/g, '')
      .replace(/(?: (?:on|and|for))?[ ,.!:;(-]{0,9}$/i, ''),
  );
}

/** Where the address starts whose first known place is at `place`, if a word such as "at" leads it in. */
function ledFrom({ own, clues }: Statement, place: number): number | undefined {
  const floor = clues.findLast(({ end }) => end <= place)?.end ?? 0;
  const before = own.slice(floor, place);
  const lead =
    [...before.matchAll(/\b(?:in|at|inside|within|around) |@ ?|(?<!estate|street|road|close) - /gi)].at(-1) ??
    /\b(?=off (?!plan))|\b(?:along|on) /i.exec(before);
  if (!lead) return undefined;
  const from = floor + lead.index + lead[0].length;
  // "In a serene part of Allen" describes, and names nothing more.
  const start = from + (/^(?:the|d) (?:back|front|end) of /i.exec(own.slice(from))?.[0].length ?? 0);
  return /^(?:an?|the|d|one) /i.test(own.slice(start, place)) ? place : start;
}

/** A line of names, with no more than this many that we do not know, is an address. */
const MOST_UNKNOWN_WORDS = 4;

export function addressIn(statement: Statement): Address | [] {
  const { text, own, clues, words } = statement;
  const plain = LABEL.exec(text);
  const label = plain ?? LOCATED.exec(text);
  const said = label ? tidied(text.slice(label.index + label[0].length), !!plain) : '';
  if (plain ?? (/^\p{Lu}\p{L}/u.test(said) || placeOf(said))) return { text: said, labelled: true };
  const place = clues.find(({ kind }) => kind === 'place');
  // A search keeps a street's name as words, where an address may tell its city by it.
  const street = place ? undefined : /\b(?:off|along) .{3,80}/i.exec(own)?.[0];
  if (street && readAddress(street)?.city) return { text: tidied(street, false), labelled: false };
  const isHeadline = clues.some(({ kind }) => ['type', 'status', 'bedrooms', 'short let'].includes(kind));
  const isNames = words.length <= MOST_UNKNOWN_WORDS && !PROSE.test(own);
  if (!place || !(isHeadline || isNames || /[,@]|\b(?:estate|road|street|off|in|at)\b/i.test(own))) return [];
  const isFirst = !isHeadline && clues[0] === place && !PROSE.test(own);
  const later = clues.find(({ kind, start }) => start > place.start && kind !== 'place');
  const from = (start: number): string => tidied(own.slice(start, later?.start), false);
  const whole = from(ledFrom(statement, place.start) ?? (isFirst ? 0 : place.start));
  return {
    text: placeOf(whole) ? whole : from(place.start),
    labelled: false,
    isPassing: !isHeadline && PROSE.test(own.replace(/^it(?: is|['’]?s) (?=at |in )/i, '')),
  };
}

/** With each word that is a slip away from one place's name put right. */
function withPlacesRespelt(text: string): string {
  return text.replace(/[a-z]{5,30}/gi, (typed) => {
    const word = typed.toLowerCase();
    return isEveryday(word) || placesNamed(word).length > 0 ? typed : (corrected(word, []) ?? typed);
  });
}

const LEKKI: Place = { state: 'lagos', city: 'Lekki' };
const areNeighbours = (one: Place, other: Place): boolean =>
  one.city !== other.city && surrounds(LEKKI, one) && surrounds(LEKKI, other);

/** An area that stands well after the neighbour, and before its own city: "behind the mall Olokonla Ajah". */
function closingArea(address: string, own: string, { city = '' }: Place): Place | undefined {
  const tail = address.slice(own.length).trim().split(' ').slice(3).slice(-4).join(' ');
  const place = address.startsWith(own) && fold(tail).includes(fold(city)) ? readAddress(tail) : undefined;
  return place?.city === city ? place : undefined;
}

/** A misspelt name counts only where it makes the place more exact. */
export function placeOf(address: string): Place | undefined {
  // A neighbour may be in the next area, but "behind the mall Asaba Delta State" still ends with its own city.
  const closing = readAddress(address.split(' ').slice(-5).join(' '));
  const own = withoutNeighbours(address);
  if (closing?.city && address.slice(own.length).split(' ').length > 4 && !readAddress(own)?.city)
    return closingArea(address, own, closing) ?? { state: closing.state, city: closing.city };
  const [exact, guessed] = [readAddress(own), readAddress(withPlacesRespelt(own))];
  // Along the Lekki road an area is given under any of the towns: "Abijo, Ajah".
  const nextDoor =
    exact?.city &&
    !exact.area &&
    placesIn(own).find((place) => place.area && !hasCommonName(place) && areNeighbours(place, exact));
  if (nextDoor) return nextDoor;
  return exact?.city && !(guessed && liesWithin(guessed, exact)) ? exact : (guessed ?? exact);
}
