// The staff pages of sales, as a browser without scripts uses them.
import { load } from 'cheerio';
import { expect } from 'vitest';
import { BUYER, claim, ESTATE, makeEstate, pay, sell, succeed } from '../support/estates.ts';
import { openForm } from '../support/page-form.ts';
import { linkOf } from '../support/papers.ts';
import { test } from '../support/site-test.ts';

const open = async (site, as, path) => load((await site.call(`GET ${path}`, { as })).text);
const reason = 'Agreed with the buyer';
const texts = (nodes) => [...nodes].map((node) => load(node).text());

test('a sale is found by name, phone, reference or plot, and filtered by estate and state', async ({
  site,
  admin,
  agent,
}) => {
  const estate = await makeEstate(site, admin, { plots: { numbers: '1-12' } });
  const named = (name, phone?) => ({ buyer: { name, phone } });
  const first = await sell(site, agent, estate, { plots: [{ id: estate.plots[0].id }] });
  const paid = await sell(site, admin, estate, {
    ...named('Ɗanjuma Sample', '+1 713 555 0142'),
    plots: [{ id: estate.plots[10].id }],
  });
  const gone = await sell(site, admin, estate, {
    ...named('Eze Sample'),
    plots: [{ id: estate.plots[12].id }],
  });
  const other = await makeEstate(site, admin);
  const allocated = await sell(site, admin, other, named('Ada Sample'));
  await pay(site, admin, paid, 4_805_500, { bank_reference: 'TRF/2291-X' });
  await claim(site, admin, first, 4_805_500);
  await succeed(site, `POST /api/sales/${gone.id}/cancel`, admin, { reason });
  await succeed(site, `POST /api/sales/${allocated.id}/allocate`, admin, { plot_ids: [other.plots[3].id] });

  const found = async (query, as = admin) => {
    const $ = await open(site, as, `/settings/sales?${new URLSearchParams(query)}`);
    return [...$('ul[aria-label=Sales] a')].map(({ attribs }) => Number(attribs.href.split('/').at(-1)));
  };
  for (const [query, ...sales] of [
    [{}, allocated, gone, paid, first],
    [{ q: 'sample olayinka' }, first],
    [{ q: 'DANJUMA' }, paid],
    [{ q: 'Èzè' }, gone],
    [{ q: '0803 123 4567' }, first],
    [{ q: '(713) 555-0142' }, paid],
    [{ q: BUYER.email }, first],
    [{ q: gone.reference.toLowerCase() }, gone],
    [{ q: 'trf 2291x' }, paid],
    [{ q: 'a1' }, first],
    [{ q: 'Block B, Plot 1' }, gone],
    [{ q: 'plot 1' }, gone, first],
    [{ q: '%' }],
    [{ state: 'active' }, first],
    [{ state: 'paid' }, paid],
    [{ state: 'allocated' }, allocated],
    [{ state: 'cancelled' }, gone],
    [{ property: other.id }, allocated],
    [{ buyer: paid.buyer.id }, paid],
  ])
    expect([query, await found(query)]).toEqual([query, sales.map(({ id }) => id)]);
  expect(await found({ q: 'sample' }, agent)).toEqual([first.id]);
  expect((await open(site, agent, '/settings/sales'))('ul[aria-label=Sales]').text()).toMatch(
    /₦4,805,500 to pay.*Block A, Plot 1 .*PayingClaim to confirm/,
  );
});

test('a sale is not made at another total or deposit than its page showed', async ({ site, admin }) => {
  const estate = await makeEstate(site, admin);
  const path = `/settings/sales/new?property=${estate.id}&plot_numbers=a2&months=6&step=cost`;
  const buyer = { 'buyer[name]': 'Ada Sample', 'buyer[phone]': '713 555 0142', phone_country: 'US' };
  for (const change of [{ deposit_percent: 30 }, { deposit_percent: 30, fees: [] }]) {
    const form = await openForm(site, admin, path, 'sell');
    await succeed(site, `PUT /api/estates/${estate.id}`, admin, { ...ESTATE, ...change });
    expect(await form.send(buyer)).toMatchObject({ status: 409, fields: buyer });
    expect(await succeed(site, 'GET /api/sales', admin)).toEqual([]);
  }
  expect((await (await openForm(site, admin, path, 'sell')).send(buyer)).status).toBe(303);
  expect(await succeed(site, 'GET /api/sales', admin)).toMatchObject([
    {
      total_kobo: 3_850_000_00,
      deposit_percent: 30,
      plots: [{ block: 'A', number: 2 }],
      buyer: { phone: '+17135550142' },
    },
  ]);
});

test('terms that cannot be sold are refused with the cause, before the buyer is asked for', async ({
  site,
  agent,
}) => {
  const estate = await makeEstate(site, agent);
  await sell(site, agent, estate, { plots: [{ id: estate.plots[0].id }] });
  const [standard] = (await succeed(site, `GET /api/estates/${estate.id}`, agent)).sizes;
  for (const [terms, cause] of [
    ['', 'Give a plot’s number'],
    ['plot_numbers=A1', 'Block A, Plot 1 is already sold'],
    ['plot_numbers=C1', 'no Block C, Plot 1'],
    ['plot_numbers=2', 'Give the block of plot 2'],
    [`any_${standard.id}=10`, 'has only 9 plots left'],
    [`any_${standard.id}=two`, 'Standard plots: must be a whole number'],
    ['plot_numbers=A2&months=9', 'no price for 9 months'],
    ['plot_numbers=A2&discount=5000', 'Only an administrator'],
  ]) {
    const $ = await open(site, agent, `/settings/sales/new?property=${estate.id}&step=cost&${terms}`);
    expect([$('main [role=alert]').text(), $('[value=sell]').length]).toEqual([
      expect.stringContaining(cause),
      0,
    ]);
  }
});

test('a held plot, a whole property and an earlier buyer each need no retyping', async ({ site, admin }) => {
  const estate = await makeEstate(site, admin);
  await succeed(site, `POST /api/plots/${estate.plots[0].id}/hold`, admin, { buyer: BUYER });
  const held = await openForm(
    site,
    admin,
    `/settings/sales/new?property=${estate.id}&plot_numbers=A1&step=cost`,
    'sell',
  );
  expect((await held.send()).status).toBe(303);

  const { reference } = await site.listing(admin, { status: 'For Sale' });
  const path = `/settings/sales/new?reference=${reference}&price=45m&months=3&deposit_percent=50&discount=1m&step=cost`;
  const link = (await open(site, admin, `${path}&find=olayinka`))('ul[aria-label="Earlier buyers"] a').attr(
    'href',
  );
  const form = await openForm(site, admin, link, 'sell');
  expect([(await form.send()).status, (await form.send({ discount_reason: reason })).status]).toEqual([
    400, 303,
  ]);
  const [house, plot] = await succeed(site, 'GET /api/sales', admin);
  expect(house).toMatchObject({
    total_kobo: 44_000_000_00,
    next: { amount_kobo: 22_000_000_00 },
    buyer: plot.buyer,
  });
});

test('the same amount and day is recorded and confirmed only after a warning', async ({ site, admin }) => {
  const sale = await sell(site, admin, await makeEstate(site, admin));
  const path = `/settings/sales/${sale.id}`;
  const first = await claim(site, admin, sale, '500k');
  const record = await openForm(site, admin, path, 'record');
  expect((await record.send({ amount: '500,000' })).status).toBe(400);
  expect((await record.send({ amount: '500,000', allow_repeat: 'on' })).status).toBe(303);

  const old = await openForm(site, admin, '/settings/payments', 'confirm', first.id + 1);
  await succeed(site, `POST /api/payments/${first.id}/confirm`, admin);
  expect([(await old.send()).status, (await old.send({ allow_repeat: 'on' })).status]).toEqual([400, 303]);

  const link = (await open(site, admin, path))('[aria-label="Send the receipt by WhatsApp"]')
    .last()
    .attr('href');
  const { payments, buyer_url } = await succeed(site, `GET /api/sales/${sale.id}`, admin);
  expect(link).toMatch(/^https:\/\/wa.me\/2348031234567\?/);
  for (const part of ['₦500,000', 'R-000001', '₦3,805,500', `/verify/${payments[0].receipt.code}`, buyer_url])
    expect(new URL(link).searchParams.get('text')).toContain(part);
});

test('each role is offered only what it can use, and a confirmer sees the claims, oldest first', async ({
  site,
  admin,
  agent,
}) => {
  const estate = await makeEstate(site, admin);
  const [own, other] = [await sell(site, agent, estate), await sell(site, admin, estate)];
  await claim(site, admin, other, '100k');
  await claim(site, agent, own, '200k');
  await pay(site, admin, own, '300k');
  const offered = async (as) => {
    const $ = await open(site, as, `/settings/sales/${own.id}`);
    const intents = [...$('main [name=intent]')].map(({ attribs }) => attribs.value);
    return [intents, $('a[href="/settings/payments"]').first().text().trim()];
  };
  const asAgent = [['record', 'buyer', 'replaceLink'], ''];
  const ofSales = ([intents, menu]) => [intents.filter((intent) => !/paper|proof/i.test(intent)), menu];
  expect(ofSales(await offered(agent))).toEqual(asAgent);

  await succeed(site, `PUT /api/confirmers/${agent.id}`, admin);
  expect(ofSales(await offered(agent))).toEqual([
    ['record', 'confirm', 'decline', 'reverse', 'allocate', 'buyer', 'replaceLink'],
    'Payments2 to confirm',
  ]);
  const $ = await open(site, agent, '/settings/payments');
  expect(texts($('ul[aria-label=Claims] [aria-haspopup]'))).toEqual(['Confirm ₦100,000', 'Confirm ₦200,000']);

  await (await openForm(site, admin, '/settings/team', 'confirmer', agent.id)).send();
  expect(ofSales(await offered(agent))).toEqual(asAgent);
});

test('a corrected buyer is found by the new name, and each of their sales says what changed', async ({
  site,
  agent,
}) => {
  const estate = await makeEstate(site, agent);
  const first = await sell(site, agent, estate);
  const second = await sell(site, agent, estate, { buyer: undefined, buyer_id: first.buyer.id });
  const change = (body) => site.call(`PATCH /api/buyers/${first.buyer.id}`, { as: agent, body });
  expect((await change({ name: '' })).status).toBe(400);
  expect((await change({ name: 'Adé Sample', email: null })).body).toEqual({
    ...first.buyer,
    name: 'Adé Sample',
    email: null,
  });
  for (const { id } of [first, second]) {
    expect(texts((await open(site, agent, `/settings/sales/${id}`))('[aria-label=History] li p'))[0]).toBe(
      'Changed the buyer’s details: Name from “Ọláyínká Sample” to “Adé Sample”; Email from “buyer@example.com” to nothing',
    );
  }
  expect((await open(site, agent, '/settings/sales?q=ade'))('ul[aria-label=Sales] a')).toHaveLength(2);
});

test('the forms start from the late fee and the deduction that the terms propose, and an old page is refused', async ({
  site,
  admin,
}) => {
  const estate = await makeEstate(site, admin, {
    terms: { late_fee_percent: 5, refund_deduction_percent: 30 },
  });
  const starts_on = new Date(Date.now() - 10 * 86_400_000).toISOString().slice(0, 10);
  const sale = await sell(site, admin, estate, { starts_on });
  await pay(site, admin, sale, '270k');
  const form = (intent) => openForm(site, admin, `/settings/sales/${sale.id}`, intent);
  const lateFee = await form('lateFee');
  expect([lateFee.fields.amount, (await form('cancel')).fields.deduction]).toEqual(['25,000', '81,000']);
  const colleagues = [await form('lateFee'), await form('cancel')];
  await lateFee.send({ reason });
  for (const old of colleagues) expect((await old.send({ reason: 'Late' })).status).toBe(409);
  expect((await form('lateFee')).fields.amount).toBe('');
});

test('a reversal after a cancellation lowers what is kept, and a debt that is left is paid or written off', async ({
  site,
  admin,
}) => {
  const sale = await sell(site, admin, await makeEstate(site, admin));
  const [first, second] = [await pay(site, admin, sale, '400k'), await pay(site, admin, sale, '600k')];
  const [path, api] = [`/settings/sales/${sale.id}`, `/api/sales/${sale.id}`];
  const reverse = ({ id }) => succeed(site, `POST /api/payments/${id}/reverse`, admin, { reason });
  const form = (intent) => openForm(site, admin, path, intent);
  const refused = async (step, amount) =>
    (await site.call(`POST ${api}/${step}`, { as: admin, body: { amount, reason } })).body.error;
  const buyerSees = async () =>
    texts(
      (await open(site, undefined, sale.buyer_url.replace(/^.*?\/purchase/, '/purchase')))(
        '[aria-label=Balance] :is(dt, dd)',
      ),
    ).join(' ');

  expect(await refused('write-offs', 5)).toMatch(/^This sale is not cancelled/);
  await succeed(site, `POST ${api}/cancel`, admin, { reason, deduction: '350k', refund: '200k' });
  await (await form('writeOff')).send({ amount: '50k', reason });
  expect((await open(site, admin, path))('main').text()).toContain(
    '₦600,000 no longer counts, what the firm keeps falls to ₦200,000,',
  );
  await reverse(second);
  expect(await buyerSees()).toBe(
    'Balance to pay ₦0 Paid and confirmed ₦400,000 Kept on cancellation ₦200,000 Refunded ₦200,000',
  );
  expect(await refused('payments', 5)).toMatch(/cancelled/);

  await reverse(first);
  expect(await refused('write-offs', '200,000.01')).toContain('At most ₦200,000 can be written off');
  await (await form('record')).send({ amount: '120k' });
  const { payments } = await succeed(site, `GET ${api}`, admin);
  await succeed(site, `POST /api/payments/${payments[2].id}/confirm`, admin);
  const [rest, colleagues] = [await form('writeOff'), await form('writeOff')];
  await rest.send({ reason });
  expect((await colleagues.send({ reason: 'Too small' })).status).toBe(409);
  expect(await buyerSees()).toBe(
    'Balance to pay ₦0 Paid and confirmed ₦120,000 Kept on cancellation ₦0 Refunded ₦200,000 Written off ₦80,000',
  );
});

test('each form says truly whether the buyer will read its reason', async ({ site, admin }) => {
  const sale = await sell(site, admin, await makeEstate(site, admin));
  await pay(site, admin, sale, '1m');
  await claim(site, admin, sale, '2m');
  const path = `/settings/sales/${sale.id}`;
  const $ = await open(site, admin, path);
  const saying = (words) =>
    [...$(`form:contains("${words}") [name=intent]`)].map(({ attribs }) => attribs.value);
  const [told, untold] = [saying('The buyer will read this'), saying('It is not shown to the buyer')];
  expect([told, untold]).toEqual([
    ['decline', 'reverse'],
    ['lateFee', 'waive', 'reprice', 'plan', 'cancel'],
  ]);

  const { fees } = await succeed(site, `GET /api/sales/${sale.id}`, admin);
  const typed = {
    lateFee: { amount: '5k' },
    waive: { fee_id: fees[0].id },
    reprice: { fee_id: fees[1].id, amount: '9k' },
    plan: { months: 12 },
  };
  for (const intent of [...told, ...untold]) {
    const form = await openForm(site, admin, path, intent);
    expect((await form.send({ ...typed[intent], reason: `Because of ${intent}` })).status, intent).toBe(303);
    const { text } = await site.call(`GET ${linkOf(sale)}`);
    expect(text.includes(`Because of ${intent}`), intent).toBe(told.includes(intent));
  }
});

test('the WhatsApp message of a last payment says "paid in full", as its mail does', async ({
  site,
  admin,
}) => {
  const sale = await sell(site, admin, await makeEstate(site, admin));
  await pay(site, admin, sale, 4_805_500);
  const $ = await open(site, admin, `/settings/sales/${sale.id}`);
  const link = new URL($('[aria-label="Send the receipt by WhatsApp"]').attr('href'));
  expect(link.searchParams.get('text')).toContain('Your receipt is R-000001. You have paid in full.');
});

test('the pages of land, estates, sales, papers and sheets lead to each other', async ({
  site,
  admin,
  agent,
}) => {
  const estate = await makeEstate(site, admin);
  const sale = await sell(site, admin, estate);
  const [land, house] = [await site.listing(admin, { property_type: 'land' }), await site.listing(admin)];
  const register = `/settings/estates/${estate.id}`;
  for (const [as, from, to, count] of [
    [admin, `/properties/new?created=${land.id}`, `/settings/estates/${land.id}/terms`, 1],
    [admin, `/properties/new?created=${house.id}`, `/settings/estates/${house.id}/terms`, 0],
    [agent, register, `/settings/sales?property=${estate.id}`, 1],
    [agent, register, `/settings/my-properties/${estate.id}/papers`, 1],
    [admin, `/settings/sales/${sale.id}`, register, 1],
    [admin, '/settings/import', '/settings/sales/import', 1],
    [agent, '/settings/import', '/settings/sales/import', 0],
    [admin, '/settings/estates', '/settings/bank-accounts', 1],
    [agent, '/settings/estates', '/settings/bank-accounts', 0],
  ]) {
    const links = (await open(site, as, from))(`a[href="${to}"]`).not('nav a');
    expect([from, to, links.length]).toEqual([from, to, count]);
    if (count > 0) expect((await site.call(`GET ${to}`, { as })).status).toBe(200);
  }
});

test('an old page is told in words that the buyer is now owed money', async ({ site, admin }) => {
  const sale = await sell(site, admin, await makeEstate(site, admin));
  await pay(site, admin, sale, '1m');
  await succeed(site, `POST /api/sales/${sale.id}/cancel`, admin, { reason: 'Withdrew', deduction: '350k' });
  const body = new URLSearchParams({
    intent: 'writeOff',
    amount: '50k',
    reason: 'Goodwill',
    shown_balance: '0',
  });
  const { status, text } = await site.call(`POST /settings/sales/${sale.id}`, { as: admin, body });
  expect([status, /changed to (.*?) since/.exec(text)[1]]).toEqual([409, '₦650,000 owed to the buyer']);
});
