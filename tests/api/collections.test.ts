import { load } from 'cheerio';
import { expect } from 'vitest';
import { sum } from '../../src/domain/ledger/kobo.ts';
import { ensureSampleEstate } from '../../src/features/samples/estate.server.ts';
import { clearSamples, loadSamples } from '../../src/features/samples/samples.server.ts';
import { seededRandom } from '../../src/lib/random.ts';
import { transact } from '../../src/platform/context.ts';
import { claim, makeEstate, pay, sell, succeed } from '../support/estates.ts';
import { download, koboIn } from '../support/ledger-export.ts';
import { openForm } from '../support/page-form.ts';
import { test } from '../support/site-test.ts';
import { travel } from '../support/travel.ts';

const PAGE = '/settings/collections';
const reason = 'Agreed with the buyer';
const plain = (text) => text.replace(/\s+/g, ' ').trim();

async function look(site, as, query = '') {
  const $ = load((await site.call(`GET ${PAGE}${query}`, { as })).text);
  const texts = (selector) => [...$(selector)].map((node) => plain($(node).text()));
  return {
    tiles: texts('nav[aria-label="Age of the debt"] a'),
    rows: texts('main ul.panel > li'),
    buttons: $('[value=remind]').length,
    text: $('main').text(),
    link: $('meta[http-equiv=refresh]').attr('content')?.slice('0;url='.length),
  };
}

test('debts are grouped by age, less what is claimed, and an agent sees only their own', async ({
  site,
  admin,
}) => {
  const agent = await site.account();
  await travel(site, '2031-03-10T09:00', admin, agent);
  const [estate, other] = [await makeEstate(site, admin), await makeEstate(site, admin)];
  // ₦770,000 on the first day, and then ₦513,333 a month.
  const from = (starts_on, name, as = admin, where = estate) =>
    sell(site, as, where, { starts_on, buyer: { name } });
  await from('2031-03-17', 'Next week');
  await from('2031-03-16', 'Day seven');
  await from('2031-03-09', 'Day one', agent);
  await from('2031-02-08', 'Day thirty');
  await from('2031-02-07', 'Day thirty-one', admin, other);
  await from('2031-01-09', 'Day sixty');
  const old = await from('2031-01-08', 'Small claim');
  await claim(site, admin, old, '800k');
  const covered = await claim(site, admin, await from('2031-03-01', 'Whole claim'), '770k');
  await from('2031-02-12', 'Late and due');

  const first = await look(site, admin);
  expect(first.tiles).toEqual([
    'Due within 7 days ₦1,283,333 2 sales',
    '1–30 days late ₦2,823,333 3 sales',
    '31–60 days late ₦3,079,999 2 sales',
    'Over 60 days late ₦996,666 1 sale',
  ]);
  expect(first.text).toContain('leave out ₦1,570,000 that is claimed');
  expect(first.rows).toEqual([
    expect.stringMatching(/^Late and due .*₦513,333 due 12 Mar 2031 Also ₦770,000 late/),
    expect.stringMatching(/^Day seven .*₦770,000 due 16 Mar 2031/),
  ]);
  expect((await look(site, admin, '?group=over-60')).rows).toEqual([
    expect.stringMatching(/₦996,666 61 days late.*₦800,000 is claimed.*that much of the ₦1,796,666 late/),
  ]);
  expect(await look(site, admin, '?group=claimed')).toMatchObject({
    rows: [expect.stringMatching(/^Whole claim/)],
    buttons: 0,
  });
  expect((await look(site, admin, `?property=${other.id}`)).rows).toEqual([
    expect.stringMatching(/^Day thirty-one/),
  ]);
  expect((await look(site, agent)).rows).toEqual([expect.stringMatching(/^Day one .*1 day late/)]);
  expect(await succeed(site, 'GET /api/collections', agent)).toMatchObject([
    { late_kobo: 770_000_00, days_late: 1 },
  ]);
  expect((await succeed(site, 'GET /api/overview', agent)).sales.totals).toMatchObject({
    sales: 1,
    sold_kobo: 4_805_500_00,
  });
  expect((await site.call(`GET ${PAGE}?open=${old.id}`, { as: agent })).status).toBe(404);
  expect((await site.call('GET /api/collections?on=2031-02-30', { as: admin })).status).toBe(400);

  await succeed(site, `POST /api/payments/${covered.id}/decline`, admin, { reason });
  expect((await look(site, admin)).tiles[1]).toBe('1–30 days late ₦3,593,333 4 sales');
});

test('a tap from an old tab asks for today’s amount, and is recorded once a day', async ({ site, admin }) => {
  await travel(site, '2031-03-10T16:00', admin);
  const sale = await sell(site, admin, await makeEstate(site, admin), { starts_on: '2031-02-12' });
  const form = await openForm(site, admin, PAGE, 'remind');
  async function tap() {
    const { headers } = await site.call(`POST ${PAGE}`, {
      as: admin,
      body: new URLSearchParams(form.fields),
    });
    return look(site, admin, headers.get('location').slice(PAGE.length));
  }
  const recorded = () => site.ctx.db.selectFrom('sale_reminders').select('day').orderBy('id').execute();
  await look(site, admin, `?open=${sale.id}`);
  expect(await recorded()).toEqual([]);

  await pay(site, admin, sale, '70k');
  await claim(site, admin, sale, '100,000.50');
  const link = new URL((await tap()).link);
  expect(link.origin + link.pathname).toBe('https://wa.me/2348031234567');
  const message = link.searchParams.get('text');
  expect(message).toContain(
    '₦599,999.50 is overdue, since 12 Feb 2031. Another ₦513,333 is due on 12 Mar 2031. That is ₦1,113,332.50 in all.',
  );
  for (const part of ['taken off ₦100,000.50', sale.buyer_url, `${site.url}/how-to-pay`])
    expect(message).toContain(part);
  await tap();
  expect((await look(site, admin)).rows[0]).toContain('Reminded 10 Mar 2031, 16:00, by Test Person 1');

  await travel(site, '2031-03-11T09:00', admin);
  await tap();
  await travel(site, '2031-03-12T09:00', admin);
  await claim(site, admin, sale, '2m');
  expect(await tap()).toMatchObject({ link: undefined, text: expect.stringContaining('nothing to ask') });
  expect(await recorded()).toEqual([{ day: '2031-03-10' }, { day: '2031-03-11' }]);
});

test('samples reach no number, join no real total, and leave when they are removed', async ({
  site,
  admin,
}) => {
  const sales = async () => (await succeed(site, 'GET /api/overview', admin)).sales;
  expect(await sales()).toBeNull();
  expect((await site.call('GET /settings/overview', { as: admin })).text).not.toContain('Sales by estate');
  // The fewest that include land, which becomes the estate.
  await loadSamples(site.ctx, 4);
  await transact(site.ctx, (tx) => ensureSampleEstate(tx, () => undefined));
  const samples = await succeed(site, 'GET /api/sales', admin);
  await travel(site, '2035-01-01T09:00', admin);
  expect(await sales()).toMatchObject({
    is_sample: true,
    totals: { sold_kobo: sum(samples.map(({ total_kobo }) => total_kobo)) },
  });
  expect(await look(site, admin)).toMatchObject({
    buttons: 0,
    text: expect.stringContaining('These are sample sales'),
  });
  const [{ sale_id }] = await succeed(site, 'GET /api/collections', admin);
  expect((await look(site, admin, `?open=${sale_id}`)).link).toBeUndefined();

  await sell(site, admin, await makeEstate(site, admin));
  const real = { is_sample: false, totals: { sales: 1, sold_kobo: 4_805_500_00, late_kobo: 0 } };
  expect(await sales()).toMatchObject({ ...real, samples_left_out: samples.length });
  expect((await look(site, admin)).rows).toHaveLength(1);
  await clearSamples(site.ctx);
  expect(await sales()).toMatchObject({ ...real, samples_left_out: 0 });
  expect(await succeed(site, 'GET /api/collections', admin)).toEqual([]);
});

test('an entry that commits after a later one is still counted', async ({ site, admin }) => {
  const estate = await makeEstate(site, admin);
  const [slow, quick] = [await sell(site, admin, estate), await sell(site, admin, estate)];
  const commit = (id, { id: sale_id }) =>
    site.ctx.db
      .insertInto('ledger_entries')
      .values({
        id,
        sale_id,
        kind: 'late_fee',
        amount_kobo: 100,
        day: '',
        label: '',
        author: '',
        created_at: '',
      })
      .execute();
  const sold = async () => (await succeed(site, 'GET /api/overview', admin)).sales.totals.sold_kobo;
  await commit(1001, quick);
  expect(await sold()).toBe(9_611_001_00);
  await commit(1000, slow);
  expect(await sold()).toBe(9_611_002_00);
});

/** Sales in every condition. The figures are read after each, so that what is kept has to follow. */
async function seededFirm(site, admin) {
  const random = seededRandom(18);
  const act = (path, body) => succeed(site, `POST /api/${path}`, admin, body);
  const day = () => new Date(Date.UTC(2030, 7, random.between(1, 222))).toISOString().slice(0, 10);
  const estates = [
    await makeEstate(site, admin),
    await makeEstate(site, admin, { terms: { name: 'Sample Hills' } }),
  ];
  const realtors = [];
  for (const n of [1, 2]) {
    const contact = { phone: `0803 000 000${n}`, email: `realtor${n}@example.com` };
    realtors.push(await act('realtors', { name: `Sample Realtor ${n}`, ...contact, commission_percent: 10 }));
  }
  const sales = [];
  for (let n = 0; n < 14; n++) {
    const realtor = realtors[n % 3];
    const terms = { months: random.pick([0, 6, 12]), starts_on: day(), realtor_id: realtor?.id };
    const sale = await sell(site, admin, estates[n % 2], { ...terms, buyer: { name: `Sample Buyer ${n}` } });
    const paid = (amount) => pay(site, admin, sale, amount, { paid_on: day() });
    await paid('400,000.07');
    await succeed(site, 'GET /api/overview', admin);
    const second = await paid(`${random.between(1, 2_000_000)}.${random.between(10, 99)}`);
    await [
      () => act(`payments/${second.id}/reverse`, { reason }),
      () => act(`sales/${sale.id}/cancel`, { reason, deduction: '100,000.03', refund: '50k' }),
      () => paid('6m').then(() => act(`sales/${sale.id}/refunds`, { amount: '200k', reason })),
      () => act(`sales/${sale.id}/late-fees`, { amount: '15k', reason }),
      () => act(`sales/${sale.id}/plans`, { months: sale.months === 12 ? 6 : 12, reason }),
      () => act(`sales/${sale.id}/waivers`, { fee_id: sale.fees[0].id, reason }),
      () => claim(site, admin, sale, '300k'),
    ][n % 7]();
    sales.push({ ...(await succeed(site, `GET /api/sales/${sale.id}`, admin)), realtorName: realtor?.name });
  }
  return sales;
}

test('every figure agrees with the exported ledger, and with each sale on any day', async ({
  site,
  admin,
}) => {
  const TODAY = '2031-03-10';
  await travel(site, `${TODAY}T09:00`, admin);
  const sales = await seededFirm(site, admin);
  const ledger = await download(site, admin, 'csv');
  const total = (items, amountOf) => items.reduce((sum, item) => sum + amountOf(item), 0);
  const net = (rows) => total(rows, ({ debit, credit }) => koboIn(debit) - koboIn(credit));
  const isMoney = ({ kind }) => ['Payment', 'Payment reversed', 'Refund'].includes(kind);

  // The export has no schedule, so the due dates are the sale's, and the money set against them is the export's.
  const books = sales.map(({ reference, schedule, realtorName }) => {
    const rows = ledger.filter(({ sale }) => sale === reference);
    let left = 0 - net(rows.filter(isMoney));
    const unpaid = schedule.map(({ due_on, amount_kobo }) => {
      left -= amount_kobo;
      return { due_on, kobo: Math.min(amount_kobo, Math.max(0 - left, 0)) };
    });
    return { rows, unpaid, realtorName, estate: rows[0].estate };
  });
  const unpaidIf = (some, isIn) =>
    total(
      some.flatMap(({ unpaid }) => unpaid),
      ({ due_on, kobo }) => (isIn(due_on) ? kobo : 0),
    );
  const figures = (some) => ({
    sales: some.filter(({ rows }) => rows.every(({ kind }) => kind !== 'Sale cancelled')).length,
    sold_kobo: total(some, ({ rows }) => net(rows.filter((row) => !isMoney(row)))),
    collected_kobo: total(some, ({ rows }) => 0 - net(rows.filter(isMoney))),
    owed_kobo: total(some, ({ rows }) => Math.max(net(rows), 0)),
    credit_kobo: total(some, ({ rows }) => Math.max(0 - net(rows), 0)),
    late_kobo: unpaidIf(some, (due) => due < TODAY),
  });

  const { totals, estates, months, realtors } = (await succeed(site, 'GET /api/overview', admin)).sales;
  expect(totals).toEqual(figures(books));
  expect(Object.values(totals)).not.toContain(0);
  expect([estates.length, months.length, months[0].month, realtors.length]).toEqual([2, 12, '2030-09', 2]);
  for (const estate of estates)
    expect(estate).toMatchObject(figures(books.filter((book) => book.estate === estate.name)));
  for (const { id, name, ...own } of realtors)
    expect(figures(books.filter(({ realtorName }) => realtorName === name))).toMatchObject(own);
  expect(realtors[0].collected_kobo).toBeGreaterThan(realtors[1].collected_kobo);
  const voided = ledger.filter(({ kind }) => kind === 'Payment reversed').map(({ receipt }) => receipt);
  const standing = ledger.filter((row) => isMoney(row) && !voided.includes(row.receipt));
  expect(months).toEqual(
    months.map(({ month }) => ({
      month,
      collected_kobo: 0 - net(standing.filter(({ day }) => day.startsWith(month))),
      expected_kobo: unpaidIf(books, (due) => due >= TODAY && due.startsWith(month)),
    })),
  );
  const $ = load((await site.call('GET /settings/overview', { as: admin })).text);
  const shown = [...$('[aria-label="Sales by estate"] tbody tr:first td span:last-child')];
  expect(shown.map((cell) => koboIn($(cell).text().replace(/[₦,]/g, '')))).toEqual([
    ...[totals.sold_kobo, totals.collected_kobo, totals.owed_kobo, totals.late_kobo],
  ]);

  for (const on of ['2030-10-15', '2031-01-31', TODAY, '2033-01-01']) {
    const late = (await succeed(site, `GET /api/sales?on=${on}`, admin))
      .filter(({ late_kobo }) => late_kobo > 0)
      .map(({ id, late_kobo, days_late }) => ({ sale_id: id, late_kobo, days_late }))
      .sort((a, b) => b.days_late - a.days_late || b.late_kobo - a.late_kobo);
    expect(late.length).toBeGreaterThan(1);
    expect(await succeed(site, `GET /api/collections?on=${on}`, admin)).toMatchObject(late);
  }
});
