import { expect } from 'vitest';
import { test } from '../support/site-test.ts';

const CATALOGUE = [
  {
    title: 'A',
    status: 'rent',
    price: 900_000,
    property_type: 'apartment',
    bedrooms: 1,
    bathrooms: 1,
    area: 'Ikate',
  },
  {
    title: 'B',
    price: 12_000_000,
    sub_type: 'terraced_duplex',
    bedrooms: 3,
    bathrooms: 4,
    state: 'Rivers',
    city: 'Port Harcourt',
  },
  { title: 'C', price: 3_500_000, bedrooms: 7, bathrooms: 8, state: 'Ogun', city: 'Ijebu-Ode' },
  { title: 'D', price: '2.5b', property_type: 'land', state: 'FCT', city: 'Maitama' },
  {
    title: 'E Ọlá',
    status: 'rent',
    price: '150k/month',
    property_type: 'commercial',
    bedrooms: 0,
    state: 'Edo',
    city: 'Benin',
    availability: 'reserved',
  },
  { title: 'F', price: '$2,000,000', bedrooms: 5, bathrooms: 5 },
  { title: 'G', availability: 'sold' },
];

/** The first letters of the titles that each query finds, in order. */
const FINDS = {
  '': 'FEDCBA',
  'category=for-rent': 'EA',
  'category=rent': 'EA',
  'category=sale': 'FDCB',
  'category=all&state=all&city=all': 'FEDCBA',
  'state=lagos': 'FA',
  'state=abuja': 'D',
  'state=FCT': 'D',
  'state=kano': '',
  'city=portharcourt': 'B',
  'city=port-harcourt': 'B',
  'city=ijebu-ode': 'C',
  'city=Benin+City': 'E',
  'city=abuja': 'D',
  'city=ikate': 'A',
  'propertyTypes=land-apartment': 'DA',
  'propertyTypes=townhouse': 'B',
  'propertyTypes=house': 'FC',
  'propertyTypes=': 'FEDCBA',
  'minPrice=3,500,000&maxPrice=12000000': 'CB',
  'minPrice=2b&maxPrice=3000000000': 'D',
  'maxPrice=1m': 'A',
  'minBedroom=0&maxBedroom=5&minBathroom=0&maxBathroom=5': 'FEDCBA',
  'minBedroom=5': 'FC',
  'minBedroom=1&maxBedroom=3': 'BA',
  'maxBedroom=0': 'E',
  'minBathroom=4': 'FCB',
  'maxBathroom=4': 'BA',
  'q=LEKKI': 'FA',
  'q=rivers': 'B',
  'q=apartment+lekki': 'A',
  'q=ola': 'E',
  'q=lekki+castle': '',
  'q=duplex+PH': 'B',
  'q=portharcourt': 'B',
  'q=Benin+City': 'E',
  'q=abuja': 'D',
  'sortBy=listed_at-asc': 'ABCDEF',
  'sortBy=price-asc': 'AECBDF',
  'sortBy=price-desc': 'DBCEAF',
  'state=lagos&category=rent&maxBedroom=2': 'A',
  'minPrice=cheap&maxBedroom=-1&sortBy=constructor&page=0&perPage=x&colour=red&availability=sold': 'FEDCBA',
};

test('filters and sorts find the right properties in the right order', async ({ site, agent }) => {
  for (const fields of CATALOGUE) await site.listing(agent, fields);
  for (const [query, letters] of Object.entries(FINDS)) {
    const { body, headers } = await site.call(`GET /api/search?${query}`);
    expect.soft(body.map(({ title }) => title[0]).join(''), query).toBe(letters);
    expect.soft(headers.get('x-total-count'), query).toBe(String(letters.length));
  }
  expect((await site.call('GET /properties?category=rent')).text).toContain('Results: 2 Properties found');
});

test('following the next links gives every property once, even at equal prices', async ({ site, agent }) => {
  const ids = [];
  for (let count = 0; count < 5; count++) ids.push((await site.listing(agent)).id);
  const pages = [];
  for (let path = '/api/properties?perPage=2&sortBy=price-asc'; path;) {
    const { body, headers } = await site.call(`GET ${path}`);
    pages.push(body.map(({ id }) => id));
    expect(headers.get('x-total-count')).toBe('5');
    expect(headers.get('link')).toContain('page=3>; rel="last"');
    path = /<([^>]+)>; rel="next"/.exec(headers.get('link'))?.[1].replace(site.url, '');
  }
  expect(pages).toEqual([ids.slice(0, 2), ids.slice(2, 4), ids.slice(4)]);
  expect((await site.call('GET /api/properties?page=1000000')).body).toEqual([]);
});

async function addCopies(site, agent, length) {
  await site.listing(agent, { title: 'Ụlọ ọma “₦” 🏠' });
  const row = await site.ctx.db.selectFrom('listings').selectAll().executeTakeFirstOrThrow();
  const copies = Array.from({ length }, (_, index) => ({
    ...row,
    id: undefined,
    reference: `COPY-${index}`,
  }));
  await site.ctx.db.insertInto('listings').values(copies).execute();
}

test('a page holds at most 500 in the API and 24 on the site', async ({ site, agent }) => {
  await addCopies(site, agent, 500);
  expect((await site.call('GET /api/properties?perPage=9999')).body).toHaveLength(500);
  expect((await site.call('GET /api/properties?page=2')).body).toHaveLength(1);
  expect(new Set((await site.call('GET /properties')).text.match(/href="\/properties\/\d+"/g)).size).toBe(24);
  expect((await site.call('GET /properties?page=99')).headers.get('location')).toBe('/properties?page=21');
});

test.for(['identity', 'gzip', 'br'])(
  'a long list in %s is its short pages joined, or is cut off',
  async (encoding, { site, agent }) => {
    await addCopies(site, agent, 119);
    const ask = (query) =>
      fetch(`${site.url}/api/properties?${query}`, { headers: { 'accept-encoding': encoding } });
    const read = async (query) => (await ask(query)).json();
    const pages = (await Promise.all([1, 2, 3].map((page) => read(`perPage=40&page=${page}`)))).flat();
    expect(pages).toHaveLength(120);
    const whole = await ask('');
    expect(whole.headers.get('content-type')).toBe('application/json; charset=utf-8');
    expect(await whole.json()).toEqual(pages);

    const spoil = ({ id }) =>
      site.ctx.db.updateTable('listings').set({ fees: '[' }).where('id', '=', id).execute();
    await spoil(pages[110]);
    await expect(read('')).rejects.toThrow(/^(terminated|fetch failed)$/);
    await spoil(pages[0]);
    expect((await ask('')).status).toBe(500);
  },
);
