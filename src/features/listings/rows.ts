import { findState, STATES } from '../../lib/places.ts';
import { flag } from '../../platform/database.ts';
import { moveInTotal, wholePrice } from './costs.ts';
import type { ListingFacts } from './listing.ts';
import { searchColumns } from './search-columns.ts';
import type { LifeColumns, ListingRow } from './tables.ts';

type Bookkeeping = 'id' | 'reference' | 'is_sample' | 'created_by' | 'version' | 'listed_at' | 'updated_at';
export type FactColumns = Omit<ListingRow, Bookkeeping | keyof LifeColumns>;

const TIMES_A_YEAR = { total: 1, year: 1, plot: 1, sqm: 1, month: 12, night: 365 };

/** What filters and sorting use, in naira. A price on request has none, so that no search gives it away. */
export function comparableColumns(
  facts: ListingFacts,
  dollarRate: number | null,
): Pick<ListingRow, 'comparable_price' | 'comparable_total'> {
  const rate = facts.currency === 'USD' ? dollarRate : 1;
  const inNaira = (amount: number | null, times = 1): number | null =>
    amount === null || rate === null || facts.price_on_request
      ? null
      : Math.min(Math.round(amount * times * rate), Number.MAX_SAFE_INTEGER);
  return {
    comparable_price: inNaira(wholePrice(facts), TIMES_A_YEAR[facts.price_basis]),
    comparable_total: inNaira(moveInTotal(facts)),
  };
}

/** To save what staff typed, use `columnWriter`, which knows the rate and signs title documents. */
export function toColumns(facts: ListingFacts, dollarRate: number | null = null): FactColumns {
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
    ...comparableColumns(facts, dollarRate),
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
