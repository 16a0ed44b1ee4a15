import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import type { ReadableStream } from 'node:stream/web';
import { pathToFileURL } from 'node:url';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { createRequestHandler, type AppLoadContext, type ServerBuild } from 'react-router';
import type { ViteDevServer } from 'vite';
import { authenticate } from '../features/accounts/tokens.server.ts';
import type { VisitEvent } from '../features/overview/events.ts';
import { UNEXPECTED, type Refusal } from '../lib/errors.ts';
import { networkOf } from '../lib/network.ts';
import type { Context } from '../platform/context.ts';
import { packagePath } from '../platform/package-path.ts';
import { openBody } from './body.ts';
import type { Counter } from './counter.ts';
import { asRefusal } from './errors.ts';
import { setFlash, takeFlash } from './flash.ts';
import { wantsLite } from './lite.ts';
import { checkOrigin } from './origin.ts';
import { setDeviceCookie, setTokenCookie } from './session.ts';

function contentSecurityPolicy(nonce: string, imageOrigins: Set<string>): string {
  return [
    `default-src 'self'`,
    `script-src 'self' 'nonce-${nonce}'`,
    // Pictures carry their placeholder colour in a style attribute.
    `style-src 'self' 'unsafe-inline'`,
    [`img-src 'self' blob: data:`, ...imageOrigins].join(' '),
    `media-src 'self' blob:`,
    `object-src 'none'`,
    `base-uri 'none'`,
    `form-action 'self'`,
    `frame-ancestors 'self'`,
  ].join('; ');
}

/** Without a body, which pages read through `readInput`, or an origin, which is already checked. */
function toWebRequest(ctx: Context, { method, url, headers }: FastifyRequest): Request {
  const passed = Object.entries(headers).flatMap(([name, value]): [string, string][] =>
    typeof value === 'string' && name !== 'origin' ? [[name, value]] : [],
  );
  const path = url.startsWith('/') ? url : '/';
  return new Request(ctx.config.publicUrl + path, { method, headers: passed });
}

async function send(reply: FastifyReply, response: Response): Promise<FastifyReply> {
  reply.code(response.status).header('cache-control', 'private, no-cache');
  for (const [name, value] of response.headers) reply.header(name, value);
  if (!response.body) return reply.send();
  const isDownload = response.headers.has('content-disposition');
  return reply.send(
    isDownload
      ? Readable.fromWeb(response.body as ReadableStream)
      : Buffer.from(await response.arrayBuffer()),
  );
}

/** Hands every address that nothing else claims to React Router. */
export async function servePages(
  app: FastifyInstance,
  ctx: Context,
  counter: Counter,
  vite?: ViteDevServer,
): Promise<void> {
  const built = pathToFileURL(packagePath('build', 'server', 'index.js')).href;
  const handle = vite
    ? createRequestHandler(
        () => vite.ssrLoadModule('virtual:react-router/server-build') as Promise<ServerBuild>,
        'development',
      )
    : createRequestHandler((await import(/* @vite-ignore */ built)) as ServerBuild, 'production');

  async function render(
    request: FastifyRequest,
    reply: FastifyReply,
    refusal?: Refusal,
  ): Promise<FastifyReply> {
    const { token } = request.cookies;
    const actor = await authenticate(ctx, token);
    const body = openBody(request, { scratchDir: ctx.scratchDir, acceptFiles: actor !== null });
    const imageOrigins = new Set<string>();
    const events: VisitEvent[] = [];
    const context: AppLoadContext = {
      ctx,
      actor,
      token,
      client: networkOf(request.ip),
      device: request.cookies.device,
      wantsLite: wantsLite(request.headers),
      nonce: randomBytes(16).toString('base64'),
      allowImagesFrom: (address) => void imageOrigins.add(new URL(address).origin),
      readInput: refusal ? () => Promise.reject(refusal) : body.read,
      setToken: (next) => setTokenCookie(ctx.config, reply, next),
      setSession(session) {
        setTokenCookie(ctx.config, reply, session.token);
        setDeviceCookie(ctx.config, reply, session.device);
      },
      flash: (text, kind = 'success') => setFlash(ctx.config, reply, { kind, text }),
      takeFlash: () => takeFlash(ctx.config, reply),
      note: (event) => void (event && events.push(event)),
      saveCounts: counter.save,
    };
    const response = await handle(toWebRequest(ctx, request), context).finally(body.discard);
    if (response.status === 200) counter.count(events, request, actor !== null);
    if (!vite) reply.header('content-security-policy', contentSecurityPolicy(context.nonce, imageOrigins));
    return send(reply, response);
  }

  // A body that cannot be accepted still reaches the page's action, which shows why in the form.
  app.setErrorHandler(async (error, request, reply) => {
    const refusal = asRefusal(error);
    if (refusal) return render(request, reply, refusal);
    ctx.log.error({ err: error }, 'A page failed');
    return reply.code(500).type('text/plain').send(UNEXPECTED);
  });
  app.route({
    method: ['GET', 'POST'],
    url: '/*',
    handler(request, reply) {
      checkOrigin(ctx.config, request);
      return render(request, reply);
    },
  });
}
