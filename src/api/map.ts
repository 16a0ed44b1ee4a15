import { z } from 'zod';
import { VISITOR } from '../domain/actor.ts';
import { MAX_MARKERS } from '../features/search/index/markers.ts';
import { ACROSS, mapOf } from '../features/search/map.server.ts';
import { parseQuery, readCount } from '../features/search/query.ts';
import { prepareSearch } from '../features/search/search.server.ts';
import type { ApiRoute } from './route.ts';
import { SEARCH_PARAMETERS } from './search-parameters.ts';

const box = z.array(z.number()).length(4);

const marker = z.strictObject({
  latitude: z.number(),
  longitude: z.number(),
  count: z.int(),
  approximate: z
    .boolean()
    .describe('Some of its properties stand at a rounded pin, or at their area or town.'),
  id: z.int().optional().describe('For a marker of one.'),
  price: z.string().optional().describe('For a marker of one, in short: `₦2.5M/yr`.'),
  bounds: box.optional().describe('For a marker of several: south, west, north and east of its properties.'),
});

export const mapRoute: ApiRoute = {
  method: 'GET',
  paths: ['/map'],
  summary:
    'The markers of a search, as visitors see it. A parameter that cannot be read is ignored, and `/search/reading` names it. Centres of towns are from GeoNames (CC BY 4.0), or model-estimated.',
  access: 'public',
  query: {
    ...SEARCH_PARAMETERS,
    across: `How many markers fit side by side in \`bounds\`, from ${ACROSS.least} to ${ACROSS.most}; ${ACROSS.usual} by default.`,
  },
  output: z.strictObject({
    total: z.int().describe('The markers’ counts and `unplaced` add up to this.'),
    unplaced: z.int(),
    left_out: z
      .int()
      .describe('Those that fit the other filters, but have no position to try a distance or shape on.'),
    bounds: box.nullable().describe('South, west, north and east of all that is placed.'),
    markers: z.array(marker).max(MAX_MARKERS),
  }),
  handle: async ({ ctx, url: { searchParams } }) =>
    mapOf(
      ctx,
      await prepareSearch(ctx, VISITOR, parseQuery(searchParams)),
      readCount(searchParams.get('across'), ACROSS.least, ACROSS.most),
    ),
};
