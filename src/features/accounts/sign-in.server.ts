import { Refusal, TOKEN_INVALID } from '../../lib/errors.ts';
import { parseInput, type Input } from '../../lib/fields.ts';
import { lock, transact, type Context } from '../../platform/context.ts';
import { digest } from '../../platform/secrets.ts';
import { refund, throttle } from '../../platform/throttle.ts';
import { startSession, type Caller, type Session } from './devices.server.ts';
import { signInAllowances } from './guesses.server.ts';
import { passwordMatches } from './passwords.server.ts';
import { signInInput } from './schema.ts';
import { authenticate, issueToken, revokeToken } from './tokens.server.ts';
import { findUser, holdAccount } from './users.server.ts';

const INCORRECT = 'Incorrect email or password';
const AWAITS_APPROVAL =
  'Your request awaits approval by an administrator. If you already had an account, use its password.';

async function matchesSignUp(ctx: Context, email: string, password: string): Promise<boolean> {
  const row = await ctx.db
    .selectFrom('sign_ups')
    .select('password_hash')
    .where('email', '=', email)
    .executeTakeFirst();
  return passwordMatches(row?.password_hash, password);
}

export async function signIn(ctx: Context, caller: Caller, input: Input): Promise<Session> {
  const { login, password } = parseInput(signInInput, input);
  const email = login.toLowerCase();
  const user = await findUser(ctx, { email });
  const allowances = await signInAllowances(ctx, caller, email, user?.id);
  await throttle(ctx, ...allowances);

  const isRight = await passwordMatches(user?.password_hash, password);
  if (isRight && user?.status === 'active') {
    await refund(ctx, ...allowances);
    return transact(ctx, async (tx) => {
      if (!(await holdAccount(tx, user))) throw new Refusal('unauthenticated', INCORRECT);
      return startSession(tx, user.id, caller.device);
    });
  }
  // A sign-up's password gets this answer even where the address was taken. Otherwise signing up and then
  // logging in would tell the two apart.
  if ((await matchesSignUp(ctx, email, password)) || (isRight && user?.status === 'pending')) {
    throw new Refusal('forbidden', AWAITS_APPROVAL);
  }
  throw new Refusal('unauthenticated', INCORRECT);
}

/** Swaps a working token for a new one. */
export function refreshToken(ctx: Context, token: string | undefined): Promise<string> {
  return transact(ctx, async (tx) => {
    await lock(tx, `token ${digest(token ?? '')}`);
    const owner = await authenticate(tx, token);
    const user = owner && (await findUser(tx, { id: owner.id }));
    // Read again with the account held, so that a token being revoked cannot be swapped for one that lives on.
    const staff = user && (await holdAccount(tx, user)) && (await authenticate(tx, token));
    if (!staff) throw new Refusal('unauthenticated', TOKEN_INVALID);
    await revokeToken(tx, token);
    return issueToken(tx, staff.id);
  });
}
