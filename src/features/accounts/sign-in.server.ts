import { Refusal, TOKEN_INVALID } from '../../lib/errors.ts';
import { parseInput, type Input } from '../../lib/fields.ts';
import { lock, transact, type Context } from '../../platform/context.ts';
import { digest } from '../../platform/secrets.ts';
import { passwordMatches } from './passwords.server.ts';
import { signInInput } from './schema.ts';
import { authenticate, issueToken, revokeToken } from './tokens.server.ts';

export async function signIn(ctx: Context, input: Input): Promise<string> {
  const { login, password } = parseInput(signInInput, input);
  const user = await ctx.db
    .selectFrom('users')
    .select(['id', 'password_hash'])
    .where('email', '=', login.toLowerCase())
    .where('status', '=', 'active')
    .executeTakeFirst();
  if (!(await passwordMatches(user?.password_hash, password)) || !user) {
    throw new Refusal('unauthenticated', 'Incorrect email or password');
  }
  return issueToken(ctx, user.id);
}

/** Swaps a working token for a new one. */
export function refreshToken(ctx: Context, token: string | undefined): Promise<string> {
  return transact(ctx, async (tx) => {
    await lock(tx, `token ${digest(token ?? '')}`);
    const staff = await authenticate(tx, token);
    if (!staff) throw new Refusal('unauthenticated', TOKEN_INVALID);
    await revokeToken(tx, token);
    return issueToken(tx, staff.id);
  });
}
