// "Near Asaba", "within 10 km of Ikeja". Only a search is read so: an advert's "close to" says nothing of a distance.
import { digitsOf, spelt } from '../number-words.ts';
import { PLACES_BY_KEY, surrounds } from '../places/gazetteer.ts';
import { placeKey, type Place } from '../places/states.ts';
import { DEFAULT_KM, WITHIN, type Clue, type Stretch } from './clue.ts';
import { joinClues } from './joins.ts';
import type { Scanned } from './scan.ts';
import { overlaps, stretchOf } from './stretches.ts';

/** The usual reach from a neighbourhood would take in its whole city. */
const KM_FROM_AN_AREA = 5;
const KM_PER_MILE = 1.609;

const DISTANCE = String.raw`(\d{1,3}(?:,\d{3}|\d)?(?:\.\d{1,2})?|${spelt()}) ?-?(kms?|kilomet(?:er|re)s?|miles?|mi|met(?:er|re)s|(?<=within \d{1,2}[05]0 ?)m(?= of))`;
const LIMIT = '(?:within|under|less than|up to|about|around|at most|(?:not|no) more than)';
const NEAR =
  '(?:(?:in|at) (?:and|or|&) )?(?:very )?(?:near(?: ?by| to)?|close to|next to|around|' +
  'not (?:(?:too|so|very) )?far(?: away)? from|(?:in the )?(?:vicinity|environs|outskirts) of)';
const BEFORE = new RegExp(
  String.raw`(?<![a-z0-9.,])(?:(?:${LIMIT} )?(?:an? )?${DISTANCE}(?: radius| away| drive)? (?:of|from|to|around)|${NEAR}) (?:the )?$`,
);
const AFTER = new RegExp(
  String.raw`^(?:,? ${LIMIT} (?:an? )?${DISTANCE}(?: radius)?(?! (?:radius )?(?:of|from))|` +
    ' (?:(?:and|or|&) (?:its )?)?(?:environs|surroundings|surrounding areas?)| (?:and|or|&) (?:nearby|around)(?=$|,))(?![a-z0-9])',
);
/** No filter keeps a distance away. */
const BEYOND = /\b(?:more than|over|above|beyond|at least|outside) $/;
const DENIED =
  /\b(?:not|never|nowhere|except|excluding|avoid|outside|any(?:where|thing) but)(?: (?:be|too|so|that|anywhere|located))? $/;
/** After a negation, only the place itself is left out. */
const AWAY = new RegExp(
  String.raw`(?<![a-z0-9.,])(?:(?:${LIMIT} )?${DISTANCE} (?:of|from|to)|${NEAR}|far(?: away)? from)(?= )`,
  'g',
);
const OR = /^(?:,? (?:or|and|&)|,) (?:(?:in|at) )?$/;
/** Where the visitor is, which a sentence cannot tell us. */
const NEAR_ME = /\b(?:near(?: ?by| to)?|close to|around) (?:me|us|here)\b|\bnear ?by$/g;

type PlaceClue = Extract<Clue, { kind: 'place' }>;

function kilometres([, amount, unit = '']: RegExpExecArray): number | undefined {
  if (!amount) return undefined;
  const perUnit = unit.startsWith('mi') ? KM_PER_MILE : unit.startsWith('m') ? 0.001 : 1;
  return Math.round(Number(digitsOf(amount).replace(',', '')) * perUnit * 10) / 10;
}

/** "Near Enugu" is near the town, although "in Enugu" is in the state. */
function asTown(place: Place, typed: string): Place {
  if (place.city || typed.endsWith('state')) return place;
  const named = PLACES_BY_KEY.get(placeKey(place.state));
  return named?.find(({ state, city, area }) => state === place.state && city && !area) ?? place;
}

/** The place at `first` with those that follow and narrow it: "GRA, Benin". */
function wholeName(clues: Clue[], first: PlaceClue, text: string): PlaceClue {
  let name = first;
  for (const next of clues.slice(clues.indexOf(first) + 1)) {
    const [joined, apart] = joinClues([name, next], text).clues;
    if (apart || joined?.kind !== 'place' || joined.start !== name.start || joined.end !== next.end) break;
    name = joined;
  }
  return name;
}

/** The words of distance in "not near Ajah", which no filter applies. */
function distancesLeftOut({ leftOut }: Scanned, text: string): Stretch[] {
  return leftOut
    .filter(({ clues }) => clues.some(({ kind }) => kind === 'place'))
    .flatMap(({ start, end }) =>
      [...text.slice(start, end).matchAll(AWAY)].map(({ 0: words, index }) => ({
        start: start + index,
        end: start + index + words.length,
      })),
    );
}

/** Makes a clue of each place that is to be near, and takes the words that say so out of the other lists. */
export function withNearPlaces(found: Scanned, text: string): Scanned {
  const near: Extract<Clue, { kind: 'near' }>[] = [];
  const unused = [...text.matchAll(NEAR_ME)].map(stretchOf);
  let given: number | undefined;
  let refused: Stretch | undefined;
  for (const first of found.clues) {
    const last = near.at(-1);
    if (first.kind !== 'place' || (last && first.start < last.end)) continue;
    const name = wholeName(found.clues, first, text);
    // "Not within 5 km of Ajah or Epe" does not ask for Epe.
    if (refused && /^,? n?or $/.test(text.slice(refused.end, name.start))) {
      refused.end = name.end;
      continue;
    }
    const from = last?.end ?? 0;
    const [before, after] = [BEFORE.exec(text.slice(from, name.start)), AFTER.exec(text.slice(name.end))];
    // "Near Asaba or Warri" is near both.
    const goesOn = last && /^(?:,? (?:or|and|&)|,) $/.test(text.slice(from, name.start));
    if (!before && !after && !goesOn) continue;
    // In "near Ajah, Lekki" the second only says where the first is.
    const isAround = (wide: Place): boolean => !!last?.places.some((place) => surrounds(wide, place));
    if (last && text.slice(from, name.start) === ', ' && name.places.some(isAround)) {
      last.end = name.end;
      continue;
    }
    const [start, end] = [before ? from + before.index : name.start, name.end + (after?.[0].length ?? 0)];
    given =
      (before ? kilometres(before) : undefined) ??
      (after ? kilometres(after) : undefined) ??
      (goesOn ? given : undefined);
    const lead = text.slice(0, start);
    const beyond = DENIED.exec(lead) ?? (given === undefined ? null : BEYOND.exec(lead));
    if (beyond || (given !== undefined && (given < WITHIN.least || given > WITHIN.most))) {
      unused.push((refused = { start: beyond?.index ?? start, end }));
      continue;
    }
    const places = name.places.map((place) => asTown(place, text.slice(name.start, name.end)));
    const km = given ?? (places.every(({ area }) => area) ? KM_FROM_AN_AREA : DEFAULT_KM);
    const isState = !places[0]?.city && text.slice(name.start, name.end).endsWith('state');
    const called = isState ? `${name.label} State` : name.label;
    near.push({ kind: 'near', places, name: called, km, label: `Within ${km} km of ${called}`, start, end });
  }
  const left = <Part extends Stretch>(parts: Part[]): Part[] =>
    parts.filter((part) => ![...near, ...unused].some((taken) => overlaps(taken, part)));
  const others = left(found.clues);
  const isOrPlace = near.some(({ start, end }) =>
    others.some((other) => {
      const gap = text.slice(Math.min(end, other.end), Math.max(start, other.start));
      return other.kind === 'place' && gap !== ', ' && OR.test(gap);
    }),
  );
  return {
    ...found,
    clues: [...others, ...near.map((clue) => (isOrPlace ? { ...clue, isOrPlace } : clue))].sort(
      (a, b) => a.start - b.start,
    ),
    // "No more than 5 km from Ikeja" rules nothing out.
    leftOut: found.leftOut.filter((part) => part.clues.length > 0 || left([part]).length > 0),
    words: left(found.words),
    unused: [...left(found.unused), ...unused, ...distancesLeftOut(found, text)],
  };
}
