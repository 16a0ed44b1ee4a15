import { expect } from 'vitest';
import { fittingWish, readWish } from '../../src/features/search/wish.server.ts';
import { parseQuery } from '../../src/features/search/query.ts';
import { test } from '../support/site-test.ts';

const flat = { status: 'rent', property_type: 'apartment' };
const land = { property_type: 'land', city: 'Epe' };
const payment_plans = [{ months: 12, price: '50m', deposit: '5m' }];
const CATALOGUE = {
  A: { property_type: 'duplex', city: 'Ajah', title: 'Duplex not in Ajah traffic', features: ['Pool'] },
  B: { property_type: 'duplex', price: '60m', title: 'Luxury offer', description: 'It has a cinema.' },
  C: { ...flat, city: 'Yaba', bedrooms: 2, price: '2.5m', fees: [{ kind: 'agency', percent: 10 }] },
  D: {
    ...flat,
    bedrooms: 3,
    price: '2.9m',
    fees: [{ kind: 'agency', percent: 10 }],
    features: ['Furnished'],
  },
  E: {
    ...flat,
    bedrooms: 4,
    price: '120k',
    price_basis: 'night',
    location: '15B Hotel Road, off Ikoyi Club',
  },
  F: { ...land, title: 'Land with C of O', payment_plans },
  G: { ...land, title: 'Land with C of O in process', location: 'Plot 1004' },
  H: { ...land, title: 'Land, no C of O yet', payment_plans, price_on_request: true },
  I: { ...land, state: 'Delta', city: 'Asaba', title_documents: [{ kind: 'gazette', status: 'claimed' }] },
  J: { ...land, availability: 'draft', title: 'Hidden observatory', location: '7 Quorbin Close' },
};

async function publish(site, agent) {
  const ids = {};
  for (const [letter, fields] of Object.entries(CATALOGUE)) {
    const plain = { title: 'Offer', description: 'See it today.', location: 'Main gate' };
    ids[letter] = (await site.listing(agent, { ...plain, ...fields })).id;
  }
  const letters = (found) => found.map((id) => Object.keys(ids).find((letter) => ids[letter] === id));
  const inOrder = async (params, as) => {
    const { body } = await site.call(`GET /api/search?${new URLSearchParams(params)}`, { as });
    return letters(body.map(({ id }) => id));
  };
  const find = async (params, as) => (await inOrder(params, as)).sort().join('');
  return { ids, letters, inOrder, find };
}

const SENTENCES = {
  'duplex not in ajah': 'B',
  'duplex without pool': 'B',
  'outside lagos': 'I',
  'unfurnished flat': 'CE',
  'land with c of o': 'F',
  'c of o': 'F',
  'land with c of o or gazette': 'FI',
  'land with c of o and gazette': '',
  '2 bed or 3 bed flat': 'CD',
  '2 or 4 bed flat': 'CE',
  'shortlet under 150k': 'E',
  'shortlet under 100k': '',
  'newly built luxury duplex': 'AB',
  'duplex with cinema': 'B',
  'land with payment plan': 'F',
  'flat under 3m total package': 'C',
  'flat on the mainland': 'C',
  'flat on the island': 'DE',
  'i need accommodation in yaba': 'C',
  'Plot 1004': 'G',
  '15B Hotel Road, off Ikoyi Club, Lekki, Lagos State': 'E',
};

test('a search, and an alert for it, find what the sentence asks for', async ({ site, agent }) => {
  const { ids, letters, find } = await publish(site, agent);
  for (const [q, expected] of Object.entries(SENTENCES)) {
    expect.soft(await find({ q }), q).toBe(expected);
    const wish = await readWish(site.ctx, parseQuery(new URLSearchParams({ q })));
    expect.soft(letters(await fittingWish(site.ctx, wish, Object.values(ids))).join(''), q).toBe(expected);
  }
  expect(await find({ instalments: 'true' })).toBe('F');
  expect(await find({ q: '7 Quorbin Close, Epe, Lagos', availability: 'all' }, agent)).toBe('J');
});

test('an alert keeps every word that its label promised', async ({ site, agent }) => {
  const { ids, letters, find } = await publish(site, agent);
  const fitting = async (alert) => letters(await fittingWish(site.ctx, alert, Object.values(ids)));
  expect(await fitting({ search: 'q=luxury+duplex', label: '“luxury”, Duplex' })).toEqual(['B']);

  const wish = await readWish(site.ctx, parseQuery(new URLSearchParams('q=duplex+with+helipad')));
  expect(await find(wish.search)).toBe('AB');
  expect([wish.label, await fitting(wish)]).toEqual(['Duplex, “helipad”', []]);
});

test('"cheap" puts the lowest price first, unless an order was chosen', async ({ site, agent }) => {
  const { inOrder } = await publish(site, agent);
  expect(await inOrder('q=cheap duplex')).toEqual(['A', 'B']);
  expect(await inOrder('q=cheap duplex&sortBy=listed_at-desc')).toEqual(['B', 'A']);
  expect(await inOrder('q=cheap duplex&sortBy=price-desc')).toEqual(['B', 'A']);
});

test('the reading names each part, and gives no draft away', async ({ site, agent }) => {
  await publish(site, agent);
  const read = async (q, as) =>
    (await site.call(`GET /api/search/reading?${new URLSearchParams({ q })}`, { as })).body;
  expect(await read('Newly built duplex with cinema, helipad not in Ajah')).toEqual({
    chips: ['Duplex', 'Not in Ajah'],
    words: ['cinema'],
    ignored: ['Newly built', 'helipad'],
  });
  expect(await read('under £5,000')).toEqual({ chips: [], words: [], ignored: ['under £5,000'] });
  expect(await read('')).toEqual({ chips: [], words: [], ignored: [] });
  expect(await read(`${'flat '.repeat(39)}under 15m`)).toMatchObject({
    chips: ['Apartment'],
    ignored: ['under', '15m'],
  });
  expect((await read('aa bb cc dd ee ff gg hh ii jj')).ignored).toEqual(['ii jj']);
  for (const as of [undefined, agent]) {
    expect(await read('land observatory', as)).toEqual({
      chips: ['Land'],
      words: [],
      ignored: ['observatory'],
    });
    expect(await read('observatry', as)).toEqual({ chips: [], words: ['observatry'], ignored: [] });
  }
});

test('the reading names each parameter that the list and the map pass over', async ({ site }) => {
  const ignored = async (params) =>
    (await site.call(`GET /api/search/reading?${new URLSearchParams(params)}`)).body.ignored;
  const triangle = '6.1,6.6;6.3,6.6;6.2,6.8';
  expect(
    await ignored({ polygon: triangle, bounds: '6.10,6.6,6.3,6.8', maxPrice: '5m', state: 'all' }),
  ).toEqual([]);
  expect(
    await ignored({
      q: 'luxury duplex',
      polygon: '6.1,6.6;6.3,6.6',
      bounds: '7,6,6,7',
      amenities: 'pool,moat',
    }),
  ).toEqual(['luxury', 'bounds=7,6,6,7', 'polygon=6.1,6.6;6.3,6.6', 'amenities=moat']);
  const tooMany = Array(34).fill(triangle).join(';');
  expect(await ignored({ polygon: tooMany })).toEqual([`polygon=${tooMany.slice(0, 80)}…`]);
});

test('the page names what it did not apply, and gives it no chip', async ({ site, agent }) => {
  const { ids } = await publish(site, agent);
  const page = async (params, path = '/properties') =>
    (await site.call(`GET ${path}?${new URLSearchParams(params)}`)).text;
  for (const [params, notice] of [
    ['q=under £5,000', 'Not used in this search: “under £5,000”.'],
    ['q=the', 'Not used in this search: “the”.'],
    ['maxPrice=5.5', 'The maximum price “5.5” was not used.'],
    ['minPrice=¥500', 'The minimum price “¥500” was not used.'],
    ['state=narnia', 'The state “narnia” was not used.'],
    ['amenities=moat', 'The amenity “moat” was not used.'],
  ]) {
    const text = await page(params);
    expect.soft(text, params).toContain(notice);
    expect.soft(text, params).not.toContain('Active filters');
    expect.soft(await page(params, '/alerts/new'), params).toContain(notice);
  }
  for (const [params, notice] of [
    ['q=duplex with helipad', 'Not used, since no match mentions it: “helipad”.'],
    ['q=under $5,000', 'We have no dollar rate'],
    ['amenities=pool-moat', 'The amenity “moat” was not used.'],
    ['minPrice=10m&maxPrice=2m', 'The minimum price, ₦10M, is above the maximum, ₦2M'],
    ['minBedroom=4&maxBedroom=2', 'The minimum of 4 bedrooms is above the maximum of 2'],
  ])
    expect.soft(await page(params), params).toContain(notice);

  const types = 'apartment house land commercial duplex'.replaceAll(/(\w+) ?/g, 'propertyTypes=$1&');
  const untouchedForm = `${types}category=all&state=all&city=all&minPrice=&maxPrice=&minBedroom=0&maxBedroom=5`;
  for (const params of [untouchedForm, 'amenities=24-Hour Power,pool&category=rent&minPrice=2.5m&page=1'])
    expect.soft(await page(params), params).not.toMatch(/not used/i);

  const badges = async (path) =>
    (await site.call(`GET ${path}`)).text.match(/badge[^<]*>Instalments</g) ?? [];
  expect(await badges('/properties')).toHaveLength(1);
  expect((await badges(`/properties/${ids.F}`)).length).toBe(1);
});
