import { z } from 'zod';
import { parseQuery } from '../features/search/query.ts';
import { suggest } from '../features/search/suggest.server.ts';
import type { ApiRoute } from './route.ts';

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
];
