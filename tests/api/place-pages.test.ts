import { expect } from 'vitest';
import { crawl, pathOf, sitemapPaths } from '../support/head.ts';
import { test } from '../support/site-test.ts';

test('a place counts, sorts and pages its listings, and links to its neighbours', async ({ site, admin }) => {
  const ids = [];
  for (const price of [900_000, 12_000_000, 3_500_000])
    ids.push((await site.listing(admin, { price, area: 'Ikate' })).id);
  await site.listing(admin, { area: 'Ikate', status: 'For Rent' });
  for (let n = 0; n < 22; n += 1) await site.listing(admin, { area: 'Chevron' });

  const { words, links } = await crawl(site, '/for-sale/lagos/lekki/ikate?sortBy=price-asc');
  expect(words).toMatch(/Properties for sale in Ikate, Lekki.* 3 properties /);
  expect(words).not.toContain('Typical');
  expect(links.filter((link) => /^\/properties\/\d+$/.test(link))).toEqual(
    [0, 2, 1].map((n) => `/properties/${ids[n]}`),
  );
  expect(links).toEqual(
    expect.arrayContaining([
      '/for-rent/lagos/lekki/ikate',
      '/for-sale/lagos/lekki/chevron',
      '/properties?category=for-sale&state=lagos&city=lekki&area=ikate#filters',
    ]),
  );
  for (const path of ['/for-sale/lagos/lekki?page=2', '/properties?page=2'])
    expect((await crawl(site, path)).canonical).toBe(site.url + path);
  expect((await site.call('GET /for-sale/lagos?page=9')).headers.get('location')).toBe(
    '/for-sale/lagos?page=2',
  );
});

test('typical prices keep short lets, hidden prices and samples out of yearly rents', async ({
  site,
  admin,
}) => {
  const rent = (price, more) =>
    site.listing(admin, { status: 'For Rent', property_type: 'apartment', bedrooms: 3, price, ...more });
  for (const price of ['1m', '2m', '250k/month', '4m', '90m']) await rent(price);
  for (const price of [50, 60, 70, 80, 90]) await rent(`${price}k per night`);
  await rent('70m', { price_on_request: true });
  const { id } = await rent('80m');
  await site.ctx.db.updateTable('listings').set({ is_sample: 1 }).where('id', '=', id).execute();
  const { words } = await crawl(site, '/for-rent/lagos/lekki', { as: admin });
  expect(words).toContain('3 bedroom apartments ₦3M per year ₦2M to ₦4M · 5 prices');
  expect(words).toContain('short lets ₦70K per night ₦60K to ₦80K · 5 prices');
});

test('each place has one address, which its listings link to', async ({ site, admin }) => {
  const places = [
    [{ area: 'Ikate Elegushi' }, '/for-sale/lagos/lekki/ikate'],
    [{ state: 'Rivers', city: 'PH' }, '/for-sale/rivers/port-harcourt'],
    [{ state: 'Abuja', city: 'Abuja', area: 'Maitama' }, '/for-sale/abuja/maitama'],
    [{ state: 'Enugu', city: 'Enugu' }, '/for-sale/enugu/enugu'],
    [{ state: 'Ogun', city: 'Ọ̀kẹ́ Zumba', area: "King's Court" }, '/for-sale/ogun/oke-zumba/kings-court'],
    [{ city: 'Lagos', area: 'Zumbaka' }, '/for-sale/lagos/zumbaka'],
    [{ state: 'Kano', city: 'كانو' }, `/for-sale/kano/${encodeURIComponent('كانو')}`],
    [{ state: 'Imo', city: 'Imo' }, '/for-sale/imo'],
  ];
  for (const [fields, path] of places) {
    const { id } = await site.listing(admin, { ...fields, location: 'Plot 12' });
    const { data } = await crawl(site, `/properties/${id}`);
    expect(pathOf(data.BreadcrumbList.itemListElement.at(-1).item)).toBe(path);
    expect((await crawl(site, path)).links, path).toContain(`/properties/${id}`);
    expect(await sitemapPaths(site)).toContain(path);
  }
  for (const [from, to] of [
    ['/for-sale/Lagos-State/LEKKI/', '/for-sale/lagos/lekki'],
    ['/for-sale/lagos/elegushi?page=2', '/for-sale/lagos/lekki/ikate?page=2'],
    ['/for-sale/lekki', '/for-sale/lagos/lekki'],
    ['/for-sale/fct', '/for-sale/abuja'],
    ['/for-sale/rivers/portharcourt', '/for-sale/rivers/port-harcourt'],
    ['/for-sale/ogun/okezumba', '/for-sale/ogun/oke-zumba'],
    ['/for-rent', '/properties?category=for-rent'],
  ]) {
    const { status, headers } = await site.call(`GET ${from}`);
    expect([status, headers.get('location')], from).toEqual([301, to]);
  }
});

test('a place without stock is a 404 that offers the nearest with some', async ({ site, admin }) => {
  const sold = await site.listing(admin, { state: 'Delta', city: 'Asaba', availability: 'sold' });
  await site.listing(admin);
  const { status, words, links } = await crawl(site, '/for-rent/lagos/lekki');
  expect(status).toBe(404);
  expect(words).toContain('Nothing for rent in Lekki just now');
  expect(links).toContain('/for-sale/lagos/lekki');
  for (const rest of [
    'delta/asaba',
    'nowhere',
    'lagos/a%00%25',
    'lagos/lekki/ikate/more',
    `lagos/${'x-'.repeat(3000)}`,
  ])
    expect((await site.call(`GET /for-sale/${rest}`)).status, rest).toBe(404);
  expect((await crawl(site, `/properties/${sold.id}`)).links.join()).not.toContain('/for-sale/');
});
