import type { PriceBasis } from './money/money.ts';

export const STATUSES = ['For Sale', 'For Rent'] as const;
export type Status = (typeof STATUSES)[number];

export const PROPERTY_TYPES = ['apartment', 'house', 'land', 'commercial', 'duplex'] as const;
export type PropertyType = (typeof PROPERTY_TYPES)[number];

export const TYPE_LABELS: Record<PropertyType, string> = {
  apartment: 'Apartment',
  house: 'House',
  land: 'Land',
  commercial: 'Commercial',
  duplex: 'Duplex',
};

export const SUB_TYPES = {
  self_contain: { type: 'apartment', label: 'Self contain' },
  mini_flat: { type: 'apartment', label: 'Mini flat' },
  flat: { type: 'apartment', label: 'Flat' },
  maisonette: { type: 'apartment', label: 'Maisonette' },
  penthouse: { type: 'apartment', label: 'Penthouse' },
  detached_bungalow: { type: 'house', label: 'Detached bungalow' },
  semi_detached_bungalow: { type: 'house', label: 'Semi-detached bungalow' },
  terraced_bungalow: { type: 'house', label: 'Terraced bungalow' },
  block_of_flats: { type: 'house', label: 'Block of flats' },
  detached_duplex: { type: 'duplex', label: 'Detached duplex' },
  semi_detached_duplex: { type: 'duplex', label: 'Semi-detached duplex' },
  terraced_duplex: { type: 'duplex', label: 'Terraced duplex' },
  residential_land: { type: 'land', label: 'Residential land' },
  commercial_land: { type: 'land', label: 'Commercial land' },
  industrial_land: { type: 'land', label: 'Industrial land' },
  mixed_use_land: { type: 'land', label: 'Mixed-use land' },
  farm_land: { type: 'land', label: 'Farm land' },
  shop: { type: 'commercial', label: 'Shop' },
  office: { type: 'commercial', label: 'Office' },
  warehouse: { type: 'commercial', label: 'Warehouse' },
  plaza: { type: 'commercial', label: 'Plaza' },
  hotel: { type: 'commercial', label: 'Hotel' },
  filling_station: { type: 'commercial', label: 'Filling station' },
} as const satisfies Record<string, { type: PropertyType; label: string }>;
export type SubType = keyof typeof SUB_TYPES;
export const SUB_TYPE_NAMES = Object.keys(SUB_TYPES) as SubType[];

/** These sub-types, and all those of these types. */
export function subTypesAmong(types: PropertyType[], subTypes: SubType[]): SubType[] {
  return SUB_TYPE_NAMES.filter((name) => subTypes.includes(name) || types.includes(SUB_TYPES[name].type));
}

export const TOWN_HOUSE_SUB_TYPES: readonly SubType[] = ['terraced_duplex', 'terraced_bungalow'];

export const AMENITIES = [
  'WiFi',
  'Air Conditioning',
  'Balcony',
  'Garage',
  'Gym',
  'Free Parking',
  'Pool',
  'Bar',
  'TV',
  'Dishwasher',
  'Security Cameras',
  // The specification's eleven end here. These are what Nigerian adverts name.
  'BQ',
  'POP Ceiling',
  'All Rooms En Suite',
  '24-Hour Security',
  '24-Hour Power',
  'Drainage',
  'Water Treatment',
  'Prepaid Meter',
  'Borehole',
  'Generator',
  'Inverter',
  'Gated Estate',
  'Serviced',
  'Furnished',
] as const;
export type Amenity = (typeof AMENITIES)[number];

export const AVAILABILITIES = ['draft', 'available', 'reserved', 'sold', 'let', 'withdrawn'] as const;
export type Availability = (typeof AVAILABILITIES)[number];

/** In results and counts. */
export const ON_THE_MARKET: readonly Availability[] = ['available', 'reserved'];
/** Not found, to a visitor. */
export const HIDDEN: readonly Availability[] = ['draft', 'withdrawn'];

/** What becomes of a property when its deal is done. */
export function outcomeFor(status: Status): 'let' | 'sold' {
  return status === 'For Rent' ? 'let' : 'sold';
}

/** A sale is never let, and a rental is never sold. */
export function fitsDeal(status: Status, availability: Availability): boolean {
  return availability !== (status === 'For Rent' ? 'sold' : 'let');
}

/** The first is the default. */
export const BASES_BY_STATUS: Record<Status, readonly [PriceBasis, ...PriceBasis[]]> = {
  'For Sale': ['total', 'sqm', 'plot'],
  'For Rent': ['year', 'month', 'night', 'sqm', 'plot'],
};

export const MIN_PRICE = 100;
export const MAX_ROOMS = 500;
