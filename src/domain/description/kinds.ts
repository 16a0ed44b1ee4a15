// A type named in text may fit several of ours: "detached" is a duplex or a bungalow.
import { spelt } from '../number-words.ts';
import { SUB_TYPES, subTypesAmong, type PropertyType, type SubType } from '../property-kinds.ts';
import type { Clue } from '../sentence/clue.ts';
import { overlaps, stretchOf } from '../sentence/stretches.ts';

/** Every type and sub-type that fits. Empty when the text names none. */
export type Kinds = readonly (PropertyType | SubType)[];

export interface Kind {
  property_type: PropertyType;
  sub_type: SubType | null;
}

const isSubType = (kind: string): kind is SubType => kind in SUB_TYPES;
const typeOf = (kind: PropertyType | SubType): PropertyType =>
  isSubType(kind) ? SUB_TYPES[kind].type : kind;

function kindsOf(types: PropertyType[], subTypes: SubType[]): Kinds {
  return [...types, ...subTypesAmong(types, subTypes)];
}

/** What fits both. Where they disagree, `first` wins. */
export function narrowed(first: Kinds, second: Kinds): Kinds {
  if (first.length === 0) return second;
  const both = first.filter((kind) => second.includes(kind));
  return both.length > 0 ? both : first;
}

/** "Land size", "gate house" and "home office" name no property. */
const NO_PROPERTY = {
  measure: '(?:land|plot) (?:size|area|title)|per (?:flat|house|apartment)',
  ground: String.raw`(?:sitting|seated|sited|standing) on [^.]{0,40}?(?:plots?|land)\b(?: of \w{0,9} ?land)?`,
  door: String.raw`plot \d+\w?,|house (?:no|number)`,
  outbuilding: '(?:gate|security|generator|gen|club|in|boys?)[ -]house|(?:home|private|study ?/) ?office',
  destination: '(?:road|network|access|way) to the house',
  aroundAFlat: String.raw`house(?= with \d ?bed\w{0,5} flat\b)`,
};
const NOT_A_KIND = new RegExp(String.raw`\b(?:${Object.values(NO_PROPERTY).join('|')})`, 'gi');

type TypeClue = Extract<Clue, { kind: 'type' }>;

const SEVERAL = String.raw`(?:[2-9]|[1-9]\d{1,2}|${spelt(2)}|twelve)`;
/** The source of a pattern for "4 units" and "two nos". */
export const SEVERAL_UNITS = String.raw`(?:^|[^\w.,]|\D[.,])(${SEVERAL})\)?[ -]?(?:units?|no['’]?s|no(?= of| \d ?bed))\b`;
/** What comes before "flats" when they are sold or let together: "4 units of 3 bedroom", "block of 4". */
const WHOLE_BLOCK = new RegExp(
  String.raw`(?:${SEVERAL_UNITS}|\bblocks? of\b)(?:(?! (?:in|at|with|near) ).){0,50}$`,
  'i',
);
/** "4 flats of 3 bedrooms". */
const COUNT_BEFORE = new RegExp(String.raw`(?<!phase |wuse |zone )\b${SEVERAL} $`, 'i');
/** "Six 2 bedroom flats". */
const SPELT_COUNT = new RegExp(String.raw`(?<!phase |wuse |zone )\b(?:${spelt(2)}) \d ?bed\w{0,5} $`, 'i');
/** The price of "4 units of 3 bedroom flat" is then for one of them. "Each with a BQ" says no such thing. */
export const ONE_AT_A_TIME =
  /(?:\d ?[km]?|lion|naira|net|annum)[ (]{1,2}each\b|\d[km]?each\b|\beach(?: is| goes for|:)? [₦#$n]?\d[\d.,]{0,15} ?(?:[km]\b|mil|000)|(?:\bper|\/) ?(?:unit|flat)\b|\beach (?:unit|flat)(?::| (?:is |goes for |at )?[₦#$n]?\d)|\bunits? (?:left|remaining|available)|\bin a block\b/i;
/** Portals call one flat "2 bedroom block of flats". With more bedrooms than a flat has, it is the block. */
const ONE_IN_A_BLOCK =
  /\b(?:[1-5]|one|two|three|four|five)[ -]?(?:bed(?:room)?s?|bdrm|br) blocks? of (?:flat|apart)/i;
const ONE_FLAT: SubType[] = ['flat', 'mini_flat', 'self_contain'];

/** The first type named, as one flat or as the whole block, which the words before it decide. */
function flatOrBlock(clue: TypeClue, text: string): TypeClue {
  const isBlock = clue.subTypes.includes('block_of_flats');
  const isFlat = clue.types.includes('apartment') || clue.subTypes.some((name) => ONE_FLAT.includes(name));
  if (!isBlock && !isFlat) return clue;
  const from = Math.max(0, clue.start - 70);
  const as = (name: SubType): TypeClue => ({
    ...clue,
    types: [],
    subTypes: [name],
    label: SUB_TYPES[name].label,
  });
  const before = text.slice(from, clue.start);
  if (/\bin (?:an? )?$/i.test(before) && isBlock) return as('flat');
  const isCounted = (text.startsWith('s of ', clue.end - 1) ? COUNT_BEFORE : SPELT_COUNT).test(before);
  if ((isCounted || WHOLE_BLOCK.test(before)) && !ONE_AT_A_TIME.test(text)) return as('block_of_flats');
  return isBlock && ONE_IN_A_BLOCK.test(text.slice(from, clue.end)) ? as('flat') : clue;
}

/** The clues that say what the property itself is. */
export function typesIn(clues: Clue[], text: string): TypeClue[] {
  const asides = [...text.matchAll(NOT_A_KIND)].map(stretchOf);
  return clues
    .filter((clue) => clue.kind === 'type')
    .filter((clue) => !asides.some((aside) => overlaps(clue, aside)))
    .map((clue, at) => (at === 0 ? flatOrBlock(clue, text) : clue));
}

/** The kinds that a text names, each narrowing those before it. */
export function kindsIn(clues: Clue[], text: string): Kinds {
  const named = typesIn(clues, text);
  const [first, second] = named;
  // The noun is the second word of "terrace apartment", "hotel land" and "flat bungalow".
  const isAdjective =
    first &&
    second &&
    text.slice(first.end, second.start) === ' ' &&
    (first.subTypes.length === 2 ||
      (second.label === 'Bungalow' && first.types.includes('apartment')) ||
      (second.types.includes('land') && first.types.length === 0));
  return (isAdjective ? [second, ...named] : named)
    .map(({ types, subTypes }) => kindsOf(types, subTypes))
    .reduce(narrowed, []);
}

/** What fits a type given apart, as in a column, and the title. Only a title tells a flat from its block. */
export function narrowedByTitle(given: Kinds, inTitle: Kinds): Kinds {
  const isBlockOrFlat = (kind: Kinds[number]): boolean => kind === 'block_of_flats' || kind === 'flat';
  const titleDecides = inTitle.length === 1 && inTitle.every(isBlockOrFlat) && given.some(isBlockOrFlat);
  return titleDecides ? inTitle : narrowed(given, inTitle);
}

export function disagree(first: Kinds, second: Kinds): boolean {
  const types = first.map(typeOf);
  return first.length > 0 && second.length > 0 && !second.some((kind) => types.includes(typeOf(kind)));
}

/** No more than is certain: a "detached house" is a house, since it may not be a duplex. */
export function settleKind(kinds: Kinds): Kind | undefined {
  const [first] = kinds;
  if (!first) return undefined;
  const type = typeOf(first);
  return {
    property_type: kinds.every((kind) => typeOf(kind) === type) ? type : 'house',
    sub_type: kinds.length === 1 && isSubType(first) ? first : null,
  };
}
