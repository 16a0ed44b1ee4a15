import { signInInput, tokenOutput } from '../features/accounts/schema.ts';
import { refreshToken, signIn } from '../features/accounts/sign-in.server.ts';
import { revokeToken } from '../features/accounts/tokens.server.ts';
import type { ApiRoute } from './route.ts';

export const authRoutes: ApiRoute[] = [
  {
    method: 'POST',
    paths: ['/admin/signin'],
    summary: 'Sign in. Send the token as `Authorization: Bearer`.',
    access: 'public',
    input: signInInput,
    output: tokenOutput,
    handle: async ({ ctx, readInput }) => ({ token: await signIn(ctx, await readInput()) }),
  },
  {
    method: 'POST',
    paths: ['/auth/refresh'],
    summary: 'Swap the token for a new one. The old one stops working.',
    access: 'staff',
    output: tokenOutput,
    handle: async ({ ctx, token, setToken }) => {
      const fresh = await refreshToken(ctx, token);
      setToken(fresh);
      return { token: fresh };
    },
  },
  {
    method: 'POST',
    paths: ['/auth/logout'],
    summary: 'Revoke the token.',
    access: 'staff',
    handle: async ({ ctx, token, setToken }) => {
      await revokeToken(ctx, token);
      setToken(null);
    },
  },
];
