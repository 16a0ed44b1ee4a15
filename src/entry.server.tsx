import { LRUCache } from 'lru-cache';
import { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { ReactElement } from 'react';
import { renderToPipeableStream } from 'react-dom/server';
import {
  isRouteErrorResponse,
  ServerRouter,
  type AppLoadContext,
  type EntryContext,
  type HandleErrorFunction,
} from 'react-router';
import type { Context } from './platform/context.ts';
import { untilChanged } from './platform/database/revision.ts';
import type { Shell } from './routes/frame/shell.tsx';
import { putScriptsToSleep, WAKE_SCRIPTS } from './server/pages/late-scripts.ts';
import { RootStyles } from './server/pages/root-styles.tsx';
import { newAttempt, ServedAttempt } from './ui/attempt.ts';
import { ReuseContext, startReuse } from './ui/reused.tsx';

/** Room for about 2,500 cards. */
const MOST_BYTES_OF_PARTS = 3_000_000;

/** Each currency has parts of its own, so that no card shows another visitor's choice. Few choose, so it has less room. */
function keptParts(ctx: Context, { isLite, abroad }: Shell): Promise<LRUCache<string, string>> {
  const sign = abroad?.exchange?.sign;
  return untilChanged(ctx, `rendered parts, ${isLite ? 'lite' : 'full'}, ${sign ?? '₦'}`, () =>
    Promise.resolve(
      new LRUCache<string, string>({
        maxSize: sign ? MOST_BYTES_OF_PARTS / 8 : MOST_BYTES_OF_PARTS,
        sizeCalculation: (html) => html.length + 1,
      }),
    ),
  );
}

/**
 * Pages are sent whole, since their headers hold the hashes of their scripts. On Node 20, what React's callbacks
 * can reach stays until a full garbage collection, so they are left neither `page` nor its HTML.
 */
async function renderWhole(page: ReactElement, nonce: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  const collector = new Writable({
    write(chunk: Buffer, _, next) {
      chunks.push(chunk);
      next();
    },
  });
  const { pipe } = renderToPipeableStream(page, {
    nonce,
    // Otherwise React sends a large Suspense boundary hidden, for a script to reveal.
    progressiveChunkSize: Infinity,
    onAllReady: () => pipe(collector),
    onError: (error) => void collector.destroy(error as Error),
  });
  await finished(collector);
  return Buffer.concat(chunks.splice(0));
}

export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  entry: EntryContext,
  { ctx, actor, isShared, isArrival, nonce, setHtml }: AppLoadContext,
): Promise<Response> {
  // Missing if the root's loader failed, when the page is framed by defaults.
  const { shell } = (entry.staticHandlerContext.loaderData.root ?? {}) as { shell?: Shell };
  // Only a GET reads the revision before its data, so only its parts are sure to be that new.
  const mayReuse = shell && actor.kind === 'visitor' && request.method === 'GET';
  const reuse = mayReuse ? startReuse(await keptParts(ctx, shell)) : null;
  const html = await renderWhole(
    <ReuseContext value={reuse}>
      <RootStyles inPage={isArrival} />
      <ServedAttempt value={isShared ? '' : newAttempt()}>
        <ServerRouter context={entry} url={request.url} nonce={nonce} />
      </ServedAttempt>
      {!shell?.isLite && <script nonce={nonce} dangerouslySetInnerHTML={{ __html: WAKE_SCRIPTS }} />}
    </ReuseContext>,
    nonce,
  );
  headers.set('content-type', 'text/html; charset=utf-8');
  setHtml(putScriptsToSleep(reuse?.finish(html) ?? html));
  return new Response(null, { status, headers });
}

export const handleError: HandleErrorFunction = (error, { context }) => {
  if (!isRouteErrorResponse(error)) context.ctx.log.error({ err: error }, 'A page failed');
};
