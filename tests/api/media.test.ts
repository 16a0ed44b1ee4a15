import { readdir, readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { expect } from 'vitest';
import { multipart } from '../support/http.ts';
import { clip, photo } from '../support/media.ts';
import { test } from '../support/site-test.ts';
import { LISTING } from '../support/site.ts';

const send = (site, as, content, name) =>
  site.call('POST /api/media', { as, body: multipart({ file: new File([content], name) }) });
const cutOff = (content) => content.subarray(0, Math.floor(content.length * 0.7));
/** The MP4 clip with its index before the film, so that a part of it can still be read. */
const indexFirst = () => readFile(new URL('../support/files/clip-index-first.mp4', import.meta.url));

async function leftovers({ ctx }) {
  const rows = ['listings', 'media', 'idempotency_keys'].map((table) =>
    ctx.db.selectFrom(table).selectAll().execute(),
  );
  const folders = [];
  for await (const name of ctx.storage.folders()) folders.push(name);
  return (await Promise.all([folders, readdir(ctx.scratchDir), ...rows])).flat();
}

test('a portrait photo is served upright, in several widths, without its metadata', async ({
  site,
  agent,
}) => {
  const red = { create: { width: 500, height: 700, channels: 3, background: 'red' } };
  const original = await sharp({ create: { width: 1000, height: 700, channels: 3, background: 'blue' } })
    .composite([{ input: red, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '6/1 26/1 0/1' } })
    .jpeg()
    .toBuffer();
  expect(await sharp(original).metadata()).toMatchObject({ orientation: 6, exif: expect.any(Buffer) });
  const { body } = await send(site, agent, original, 'misnamed.txt');
  expect(body).toMatchObject({ type: 'image', width: 700, height: 1000 });
  const sources = body.srcset.split(', ').map((source) => source.split(' '));
  expect(sources.length).toBeGreaterThan(1);
  for (const [url, width] of sources) {
    const { bytes, headers } = await site.call(`GET ${url}`);
    expect(headers.get('cache-control')).toContain('immutable');
    const metadata = await sharp(bytes).metadata();
    expect([`${metadata.width}w`, metadata.exif, metadata.xmp]).toEqual([width, undefined, undefined]);
    // The left half, which is red, has become the top.
    const [topRightRed] = await sharp(bytes)
      .extract({ left: metadata.width - 1, top: 0, width: 1, height: 1 })
      .raw()
      .toBuffer();
    expect(topRightRed).toBeGreaterThan(200);
  }
});

test('grey, CMYK, transparent, 16-bit and very thin photos are accepted', async ({ site, agent }) => {
  const plain = await photo();
  for (const variant of [
    sharp(plain).toColourspace('b-w').jpeg(),
    sharp(plain).toColourspace('cmyk').jpeg(),
    sharp(plain).ensureAlpha(0.5).png(),
    sharp(plain).toColourspace('rgb16').png(),
    sharp(plain).resize(4000, 1, { fit: 'fill' }).webp(),
  ]) {
    const { status, body } = await send(site, agent, await variant.toBuffer(), 'photo');
    expect([status, body.colour]).toEqual([201, expect.stringMatching(/^#[0-9a-f]{6}$/)]);
  }
});

test('an unusable file is refused by name, and leaves no row and no file', async ({ site, agent }) => {
  for (const [name, content, reason] of [
    ['logo.jpg', '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>', 'is not a photo'],
    ['survey.pdf', '%PDF-1.7\n', 'is not a photo'],
    ['ilé.jpg', '', 'is empty'],
    ['cut.jpg', cutOff(await photo(1)), 'is damaged or cut off'],
    [
      'cut.png',
      cutOff(
        await sharp(await photo(1))
          .png()
          .toBuffer(),
      ),
      'is damaged or cut off',
    ],
    ['cut.mp4', cutOff(await clip('mp4')), 'is damaged or cut off'],
    ['cut-index-first.mp4', cutOff(await indexFirst()), 'is damaged or cut off'],
    ['cut.webm', cutOff(await clip('webm')), 'is damaged or cut off'],
    [
      'huge.jpg',
      Buffer.concat([await photo(1), Buffer.alloc(40 * 1024 * 1024)]),
      'is larger than the limit of 40 MB',
    ],
  ]) {
    const body = multipart({
      ...LISTING,
      media: [new File([await photo()], 'good.jpg'), new File([content], name)],
    });
    const answer = await site.call('POST /api/properties', { as: agent, body });
    expect
      .soft([answer.status, answer.body.fields?.media])
      .toEqual([400, expect.stringContaining(`"${name}" ${reason}`)]);
  }
  expect(await leftovers(site)).toEqual([]);
});

test('a save that fails before or inside its transaction leaves no row and no file', async ({
  site,
  agent,
}) => {
  const media = [new File([await photo()], 'a.jpg'), new File([await clip('mp4')], 'b.mp4')];
  for (const fault of [{ price: '0' }, { agent_id: '999' }, { media: [...media, '0'.repeat(20)] }]) {
    const body = multipart({ ...LISTING, media, ...fault });
    const answer = await site.call('POST /api/properties', {
      as: agent,
      body,
      headers: { 'idempotency-key': 'k' },
    });
    expect(answer.status).toBe(400);
    expect(await leftovers(site)).toEqual([]);
  }
});

test('a whole MP4 with its index first is accepted', async ({ site, agent }) => {
  expect((await send(site, agent, await indexFirst(), 'tour.mp4')).status).toBe(201);
});

test.for(['mp4', 'webm'])(
  '%s loses its location and is served in ranges',
  async (extension, { site, agent }) => {
    const original = await clip(extension);
    const location = /loci|©xyz|location/i;
    expect(original.toString('latin1')).toMatch(location);
    const { body } = await send(site, agent, original, 'tour');
    expect(body.type).toBe('video');
    const whole = await site.call(`GET ${body.url}`);
    expect(whole.headers.get('content-type')).toBe(`video/${extension}`);
    expect(whole.bytes.toString('latin1')).not.toMatch(location);
    expect(whole.bytes.length).toBeGreaterThan(original.length * 0.8);
    const part = await site.call(`GET ${body.url}`, { headers: { range: 'bytes=100-199' } });
    expect([part.status, part.bytes]).toEqual([206, whole.bytes.subarray(100, 200)]);
    expect((await site.call(`GET ${body.url}`, { headers: { range: 'bytes=9999999-' } })).status).toBe(416);
    expect(await readdir(site.ctx.scratchDir)).toEqual([]);
  },
);
