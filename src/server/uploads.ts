import { mkdir } from 'node:fs/promises';
import type { Server as TusServer } from '@tus/server';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Actor } from '../features/accounts/actor.ts';
import { MAX_VIDEO_BYTES } from '../features/media/limits.ts';
import {
  removePending,
  requireOwnUpload,
  reserveUpload,
  uploadsFolder,
} from '../features/media/resumable.server.ts';
import { Refusal, REFUSAL_STATUS, UNEXPECTED } from '../lib/errors.ts';
import { explain, faultHeaders } from '../lib/faults.ts';
import { createLimiter } from '../lib/limiter.ts';
import type { Context } from '../platform/context.ts';
import { checkDisk } from '../platform/health.ts';

const PATH = '/api/uploads';

async function declaredFile({
  headers,
}: FastifyRequest): Promise<{ size: number; filename: string | null | undefined }> {
  const { Metadata } = await import('@tus/server');
  const [length, metadata] = [String(headers['upload-length']), headers['upload-metadata']?.toString()];
  if (!/^\d+$/.test(length)) throw new Refusal('invalid', 'Upload-Length must give the size in bytes');
  try {
    return { size: Number(length), filename: metadata && Metadata.parse(metadata).filename };
  } catch {
    throw new Refusal('invalid', 'Upload-Metadata must be "filename", a space and the name in Base64');
  }
}

/** Its packages are loaded with the first upload, to spare a server's start and memory. */
async function startTus(ctx: Context, reservedIds: WeakMap<object, string>): Promise<TusServer> {
  const [{ Server }, { FileStore }] = await Promise.all([import('@tus/server'), import('@tus/file-store')]);
  const datastore = new FileStore({ directory: uploadsFolder(ctx) });
  datastore.extensions = ['creation', 'creation-with-upload', 'termination'];
  return new Server({
    path: PATH,
    datastore,
    maxSize: MAX_VIDEO_BYTES,
    relativeLocation: true,
    allowedOrigins: () => false,
    getFileIdFromRequest: (request) => new URL(request.url).pathname.split('/')[3],
    namingFunction(request) {
      const id = reservedIds.get(request.runtime?.node?.req ?? request);
      if (!id) throw new Error('An upload was created without a reservation');
      return id;
    },
    async onResponseError(request, error) {
      if ('status_code' in error && error.status_code < 500) return undefined;
      // The file store does not pass on why a write failed.
      const refusal = explain(error) ?? (await checkDisk(ctx).catch(explain));
      ctx.log.error({ err: error }, refusal?.message ?? 'An upload failed');
      const status_code = refusal ? REFUSAL_STATUS[refusal.kind] : 500;
      for (const header of Object.entries(faultHeaders(status_code)))
        request.runtime?.node?.res?.setHeader(...header);
      return { status_code, body: JSON.stringify({ error: refusal?.message ?? UNEXPECTED }) };
    },
  });
}

/** The tus protocol. `admit` refuses everyone but staff. */
export async function serveUploads(
  app: FastifyInstance,
  ctx: Context,
  admit: (request: FastifyRequest) => Promise<Actor>,
): Promise<void> {
  await mkdir(uploadsFolder(ctx), { recursive: true });
  const reservedIds = new WeakMap<object, string>();
  const inTurn = createLimiter(1);

  let tus: Promise<TusServer> | undefined;

  async function handOver(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const server = await (tus ??= startTus(ctx, reservedIds));
    reply.hijack().raw.setHeader('cache-control', 'no-store');
    await server.handle(request.raw, reply.raw);
  }

  // The body is left unread, for tus to stream to disk.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (_request, _body, done) => done(null));

  app.options(PATH, async (request, reply) => {
    await admit(request);
    await handOver(request, reply);
  });
  app.post(PATH, async (request, reply) => {
    const actor = await admit(request);
    const file = await declaredFile(request);
    const id = await inTurn(() => reserveUpload(ctx, actor, file));
    reservedIds.set(request.raw, id);
    await handOver(request, reply);
    if (reply.raw.statusCode !== 201) await removePending(ctx, id);
  });
  // There is no GET: these bytes still hold their location.
  app.route<{ Params: { id: string } }>({
    method: ['HEAD', 'PATCH', 'DELETE'],
    url: `${PATH}/:id`,
    async handler(request, reply) {
      requireOwnUpload(await admit(request), request.params.id);
      await handOver(request, reply);
    },
  });
}
