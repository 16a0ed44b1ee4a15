import { isRefusal, Refusal, TOKEN_INVALID } from '../../../lib/errors.ts';
import { parseInput, withoutInvisibles, type Input } from '../../../lib/fields.ts';
import { lock, transact, type Context } from '../../../platform/context.ts';
import { digest } from '../../../platform/secrets.ts';
import { refund, throttle } from '../../../platform/throttle.ts';
import { passwordMatches } from '../passwords/passwords.server.ts';
import { signInInput } from '../schema.ts';
import { codeInput, optionalCodeInput } from '../two-step/code-schema.ts';
import { admit, guessingCode, spendCode, type Admission } from '../two-step/second-step.server.ts';
import { findUser, holdAccount, type User } from '../users.server.ts';
import { startSession, type Caller, type Session } from './devices.server.ts';
import { signInAllowances } from './guesses.server.ts';
import { authenticate, issueToken, revokeToken } from './tokens.server.ts';

const INCORRECT = 'Incorrect email or password';
const CODE_NEEDED =
  'This account uses two-step sign-in; send `code` too, from the authenticator app or a recovery code';
const AWAITS_APPROVAL =
  'Your request awaits approval by an administrator. If you had signed up before, or already had an account, use that password or reset it.';
const DEACTIVATED = 'This account is deactivated. Ask an administrator to reactivate it.';

async function matchesSignUp(ctx: Context, email: string, password: string): Promise<boolean> {
  const row = await ctx.db
    .selectFrom('sign_ups')
    .select('password_hash')
    .where('email', '=', email)
    .executeTakeFirst();
  return passwordMatches(row?.password_hash, password);
}

export async function signIn(ctx: Context, caller: Caller, input: Input): Promise<Admission> {
  const { login, password } = parseInput(signInInput, input);
  const email = withoutInvisibles(login).toLowerCase();
  const user = await findUser(ctx, { email });
  const allowances = await signInAllowances(ctx, caller, email, user?.id);
  await throttle(ctx, ...allowances);

  const isRight = await passwordMatches(user?.password_hash, password);
  if (isRight && user?.status === 'active') {
    await refund(ctx, ...allowances);
    return transact(ctx, async (tx) => {
      if (!(await holdAccount(tx, user))) throw new Refusal('unauthenticated', INCORRECT);
      return admit(tx, user.id, caller.device);
    });
  }
  if (isRight && user?.status === 'deactivated') throw new Refusal('unauthenticated', DEACTIVATED);
  // A sign-up's password gets this answer even where the address was taken. Otherwise signing up and then
  // logging in would tell the two apart.
  if ((await matchesSignUp(ctx, email, password)) || (isRight && user?.status === 'pending')) {
    throw new Refusal('forbidden', AWAITS_APPROVAL);
  }
  throw new Refusal('unauthenticated', INCORRECT);
}

/** Whose sign-in awaits a code. */
export async function ticketHolder(ctx: Context, ticket: string): Promise<User | undefined> {
  const row = await ctx.db
    .selectFrom('code_tickets')
    .select('user_id')
    .where('hash', '=', digest(ticket))
    .where('expires_at', '>', ctx.now().toISOString())
    .executeTakeFirst();
  return row && findUser(ctx, { id: row.user_id });
}

/** Gives nothing for a ticket that is used, revoked or expired. A wrong code leaves the ticket working. */
export async function finishSignIn(
  ctx: Context,
  caller: Caller,
  ticket: string,
  input: Input,
): Promise<Session | undefined> {
  const user = await ticketHolder(ctx, ticket);
  if (!user) return undefined;
  const { code } = parseInput(codeInput, input);
  return guessingCode(ctx, user.id, () =>
    transact(ctx, async (tx) => {
      if (!(await holdAccount(tx, user)) || !(await ticketHolder(tx, ticket))) return undefined;
      await spendCode(tx, user, code);
      await tx.db.deleteFrom('code_tickets').where('hash', '=', digest(ticket)).execute();
      return startSession(tx, user.id, caller.device);
    }),
  );
}

/** Both steps in one call. `code` is read only for an account that needs one. */
export async function signInAtOnce(ctx: Context, caller: Caller, input: Input): Promise<Session> {
  const admission = await signIn(ctx, caller, input);
  if (!('ticket' in admission)) return admission;
  if (!parseInput(optionalCodeInput, input).code) {
    throw new Refusal('unauthenticated', CODE_NEEDED, { code: 'code is required' });
  }
  const session = await finishSignIn(ctx, caller, admission.ticket, input).catch((error: unknown) => {
    // To an API client, a wrong code is a failed sign-in, as a wrong password is.
    const isWrong = isRefusal(error) && error.kind === 'invalid';
    throw isWrong ? new Refusal('unauthenticated', error.message, error.fields) : error;
  });
  if (!session) throw new Refusal('unauthenticated', INCORRECT);
  return session;
}

/** Swaps a working token for a new one. */
export function refreshToken(ctx: Context, token: string | undefined): Promise<string> {
  return transact(ctx, async (tx) => {
    await lock(tx, `token ${digest(token ?? '')}`);
    const owner = await authenticate(tx, token);
    const user = owner.kind !== 'visitor' && (await findUser(tx, { id: owner.id }));
    // Read again with the account held, so that a token being revoked cannot be swapped for one that lives on.
    const isHeld = user && (await holdAccount(tx, user));
    if (!isHeld || (await authenticate(tx, token)).kind === 'visitor')
      throw new Refusal('unauthenticated', TOKEN_INVALID);
    await revokeToken(tx, token);
    return issueToken(tx, user.id);
  });
}
