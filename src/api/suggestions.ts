import { z } from 'zod';
import { parseQuery } from '../features/search/query.ts';
import { readingOf } from '../features/search/reading.server.ts';
import { suggest } from '../features/search/suggest.server.ts';
import type { ApiRoute } from './route.ts';
import { SEARCH_PARAMETERS } from './search-parameters.ts';

export const suggestionRoutes: ApiRoute[] = [
  {
    method: 'GET',
    paths: ['/suggestions'],
    summary: 'Up to six ways to finish a search, each with the number of properties that fit it.',
    access: 'public',
    query: { q: 'What has been typed so far.' },
    output: z.array(z.strictObject({ q: z.string(), detail: z.string(), count: z.int() })),
    handle: ({ ctx, url }) => suggest(ctx, parseQuery(url.searchParams).q),
  },
  {
    method: 'GET',
    paths: ['/search/reading'],
    summary:
      'How a visitor’s search is read: the labels of its sentence’s filters, the words that every result must have, and the parts that are not used.',
    access: 'public',
    query: SEARCH_PARAMETERS,
    output: z.strictObject({
      chips: z.array(z.string()),
      words: z.array(z.string()),
      ignored: z
        .array(z.string())
        .describe('Parts of `q`, and then each parameter that cannot be read, as `name=value`.'),
    }),
    handle: ({ ctx, url }) => readingOf(ctx, url.searchParams),
  },
];
