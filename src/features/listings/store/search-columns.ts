import { LRUCache } from 'lru-cache';
import { typesIn } from '../../../domain/description/kinds.ts';
import { claimedTitles } from '../../../domain/description/title-claims.ts';
import { placeSaidIn, settlePlace, type TypedPlace } from '../../../domain/places/address.ts';
import { KNOWN_PLACES } from '../../../domain/places/gazetteer.ts';
import { placeId, placeKey } from '../../../domain/places/states.ts';
import { SUB_TYPE_NAMES, SUB_TYPES } from '../../../domain/property-kinds.ts';
import type { Clue } from '../../../domain/sentence/clue.ts';
import { readSentence } from '../../../domain/sentence/sentence.ts';
import { KEPT_BY_TEXT, squash } from '../../../lib/text.ts';
import { flag } from '../../../platform/database/database.ts';
import type { ListingFacts } from '../model/listing.ts';
import { AMENITY_BITS, KIND_BITS, TITLE_BITS, toBits, type Kind } from './search-bits.ts';
import { indexTokens } from './search-tokens.ts';
import type { SearchColumns } from './tables.ts';

/** Names the code that reads listings. The build sets it to a digest of that code: see vite.server.ts. */
export const READERS = process.env.READERS_DIGEST ?? 'source';

const KNOWN = new Set(KNOWN_PLACES.map(placeId));
const SUB_TYPES_BY_LABEL = new Map(SUB_TYPE_NAMES.map((name) => [squash(SUB_TYPES[name].label), name]));

/** Without a sub-type, the first kind that the title names counts. It may overrule only "house", the default. */
function kindsOf({ property_type, sub_type, title }: ListingFacts, clues: Clue[]): Kind[] {
  if (sub_type) return [property_type, sub_type];
  const [named] = typesIn(clues, title);
  if (!named) return [property_type];
  const exact = SUB_TYPES_BY_LABEL.get(squash(title.slice(named.start, named.end)));
  const subTypes = exact && named.subTypes.length !== 1 ? [exact] : named.subTypes;
  const own = subTypes.filter((name) => SUB_TYPES[name].type === property_type);
  if (own.length > 0 || property_type !== 'house' || named.types.includes('house'))
    return [property_type, ...own];
  return [property_type, ...named.types, ...subTypes.flatMap((name) => [name, SUB_TYPES[name].type])];
}

export type SearchColumnMaker = (facts: ListingFacts, state: string) => SearchColumns;

type PlaceColumns = Pick<SearchColumns, 'city_key' | 'area_key' | 'is_new_place'>;

/** The place as our list has it, with every name and key that it can be found by. */
function readPlace(typed: TypedPlace): PlaceColumns & { names: string[]; keys: string[] } {
  const { state } = typed;
  const { city, area, within } = settlePlace(typed);
  const names = [typed.city, typed.area, city, area, ...within].filter((name) => name != null);
  return {
    names,
    // People call the whole capital territory Abuja, and its districts are the cities here.
    keys: [...names.map(placeKey), ...(state === 'abuja' ? [state] : [])],
    city_key: placeKey(city),
    area_key: placeKey(area ?? ''),
    is_new_place: flag(!KNOWN.has(placeId({ state, city, area: area ?? '' }))),
  };
}

/**
 * Gives what a search matches: the fields, and what the title says where they are silent. Never the
 * private notes. Make one for a whole batch, since it reads each title only once.
 */
export function searchColumnMaker(): SearchColumnMaker {
  const titleClues = new LRUCache({ ...KEPT_BY_TEXT, memoMethod: (title) => readSentence(title, []).clues });
  return (facts, state) => {
    const { title, city, area, location, property_type, sub_type } = facts;
    const place = readPlace({ state, city, area, location });
    const clues = titleClues.memo(title);

    const keys = new Set(place.keys);
    const saidAreas: string[] = [];
    for (const named of clues.flatMap((clue) => (clue.kind === 'place' ? clue.places : []))) {
      if (!place.area_key && named.area && named.state === state && keys.has(placeKey(named.city ?? '')))
        saidAreas.push(placeKey(named.area));
    }
    const said = place.area_key ? undefined : placeSaidIn(facts.description ?? '', { state, city });
    if (said?.area) saidAreas.push(placeKey(said.area));
    for (const key of saidAreas) keys.add(key);
    const isShortLet = facts.price_basis === 'night' || clues.some(({ kind }) => kind === 'short let');
    const kinds = kindsOf(facts, clues);
    if (isShortLet) kinds.push('short let');
    // Visitors are not shown the plans of a price on request.
    if (facts.payment_plans.length > 0 && !facts.price_on_request) kinds.push('instalments');
    const rooms = clues.find((clue) => clue.kind === 'bedrooms');
    const amenities = clues.flatMap((clue) => (clue.kind === 'amenity' ? clue.amenity : []));
    const titles = clues.some(({ kind }) => kind === 'title') ? claimedTitles(title) : [];
    const words = [
      ...place.names,
      location,
      facts.state,
      state,
      property_type,
      sub_type && SUB_TYPES[sub_type].label,
    ];
    return {
      city_key: place.city_key,
      area_key: saidAreas[0] ?? place.area_key,
      is_new_place: place.is_new_place,
      place_keys: ` ${[...keys].sort().join(' ')} `,
      search_bedrooms: facts.bedrooms ?? (rooms && 'min' in rooms ? rooms.min : null),
      kind_bits: toBits(KIND_BITS, kinds),
      amenity_bits: toBits(AMENITY_BITS, [...facts.features, ...amenities]),
      title_bits: toBits(TITLE_BITS, [...facts.title_documents.map(({ kind }) => kind), ...titles]),
      title_key: squash(title),
      read_by: READERS,
      search_text: indexTokens(title, [...words, ...facts.features, facts.description].join(' ')),
    };
  };
}
