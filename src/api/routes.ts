import { sql } from 'kysely';
import { z } from 'zod';
import { Refusal } from '../lib/errors.ts';
import { agentRoutes } from './agents.ts';
import { authRoutes } from './auth.ts';
import { inquiryRoutes } from './inquiries.ts';
import { inspectionRoutes } from './inspections.ts';
import { mediaRoutes } from './media.ts';
import { openApiDocument } from './openapi.ts';
import { overviewRoutes } from './overview.ts';
import { profileRoutes } from './profile.ts';
import { propertyRoutes } from './properties.ts';
import { propertyLifeRoutes } from './property-life.ts';
import type { ApiRoute } from './route.ts';
import { suggestionRoutes } from './suggestions.ts';

export const apiRoutes: ApiRoute[] = [
  ...propertyRoutes,
  ...propertyLifeRoutes,
  ...suggestionRoutes,
  ...mediaRoutes,
  ...agentRoutes,
  ...inquiryRoutes,
  ...inspectionRoutes,
  ...authRoutes,
  ...profileRoutes,
  ...overviewRoutes,
  {
    method: 'GET',
    paths: ['/health'],
    summary: 'Answers 200 while the site and its database are ready.',
    access: 'public',
    output: z.strictObject({ status: z.literal('ok') }),
    handle: async ({ ctx }) => {
      await sql`select 1`.execute(ctx.db).catch(() => {
        throw new Refusal('unavailable', 'The database cannot be reached');
      });
      return { status: 'ok' };
    },
  },
  {
    method: 'GET',
    paths: ['/openapi.json'],
    summary: 'This document.',
    access: 'public',
    output: z.looseObject({ openapi: z.string() }),
    handle: ({ ctx }) => Promise.resolve(openApiDocument(apiRoutes, ctx.config.publicUrl)),
  },
];
