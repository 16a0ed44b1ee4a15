// Turns what features refuse into what pages answer.
import { data, redirect, replace, type AppLoadContext } from 'react-router';
import { requireAccess, type Access } from '../domain/actor.ts';
import { parseQuery } from '../features/search/query.ts';
import { questionIn } from '../lib/edits.ts';
import { Refusal, REFUSAL_STATUS, TOKEN_INVALID, withReference } from '../lib/errors.ts';
import { explain, faultKind } from '../lib/faults.ts';
import type { Input } from '../lib/fields.ts';
import type { FormFailure } from '../ui/form.tsx';
import type { Unsent } from './load-context.ts';
import { oncePerAttempt } from './repeats.server.ts';
import { toUnsent } from './unsent.server.ts';

interface Args {
  request: Request;
  /** The page's own address. The request's may be that of its data. */
  url: URL;
  context: AppLoadContext;
}

function checkAccess(access: Access, { actor, fault }: AppLoadContext): void {
  // Nobody can be recognised, which must not be taken for being signed out.
  if (fault) throw fault as Error;
  requireAccess(access, actor);
}

/** The secret in a link that was printed or mailed. */
export function linkToken(request: Request): string {
  return new URL(request.url).searchParams.get('token') ?? '';
}

export function pageNumber(request: Request): number {
  return parseQuery(new URL(request.url).searchParams).page;
}

function toLogin({ url, context }: Args): Response {
  if (context.token) {
    context.setToken(null);
    context.flash('Session Expired, Please Log in Again', 'error');
  }
  return redirect(`/login?${new URLSearchParams({ next: url.pathname + url.search })}`);
}

interface Failure {
  status: number;
  message: string;
  fields?: Refusal['fields'];
  /** For a bug: the id of the request, under which the log has it. */
  reference?: string;
}

/** Throws a redirect on. */
function toFailure(error: unknown, { ctx, requestId }: AppLoadContext): Failure {
  if (!(error instanceof Error)) throw error;
  const refusal = explain(error);
  if (!refusal || faultKind(error)) ctx.log.error({ err: error }, refusal?.message ?? 'A page failed');
  if (!refusal) return { status: 500, message: withReference(requestId), reference: requestId };
  return { status: REFUSAL_STATUS[refusal.kind], message: refusal.message, fields: refusal.fields };
}

/** A loader. A refusal becomes the error page, or the login page for someone who is not signed in. */
export function page<A extends Args, T>(
  access: Access,
  load: (args: A) => T | Promise<T>,
): (args: A) => Promise<T> {
  return async (args) => {
    try {
      checkAccess(access, args.context);
      return await load(args);
    } catch (error) {
      const { message, status, reference } = toFailure(error, args.context);
      const { ctx, unsent } = args.context;
      if (message === TOKEN_INVALID && !unsent) throw toLogin(args);
      const brand = faultKind(error) && ctx.processCache.lastBrand;
      throw data(reference ? { reference } : { refusal: message, unsent, brand }, status);
    }
  };
}

/** Where an action leads. By default, back to its own page. */
export interface Outcome {
  to?: string;
  toast?: string;
  /** Goes with the toast, for the next page to show in a `Receipt`. */
  receipt?: string;
  /** A Set-Cookie header. */
  cookie?: string;
  /** What was done and what was not. It is too much to read in a toast, so it stays in the form. */
  partly?: string;
  /** Stays on the form, with these values in it. An `error` is answered as if it had been thrown. */
  stay?: { values: Input; error?: unknown };
  /** A repeat runs the handler again. For work that is harmless twice, and whose answer cannot be kept. */
  runsAgain?: true;
  /** Where a repeat leads instead. For work that signs someone in, since a repeat is given no session. */
  repeatsTo?: string;
}

export type Action<A> = ((args: A) => Promise<Response | ReturnType<typeof data<FormFailure>>>) & {
  intents: string[];
};

/** Passwords and files are never sent back. */
function typedValues(input: Input): Input {
  const text = JSON.stringify(input, (name, value: unknown) =>
    /password/i.test(name) || (typeof value === 'object' && value !== null && 'path' in value)
      ? undefined
      : value,
  );
  return JSON.parse(text) as Input;
}

/** A form that would have kept a draft, had its scripts run. A redirect to the login page would lose it. */
async function typedWithoutScripts({ request, context }: Args): Promise<Unsent | undefined> {
  if (new URL(request.url).pathname.endsWith('.data')) return undefined;
  const input = await context.readInput().catch((): Input => ({}));
  const needsSecret = Object.keys(input).some((name) => /password|^code$/i.test(name));
  return input.draft_key && !needsSecret ? toUnsent(input) : undefined;
}

/** So that no public form can forget the realtor or the campaign. Someone signed in fills it in for a buyer, whom no link brought. */
function withReferral(input: Input, { actor, referralCodes, originTags }: AppLoadContext): Input {
  if (actor.kind !== 'visitor') return input;
  return {
    ...input,
    ...(referralCodes && { realtor_code: referralCodes }),
    ...(originTags.utm_source && originTags),
  };
}

/**
 * An action with a handler for each form on the page. The first also serves a post without an `intent`.
 * A repeat of a post gets the first one's outcome. `admit` may refuse a post before its body is read.
 */
export function actions<A extends Args>(
  access: Access,
  handlers: Record<string, (input: Input, args: A) => Promise<Outcome>>,
  admit?: (args: A) => Promise<void> | void,
): Action<A> {
  const intents = Object.keys(handlers);
  const action = async (args: A): ReturnType<Action<A>> => {
    let [intent = '', input]: [string | undefined, Input] = [intents[0], {}];
    try {
      // After a fault `readInput` fails too, but it keeps what was typed.
      if (!args.context.fault) {
        checkAccess(access, args.context);
        await admit?.(args);
      }
      input = await args.context.readInput();
      if (typeof input.intent === 'string') intent = input.intent;
      else if (input.intent !== undefined)
        throw new Refusal('invalid', 'A form must ask for one thing at a time, so nothing was done');
      const handler = intents.includes(intent) && handlers[intent];
      if (!handler) throw new Refusal('invalid', 'This form is out of date; reload the page');
      const outcome = await oncePerAttempt(args, input, () =>
        handler(access === 'public' ? withReferral(input, args.context) : input, args),
      );
      const { to, toast, receipt, partly, cookie, stay } = outcome;
      if (stay) {
        input = stay.values;
        if ('error' in stay) throw stay.error;
        return data<FormFailure>({ intent, error: '', values: typedValues(input) });
      }
      if (partly) return data<FormFailure>({ intent, error: partly, isPartial: true });
      if (toast) args.context.flash(toast, 'success', receipt);
      const init = { status: 303, headers: cookie ? { 'set-cookie': cookie } : undefined };
      return to ? redirect(to, init) : replace(args.url.pathname + args.url.search, init);
    } catch (error) {
      const { message, status, fields } = toFailure(error, args.context);
      if (message === TOKEN_INVALID) {
        args.context.unsent = await typedWithoutScripts(args);
        return args.context.unsent ? data<FormFailure>({ intent, error: message }, status) : toLogin(args);
      }
      if (faultKind(error)) {
        const received = args.context.receivedInput();
        args.context.unsent = toUnsent(received);
        input = { ...received, ...input };
        if (typeof input.intent === 'string') intent = input.intent;
      }
      const failure = {
        intent,
        error: message,
        fields,
        question: questionIn(error),
        values: typedValues(input),
      };
      return data<FormFailure>(failure, status);
    }
  };
  return Object.assign(action, { intents });
}
