import type { Kind } from '../description/kinds.ts';
import { digitsOf, spelt } from '../number-words.ts';
import { MAX_ROOMS } from '../property-kinds.ts';
import { ROOM_WORDS } from '../room-words.ts';
import type { Statement } from './statements.ts';

const COUNT = String.raw`\d{1,3}|${spelt()}`;
const NOUNS = { ...ROOM_WORDS, bedrooms: `${ROOM_WORDS.bedrooms}|bm` };
type Room = keyof typeof NOUNS;

/** "3t 2b" is toilets and bathrooms. */
function spelledOut(text: string): string {
  return text
    .replace(/\b(\d) ?t[ ,/&]{0,3}(\d) ?b\b/gi, '$1 toilets, $2 baths')
    .replace(/\b(\d) ?b[ ,/&]{0,3}(\d) ?t\b/gi, '$1 baths, $2 toilets')
    .replace(
      /\ba (?:bath(?:room)? and (?:a )?toilet|toilet and (?:a )?bath(?:room)?)\b/gi,
      '1 toilet, 1 bath',
    )
    .replace(/\b(\d) ?toilets?(?: (?:and|&|n) | ?\/ ?)(?=bath(?:room)?s?\b(?! ?tub))/gi, '$1 toilets, $1 ');
}

/** Every different count of these rooms, apart from those of a BQ or of one floor. */
export function roomCounts(statements: Statement[], room: Room): number[] {
  const counted = new RegExp(
    String.raw`(?<!\w|(?<![a-z])\.)(?:(?<!(?:phase|zone|wuse) )(${COUNT}) ?(?:&|and|or|/|-|to) ?)?\(?(${COUNT})\)?[ -]?(?:(?:spacious|large|en-? ?suite) )?(?:${NOUNS[room]})\b(?![ -]?(?::|bq|boys|guest|chalet|on (?:the|each)|per floor))(?<floor>[ -]?(?:up|down)stairs)?|^(?:no\.? of )?(?:${NOUNS[room]})(?: ?[:-] ?| (?=\d{1,2}$))(\d{1,3})\b`,
    'gi',
  );
  const found = statements.flatMap(({ own }) => [...spelledOut(own).matchAll(counted)]);
  // "2 bedroom upstairs" is a flat, but "3 bedrooms upstairs" beside another count is one floor of a house.
  const whole = found.filter(({ groups }) => !groups?.floor);
  const counts = (whole.length > 0 ? whole : found).flatMap(([, from, to, , labelled]) =>
    [from, to, labelled].flatMap((count) => count ?? []),
  );
  const numbers = counts.map((word) => Number(digitsOf(word.toLowerCase())));
  return [...new Set(numbers)].filter((count) => count > 0 && count <= MAX_ROOMS);
}

/** The counts of the first line that names a type, up to what comes with it: "... with a 2 bedroom chalet". */
function headlineCounts(statements: Statement[], room: Room): number[] {
  const [first, second] = statements;
  const isBanner = first?.clues.every(({ kind }) => kind === 'status');
  const headline = isBanner ? second : first;
  return headline ? roomCounts([{ ...headline, own: headline.own.split(/ with /i, 1)[0] ?? '' }], room) : [];
}

const MIXED_UNITS = /^(?=.*bed)(?=.*(?:mini ?flat|self ?con|parlou?r self|room (?:and|&) parlou?r))/i;

export function readRooms(
  statements: Statement[],
  kind: Kind | undefined,
  notes: string[],
): Partial<Record<Room, number>> {
  const rooms: Partial<Record<Room, number>> = {};
  if (kind?.property_type === 'land') return rooms;
  const hasOffices = kind?.property_type === 'commercial' && kind.sub_type !== 'hotel';
  if (kind?.sub_type === 'block_of_flats' && statements.some(({ own }) => MIXED_UNITS.test(own))) {
    notes.push('The rooms are left blank: the block has flats of more than one size.');
    return rooms;
  }
  for (const room of ['bedrooms', 'bathrooms', 'toilets'] as const) {
    const counts = roomCounts(hasOffices && room === 'bedrooms' ? statements.slice(0, 1) : statements, room);
    // Later counts are of its parts: "4 bedroom bungalow", then "divided into a 2 bedroom flat and ...".
    const [headline, rival] = counts.length > 1 ? headlineCounts(statements, room) : [];
    if (headline && !rival && counts.every((count) => count <= headline)) {
      rooms[room] = headline;
      notes.push(`The ${room} are those of the first line. The advert gives ${counts.join(' and ')}.`);
    } else if (counts.length > 1)
      notes.push(`The ${room} are left blank: the advert gives ${counts.join(' and ')}.`);
    else rooms[room] = counts[0];
  }
  return rooms;
}
