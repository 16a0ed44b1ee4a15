import { expect } from 'vitest';
import { test } from '../support/site-test.ts';

test('no public page, page data or API answer holds anything private', async ({ site }) => {
  // With no name, staff know the account by its login.
  const as = await site.account('admin', { email: 'zzlogin@example.com', first_name: '', last_name: '' });
  const edit = async ({ id }, body) =>
    expect((await site.call(`PATCH /api/properties/${id}`, { as, body })).status).toBe(200);
  const shown = await site.listing(as, {
    title: 'Garden flat',
    featured: true,
    price: 98_765_432,
    private_notes: 'zznotes',
    latitude: 6.447123,
    longitude: 3.472987,
    fees: [{ kind: 'legal', amount: 4_382_716 }],
    payment_plans: [{ months: 6, price: 91_234_567, deposit: 1_000_000 }],
    title_documents: [{ kind: 'c_of_o', status: 'seen' }],
  });
  await edit(shown, { price: 87_654_321 });
  await edit(shown, { price_on_request: true });
  const neighbour = await site.listing(as);
  const hidden = [];
  for (const availability of ['draft', 'withdrawn', 'available']) {
    hidden.push(
      await site.listing(as, { title: 'zzhidden flat', area: 'Zzhidden', featured: true, availability }),
    );
  }
  await site.call(`DELETE /api/properties/${hidden[2].id}`, { as });

  const pages = [
    '/properties',
    `/properties/${shown.id}`,
    `/properties/${neighbour.id}`,
    `/agents/${as.agentId}`,
  ];
  const showing = [
    '/',
    '/api/properties?availability=all',
    `/api/properties/${shown.id}`,
    `/contact?property=${shown.id}`,
    ...pages,
    ...pages.map((path) => `${path}.data`),
  ];
  const others = [
    '/agents',
    '/api/agents?status=all',
    '/api/suggestions?q=zzh',
    '/properties?q=zzhiden',
    '/properties?state=lagos&city=lekki',
    ...hidden.flatMap(({ id, reference }) => [
      `/properties/${id}`,
      `/api/properties/${id}`,
      `/contact?property=${id}`,
      `/api/search?q=${reference}`,
    ]),
  ];
  const secret =
    /zzlogin|zznotes|zzhidden|98,?765,?432|87,?654,?321|91,?234,?567|4,?382,?716|6\.447123|3\.472987/i;
  for (const path of [...showing, ...others]) {
    const { status, text } = await site.call(`GET ${path}`);
    expect.soft([status < 500, secret.exec(text)?.[0]], path).toEqual([true, undefined]);
    if (showing.includes(path)) expect.soft(text.includes('Garden flat'), path).toBe(true);
  }
  expect((await site.call('GET /api/search?minPrice=80m')).body).toEqual([]);
});
