import { expect } from 'vitest';
import { multipart } from '../support/http.ts';
import { photo } from '../support/media.ts';
import { test } from '../support/site-test.ts';
import { LISTING } from '../support/site.ts';

const cover = async (seed = 1) => new File([await photo(seed)], 'image.jpg');

test('a multipart form with the required fields creates a property with the defaults', async ({
  site,
  agent,
}) => {
  const body = multipart({ ...LISTING, media: await cover(), features: ['WiFi', 'pool', 'WiFi'] });
  const created = await site.call('POST /api/properties', { as: agent, body });
  expect(created.status).toBe(201);
  expect(created.body).toMatchObject({
    title: LISTING.title,
    price: 45_000_000,
    currency: 'NGN',
    price_basis: 'total',
    status: 'For Sale',
    property_type: 'house',
    availability: 'available',
    bedrooms: null,
    bathrooms: null,
    size_sqm: 120,
    plot_size: 1291.67,
    features: ['WiFi', 'Pool'],
    agent_id: agent.agentId,
    agent_name: 'Test Person 1',
    media: [{ type: 'image' }],
  });
  const read = await site.call(`GET ${created.headers.get('location')}`);
  expect(read.body).toEqual({ ...created.body, editable: false, private_notes: undefined });
});

test('values are read as people type them', async ({ site, agent }) => {
  for (const [typed, read] of [
    [{ status: 'For Rent' }, { price_basis: 'year' }],
    [
      { status: 'rent', price: '150k/month' },
      { price: 150_000, price_basis: 'month' },
    ],
    [{ price: '$ 2,000,000' }, { price: 2_000_000, currency: 'USD' }],
    [{ price: '3b' }, { price: 3_000_000_000 }],
    [{ price: 100 }, { price: 100 }],
    [{ size: 5000 }, { plot_size: 5000, size_sqm: 464.5 }],
    [{ size: '50x100' }, { plot_size: 5000, size_sqm: 464.5 }],
    [{ size: '650', size_unit: 'sqm' }, { size_sqm: 650 }],
    [{ size: '', size_not_measured: 'on' }, { plot_size: null }],
    [{ state: 'abuja', city: 'Garki' }, { state: 'FCT' }],
    [{ sub_type: 'mini_flat' }, { property_type: 'apartment' }],
    [
      { bedrooms: '12', bathrooms: 0 },
      { bedrooms: 12, bathrooms: 0 },
    ],
    [{ title: ' Ọ̀ṣun\u0000 <b>view</b> 🏠 ' }, { title: 'Ọ̀ṣun <b>view</b> 🏠' }],
  ]) {
    expect(await site.listing(agent, typed), JSON.stringify(typed)).toMatchObject(read);
  }
});

test('one answer names every missing field', async ({ site, agent }) => {
  for (const body of [{}, multipart({ title: '  ', price: '', media: new File([], '') })]) {
    const answer = await site.call('POST /api/properties', { as: agent, body });
    expect(answer.status).toBe(400);
    expect(answer.body.fields).toEqual({
      ...Object.fromEntries(Object.keys(LISTING).map((name) => [name, `${name} is required`])),
      media: 'At least one photo or video is required',
    });
  }
});

test('a bad value is refused under its own field, with the reason', async ({ site, agent }) => {
  const { media } = await site.listing(agent);
  for (const [field, value, reason] of [
    ['price', 0, /^must be greater than 0$/],
    ['price', -5, /^must be greater than 0$/],
    ['price', 1, /^must be at least 100$/],
    ['price', '99', /^must be at least 100$/],
    ['price', '45mm', /amount|price/],
    ['price', 1e30, /at most|too large/],
    ['price', '2.5m per annum', /cannot be per year when the status is For Sale/],
    ['price_basis', 'month', /must be one of: total/],
    ['description', 'Nice', /^description must be at least 5 characters$/],
    ['location', 'VI', /^location must be at least 5 characters$/],
    ['title', 'x'.repeat(201), /at most 200 characters/],
    ['title', ['a', 'b'], /must be given once/],
    ['state', 'Texas', /36 states/],
    ['city', '???', /name of a place/],
    ['size', 'big', /size|sqm/],
    ['status', 'Sold', /must be one of: For Sale, For Rent/],
    ['property_type', 'castle', /must be one of: apartment/],
    ['features', ['WiFi', 'Moat'], /must be one of: WiFi/],
    ['bedrooms', 2.5, /whole number/],
    ['bathrooms', -1, /whole number/],
    ['agent_id', 999, /No current agent/],
    ['media', ['photo.jpg'], /^Value must be a file$/],
    ['media', [{ path: 'package.json', name: 'a.jpg', bytes: 9 }], /^Value must be a file$/],
    ['media', ['0'.repeat(20)], /no longer stored/],
    ['media', [], /^At least one photo or video is required$/],
  ]) {
    const body = { ...LISTING, media, [field]: value };
    const answer = await site.call('POST /api/properties', { as: agent, body });
    expect
      .soft([answer.status, answer.body.fields], `${field} ${value}`)
      .toEqual([400, { [field]: expect.stringMatching(reason) }]);
  }
  expect((await site.call('GET /api/properties')).body).toHaveLength(1);
});

test('an idempotency key matches only the same caller and content', async ({ site, agent, admin }) => {
  const create = async (as, key, fields = {}) => {
    const body = multipart({ ...LISTING, media: await cover(), ...fields });
    const answer = await site.call('POST /api/properties', { as, body, headers: { 'idempotency-key': key } });
    expect(answer.status).toBe(201);
    return answer.body.id;
  };
  const simultaneous = await Promise.all([1, 2, 3, 4].map(() => create(agent, 'one')));
  expect(new Set([...simultaneous, await create(agent, 'one')]).size).toBe(1);
  await create(agent, 'two');
  await create(admin, 'one');
  await create(agent, 'one', { price: '46m' });
  await create(agent, 'one', { media: await cover(2) });
  expect((await site.call('GET /api/properties')).body).toHaveLength(5);
});

test('tapping Create twice in the form makes one property', async ({ site, agent }) => {
  const body = multipart({ ...LISTING, media: await cover(), idempotency_key: 'tap' });
  const answers = await Promise.all([1, 2].map(() => site.call('POST /properties/new', { as: agent, body })));
  expect(answers.map(({ status }) => status)).toEqual([303, 303]);
  expect((await site.call('GET /api/properties')).body).toHaveLength(1);
});

test('a refused form comes back with what was typed and the chosen photo', async ({ site, agent }) => {
  const body = multipart({ ...LISTING, title: 'Kept title', price: '0', media: await cover() });
  const { status, text } = await site.call('POST /properties/new', { as: agent, body });
  expect(status).toBe(400);
  expect(text).toContain('value="Kept title"');
  expect(text).toContain('must be greater than 0');
  expect(text).toMatch(/\/media\/[0-9a-f]{20}\//);
  expect((await site.call('GET /api/properties')).body).toEqual([]);
});
