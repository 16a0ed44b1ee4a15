import { mkdir } from 'node:fs/promises';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Context } from '../platform/context.ts';
import { packagePath } from '../platform/package-path.ts';

/** These addresses name their content, so a browser never needs to ask again. */
const FOREVER = { immutable: true, maxAge: '365d', index: false, decorateReply: false } as const;

export async function serveMedia(app: FastifyInstance, ctx: Context): Promise<void> {
  await mkdir(ctx.storage.root, { recursive: true });
  await app.register(fastifyStatic, {
    ...FOREVER,
    root: ctx.storage.root,
    prefix: '/media/',
    allowedPath: (path) => /^\/[0-9a-f]{20}\/[\w-]+\.(webp|jpg|mp4|webm)$/.test(path),
  });
}

export async function serveBuiltAssets(app: FastifyInstance): Promise<void> {
  const root = packagePath('build', 'client');
  await app.register(fastifyStatic, {
    ...FOREVER,
    root: `${root}/assets`,
    prefix: '/assets/',
    preCompressed: true,
  });
  await app.register(fastifyStatic, {
    root,
    wildcard: false,
    globIgnore: ['assets/**'],
    maxAge: '1d',
    decorateReply: false,
  });
}
