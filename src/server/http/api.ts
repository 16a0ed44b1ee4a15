import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { Readable } from 'node:stream';
import { PATH_PARAMETER, successStatus, type ApiRoute } from '../../api/route.ts';
import { apiRoutes } from '../../api/routes.ts';
import { requireAccess, VISITOR, type Actor } from '../../domain/actor.ts';
import { authenticate } from '../../features/accounts/sign-in/tokens.server.ts';
import { downloadHeaders, type Download } from '../../lib/download.ts';
import { Refusal, REFUSAL_STATUS, UNEXPECTED } from '../../lib/errors.ts';
import { faultHeaders, faultKind } from '../../lib/faults.ts';
import { networkOf } from '../../lib/network.ts';
import type { Context } from '../../platform/context.ts';
import { openBody } from './body.ts';
import { asRefusal } from './errors.ts';
import { checkOrigin } from './origin.ts';
import { forRequest } from './request-log.ts';
import { bearerToken, readCookie, setDeviceCookie, setTokenCookie } from './session.ts';
import { serveUploads } from './uploads.ts';

function tokenOf({ config }: Context, request: FastifyRequest): string | undefined {
  return bearerToken(request) ?? readCookie(config, request, 'token');
}

async function admit(ctx: Context, request: FastifyRequest, access: ApiRoute['access']): Promise<Actor> {
  if (bearerToken(request) === undefined) checkOrigin(ctx.config, request);
  const actor = await authenticate(ctx, tokenOf(ctx, request));
  requireAccess(access, actor);
  return actor;
}

/** A list that fails part way is cut off, so that nobody takes it for the whole. */
function sendParts(ctx: Context, reply: FastifyReply, parts: Readable): FastifyReply {
  parts.once('error', (error) => {
    if (reply.raw.destroyed) return;
    ctx.log.error({ err: error, request_id: reply.request.id }, 'An API call failed');
    reply.raw.destroy();
  });
  return reply.type('application/json; charset=utf-8').send(parts);
}

function mount(app: FastifyInstance, ctx: Context, route: ApiRoute, path: string): void {
  const actors = new WeakMap<FastifyRequest, Actor>();

  app.route<{ Params: { id?: string } }>({
    method: route.method,
    url: `/api${path.replace(PATH_PARAMETER, ':id')}`,
    async onRequest(request, reply) {
      reply.header('cache-control', 'no-store');
      actors.set(request, await admit(ctx, request, route.access));
    },
    async handler(request, reply) {
      const body = openBody(request, {
        scratchDir: ctx.scratchDir,
        acceptFiles: route.access === 'staff' || route.access === 'admin',
      });
      const answer = await route
        .handle({
          ctx: forRequest(ctx, request),
          actor: actors.get(request) ?? VISITOR,
          token: tokenOf(ctx, request),
          client: networkOf(request.ip),
          device: readCookie(ctx.config, request, 'device'),
          id: request.params.id ?? '',
          url: new URL(request.url.replace(/^\w+:\/\/[^/]*/, ''), ctx.config.publicUrl),
          idempotencyKey: request.headers['idempotency-key']?.toString(),
          readInput: body.read,
          setHeader: (name, value) => void reply.header(name, value),
          setDevice: (device) => setDeviceCookie(ctx.config, reply, device),
          setToken(token) {
            if (bearerToken(request) === undefined) setTokenCookie(ctx.config, reply, token);
          },
        })
        .finally(body.discard);
      if (route.downloads)
        return reply.headers(downloadHeaders(answer as Download)).send((answer as Download).content);
      if (answer instanceof Readable) return sendParts(ctx, reply, answer);
      return reply.code(successStatus(route)).send(route.output ? answer : undefined);
    },
  });
}

export function serveApi(app: FastifyInstance, ctx: Context): void {
  app.setErrorHandler((error, request, reply) => {
    const refusal = asRefusal(error);
    if (!refusal) {
      ctx.log.error({ err: error, request_id: request.id }, 'An API call failed');
      return reply.code(500).send({ error: UNEXPECTED, request_id: request.id });
    }
    if (faultKind(error)) ctx.log.error({ err: error, request_id: request.id }, refusal.message);
    reply.headers(faultHeaders(REFUSAL_STATUS[refusal.kind]));
    if (refusal.kind === 'unauthenticated') reply.header('www-authenticate', 'Bearer');
    return reply.code(REFUSAL_STATUS[refusal.kind]).send({ error: refusal.message, fields: refusal.fields });
  });
  for (const route of apiRoutes) for (const path of route.paths) mount(app, ctx, route, path);
  void app.register((scope) => serveUploads(scope, ctx, (request) => admit(ctx, request, 'staff')));
  app.all('/api/*', () => {
    throw new Refusal('not_found', 'There is no such call; /api/openapi.json lists them all');
  });
}
