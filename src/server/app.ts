import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import Fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import type { ViteDevServer } from 'vite';
import { REFUSAL_STATUS, UNEXPECTED } from '../lib/errors.ts';
import { faultHeaders, faultKind } from '../lib/faults.ts';
import type { Context } from '../platform/context.ts';
import { serveApi } from './http/api.ts';
import { MAX_TEXT_BYTES, registerBodyParsers } from './http/body.ts';
import { API_COMPRESSION } from './http/encoding.ts';
import { asRefusal } from './http/errors.ts';
import { serveBuiltAssets, serveMedia } from './http/files.ts';
import { requestIdMaker, traceRequest } from './http/request-log.ts';
import { headersByAddress, securityHeaders } from './http/security-headers.ts';
import { CONNECTION_LIMITS, watchBody } from './http/slow-requests.ts';
import { serveTaps } from './http/taps.ts';
import { INERT_POLICY } from './pages/content-policy.ts';
import { startCounter } from './pages/counter.ts';
import { isShownToPerson } from './pages/failure-page.ts';
import { serveCurrencySwitch } from './pages/currency.ts';
import { serveVersionSwitch } from './pages/lite.ts';
import { servePages, showFailuresAsPages } from './pages/pages.ts';
import { createRenderer } from './pages/render.ts';

/** Input is read with Zod. Given these, Fastify does not load its own compilers of schemas, which take over 1 MB. */
function noJsonSchemas(): never {
  throw new Error('A route may not have a JSON Schema');
}

/** The whole site, not yet listening. With `vite`, pages come from source instead of the build. */
export async function buildApp(ctx: Context, vite?: ViteDevServer): Promise<FastifyInstance> {
  const security = new Map(Object.entries(securityHeaders(ctx.config)));
  // Pages replace it with their own, except in development, where they have none.
  if (!vite) security.set('content-security-policy', INERT_POLICY);
  const headersFor = headersByAddress(security);
  function receive(request: FastifyRequest, { raw }: FastifyReply): void {
    // An answer that may be kept says so itself. Otherwise a CDN would keep the 404 of a file that is on its way.
    // Whatever a person opens may end as the error page, so it has them all.
    raw
      .setHeaders(isShownToPerson(request) ? security : headersFor(request.url))
      .setHeader('cache-control', 'no-store');
    traceRequest(ctx.log, raw, request.id, request.routeOptions.url);
    watchBody(raw);
  }

  const app = Fastify({
    ...CONNECTION_LIMITS,
    genReqId: requestIdMaker(ctx.config),
    bodyLimit: MAX_TEXT_BYTES,
    // A small, busy machine can take longer to load the pages than the default allows.
    pluginTimeout: 0,
    trustProxy: ctx.config.trustProxy,
    routerOptions: { ignoreTrailingSlash: true },
    schemaController: { compilersFactory: { buildValidator: noJsonSchemas, buildSerializer: noJsonSchemas } },
    frameworkErrors(_error, request: FastifyRequest, reply: FastifyReply) {
      receive(request, reply);
      const error = 'The address is malformed';
      // No page can be drawn for an address that the router cannot read.
      void reply
        .code(400)
        .send(isShownToPerson(request) ? `${error}. Check that all of it was copied.` : { error });
    },
  });
  app.setNotFoundHandler((_, reply) => reply.code(404).send({ error: 'Not found' }));
  // For files and taps. Fastify's own handler would show a fault's message, and log nothing.
  app.setErrorHandler((error, { id }, reply) => {
    const refusal = asRefusal(error);
    reply.header('cache-control', 'no-store').type('application/json');
    if (!refusal || faultKind(error)) ctx.log.error({ err: error, request_id: id }, 'A request failed');
    if (!refusal) return reply.code(500).send({ error: UNEXPECTED, request_id: id });
    // A file's own status, such as 416 for a bad range, says more than 400.
    const { statusCode = 400 } = error as { statusCode?: number };
    const status = refusal.kind === 'invalid' ? statusCode : REFUSAL_STATUS[refusal.kind];
    return reply.code(status).headers(faultHeaders(status)).send({ error: refusal.message });
  });

  app.addHook('onRequest', (request, reply, next) => {
    receive(request, reply);
    next();
  });
  await app.register(cookie);
  await registerBodyParsers(app);

  const counter = startCounter(ctx);
  app.addHook('onClose', counter.close);
  const render = await createRenderer(counter, vite);
  showFailuresAsPages(app, ctx, render);

  serveVersionSwitch(app, ctx.config);
  serveCurrencySwitch(app, ctx.config);
  serveMedia(app, ctx);
  if (vite)
    app.addHook('onRequest', (request, reply, next) => vite.middlewares(request.raw, reply.raw, next));
  else await serveBuiltAssets(app);

  await app.register((scope) => Promise.resolve(serveTaps(scope, ctx, counter)));

  await app.register(async (dynamic) => {
    await dynamic.register(compress, {
      encodings: ['br', 'gzip'],
      globalDecompression: false,
      ...API_COMPRESSION,
    });
    await dynamic.register((scope) => {
      // By now the caller is known to be staff.
      scope.addHook('preHandler', async ({ routeOptions }) => {
        if (routeOptions.url === '/api/overview') await counter.save();
      });
      return Promise.resolve(serveApi(scope, ctx));
    });
    await dynamic.register((scope) => Promise.resolve(servePages(scope, ctx, counter, render, vite)));
  });
  return app;
}
