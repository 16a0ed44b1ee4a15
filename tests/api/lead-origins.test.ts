import { load } from 'cheerio';
import { expect } from 'vitest';
import { readTag } from '../../src/domain/channels.ts';
import { exportPerson } from '../../src/features/personal-data/export.server.ts';
import { DAY, isoAfter } from '../../src/lib/dates.ts';
import { makeEstate, sell, succeed } from '../support/estates.ts';
import { multipart } from '../support/http.ts';
import { OFFER } from '../support/offers.ts';
import { test } from '../support/site-test.ts';
import { makeTrip } from '../support/trips.ts';

let senders = 0;
function stranger(fields = {}) {
  const phone = `+23480700${String(++senders).padStart(5, '0')}`;
  const email = `visitor${senders}@example.com`;
  return {
    name: 'Chi Sample',
    user_type: 'Buyer',
    message: `Question ${senders}`,
    phone,
    whatsapp: phone,
    email,
    ...fields,
  };
}
const write = (site, fields) => succeed(site, 'POST /api/inquiries', undefined, stranger(fields));
const cookiesOf = async (site, address, cookie = '') =>
  (await site.call(`GET ${address}`, { headers: { cookie } })).headers
    .getSetCookie()
    .map((one) => one.split(';')[0]);
const originsOf = async (site, as, query = '') =>
  (await succeed(site, `GET /api/inquiries${query}`, as)).map((lead) => [
    lead.source,
    lead.origin,
    lead.utm_campaign,
  ]);

test.for([
  ['Instagram', 'instagram'],
  [' Easter Promo 2027). ', 'easter-promo-2027'],
  ['spring_sale.v2', 'spring_sale.v2'],
  ['Ọ̀yọ́', 'ọ̀yọ́'],
  ['=HYPERLINK("x"); Path=/\r\n<b>', 'hyperlink-x-path-b'],
  ['(realtor)', 'realtor'],
  ['a'.repeat(5000), 'a'.repeat(80)],
  ['🏠 ...', null],
])('a tag is tidied and cut: %#', ([typed, stored]) => {
  expect([readTag(typed), readTag(stored)]).toEqual([stored, stored]);
});

test('a marked link leaves a cookie, which is no part of the kept page', async ({ site, admin }) => {
  const path = `/properties/${(await site.listing(admin)).id}`;
  const { slug } = await succeed(site, 'POST /api/articles', admin, {
    title: 'Buying land',
    body: 'Search first.',
    published: true,
  });
  const first = await site.call(`GET ${path}?utm_source=flyer&utm_campaign=Zebra`);
  expect(first.headers.getSetCookie()).toEqual([
    'via=flyer:zebra; Max-Age=2592000; Path=/; HttpOnly; SameSite=Lax',
  ]);
  const plain = await site.call(`GET ${path}`);
  expect([plain.headers.getSetCookie(), plain.headers.get('etag')]).toEqual([[], first.headers.get('etag')]);
  expect(plain.text).not.toMatch(/zebra/i);

  const article = `/articles/${slug}`;
  for (const [address, held, set] of [
    [`${path}?ref=ADA346&utm_source=flyer`, '', ['ref=ADA346', 'via=flyer:']],
    [`${path}.data?utm_source=mailing&utm_campaign=Ọ`, 'via=flyer:', ['via=mailing:%E1%BB%8D']],
    ['/how-to-pay?utm_campaign=radio', '', ['via=campaign:radio']],
    [`${path}?utm_source=%ff%`, 'via=flyer:', []],
    ['/robots.txt?utm_source=flyer', '', []],
    [article, '', ['via=article:buying-land']],
    [`${article}.data`, 'via=article:older', ['via=article:buying-land']],
    [`${article}?utm_source=facebook`, '', ['via=facebook:']],
    [article, 'via=facebook:', []],
    [article, 'ref=ADA346', []],
    [`${path}?utm_source=article&utm_campaign=${slug}`, 'via=facebook:', []],
    ['/articles/not-written', '', []],
    ['/articles/feed.xml', '', []],
  ]) {
    // The second answer is from the page cache.
    const twice = [await cookiesOf(site, address, held), await cookiesOf(site, address, held)];
    expect(twice, address).toEqual([set, set]);
  }
});

test('every public form and the API record it, and staff can see, filter and export it', async ({
  site,
  admin,
}) => {
  const { id } = await makeEstate(site, admin);
  const [, { day, times }] = await succeed(site, 'GET /api/inspections/times');
  const post = async (path, cookie, fields?) => {
    const { status } = await site.call(`POST ${path}`, {
      headers: { cookie },
      body: multipart(stranger(fields)),
    });
    expect(status, path).toBe(303);
  };
  await site.realtor({ code: 'ADA346' });
  await post('/contact', 'via=mailing:%E1%BB%8D');
  await post(`/properties/${id}`, 'via=flyer:; ref=ADA346');
  await post(`/properties/${id}/book`, 'via=article:buying-land', { day, time: times[0] });
  await post(`/properties/${id}/reserve`, 'via=catalogue:', { 'choice[months]': '0' });
  const trip = await makeTrip(site, admin, { property_id: id });
  await post(`/properties/${id}/trips`, 'via=facebook:open-day', { trip: `${trip.id}.1`, party: '2' });
  await post('/requests/new', 'via=radio:', { wish: 'in Lekki under 50m' });
  await post('/list-with-us', 'via=radio:', OFFER);
  await post('/contact', 'via=%:%; ref=ADA346');
  await post('/contact', `via=flyer:; token=${admin.token}`);
  const last = await write(site, { utm_source: 'Instagram', utm_campaign: 'Easter Promo' });

  expect((await originsOf(site, admin)).reverse()).toEqual([
    ['site', 'mailing', 'ọ'],
    ['site', 'flyer', null],
    ['booking', 'article', 'buying-land'],
    ['site', 'catalogue', null],
    ['booking', 'facebook', 'open-day'],
    ['request', 'radio', null],
    ['owner', 'radio', null],
    ['site', '(realtor)', null],
    ['site', '(direct)', null],
    ['site', 'instagram', 'easter-promo'],
  ]);
  expect(await originsOf(site, admin, '?from=(realtor)&q=chi')).toEqual([['site', '(realtor)', null]]);
  expect(await originsOf(site, admin, '?from=Instagram&campaign=other')).toEqual([]);
  const inbox = load((await site.call('GET /settings/inbox?from=flyer', { as: admin })).text);
  expect([inbox('[aria-label=Inquiries] > li').length, inbox('a[href$="from=instagram"]').text()]).toEqual([
    1,
    'instagram',
  ]);
  const lead = load((await site.call(`GET /settings/inbox/${last.id}`, { as: admin })).text);
  expect(lead('dt:contains(Came from) + dd').text()).toBe('instagram · easter-promo');
  const lines = (await site.call('GET /settings/export/inquiries.csv', { as: admin })).text
    .trim()
    .split('\r\n');
  expect([lines[0], lines.at(-1)].map((line) => line.replaceAll('"', '').split(',').slice(-3))).toEqual([
    ['origin', 'utm_source', 'utm_campaign'],
    ['instagram', 'instagram', 'easter-promo'],
  ]);
  expect(JSON.stringify(await exportPerson(site.ctx, admin, { details: last.email }))).toContain(
    '"utm_campaign":"easter-promo"',
  );
});

test('the overview counts leads, wins and real sales by origin, within its scope', async ({
  site,
  admin,
  agent,
}) => {
  const estate = await makeEstate(site, admin);
  const own = await site.listing(agent, { agent_id: agent.agentId });
  const old = await write(site, { utm_source: 'flyer', utm_campaign: 'ada' });
  await site.ctx.db
    .updateTable('inquiries')
    .set({ created_at: isoAfter(site.ctx.now(), -8 * DAY) })
    .execute();
  const mailed = await write(site, { utm_source: 'mailing', property_id: own.id });
  const regretted = await write(site, { utm_source: 'flyer', utm_campaign: 'ben' });
  await write(site, { utm_source: 'junk' });
  await site.ctx.db
    .updateTable('inquiries')
    .set({ spam_reason: 'Marked' })
    .where('utm_source', '=', 'junk')
    .execute();
  for (let n = 10; n < 23; n++) await write(site, { utm_source: `tag${n}` });
  await sell(site, admin, estate, { inquiry_id: old.id });
  await sell(site, admin, estate);
  const undone = await sell(site, admin, estate, { inquiry_id: regretted.id });
  await succeed(site, `POST /api/sales/${undone.id}/cancel`, admin, { reason: 'Changed their mind' });
  await succeed(site, `PATCH /api/inquiries/${mailed.id}`, agent, { stage: 'won' });

  const row = (name, leads, won = 0, sales = 0) => ({
    name,
    leads,
    won,
    sales,
    sold_kobo: sales * 480_550_000,
  });
  const read = async (as, more = '') => (await succeed(site, `GET /api/overview?weeks=1${more}`, as)).origins;
  const mailing = { ...row('mailing', 1, 1), campaigns: [] };
  const all = await read(admin);
  expect(all.rows.slice(0, 3)).toEqual([
    { ...row('flyer', 1, 1, 1), campaigns: [row('ada', 0, 1, 1), row('ben', 1)] },
    mailing,
    { ...row('tag10', 1), campaigns: [] },
  ]);
  expect([all.rows.length, all.others]).toEqual([
    12,
    { origins: 3, leads: 3, won: 0, sales: 0, sold_kobo: 0 },
  ]);
  expect([(await read(agent)).rows, (await read(admin, `&property=${own.id}`)).rows]).toEqual([
    [mailing],
    [mailing],
  ]);
});
