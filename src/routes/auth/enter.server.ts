import { data, type AppLoadContext } from 'react-router';
import type { Actor } from '../../domain/actor.ts';
import { authenticate } from '../../features/accounts/sign-in/tokens.server.ts';
import type { Admission } from '../../features/accounts/two-step/second-step.server.ts';
import { isRefusal, REFUSAL_STATUS } from '../../lib/errors.ts';
import { localPath } from '../../lib/local-path.ts';
import type { Outcome } from '../handlers.server.ts';
import { isForRealtors, isForStaff } from '../pages.ts';

/** The page that asked for the login. */
export function destination(request: Request): string {
  return localPath(new URL(request.url).searchParams.get('next'));
}

/** A phone may be shared, so `next` may be a page that was meant for another kind of login. */
export function landing({ kind }: Actor, next: string): string {
  if (kind === 'realtor') return next === '/' || isForStaff(next) ? '/realtor' : next;
  return isForRealtors(next) ? '/settings' : next;
}

/** Signs the browser in and goes to `next`, or first asks for a code. A repeat must prove itself again. */
export async function enter(context: AppLoadContext, admission: Admission, next: string): Promise<Outcome> {
  if ('ticket' in admission) {
    return { to: `/login/code?${new URLSearchParams({ token: admission.ticket, next })}`, runsAgain: true };
  }
  context.setSession(admission);
  const to = landing(await authenticate(context.ctx, admission.token), next);
  return { to, toast: 'Successfully logged in', runsAgain: true };
}

/** Catches the refusal of a link that makes an account, for `DeadLink` to show. */
export function whyDead(error: unknown): ReturnType<typeof data<{ reason: string }>> {
  if (!isRefusal(error) || error.kind !== 'forbidden') throw error;
  return data({ reason: error.message }, REFUSAL_STATUS.forbidden);
}

/** The work was done, but the answer that held its session was lost. The login page says so. */
export function loginAfter(saved: 'account' | 'password', next: string): string {
  return `/login?${new URLSearchParams({ saved, next })}`;
}
