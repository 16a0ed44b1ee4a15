import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import which from 'which';
import { readConfig } from '../../src/platform/config.ts';
import { s3Caller } from '../../src/platform/storage/s3-client.ts';
import { freeze } from './freeze.ts';

const program = which.sync(process.env.MINIO_PATH || 'minio', { nothrow: true });

/** For `describe.skipIf`. Under CI=true, tests that need MinIO fail without it instead. */
export const withoutMinio = !program && process.env.CI !== 'true';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A MinIO of the caller's own, on loopback. With a region, it takes no other. Call `close` at the end. */
export async function startMinio(region) {
  if (!program) throw new Error('MinIO is not on PATH or in MINIO_PATH');
  const folder = await mkdtemp(join(tmpdir(), 'ulo-minio-'));
  const address = `127.0.0.1:${await freePort()}`;
  const keys = {
    S3_ENDPOINT: `http://${address}`,
    S3_REGION: region ?? 'us-east-1',
    S3_ACCESS_KEY_ID: 'ulo-test',
    S3_SECRET_ACCESS_KEY: randomBytes(16).toString('hex'),
  };
  const call = s3Caller(readConfig({ ...keys, S3_BUCKET: 'unused' }).s3);
  let child, ended;

  /** After `stop`, it comes back on the same port with the same objects. */
  async function start() {
    if (child) return;
    const env = {
      HOME: folder,
      MINIO_ROOT_USER: keys.S3_ACCESS_KEY_ID,
      MINIO_ROOT_PASSWORD: keys.S3_SECRET_ACCESS_KEY,
      ...(region && { MINIO_SITE_REGION: region }),
      MINIO_UPDATE: 'off',
      MINIO_BROWSER: 'off',
    };
    const args = ['server', '--quiet', '--address', address, join(folder, 'data')];
    child = spawn(program, args, {
      env: { PATH: process.env.PATH, ...env },
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    ended = once(child, 'close');
    let errors = '';
    child.stderr.on('data', (chunk) => (errors += chunk));
    while (!(await call((s3, options) => s3.listBuckets({}, options)).catch(() => false))) {
      if (child.exitCode !== null) throw new Error(`MinIO ended: ${errors}`);
      await pause(100);
    }
  }

  async function stop() {
    child?.kill('SIGKILL');
    await ended;
    child = undefined;
  }

  await start();
  return {
    start,
    stop,
    call,
    /** Connections are still accepted, and nothing is answered. */
    freeze: () => freeze(child.pid),
    /** Makes a private bucket, and gives the S3_* settings of a site that uses it. */
    async bucket(name = `ulo-${randomBytes(6).toString('hex')}`) {
      await call((s3, options) => s3.createBucket({ Bucket: name }, options));
      return { ...keys, S3_BUCKET: name };
    },
    async close() {
      await stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}
