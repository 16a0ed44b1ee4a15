import type { FastifyReply, FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { pathToFileURL } from 'node:url';
import { createRequestHandler, type ServerBuild } from 'react-router';
import type { ViteDevServer } from 'vite';
import { isStaff, VISITOR } from '../../domain/actor.ts';
import { authenticate, revokeToken } from '../../features/accounts/sign-in/tokens.server.ts';
import type { VisitEvent } from '../../features/overview/events.ts';
import type { Refusal } from '../../lib/errors.ts';
import { faultHeaders, faultKind } from '../../lib/faults.ts';
import type { Context } from '../../platform/context.ts';
import { packagePath } from '../../platform/package-path.ts';
import type { PageFields } from '../../routes/load-context.ts';
import { BROWSING_PAGES, routeId } from '../../routes/pages.ts';
import { openBody } from '../http/body.ts';
import { forRequest } from '../http/request-log.ts';
import { readCookie, setDeviceCookie, setTokenCookie } from '../http/session.ts';
import { CallerContext } from './caller-context.ts';
import { contentSecurityPolicy, trustMarkedScripts } from './content-policy.ts';
import type { Counter } from './counter.ts';
import { chosenCurrency } from './currency.ts';
import { failingBuild, type Failure } from './failure-page.ts';
import { setFlash, takeFlash } from './flash.ts';
import { wantsLite } from './lite.ts';
import { hasSecret, type SharedRequest } from './shared-request.ts';

export interface Rendered {
  status: number;
  /** Without cookies, which are already on the reply. */
  headers: Record<string, string>;
  /** Only downloads are streams. */
  body: Buffer | Readable | undefined;
  events: VisitEvent[];
  isStaff: boolean;
  /** It set a cookie, or asked who is calling. */
  isPersonal: boolean;
}

export type Render = (
  ctx: Context,
  reply: FastifyReply,
  options: { shared?: SharedRequest; refusal?: Refusal; fault?: unknown; failure?: Failure },
) => Promise<Rendered>;

export function isText(type = ''): boolean {
  return /^(?:text\/|application\/(?:xml|json))/.test(type);
}

/** Without a body, which pages read through `readInput`, or an origin, which is already checked. */
function toWebRequest(ctx: Context, { method, url, headers }: FastifyRequest): Request {
  const passed = Object.entries(headers).flatMap(([name, value]): [string, string][] =>
    typeof value === 'string' && name !== 'origin' ? [[name, value]] : [],
  );
  const path = url.startsWith('/') ? url : '/';
  // The router would drop the body of a HEAD before we could measure or close it.
  return new Request(ctx.config.publicUrl + path, {
    method: method === 'HEAD' ? 'GET' : method,
    headers: passed,
  });
}

async function bodyOf(response: Response): Promise<Rendered['body']> {
  if (!response.body) return undefined;
  return response.headers.has('content-disposition')
    ? Readable.fromWeb(response.body as ReadableStream)
    : Buffer.from(await response.arrayBuffer());
}

function loadBuild(vite?: ViteDevServer): Promise<ServerBuild> {
  const built = pathToFileURL(packagePath('build', 'server', 'index.js')).href;
  const loading =
    vite?.ssrLoadModule('virtual:react-router/server-build') ?? import(/* @vite-ignore */ built);
  return loading as Promise<ServerBuild>;
}

/** Leaves out the root's, which every page has. */
function scriptsForBrowsing({ assets: { routes } }: ServerBuild): string {
  const scripts = BROWSING_PAGES.flatMap((page) => routes[routeId(page)] ?? []).flatMap(
    ({ module, imports = [] }) => [module, ...imports],
  );
  return [...new Set(scripts)].filter((script) => !routes.root?.imports?.includes(script)).join(' ');
}

/** Has React Router answer a request. */
export async function createRenderer(counter: Counter, vite?: ViteDevServer): Promise<Render> {
  const build = await loadBuild(vite);
  const handle = vite
    ? createRequestHandler(() => loadBuild(vite), 'development')
    : createRequestHandler(build, 'production');
  const handleFailure = createRequestHandler(failingBuild(build), vite ? 'development' : 'production');
  const browsingScripts = scriptsForBrowsing(build);

  return async (ctx, reply, { shared, refusal, failure, ...known }) => {
    const { request } = reply;
    const token = readCookie(ctx.config, request, 'token');
    let { fault } = known;
    const unlessFault = (error: unknown): null => {
      if (!faultKind(error)) throw error;
      fault = error;
      return null;
    };
    const actor = (!fault && (await authenticate(ctx, token).catch(unlessFault))) || VISITOR;
    const isSignedIn = actor.kind !== 'visitor';
    const input = openBody(request, { scratchDir: ctx.scratchDir, acceptFiles: isStaff(actor), fault });
    const imageOrigins = new Set<string>();
    const events: VisitEvent[] = [];
    const made: { html?: Buffer; hasSignedIn?: true; isPersonal: boolean } = { isPersonal: isSignedIn };
    const personal = <T>(value: T): T => {
      made.isPersonal = true;
      return value;
    };
    const fields: PageFields = {
      ctx: forRequest(ctx, request),
      requestId: request.id,
      actor,
      token,
      fault,
      wantsLite: wantsLite(request.headers),
      currency: chosenCurrency(request.headers),
      browsingScripts,
      isShared: shared !== undefined,
      isArrival: shared?.isArrival ?? false,
      nonce: randomUUID(),
      setHtml: (html) => void (made.html = html),
      allowImagesFrom: (address) => void imageOrigins.add(new URL(address).origin),
      acceptOneFile: input.acceptOneFile,
      acceptSomeFiles: input.acceptSomeFiles,
      readInput: refusal ? () => Promise.reject(refusal) : input.read,
      receivedInput: input.received,
      setToken(next) {
        setTokenCookie(ctx.config, personal(reply), next);
        // The phone may be shared. A session that only expired keeps its drafts for the next sign-in.
        if (isSignedIn && !next) reply.header('clear-site-data', '"storage"');
      },
      setDevice: (device) => setDeviceCookie(ctx.config, personal(reply), device),
      setSession(session) {
        made.hasSignedIn = true;
        setTokenCookie(ctx.config, personal(reply), session.token);
        setDeviceCookie(ctx.config, reply, session.device);
      },
      flash: (text, kind = 'success', receipt) =>
        setFlash(ctx.config, personal(reply), { kind, text, receipt }),
      takeFlash: () => {
        const flash = takeFlash(ctx.config, reply);
        return flash && personal(flash);
      },
      note: (event) => void (event && events.push(event)),
      saveCounts: counter.save,
    };
    const context = Object.assign(new CallerContext(ctx.config, request), fields);
    // A shared page is shown no headers, so it cannot come to depend on them.
    const asked = shared ? new Request(ctx.config.publicUrl + shared.address) : toWebRequest(ctx, request);
    const response = await (
      failure
        ? handleFailure(new Request(asked, { method: 'GET' }), Object.assign(context, { failure }))
        : handle(asked, context)
    ).finally(input.discard);
    // The browser has a new token, so nobody could sign out of the old one.
    if (made.hasSignedIn) await revokeToken(ctx, token);

    const headers: Rendered['headers'] = {
      'cache-control': isSignedIn || hasSecret(request.url) ? 'no-store' : 'private, no-cache',
      // Even the site's own files and pages are not told a link's secret, since a proxy may log it.
      ...(hasSecret(request.url) && { 'referrer-policy': 'strict-origin', 'x-robots-tag': 'noindex' }),
    };
    for (const [name, value] of response.headers) {
      if (name === 'set-cookie') personal(reply).header(name, value);
      else headers[name] = value;
    }
    Object.assign(headers, faultHeaders(response.status));
    const type = headers['content-type'] ?? '';
    if (isText(type)) {
      headers.vary = 'accept-encoding, cookie, save-data';
      if (!type.includes('charset')) headers['content-type'] = `${type}; charset=utf-8`;
    }
    const page = made.html && !response.body ? trustMarkedScripts(made.html, context.nonce) : undefined;
    if (!vite) headers['content-security-policy'] = contentSecurityPolicy(page?.scripts ?? [], imageOrigins);
    return {
      status: response.status,
      headers,
      body: page?.body ?? (await bodyOf(response)),
      events,
      isStaff: isStaff(actor),
      isPersonal: made.isPersonal || context.wasAsked,
    };
  };
}
