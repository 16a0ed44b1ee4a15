import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import Fastify, { type FastifyInstance, type FastifyReply } from 'fastify';
import type { ViteDevServer } from 'vite';
import type { Context } from '../platform/context.ts';
import { serveApi } from './api.ts';
import { MAX_TEXT_BYTES, registerBodyParsers } from './body.ts';
import { startCounter } from './counter.ts';
import { QUICK_BROTLI } from './encoding.ts';
import { serveBuiltAssets, serveMedia } from './files.ts';
import { serveVersionSwitch } from './lite.ts';
import { servePages } from './pages.ts';
import { securityHeaders } from './security-headers.ts';
import { serveTaps } from './taps.ts';

/** The whole site, not yet listening. With `vite`, pages come from source instead of the build. */
export async function buildApp(ctx: Context, vite?: ViteDevServer): Promise<FastifyInstance> {
  const app = Fastify({
    bodyLimit: MAX_TEXT_BYTES,
    // A small, busy machine can take longer to load the pages than the default allows.
    pluginTimeout: 0,
    trustProxy: ctx.config.trustProxy,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: (_error, _request, reply) =>
      void (reply as FastifyReply).code(400).send({ error: 'The address is malformed' }),
  });
  app.setNotFoundHandler((_, reply) => reply.code(404).send({ error: 'Not found' }));

  const security = new Map(Object.entries(securityHeaders(ctx.config)));
  app.addHook('onRequest', (_, reply, next) => {
    reply.raw.setHeaders(security);
    next();
  });
  await app.register(cookie);
  await registerBodyParsers(app);

  serveVersionSwitch(app, ctx.config);
  serveMedia(app, ctx);
  if (vite)
    app.addHook('onRequest', (request, reply, next) => vite.middlewares(request.raw, reply.raw, next));
  else await serveBuiltAssets(app);

  const counter = startCounter(ctx);
  app.addHook('onClose', counter.close);
  await app.register((scope) => Promise.resolve(serveTaps(scope, ctx, counter)));

  await app.register(async (dynamic) => {
    await dynamic.register(compress, {
      encodings: ['br', 'gzip'],
      globalDecompression: false,
      brotliOptions: QUICK_BROTLI,
    });
    await dynamic.register((scope) => {
      // By now the caller is known to be staff.
      scope.addHook('preHandler', async ({ routeOptions }) => {
        if (routeOptions.url === '/api/overview') await counter.save();
      });
      return Promise.resolve(serveApi(scope, ctx));
    });
    await dynamic.register((scope) => servePages(scope, ctx, counter, vite));
  });
  return app;
}
