import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { join } from 'node:path';
import { expect } from 'vitest';
import { MAX_VIDEO_BYTES } from '../../src/features/media/limits.ts';
import { DAY, HOUR } from '../../src/lib/dates.ts';
import { buildApp } from '../../src/server/app.ts';
import { clip, longClip } from '../support/media.ts';
import { test } from '../support/site-test.ts';

const TUS = { 'tus-resumable': '1.0.0' };
const folder = (site) => join(site.ctx.config.dataDir, 'uploads');
const pieces = (site) => readdir(folder(site)).catch(() => []);
const rows = (site) => site.ctx.db.selectFrom('uploads').selectAll().execute();
const patchHeaders = (offset) => ({
  ...TUS,
  'upload-offset': offset,
  'content-type': 'application/offset+octet-stream',
});

function create(site, as, size, headers = {}) {
  const metadata = `filename ${Buffer.from('Ìkòyí tour.mp4').toString('base64')}`;
  return site.call('POST /api/uploads', {
    as,
    headers: { ...TUS, 'upload-length': size, 'upload-metadata': metadata, ...headers },
  });
}
const begin = async (site, as, size) => (await create(site, as, size)).headers.get('location');
const head = (site, as, path) => site.call(`HEAD ${path}`, { as, headers: TUS });
const finish = (site, as, path) =>
  site.call('POST /api/media', { as, body: { upload_id: path.split('/').at(-1) } });
async function patch(site, as, path, offset, body) {
  return (await site.call(`PATCH ${path}`, { as, headers: patchHeaders(offset), body })).status;
}

test('an upload resumes where its connection dropped, and becomes one video', async ({ site, agent }) => {
  const bytes = await longClip(3 * 1024 * 1024);
  const [PIECE, CUT] = [2 * 1024 * 1024, 2 * 1024 * 1024 + 9000];
  const path = await begin(site, agent, bytes.length);
  expect(path).toMatch(/^\/api\/uploads\/[\w-]+$/);
  const headers = { ...patchHeaders(0), cookie: `token=${agent.token}`, 'content-length': bytes.length };
  const dropped = request(site.url + path, { method: 'PATCH', headers }).on('error', () => undefined);
  dropped.write(bytes.subarray(0, PIECE));
  const received = () => expect.poll(async () => (await rows(site))[0].received, { timeout: 20_000 });
  await received().toBe(PIECE);
  await new Promise((resolve) => dropped.write(bytes.subarray(PIECE, CUT), resolve));
  // Answered only after the server has read what was sent before it.
  await site.call('GET /api/properties');
  dropped.destroy();
  await received().toBe(CUT);

  expect((await head(site, agent, path)).headers.get('upload-offset')).toBe(String(CUT));
  const early = await finish(site, agent, path);
  expect([early.status, early.body.error]).toEqual([
    409,
    expect.stringContaining('"Ìkòyí tour.mp4" is not complete'),
  ]);
  expect(await patch(site, agent, path, 0, bytes)).toBe(409);
  expect(await patch(site, agent, path, CUT, bytes.subarray(CUT))).toBe(204);
  expect((await site.call(`GET ${path}`, { as: agent })).status).toBe(404);

  const [first, overlapping] = await Promise.all([finish(site, agent, path), finish(site, agent, path)]);
  expect([first.status, first.body.type, first.body.warning]).toEqual([201, 'video', null]);
  expect(overlapping.body).toEqual(first.body);
  expect((await finish(site, agent, path)).body).toEqual(first.body);
  expect(await pieces(site)).toEqual([]);
});

test('only staff upload, from this site, and each upload is its creator’s alone', async ({
  site,
  agent,
  admin,
}) => {
  const unapproved = await site.account();
  await site.ctx.db.updateTable('users').set({ status: 'pending' }).where('id', '=', unapproved.id).execute();
  for (const as of [undefined, unapproved]) expect((await create(site, as, 3)).status).toBe(401);
  const cookie = `token=${agent.token}`;
  expect((await create(site, undefined, 3, { cookie, origin: 'https://other.example' })).status).toBe(403);
  expect(await rows(site)).toEqual([]);

  const path = (await create(site, undefined, 3, { cookie, origin: site.url })).headers.get('location');
  for (const [as, status] of [
    [undefined, 401],
    [unapproved, 401],
    [await site.account(), 404],
    [admin, 404],
  ]) {
    expect((await head(site, as, path)).status).toBe(status);
    expect(await patch(site, as, path, 0, 'abc')).toBe(status);
    expect((await site.call(`DELETE ${path}`, { as, headers: TUS })).status).toBe(status);
    expect((await finish(site, as, path)).status).toBe(status);
  }
  expect((await head(site, agent, path)).headers.get('upload-offset')).toBe('0');
  await patch(site, agent, path, 0, 'ab');
  expect((await site.call(`DELETE ${path}`, { as: agent, headers: TUS })).status).toBe(204);
  expect([await rows(site), await pieces(site)]).toEqual([[], []]);
});

test('a bad upload is refused with the reason, and leaves no bytes', async ({ site, agent }) => {
  const large = await create(site, agent, MAX_VIDEO_BYTES + 1);
  expect([large.status, large.body.error]).toEqual([
    413,
    '"Ìkòyí tour.mp4" is larger than the limit of 250 MB for a video',
  ]);
  expect((await create(site, agent, '-1')).status).toBe(400);
  expect((await create(site, agent, 3, { 'upload-metadata': 'filename a b' })).status).toBe(400);
  expect((await create(site, agent, 3, { 'tus-resumable': '' })).status).toBe(412);
  await expect.poll(() => rows(site), { timeout: 20_000 }).toEqual([]);
  for (const [upload_id, status] of [
    ['../ulo.sqlite', 404],
    [`${agent.id}-${'0'.repeat(32)}`, 404],
    [7, 400],
  ])
    expect((await site.call('POST /api/media', { as: agent, body: { upload_id } })).status).toBe(status);

  const path = await begin(site, agent, 5);
  expect(await patch(site, agent, path, 0, 'hello, and more')).toBe(413);
  await patch(site, agent, path, 0, 'hello');
  for (const { status, body } of [await finish(site, agent, path), await finish(site, agent, path)])
    expect([status, body.error]).toEqual([400, expect.stringMatching(/^"Ìkòyí tour.mp4" is not a photo/)]);
  expect(await pieces(site)).toEqual([]);
});

test('unfinished uploads are bounded for each person, give way when idle, and expire', async ({
  site,
  agent,
  admin,
}) => {
  const tries = await Promise.all(Array.from({ length: 10 }, () => create(site, agent, MAX_VIDEO_BYTES)));
  expect(tries.filter(({ status }) => status === 201)).toHaveLength(8);
  expect(tries.find(({ status }) => status === 413).body.error).toContain('60 files or 2000 MB');
  const other = await begin(site, admin, 3);
  await patch(site, admin, other, 0, 'ab');

  site.skip(2 * HOUR);
  expect((await create(site, agent, MAX_VIDEO_BYTES)).status).toBe(201);
  await site.runJobs();
  expect([(await rows(site)).length, (await pieces(site)).length]).toEqual([9, 1]);
  site.skip(DAY);
  await site.runJobs();
  expect([await rows(site), await pieces(site)]).toEqual([[], []]);
  expect((await head(site, admin, other)).status).toBe(404);
});

test('an upload that an earlier release left on disk goes on from where it was', async ({ site, agent }) => {
  const bytes = await clip('mp4');
  const [id, refused] = ['a', 'b'].map((letter) => `${agent.id}-${letter.repeat(32)}`);
  const files = {
    [id]: bytes.subarray(0, 9000),
    [`${id}.json`]: JSON.stringify({ id, size: bytes.length, offset: 0, metadata: { filename: 'tour.mp4' } }),
    [`${refused}.outcome`]: JSON.stringify({ refusal: '"notes.txt" is not a photo' }),
  };
  await mkdir(folder(site), { recursive: true });
  for (const [name, content] of Object.entries(files)) await writeFile(join(folder(site), name), content);
  await (await buildApp(site.ctx)).close();

  const path = `/api/uploads/${id}`;
  expect((await head(site, agent, path)).headers.get('upload-offset')).toBe('9000');
  expect(await patch(site, agent, path, 9000, bytes.subarray(9000))).toBe(204);
  expect((await finish(site, agent, path)).body.type).toBe('video');
  expect((await finish(site, agent, refused)).body.error).toBe('"notes.txt" is not a photo');
  expect(await pieces(site)).toEqual([]);
});

test('an upload whose pieces are lost must be sent again', async ({ site, agent }) => {
  const path = await begin(site, agent, 5);
  await patch(site, agent, path, 0, 'hello');
  for (const key of await pieces(site)) await site.ctx.incoming.uploads.remove(key);
  expect((await finish(site, agent, path)).body.error).toContain('send the file again');
  expect((await head(site, agent, path)).status).toBe(404);
});
