import { expect } from 'vitest';
import { multipart } from '../support/http.ts';
import { photo } from '../support/media.ts';
import { test } from '../support/site-test.ts';
import { LISTING } from '../support/site.ts';

const photos = (...seeds) =>
  Promise.all(seeds.map(async (seed) => new File([await photo(seed)], 'image.jpg')));
const editor =
  (site, as, { id }) =>
  (method, body) =>
    site.call(`${method} /api/properties/${id}`, { as, body });
const OPTIONAL = {
  status: 'For Rent',
  price_basis: 'month',
  property_type: 'duplex',
  bedrooms: 4,
  area: 'Ikate',
  features: ['Gym'],
  availability: 'reserved',
};

test('an update keeps what it leaves out; only PUT needs the required fields', async ({ site, agent }) => {
  const listing = await site.listing(agent, OPTIONAL);
  const send = editor(site, agent, listing);
  const kept = { ...listing, updated_at: expect.any(String) };
  expect((await send('PATCH', { price: '1,250,000' })).body).toEqual({
    ...kept,
    price: 1_250_000,
    version: 2,
  });
  expect((await send('PUT', multipart(LISTING))).body).toEqual({ ...kept, version: 3 });
  expect(Object.keys((await send('PUT', { price: '5m' })).body.fields).sort()).toEqual([
    'city',
    'country',
    'description',
    'location',
    'size',
    'state',
    'title',
  ]);
  const cleared = await send('PATCH', multipart({ bedrooms: '', area: '', features: '' }));
  expect(cleared.body).toMatchObject({ bedrooms: null, area: null, features: [] });
});

test('sending back a property as it was read changes nothing', async ({ site, agent }) => {
  for (const size of ['50x100', '650 sqm', '2 acres', '1234']) {
    const listing = await site.listing(agent, { ...OPTIONAL, size });
    const { body } = await editor(site, agent, listing)('PUT', listing);
    expect(body).toEqual(listing);
  }
});

test('the description, size and last photo cannot be removed', async ({ site, agent }) => {
  const send = editor(site, agent, await site.listing(agent));
  expect((await send('PATCH', { title: '', description: '', size: null, media: [] })).body.fields).toEqual({
    title: 'title is required',
    description: 'description is required',
    size: 'size is required',
    media: 'At least one photo or video is required',
  });
});

test('only the creator, the agent or an administrator changes a property', async ({ site, agent, admin }) => {
  const [handler, stranger] = [await site.account(), await site.account()];
  const listing = await site.listing(agent, { agent_id: handler.agentId });
  for (const method of ['PUT', 'PATCH', 'DELETE']) {
    expect((await editor(site, undefined, listing)(method, LISTING)).status).toBe(401);
    expect((await editor(site, stranger, listing)(method, LISTING)).status).toBe(403);
  }
  expect((await site.call(`GET /properties/edit/${listing.id}`, { as: stranger })).status).toBe(403);
  for (const as of [agent, handler, admin])
    expect((await editor(site, as, listing)('PUT', LISTING)).status).toBe(200);
  expect((await editor(site, handler, listing)('DELETE')).status).toBe(204);
  for (const method of ['GET', 'PATCH', 'DELETE'])
    expect((await editor(site, admin, listing)(method)).status).toBe(404);
});

test('of two edits to the same version one wins; edits without a version are merged', async ({
  site,
  agent,
}) => {
  const send = editor(site, agent, await site.listing(agent));
  const rivals = await Promise.all(['1m', '2m'].map((price) => send('PATCH', { price, version: 1 })));
  expect(rivals.map(({ status }) => status).sort()).toEqual([200, 409]);
  await Promise.all([send('PATCH', { bedrooms: 2 }), send('PATCH', { bathrooms: 3 })]);
  const { price } = rivals.find(({ status }) => status === 200).body;
  expect((await send('GET')).body).toMatchObject({ price, bedrooms: 2, bathrooms: 3, version: 4 });
});

test('drafts and withdrawn properties are hidden from visitors', async ({ site, agent }) => {
  const bare = { description: undefined, size: undefined, media: undefined };
  const place = { state: 'Delta', city: 'Okpanam', title: 'Hidden gem' };
  const draft = await site.listing(agent, { ...bare, ...place, availability: 'draft' });
  const withdrawn = await site.listing(agent, place);
  await editor(site, agent, withdrawn)('PATCH', { availability: 'withdrawn' });
  expect((await editor(site, agent, draft)('PATCH', { price: '9m' })).status).toBe(200);
  for (const { id } of [draft, withdrawn]) {
    for (const path of [`/api/properties/${id}`, `/properties/${id}`]) {
      expect((await site.call(`GET ${path}`)).status).toBe(404);
      expect((await site.call(`GET ${path}`, { as: agent })).status).toBe(200);
    }
  }
  for (const path of ['/', '/properties?state=delta', '/api/search?availability=all'])
    expect((await site.call(`GET ${path}`)).text).not.toMatch(/Hidden gem|Okpanam/);
  expect((await site.call('GET /api/properties', { as: agent })).body).toEqual([]);
  expect((await site.call('GET /api/properties?availability=draft', { as: agent })).body).toMatchObject([
    { id: draft.id },
  ]);
});

test('media keep their order, are told apart by content, and can be reordered', async ({ site, agent }) => {
  const body = multipart({ ...LISTING, media: await photos(1, 2, 1, 3) });
  const listing = (await site.call('POST /api/properties', { as: agent, body })).body;
  const send = editor(site, agent, listing);
  const [a, b, c] = listing.media;
  expect(new Set(listing.media.map(({ colour }) => colour)).size).toBe(3);
  expect((await send('PATCH', { price: '50m' })).body.media).toEqual([a, b, c]);
  const added = (await send('PUT', multipart({ ...LISTING, media: await photos(2, 4) }))).body.media;
  expect(added).toEqual([a, b, c, expect.objectContaining({ type: 'image' })]);
  const mixed = multipart({ media: [c.url, ...(await photos(1)), b.id] });
  expect((await send('PATCH', mixed)).body.media).toEqual([c, a, b]);
});

test('deleting one of two properties that share a photo leaves the other with it', async ({
  site,
  agent,
}) => {
  const [first, second] = [await site.listing(agent), await site.listing(agent)];
  await editor(site, agent, first)('DELETE');
  expect((await editor(site, agent, second)('GET')).body.media).toEqual(first.media);
  expect((await site.call(`GET ${first.media[0].url}`)).status).toBe(200);
});
