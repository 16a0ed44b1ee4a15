import type { FastifyInstance } from 'fastify';
import { hash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Context } from '../../platform/context.ts';
import { encode } from '../http/encoding.ts';
import { addressReader } from '../http/proxies.ts';
import { requestIdMaker, traceRequest } from '../http/request-log.ts';
import { securityHeaders } from '../http/security-headers.ts';
import { watchBody } from '../http/slow-requests.ts';
import type { Counter } from './counter.ts';
import { arrivalCookies } from './origin-cookie.ts';
import { createPageCache, type SharedPage } from './page-cache.ts';
import type { Rendered } from './render.ts';
import { asShared, type SharedRequest } from './shared-request.ts';

export interface SharedPages {
  /** Undefined if the page is not for everyone. `render` is called only if nobody else has made the page. */
  get: (
    request: SharedRequest,
    revision: number,
    render: () => Promise<Rendered>,
  ) => Promise<SharedPage | undefined>;
  /** Also counts the visit. */
  send: (page: SharedPage, request: IncomingMessage, response: ServerResponse) => void;
}

function isForEveryone({ status, headers, isPersonal }: Rendered): boolean {
  return status === 200 && !isPersonal && !headers['cache-control']?.includes('no-store');
}

/** Keeps public pages, and answers from them before Fastify sees the request, which would double the cost. */
export function sharePages(app: FastifyInstance, ctx: Context, counter: Counter): SharedPages {
  const cache = createPageCache(() => ctx.now().getTime());
  const security = Object.entries(securityHeaders(ctx.config)).flat();
  const addressOf = addressReader(ctx.config);
  const idOf = ctx.log.isLevelEnabled('info') ? requestIdMaker(ctx.config) : undefined;

  const get: SharedPages['get'] = ({ key, encoding, isArrival }, revision, render) =>
    cache.findOrRender(key, revision, async (willBeKept) => {
      const rendered = await render();
      if (!isForEveryone(rendered) || !Buffer.isBuffer(rendered.body)) return undefined;
      // Weak, since it stands for the content however that is compressed.
      const etag = `W/"${hash('sha1', rendered.body, 'base64url')}"`;
      const notModifiedHeaders = [...security, 'etag', etag];
      const ofBody = encoding === 'identity' ? [] : ['content-encoding', encoding];
      for (const [name, value] of Object.entries(rendered.headers))
        (name === 'content-type' ? ofBody : notModifiedHeaders).push(name, value);
      const encoded = await encode(rendered.body, encoding, willBeKept || isArrival ? 'thorough' : 'quick');
      // A copy, since the encoder's buffer is about twice as long.
      const body = willBeKept ? Buffer.from(encoded) : encoded;
      const headers = [...notModifiedHeaders, ...ofBody, 'content-length', String(body.length)];
      return { body, etag, headers, notModifiedHeaders, events: rendered.events };
    });

  const send: SharedPages['send'] = (page, request, response) => {
    const { method = '', url = '', headers } = request;
    if (page.events.length > 0)
      counter.count(page.events, { method, url, headers, ip: addressOf(request) }, false);
    const own = arrivalCookies(ctx.config, request, true).flatMap((cookie) => ['set-cookie', cookie]);
    const withOwn = (shared: string[]): string[] => (own.length > 0 ? [...shared, ...own] : shared);
    // A proxy may have dropped the "W/".
    if (headers['if-none-match']?.includes(page.etag.slice(2)))
      response.writeHead(304, withOwn(page.notModifiedHeaders)).end();
    else response.writeHead(200, withOwn(page.headers)).end(page.body);
  };

  // In place of Fastify's own listener. Unlike `serverFactory`, this keeps its timeouts and its binding of localhost.
  app.server.removeAllListeners('request').on('request', (request, response) => {
    const key = asShared(request)?.key;
    // At shutdown, Fastify ends each connection that is still asking.
    if (key === undefined || !cache.mayHave(key) || !app.server.listening)
      return app.routing(request, response);
    ctx
      .revision()
      .then((revision) => {
        const page = cache.find(key, revision);
        if (!page) return app.routing(request, response);
        if (idOf) traceRequest(ctx.log, response, idOf(request));
        watchBody(response);
        send(page, request, response);
      })
      // The ordinary path meets the same fault, logs it and shows the error page.
      .catch(() => (response.headersSent ? response.destroy() : app.routing(request, response)));
  });
  return { get, send };
}
