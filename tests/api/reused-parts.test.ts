import { expect } from 'vitest';
import { test } from '../support/site-test.ts';

const between = (html, tag) => html.slice(html.indexOf(`<${tag}`), html.lastIndexOf(`</${tag}>`));

const SEARCHES = [
  '',
  'category=for-rent',
  'category=for-rent&state=lagos',
  'state=lagos&city=lekki&minBedroom=2',
  'state=delta&maxBathroom=3',
  'amenities=pool',
  'amenities=pool&propertyTypes=apartment',
  'propertyTypes=townhouse',
  'titles=c_of_o&featured=true',
  'maxTotal=9000000&sortBy=price-asc',
  'q=nothing+like+this',
  'q=flat&maxPrice=50000000',
];

test('a page made of reused parts is the page that is rendered whole for staff', async ({ site, admin }) => {
  await site.listing(admin, {
    title: 'A <u-start>0</u-start> flat \uFFFC $&',
    features: ['Pool'],
    bedrooms: 3,
  });
  await site.listing(admin, { status: 'For Rent', property_type: 'apartment', features: ['Pool', 'Gym'] });
  await site.listing(admin, {
    state: 'Delta',
    city: 'Asaba',
    sub_type: 'terraced_duplex',
    property_type: 'duplex',
  });
  await site.listing(admin, { featured: true, title_documents: [{ kind: 'c_of_o', status: 'claimed' }] });

  // The second round asks under new addresses, so its parts are known but its pages are not.
  for (const search of [...SEARCHES, ...SEARCHES.map((text) => `${text}&page=1`)]) {
    const visitor = await site.call(`GET /properties?${search}`);
    const staff = await site.call(`GET /properties?${search}`, { as: admin });
    expect(between(visitor.text, 'main'), search).toContain('Properties found');
    expect(between(visitor.text, 'main'), search).toBe(between(staff.text, 'main'));
  }
});

test('reused parts follow the address and each change', async ({ site, admin }) => {
  await site.listing(admin, { title: 'Older flat' });
  await site.listing(admin);
  const current = async (path) =>
    /aria-current="page"[^>]*>(\w+)/.exec(between((await site.call(`GET ${path}`)).text, 'header'))?.[1];
  for (const [path, label] of [
    ['/', 'Home'],
    ['/properties', 'Properties'],
    ['/about', 'About'],
    ['/privacy', undefined],
  ])
    expect(await current(path)).toBe(label);

  await site.call('PATCH /api/properties/1', { as: admin, body: { title: 'Renamed flat' } });
  expect(between((await site.call('GET /properties')).text, 'main')).toContain('Renamed flat');
});
