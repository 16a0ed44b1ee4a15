import { renderToString } from 'react-dom/server';
import { ServerRouter, type AppLoadContext, type EntryContext } from 'react-router';
import type { Shell } from '../features/site/shell.ts';
import { ReuseContext } from '../ui/reused.tsx';
import { reuseParts } from './reuse.server.ts';

/** The router builds an object for every route that it is given, on every request. */
function matchedOnly({ manifest, staticHandlerContext }: EntryContext): EntryContext['manifest'] {
  const routes = staticHandlerContext.matches.map(({ route: { id } }) => [id, manifest.routes[id]] as const);
  return { ...manifest, routes: Object.fromEntries(routes) };
}

/** What the router's own streaming would write. No page defers its data, so it is all there at once. */
async function dataScript(stream: ReadableStream<Uint8Array>, nonce: string): Promise<string> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) chunks.push(part.value);
  const data = JSON.stringify(Buffer.concat(chunks).toString()).replaceAll('<', '\\u003c');
  const controller = 'window.__reactRouterContext.streamController';
  return `<script nonce="${nonce}">${controller}.enqueue(${data});${controller}.close()</script>`;
}

/** A whole document in one pass, which costs far less than React's stream. So nothing in it may suspend. */
export async function renderPage(
  request: Request,
  entry: EntryContext,
  context: AppLoadContext,
): Promise<string> {
  const { ctx, actor, nonce } = context;
  // Missing if the root's loader failed, when the page is framed by defaults.
  const { shell } = (entry.staticHandlerContext.loaderData.root ?? {}) as { shell?: Shell };
  // Only a GET reads the revision before its data, so only its parts are sure to be that new.
  const mayReuse = shell && !actor && request.method === 'GET';
  const reuse = mayReuse ? await reuseParts(ctx, shell.isLite ? 'lite' : 'full') : null;
  const { serverHandoffStream: data, ...rest } = entry;
  const marked = renderToString(
    <ReuseContext value={reuse}>
      <ServerRouter context={{ ...rest, manifest: matchedOnly(entry) }} url={request.url} nonce={nonce} />
    </ReuseContext>,
  );
  const end = marked.lastIndexOf('</body>');
  const body = marked.slice(0, end);
  const script = data && entry.renderMeta?.didRenderScripts ? await dataScript(data, nonce) : '';
  return `<!DOCTYPE html>${reuse ? reuse.finish(body) : body}${script}${marked.slice(end)}`;
}
