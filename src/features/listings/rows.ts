import { findState, placeKey, STATES } from '../../lib/places.ts';
import { fold } from '../../lib/text.ts';
import type { ListingFacts } from './listing.ts';
import type { ListingRow } from './tables.ts';
import { SUB_TYPES, type Amenity } from './vocabulary.ts';

type Bookkeeping = 'id' | 'reference' | 'is_sample' | 'created_by' | 'version' | 'listed_at' | 'updated_at';
export type FactColumns = Omit<ListingRow, Bookkeeping>;

/** The whole price in naira, yearly for a rent. Null where that cannot be known. */
export function comparablePrice({ price, currency, price_basis, size }: ListingFacts): number | null {
  if (currency !== 'NGN') return null;
  const times = { total: 1, year: 1, plot: 1, month: 12, night: 365, sqm: size?.sqm }[price_basis];
  return times ? Math.min(Math.round(price * times), Number.MAX_SAFE_INTEGER) : null;
}

export function toColumns(facts: ListingFacts): FactColumns {
  const { state, size, features, ...plain } = facts;
  const state_id = findState(state)?.id ?? '';
  const subType = facts.sub_type && SUB_TYPES[facts.sub_type].label;
  const searchable = [
    facts.title,
    facts.location,
    facts.area,
    facts.city,
    state,
    state_id,
    facts.property_type,
    subType,
  ];
  return {
    ...plain,
    state_id,
    city_key: placeKey(facts.city),
    area_key: facts.area && placeKey(facts.area),
    size_sqm: size && size.sqm,
    size_text: size && size.text,
    features: JSON.stringify(features),
    comparable_price: comparablePrice(facts),
    search_text: fold(searchable.join(' ')),
  };
}

export function toFacts(row: ListingRow): ListingFacts {
  const { title, description, country, city, area, location, status, availability, property_type, sub_type } =
    row;
  const { price, currency, price_basis, bedrooms, bathrooms, agent_id } = row;
  return {
    ...{ title, description, country, city, area, location, status, availability, property_type, sub_type },
    ...{ price, currency, price_basis, bedrooms, bathrooms, agent_id },
    state: STATES.find(({ id }) => id === row.state_id)?.name ?? '',
    size: row.size_sqm === null ? null : { sqm: row.size_sqm, text: row.size_text ?? '' },
    features: JSON.parse(row.features) as Amenity[],
  };
}
