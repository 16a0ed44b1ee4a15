import { settlePlace } from '../../lib/gazetteer-address.ts';
import { KNOWN_PLACES } from '../../lib/gazetteer.ts';
import { findState, placeKey } from '../../lib/places.ts';
import { squash } from '../../lib/text.ts';
import { flag } from '../../platform/database.ts';
import { AMENITY_BITS, KIND_BITS, TITLE_BITS, toBits, type Kind } from '../search/bits.ts';
import type { Clue } from '../search/clue.ts';
import { readSentence } from '../search/sentence.ts';
import { indexTokens } from '../search/tokens.ts';
import type { ListingFacts } from './listing.ts';
import type { SearchColumns } from './tables.ts';
import { SUB_TYPE_NAMES, SUB_TYPES } from './vocabulary.ts';

const placeId = (state: string, city = '', area?: string | null): string =>
  `${state}/${placeKey(city)}/${placeKey(area ?? '')}`;
const KNOWN = new Set(KNOWN_PLACES.map(({ state, city, area }) => placeId(state, city, area)));
const SUB_TYPES_BY_LABEL = new Map(SUB_TYPE_NAMES.map((name) => [squash(SUB_TYPES[name].label), name]));

/** Without a sub-type, the first kind that the title names counts. It may overrule only "house", the default. */
function kindsOf({ property_type, sub_type, title }: ListingFacts, clues: Clue[]): Kind[] {
  if (sub_type) return [property_type, sub_type];
  const named = clues.find((clue) => clue.kind === 'type');
  if (!named) return [property_type];
  const exact = SUB_TYPES_BY_LABEL.get(squash(title.slice(named.start, named.end)));
  const subTypes = exact ? [exact] : named.subTypes;
  const own = subTypes.filter((name) => SUB_TYPES[name].type === property_type);
  if (own.length > 0 || property_type !== 'house' || named.types.includes('house'))
    return [property_type, ...own];
  return [property_type, ...named.types, ...subTypes.flatMap((name) => [name, SUB_TYPES[name].type])];
}

/** What a search matches: the fields, and what the title says where they are silent. Never the private notes. */
export function searchColumns(facts: ListingFacts): SearchColumns {
  const { title, location, property_type, sub_type } = facts;
  const state = findState(facts.state)?.id ?? '';
  const { city, area, within } = settlePlace({ state, city: facts.city, area: facts.area, location });
  const { clues } = readSentence(title, []);

  const names = [facts.city, facts.area, city, area, ...within].filter((name) => name != null);
  const keys = new Set(names.map(placeKey));
  // People call the whole capital territory Abuja, and its districts are the cities here.
  if (state === 'abuja') keys.add(state);
  for (const place of clues.flatMap((clue) => (clue.kind === 'place' ? clue.places : []))) {
    if (!area && place.area && place.state === state && keys.has(placeKey(place.city ?? '')))
      keys.add(placeKey(place.area));
  }

  const isShortLet = facts.price_basis === 'night' || clues.some(({ kind }) => kind === 'short let');
  const rooms = clues.find((clue) => clue.kind === 'bedrooms');
  const amenities = clues.flatMap((clue) => (clue.kind === 'amenity' ? clue.amenity : []));
  const titles = clues.flatMap((clue) => (clue.kind === 'title' ? clue.title : []));
  const words = [
    ...names,
    location,
    facts.state,
    state,
    property_type,
    sub_type && SUB_TYPES[sub_type].label,
  ];
  return {
    city_key: placeKey(city),
    area_key: area ? placeKey(area) : null,
    place_keys: ` ${[...keys].sort().join(' ')} `,
    is_new_place: flag(!KNOWN.has(placeId(state, city, area))),
    search_bedrooms: facts.bedrooms ?? (rooms && 'min' in rooms ? rooms.min : null),
    kind_bits: toBits(KIND_BITS, [...kindsOf(facts, clues), ...(isShortLet ? ['short let' as const] : [])]),
    amenity_bits: toBits(AMENITY_BITS, [...facts.features, ...amenities]),
    title_bits: toBits(TITLE_BITS, [...facts.title_documents.map(({ kind }) => kind), ...titles]),
    title_key: squash(title),
    search_text: indexTokens(title, [...words, ...facts.features, facts.description].join(' ')),
  };
}
