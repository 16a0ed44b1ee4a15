import { z } from 'zod';
import { CURRENCIES, PRICE_BASES } from '../../lib/money.ts';
import { toSquareFeet } from '../../lib/size.ts';
import { mediaOutput, toMediaOutput } from '../media/schema.ts';
import type { Listing } from './listing.ts';
import { AMENITIES, AVAILABILITIES, PROPERTY_TYPES, STATUSES, SUB_TYPE_NAMES } from './vocabulary.ts';

export const propertyOutput = z
  .strictObject({
    id: z.int(),
    reference: z.string(),
    title: z.string(),
    description: z.string(),
    country: z.string(),
    state: z.string(),
    city: z.string(),
    area: z.string().nullable(),
    location: z.string(),
    status: z.enum(STATUSES),
    availability: z.enum(AVAILABILITIES),
    property_type: z.enum(PROPERTY_TYPES),
    sub_type: z.enum(SUB_TYPE_NAMES).nullable(),
    price: z.int(),
    currency: z.enum(CURRENCIES),
    price_basis: z.enum(PRICE_BASES),
    plot_size: z.number().nullable().describe('Square feet.'),
    size_sqm: z.number().nullable(),
    size_text: z.string().nullable().describe('The size in the unit it was given in.'),
    bedrooms: z.int().nullable(),
    bathrooms: z.int().nullable(),
    features: z.array(z.enum(AMENITIES)),
    media: z.array(mediaOutput),
    agent_id: z.int().nullable(),
    agent_name: z.string().nullable(),
    is_sample: z.boolean(),
    editable: z.boolean().describe('Whether the caller may change it.'),
    version: z.int(),
    listed_at: z.iso.datetime(),
    updated_at: z.iso.datetime(),
  })
  .meta({ id: 'Property' });

export function toPropertyOutput({ size, media, ...listing }: Listing): z.infer<typeof propertyOutput> {
  return {
    ...listing,
    plot_size: size && toSquareFeet(size.sqm),
    size_sqm: size && Math.round(size.sqm * 10) / 10,
    size_text: size && size.text,
    media: media.map(toMediaOutput),
  };
}
