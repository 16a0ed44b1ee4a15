// A form that is posted twice, as after a lost answer, does its work once.
import type { AppLoadContext } from 'react-router';
import { Refusal } from '../lib/errors.ts';
import type { Input } from '../lib/fields.ts';
import { isUpload } from '../lib/upload.ts';
import { answerOnce } from '../platform/attempts.ts';
import type { Outcome } from './handlers.server.ts';

/** Long enough that nobody guesses another visitor's. */
const KEY = /^[\w-]{16,100}$/;

function withoutToken(address: string): string {
  const { pathname, searchParams, hash } = new URL(address, 'https://site');
  if (!searchParams.has('token')) return address;
  searchParams.delete('token');
  return pathname + (searchParams.size > 0 ? `?${searchParams}` : '') + hash;
}

/** A repeat is given no secret: neither a link's token nor a session, which is no part of an outcome. */
function forRepeats(outcome: Outcome): Outcome | undefined {
  const { to, toast, receipt, partly, stay, cookie, runsAgain, repeatsTo } = outcome;
  if (repeatsTo) return { to: repeatsTo };
  if (stay || cookie || runsAgain) return undefined;
  return { to: to && withoutToken(to), toast, receipt, partly };
}

/** A post's key, for `createOnce`. */
export function keyOf({ idempotency_key, attempt }: Input): string | undefined {
  return [idempotency_key, attempt].find((key) => typeof key === 'string');
}

/** Posts are one attempt if they have the same `attempt` key, caller, address and content. */
export function oncePerAttempt(
  { url, context: { ctx, actor } }: { url: URL; context: AppLoadContext },
  input: Input,
  work: () => Promise<Outcome>,
): Promise<Outcome> {
  if (input.attempt === undefined || input.attempt === '') return work();
  if (typeof input.attempt !== 'string' || !KEY.test(input.attempt))
    throw new Refusal('invalid', 'This form is damaged; copy what you typed, and reload the page');
  // A visitor is known by the key alone: a phone that reconnects often has a new network address.
  const caller = actor.kind === 'visitor' ? null : actor.id;
  const attempt = JSON.stringify([caller, url.pathname, url.searchParams.get('token'), input], (_, value) =>
    isUpload(value) ? [value.name, value.bytes] : (value as unknown),
  );
  return answerOnce(ctx, attempt, work, forRepeats);
}
