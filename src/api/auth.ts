import { changePasswordInput, messageOutput } from '../features/accounts/access-schema.ts';
import { register } from '../features/accounts/joining/register.server.ts';
import { changePassword } from '../features/accounts/own-account.server.ts';
import { newAccountInput, tokenOutput } from '../features/accounts/schema.ts';
import { refreshToken, signInAtOnce } from '../features/accounts/sign-in/sign-in.server.ts';
import { revokeToken } from '../features/accounts/sign-in/tokens.server.ts';
import { signInWithCodeInput } from '../features/accounts/two-step/code-schema.ts';
import { deleteAccount, deletionInput } from '../features/team/leaving.server.ts';
import type { ApiRoute } from './route.ts';

export const authRoutes: ApiRoute[] = [
  {
    method: 'POST',
    paths: ['/admin/signin'],
    summary:
      'Sign in, with `code` if the account uses two-step sign-in. Send the token as `Authorization: Bearer`.',
    access: 'public',
    input: signInWithCodeInput,
    output: tokenOutput,
    handle: async (call) => {
      const { token, device } = await signInAtOnce(call.ctx, call, await call.readInput());
      call.setDevice(device);
      return { token };
    },
  },
  {
    method: 'POST',
    paths: ['/auth/register'],
    summary: 'Ask for an account. The answer is the same if the address already has one.',
    access: 'public',
    input: newAccountInput,
    status: 202,
    output: messageOutput,
    handle: async (call) => {
      call.setDevice(await register(call.ctx, call, await call.readInput()));
      return { message: 'Your request awaits approval by an administrator' };
    },
  },
  {
    method: 'PUT',
    paths: ['/admin/change-password'],
    summary: 'Change your password. Your other tokens are revoked.',
    access: 'signed-in',
    input: changePasswordInput,
    output: messageOutput,
    handle: async (call) => {
      await changePassword(call.ctx, call.actor, call, await call.readInput());
      return { message: 'Updated successfully' };
    },
  },
  {
    method: 'DELETE',
    paths: ['/user/delete'],
    summary: 'Delete your account. Your properties, leads, inspections and sales are handed over.',
    access: 'staff',
    input: deletionInput,
    handle: async (call) => {
      await deleteAccount(call.ctx, call.actor, call, await call.readInput());
      call.setToken(null);
    },
  },
  {
    method: 'POST',
    paths: ['/auth/refresh'],
    summary: 'Swap the token for a new one. The old one stops working.',
    access: 'signed-in',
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
    access: 'signed-in',
    handle: async ({ ctx, token, setToken }) => {
      await revokeToken(ctx, token);
      setToken(null);
    },
  },
];
