import { findState, STATES } from '../../lib/places.ts';
import { flag } from '../../platform/database.ts';
import { moveInTotal } from './costs.ts';
import type { ListingFacts } from './listing.ts';
import { searchColumns } from './search-columns.ts';
import type { ListingRow } from './tables.ts';

type Bookkeeping = 'id' | 'reference' | 'is_sample' | 'created_by' | 'version' | 'listed_at' | 'updated_at';
export type FactColumns = Omit<ListingRow, Bookkeeping>;

/** The whole price, yearly for a rent. Null for a price per sqm of an unmeasured property. */
function wholePrice({ price, price_basis, size }: ListingFacts): number | null {
  const times = { total: 1, year: 1, plot: 1, month: 12, night: 365, sqm: size?.sqm }[price_basis];
  return times && price !== null ? price * times : null;
}

/** What filters and sorting use. A price on request has none, so that no search gives it away. */
function comparable(amount: number | null, { currency, price_on_request }: ListingFacts): number | null {
  if (amount === null || price_on_request || currency !== 'NGN') return null;
  return Math.min(Math.round(amount), Number.MAX_SAFE_INTEGER);
}

export function toColumns(facts: ListingFacts): FactColumns {
  const { state, size, ...plain } = facts;
  return {
    ...plain,
    ...searchColumns(facts),
    state_id: findState(state)?.id ?? '',
    size_sqm: size && size.sqm,
    size_text: size && size.text,
    price_on_request: flag(facts.price_on_request),
    exact_pin: flag(facts.exact_pin),
    featured: flag(facts.featured),
    features: JSON.stringify(facts.features),
    fees: JSON.stringify(facts.fees),
    payment_plans: JSON.stringify(facts.payment_plans),
    title_documents: JSON.stringify(facts.title_documents),
    comparable_price: comparable(wholePrice(facts), facts),
    comparable_total: comparable(moveInTotal(facts), facts),
  };
}

export function toFacts(row: ListingRow): ListingFacts {
  const { title, description, country, city, area, location, latitude, longitude, private_notes } = row;
  const { status, availability, property_type, sub_type, price, currency, price_basis } = row;
  const { bedrooms, bathrooms, toilets, agent_id } = row;
  return {
    ...{ title, description, country, city, area, location, latitude, longitude, private_notes },
    ...{ status, availability, property_type, sub_type, price, currency, price_basis },
    ...{ bedrooms, bathrooms, toilets, agent_id },
    state: STATES.find(({ id }) => id === row.state_id)?.name ?? '',
    size: row.size_sqm === null ? null : { sqm: row.size_sqm, text: row.size_text ?? '' },
    price_on_request: row.price_on_request === 1,
    exact_pin: row.exact_pin === 1,
    featured: row.featured === 1,
    features: JSON.parse(row.features) as ListingFacts['features'],
    fees: JSON.parse(row.fees) as ListingFacts['fees'],
    payment_plans: JSON.parse(row.payment_plans) as ListingFacts['payment_plans'],
    title_documents: JSON.parse(row.title_documents) as ListingFacts['title_documents'],
  };
}
