import { getProfile } from '../features/accounts/profile.server.ts';
import { profileOutput } from '../features/accounts/schema.ts';
import type { ApiRoute } from './route.ts';

export const profileRoutes: ApiRoute[] = [
  {
    method: 'GET',
    paths: ['/admin/profile', '/user/current'],
    summary: 'Read the signed-in account.',
    access: 'staff',
    output: profileOutput,
    handle: async ({ ctx, actor }) => ({ admin: await getProfile(ctx, actor) }),
  },
];
