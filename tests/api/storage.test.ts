import { randomBytes } from 'node:crypto';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readConfig } from '../../src/platform/config.ts';
import { s3Storage } from '../../src/platform/storage/s3-storage.ts';
import { folderStorage } from '../../src/platform/storage/storage.ts';
import { startMinio, withoutMinio } from '../support/minio.ts';

let folder, minio;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'ulo-test-'));
  if (!withoutMinio) minio = await startMinio();
});
afterAll(() => Promise.all([minio?.close(), rm(folder, { recursive: true })]));

const inBucket = (env, prefix = 'site') => s3Storage(readConfig(env).s3, { bucket: env.S3_BUCKET, prefix });
async function all(items) {
  const found = [];
  for await (const item of items) found.push(item.key ?? item);
  return found.sort();
}

function behavesAsStorage(make) {
  test('files are kept, read in part, listed and removed', async () => {
    const storage = await make();
    expect(await all(storage.list())).toEqual([]);
    for (const key of ['a/1.jpg', 'a/deep/2.jpg', 'ab/3.jpg', 'top'])
      await storage.put(key, Buffer.from(key));
    expect(await all(storage.list())).toEqual(['a/1.jpg', 'a/deep/2.jpg', 'ab/3.jpg', 'top']);
    expect(await all(storage.folders())).toEqual(['a', 'ab']);
    expect(await storage.stat('top')).toEqual({ key: 'top', size: 3, modified: expect.any(Date) });
    const part = await storage.open('a/1.jpg', { start: 2, end: 4 });
    expect([part.size, String(await buffer(part))]).toEqual([3, '1.j']);

    await storage.removeFolder('a');
    for (const key of ['top', 'top']) await storage.remove(key);
    expect(await all(storage.list())).toEqual(['ab/3.jpg']);
    expect([await storage.stat('top'), await storage.lastChange('a')]).toEqual([undefined, undefined]);
    await expect(storage.open('top')).rejects.toMatchObject({ code: 'ENOENT' });
  });

  test.each([0, 17_000_001])('a file of %i bytes comes back the same', async (size) => {
    const [storage, bytes, path] = [await make(), randomBytes(size), join(folder, 'source')];
    await writeFile(path, bytes);
    await storage.put('a/film', { path });
    expect((await readFile(await storage.localPath('a/film', join(folder, 'copy')))).equals(bytes)).toBe(
      true,
    );
  });
}

describe('in a folder', () => behavesAsStorage(async () => folderStorage(await mkdtemp(join(folder, 's')))));

describe.skipIf(withoutMinio)('in a bucket', () => {
  behavesAsStorage(async () => inBucket(await minio.bucket()));

  test('a wrong key or bucket is named', async () => {
    const env = await minio.bucket();
    const put = (change) => inBucket({ ...env, ...change }).put('a', Buffer.from('a'));
    await expect(put({ S3_SECRET_ACCESS_KEY: 'wrong' })).rejects.toThrow('check S3_ACCESS_KEY_ID');
    await expect(put({ S3_BUCKET: 'absent' })).rejects.toThrow('its bucket does not exist');
  });

  test('a store that is stopped or frozen is unavailable, until it is back', async () => {
    const storage = inBucket(await minio.bucket());
    await storage.put('a', Buffer.from('kept'));
    const unavailable = { fault: 'storage_down', message: expect.stringContaining('cannot be reached') };
    await minio.freeze();
    await expect(storage.read('a')).rejects.toMatchObject(unavailable);
    await minio.stop();
    await expect(storage.stat('a')).rejects.toMatchObject(unavailable);
    await minio.start();
    expect(String(await storage.read('a'))).toBe('kept');
  });
});

test('S3 settings that are given in part are refused by name', () => {
  const env = {
    S3_BUCKET: 'homes',
    S3_ENDPOINT: 'http://127.0.0.1:9000/',
    S3_ACCESS_KEY_ID: 'key',
    S3_SECRET_ACCESS_KEY: 'secret',
  };
  expect(readConfig(env).s3).toMatchObject({ endpoint: 'http://127.0.0.1:9000', prefix: 'ulo' });
  for (const name of Object.keys(env))
    expect(() => readConfig({ ...env, [name]: '' })).toThrow(`${name} must be set when`);
  expect(() => readConfig({ ...env, S3_BUCKET: 's3://homes' })).toThrow('S3_BUCKET must be');
  expect(() => readConfig({ ...env, S3_PREFIX: '../other' })).toThrow('S3_PREFIX must be');
  expect(readConfig({ ...env, S3_BUCKET: '', BACKUP_TO: 's3://copies' }).s3.bucket).toBeUndefined();
});
