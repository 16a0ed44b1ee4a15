import { z } from 'zod';
import { AVAILABILITIES, ON_THE_MARKET, type Availability } from '../domain/property-kinds.ts';
import { lackInWords, missingParts } from '../features/listings/model/availability.ts';
import type { Listing } from '../features/listings/model/listing.ts';
import { propertyOutput, toPropertyOutput } from '../features/listings/model/output.ts';
import { priceWarnings, WORDED_FIELDS } from '../features/listings/model/price-warnings.server.ts';
import { ALWAYS_REQUIRED, listingInput } from '../features/listings/model/schema.ts';
import { deleteListing } from '../features/listings/store/deleted.server.ts';
import { doubtsOf } from '../features/listings/store/doubts.server.ts';
import { findListings, getListing } from '../features/listings/store/find.server.ts';
import { createListing, updateListing } from '../features/listings/store/listings.server.ts';
import { parseQuery, queryToParams, SORTS } from '../features/search/query.ts';
import { findIds, prepareSearch } from '../features/search/search.server.ts';
import type { JsonSchema } from '../lib/field-schema.ts';
import { listInParts } from './list-in-parts.ts';
import { PAGING_PARAMETERS, readPaging, setPagingHeaders } from './paging.ts';
import type { ApiRoute } from './route.ts';
import { SEARCH_PARAMETERS } from './search-parameters.ts';

function readAvailability(params: URLSearchParams): Availability[] | undefined {
  const asked = params.getAll('availability').join().toLowerCase().split(/\W+/);
  const known = AVAILABILITIES.filter((name) => asked.includes(name) || asked.includes('all'));
  return known.length > 0 ? known : undefined;
}

const savedOutput = propertyOutput
  .extend({
    warnings: z
      .array(z.strictObject({ field: z.enum([...WORDED_FIELDS, 'media']), message: z.string() }))
      .optional()
      .describe(
        'Present when the title or description states a price that the property does not have, or when it is on the market with no photo or description.',
      ),
  })
  .meta({ id: 'SavedProperty' });

function toSavedOutput(listing: Listing): z.infer<typeof savedOutput> {
  const missing = ON_THE_MARKET.includes(listing.availability) ? missingParts(listing) : [];
  const warnings = [
    ...priceWarnings(listing),
    ...missing.map((field) => ({ field, message: `It is on the market with ${lackInWords([field])}.` })),
  ];
  return { ...toPropertyOutput(listing), ...(warnings.length > 0 && { warnings }) };
}

const detailOutput = propertyOutput
  .extend({
    doubts: z
      .array(z.strictObject({ field: z.string(), message: z.string() }))
      .optional()
      .describe('Why an import left the property to be checked. Only for those who may edit it.'),
  })
  .meta({ id: 'PropertyDetail' });

/** By what the value is not, since it may be spelled in many ways. */
function isSentOtherThan(name: string, values: unknown[]): JsonSchema {
  return { required: [name], properties: { [name]: { not: { enum: [...values, '', null] } } } };
}

const isTrue = (name: string): JsonSchema => isSentOtherThan(name, [false, 'false', 0]);
const IS_DRAFT = isSentOtherThan(
  'availability',
  AVAILABILITIES.filter((name) => name !== 'draft'),
);

export const propertyRoutes: ApiRoute[] = [
  {
    method: 'GET',
    paths: ['/properties', '/search'],
    summary:
      'List or search properties. A parameter that cannot be read is ignored, and `/search/reading` names it.',
    access: 'public',
    query: {
      ...SEARCH_PARAMETERS,
      sortBy: `${Object.keys(SORTS).join(', ')}; or distance, in a search near a place.`,
      availability: `Staff only. \`all\`, or any of ${AVAILABILITIES.join(', ')}, joined by commas.`,
      ...PAGING_PARAMETERS,
    },
    output: z.array(propertyOutput),
    handle: async (call) => {
      const params = call.url.searchParams;
      const [query, paging, availability] = [parseQuery(params), readPaging(call), readAvailability(params)];
      const search = await prepareSearch(call.ctx, call.actor, query, { availability });
      const { ids, total } = findIds(search, paging.perPage);
      const filters = queryToParams(query);
      if (availability) filters.set('availability', availability.join());
      setPagingHeaders(call, { ...paging, total }, filters);
      return listInParts(ids, async (some) =>
        (await findListings(call.ctx, call.actor, some)).map(toPropertyOutput),
      );
    },
  },
  {
    method: 'POST',
    paths: ['/properties'],
    summary:
      'Create a property. A draft may lack its description, size and media, and a price on request its price.',
    access: 'staff',
    input: listingInput,
    required: ALWAYS_REQUIRED,
    conditions: [
      { anyOf: [{ required: ['price'] }, isTrue('price_on_request')] },
      { anyOf: [{ required: ['description', 'media'] }, IS_DRAFT] },
      { anyOf: [{ required: ['size'] }, { required: ['plot_size'] }, isTrue('size_not_measured'), IS_DRAFT] },
    ],
    status: 201,
    hasLocation: true,
    output: savedOutput,
    handle: async ({ ctx, actor, readInput, idempotencyKey, setHeader }) => {
      const listing = await createListing(ctx, actor, await readInput(), idempotencyKey);
      setHeader('location', `/api/properties/${listing.id}`);
      return toSavedOutput(listing);
    },
  },
  {
    method: 'GET',
    paths: ['/properties/{id}'],
    summary: 'Read a property. A draft or withdrawn one is 404 to visitors.',
    access: 'public',
    output: detailOutput,
    handle: async ({ ctx, actor, id }) => {
      const listing = await getListing(ctx, actor, id);
      const doubts = listing.editable ? await doubtsOf(ctx, listing.id) : [];
      return { ...toPropertyOutput(listing), ...(doubts.length > 0 && { doubts }) };
    },
  },
  {
    method: 'PUT',
    paths: ['/properties/{id}'],
    summary:
      'Update a property, sending its required fields again: also its price, unless that is on request, and its description and size, if it has them. Saved media stay.',
    access: 'staff',
    input: listingInput,
    required: ALWAYS_REQUIRED,
    output: savedOutput,
    handle: async ({ ctx, actor, id, readInput }) =>
      toSavedOutput(await updateListing(ctx, actor, id, await readInput(), 'replace')),
  },
  {
    method: 'PATCH',
    paths: ['/properties/{id}'],
    summary: 'Change only the fields that are sent.',
    access: 'staff',
    input: listingInput,
    output: savedOutput,
    handle: async ({ ctx, actor, id, readInput }) =>
      toSavedOutput(await updateListing(ctx, actor, id, await readInput(), 'patch')),
  },
  {
    method: 'DELETE',
    paths: ['/properties/{id}'],
    summary: 'Delete a property. It can be restored for 30 days. One that has had a sale is a 409.',
    access: 'staff',
    handle: ({ ctx, actor, id }) => deleteListing(ctx, actor, id),
  },
];
