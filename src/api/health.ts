import { z } from 'zod';
import { checkHealth } from '../platform/health.ts';
import type { ApiRoute } from './route.ts';

export const healthRoute: ApiRoute = {
  method: 'GET',
  paths: ['/health'],
  summary: 'Answers 200 while the site can read and save. Otherwise 503 or 507, with the cause.',
  access: 'public',
  query: { for: '`reading` asks only whether pages can be shown, as a load balancer should.' },
  output: z.strictObject({ status: z.literal('ok') }),
  handle: async ({ ctx, url }) => {
    await checkHealth(ctx, url.searchParams.get('for') === 'reading' ? 'reading' : 'writing');
    return { status: 'ok' };
  },
};
