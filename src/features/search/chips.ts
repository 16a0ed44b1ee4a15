import { formatMoneyShort } from '../../lib/money.ts';
import { cityName, findState, stateLabel } from '../../lib/places.ts';
import { TYPE_LABELS } from '../listings/vocabulary.ts';
import { CATEGORIES, ROOMS_TOP, type Query, type TypeChoice } from './query.ts';

/** One active filter, and the change that removes it. */
export interface Chip {
  label: string;
  without: Partial<Query>;
}

export function typeChoiceLabel(type: TypeChoice): string {
  return type === 'townhouse' ? 'Town house' : TYPE_LABELS[type];
}

function roomsLabel(min: number, max: number, noun: string): string | undefined {
  if (max === ROOMS_TOP) return min > 0 ? `${min}+ ${noun}s` : undefined;
  if (min === max) return `${min} ${noun}${min === 1 ? '' : 's'}`;
  return min === 0 ? `Up to ${max} ${noun}${max === 1 ? '' : 's'}` : `${min}–${max} ${noun}s`;
}

/** Ordered from the filter that a visitor would give up last to the one they would give up first. */
export function activeChips(query: Query): Chip[] {
  const state = findState(query.state);
  const chips: [label: string | false | null | undefined, without: Partial<Query>][] = [
    [
      query.category !== 'all' && CATEGORIES[query.category],
      { category: 'all', minPrice: null, maxPrice: null },
    ],
    [state && stateLabel(state), { state: '', city: '' }],
    ...query.propertyTypes.map((type): [string, Partial<Query>] => [
      typeChoiceLabel(type),
      { propertyTypes: query.propertyTypes.filter((other) => other !== type) },
    ]),
    [query.city && cityName(query.city), { city: '' }],
    [query.q && `“${query.q}”`, { q: '' }],
    [query.maxPrice !== null && `Up to ${formatMoneyShort(query.maxPrice)}`, { maxPrice: null }],
    [roomsLabel(query.minBedroom, query.maxBedroom, 'bedroom'), { minBedroom: 0, maxBedroom: ROOMS_TOP }],
    [query.minPrice !== null && `From ${formatMoneyShort(query.minPrice)}`, { minPrice: null }],
    [
      roomsLabel(query.minBathroom, query.maxBathroom, 'bathroom'),
      { minBathroom: 0, maxBathroom: ROOMS_TOP },
    ],
  ];
  return chips.flatMap(([label, without]) => (label ? { label, without } : []));
}

const TYPE_PLURALS: Record<TypeChoice, string> = {
  apartment: 'Apartments',
  house: 'Houses',
  land: 'Land',
  commercial: 'Commercial properties',
  duplex: 'Duplexes',
  townhouse: 'Town houses',
};

/** "Duplexes for sale in Lekki". */
export function searchHeading({ propertyTypes: [type, ...others], category, state, city }: Query): string {
  const what = type && others.length === 0 ? TYPE_PLURALS[type] : 'Properties';
  const deal = category === 'all' ? '' : ` ${CATEGORIES[category].toLowerCase()}`;
  const found = findState(state);
  return `${what}${deal} in ${city ? cityName(city) : found ? stateLabel(found) : 'Nigeria'}`;
}
