import { expect } from 'vitest';
import { readIds } from '../../src/features/shortlist/shortlist.ts';
import { makeEstate } from '../support/estates.ts';
import { test } from '../support/site-test.ts';

const change = (site, intent, ids, saved = '') =>
  site.call('POST /shortlist', {
    body: new URLSearchParams({ intent, ids }),
    headers: { cookie: `device=x; shortlist=${saved}` },
  });
const savedBy = ({ headers }) => /shortlist=([\d-]*)/.exec(headers.get('set-cookie'))[1];

test.for([
  ['12-7-30', [12, 7, 30]],
  ['12,7, 12', [12, 7]],
  ['12-7.', [12, 7]],
  ['0-1.5-abc-99999999999-4', [4]],
  ['', []],
])('the ids in %j are %j', ([text, ids]) => {
  expect(readIds(text)).toEqual(ids);
});

test('without scripts, a form adds to the cookie and removes from it', async ({ site }) => {
  expect(savedBy(await change(site, 'add', '3-1', '1-2'))).toBe('3-1-2');
  expect(savedBy(await change(site, 'remove', '1', '3-1-2'))).toBe('3-2');
});

test('the lite site saves from a property’s page', async ({ site, admin }) => {
  const { id } = await site.listing(admin, { title: 'Open flat' });
  const headers = { 'save-data': 'on' };
  const { text } = await site.call(`GET /properties/${id}`, { headers });
  const [form] = /<form[^>]*action="\/shortlist".*?<\/form>/.exec(text);
  expect(text).not.toContain('type="module"');
  expect([...form.matchAll(/value="(.*?)"/g)].map(([, value]) => value)).toEqual([String(id), 'add']);
  const cookie = `shortlist=${savedBy(await change(site, 'add', id))}`;
  expect((await site.call('GET /shortlist', { headers: { ...headers, cookie } })).text).toContain(
    'Open flat',
  );
});

test('a property’s page says that it is saved, and to nobody else', async ({ site, admin }) => {
  const { id } = await site.listing(admin);
  const says = async (saved) =>
    (await site.call(`GET /properties/${id}`, { headers: { cookie: `shortlist=${saved}` } })).text.includes(
      'value="remove"',
    );
  const answers = [];
  for (const saved of ['', '', `99-${id}`, id, id, '', `${id}0`]) answers.push(await says(saved));
  expect(answers).toEqual([false, false, true, true, true, false, false]);
});

test('a full shortlist refuses more, and loses none', async ({ site }) => {
  const full = Array.from({ length: 100 }, (_, index) => index + 1).join('-');
  const answer = await change(site, 'add', '500', full);
  expect(answer.status).toBe(400);
  expect(answer.text).toContain('A shortlist holds 100 properties');
  expect(savedBy(answer)).toBe(full);
});

test('a shared link and a printed sheet show staff no more than a visitor', async ({ site, admin }) => {
  const open = await site.listing(admin, {
    title: 'Open flat',
    price: 73_456_789,
    price_on_request: true,
    private_notes: 'The owner is abroad',
    payment_plans: [{ months: 6, price: 73_456_789, deposit: 0 }],
  });
  const draft = await site.listing(admin, { title: 'Secret flat', availability: 'draft' });

  const shared = await site.call(`GET /shortlist?ids=${open.id}-${draft.id}&view=compare`, { as: admin });
  expect(shared.text).toContain('1 property is');
  expect(shared.headers.get('cache-control')).toBe('no-store');
  const sheet = await site.call(`GET /properties/${open.id}/print`, { as: admin });
  for (const { text } of [shared, sheet]) {
    expect(text).toContain('Open flat');
    expect(text).not.toMatch(/Secret flat|73,?456|abroad/);
  }
  expect((await site.call(`GET /properties/${draft.id}/print`)).status).toBe(404);
});

test('beside an estate, a flat’s plots are not called unstated', async ({ site, admin }) => {
  const [flat, estate] = [await site.listing(admin), await makeEstate(site, admin)];
  const { text } = await site.call(`GET /shortlist?ids=${flat.id}-${estate.id}&view=compare`);
  const [, row] = />Plots<.*?<tr>(.*?)<\/tr>/.exec(text);
  expect(row.match(/(?<=>)[^<]+/g)).toEqual(['Not an estate', expect.stringMatching(/^(\d+) of \1 left$/)]);
});
