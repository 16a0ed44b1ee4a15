import { findState, placeKey } from '../../lib/places.ts';
import { fold } from '../../lib/text.ts';
import type { ListingFacts } from './listing.ts';
import type { ListingRow } from './tables.ts';
import { SUB_TYPES } from './vocabulary.ts';

/** What a search matches. Private notes are never part of it. */
export function searchColumns(
  facts: ListingFacts,
): Pick<ListingRow, 'city_key' | 'area_key' | 'search_text'> {
  const { title, location, area, city, state, property_type, sub_type } = facts;
  const searchable = [
    title,
    location,
    area,
    city,
    state,
    findState(state)?.id,
    property_type,
    sub_type && SUB_TYPES[sub_type].label,
  ];
  return {
    city_key: placeKey(city),
    area_key: area && placeKey(area),
    search_text: fold(searchable.join(' ')),
  };
}
