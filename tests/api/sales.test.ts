import { expect } from 'vitest';
import { BUYER, claim, ESTATE, makeEstate, pay, sell, succeed } from '../support/estates.ts';
import { test } from '../support/site-test.ts';

/** Keeps 2027 in the future and within reach, whenever the tests are run. */
const inDecember2026 = (site) => site.skip(Date.parse('2026-12-15T12:00:00Z') - Date.now());

test('a corner plot over 12 months has its premium, a deposit and equal parts', async ({ site, admin }) => {
  const estate = await makeEstate(site, admin, { plots: { premiums: ['corner'] } });
  const sale = await sell(site, admin, estate, { plots: [{ id: estate.plots[0].id }], months: 12 });
  expect(sale.land_kobo).toBe(4_620_000_00);
  expect(sale.schedule.map(({ amount_kobo }) => amount_kobo)).toEqual([
    924_000_00,
    ...Array(12).fill(308_000_00),
  ]);
});

test('a sale is scheduled, paid in part, late and reversed to the kobo', async ({ site }) => {
  inDecember2026(site);
  const admin = await site.account('admin');
  const estate = await makeEstate(site, admin);
  const sale = await sell(site, admin, estate, { starts_on: '2027-01-31' });
  const onTenthOfMarch = () => succeed(site, `GET /api/sales/${sale.id}?on=2027-03-10`, admin);
  expect(sale).toMatchObject({ state: 'active', fees_kobo: 955_500_00, total_kobo: 4_805_500_00 });
  expect(sale.schedule).toEqual([
    { due_on: '2027-01-31', amount_kobo: 770_000_00 },
    ...['02-28', '03-31', '04-30', '05-31', '06-30'].map((day) => ({
      due_on: `2027-${day}`,
      amount_kobo: 513_333_00,
    })),
    { due_on: '2027-07-31', amount_kobo: 513_335_00 },
  ]);

  const claimed = await claim(site, admin, sale, '₦1,000,000.50');
  expect(claimed).toMatchObject({ state: 'claimed', amount_kobo: 1_000_000_50, receipt: null });
  expect((await onTenthOfMarch()).paid_kobo).toBe(0);

  const payment = await succeed(site, `POST /api/payments/${claimed.id}/confirm`, admin);
  expect(payment.receipt).toEqual({ number: 1, code: expect.stringMatching(/^\w{5}-\w{5}-\w{5}$/) });
  expect(await succeed(site, `POST /api/payments/${claimed.id}/confirm`, admin)).toEqual(payment);
  expect(await onTenthOfMarch()).toMatchObject({
    balance_kobo: 3_805_499_50,
    late_kobo: 283_332_50,
    days_late: 10,
  });

  await succeed(site, `POST /api/payments/${payment.id}/reverse`, admin, { reason: 'It bounced' });
  expect(await onTenthOfMarch()).toMatchObject({ balance_kobo: 4_805_500_00, paid_kobo: 0 });
});

test('a rise in prices leaves a sale alone, and a change of plan uses the old ones', async ({
  site,
  admin,
}) => {
  const estate = await makeEstate(site, admin);
  const sale = await sell(site, admin, estate);
  const sizes = [
    {
      name: 'Standard',
      size: '450',
      prices: [
        { months: 6, price: '9m' },
        { months: 12, price: '10m' },
      ],
    },
  ];
  await succeed(site, `PUT /api/estates/${estate.id}`, admin, { ...ESTATE, sizes, deposit_percent: 50 });
  expect(await succeed(site, `GET /api/sales/${sale.id}`, admin)).toEqual(sale);
  const changed = await succeed(site, `POST /api/sales/${sale.id}/plans`, admin, {
    months: 12,
    reason: 'Asked',
  });
  expect(changed).toMatchObject({ land_kobo: 4_200_000_00, fees_kobo: 955_500_00, deposit_percent: 20 });
});

test('a cancelled sale frees its plot, and owes back what the firm does not keep', async ({
  site,
  admin,
}) => {
  const estate = await makeEstate(site, admin, { plots: { blocks: 'A', numbers: '1' } });
  const availability = async () => (await succeed(site, `GET /api/properties/${estate.id}`)).availability;
  const sale = await sell(site, admin, estate);
  await pay(site, admin, sale, '1m');
  const allocated = await succeed(site, `POST /api/sales/${sale.id}/allocate`, admin, {
    plot_ids: [estate.plots[0].id],
  });
  expect(allocated.warnings).toEqual(['Only ₦1,000,000 is paid, of the ₦3,850,000 that allocation asks for']);
  expect(await availability()).toBe('sold');

  const terms = { reason: 'Relocated', deduction: '300k', refund: '200k' };
  expect(await succeed(site, `POST /api/sales/${sale.id}/cancel`, admin, terms)).toMatchObject({
    state: 'cancelled',
    refunded_kobo: 200_000_00,
    balance_kobo: -500_000_00,
    late_kobo: 0,
  });
  expect(await availability()).toBe('available');
  expect(await sell(site, admin, estate, { plots: [{ id: estate.plots[0].id }] })).toMatchObject({
    state: 'active',
  });
});

test('a lead becomes a sale without retyping, and takes the plot that was held for it', async ({
  site,
  agent,
}) => {
  const estate = await makeEstate(site, agent);
  const [{ id }] = estate.plots;
  const lead = await succeed(site, 'POST /api/inquiries', undefined, {
    ...BUYER,
    message: 'Plot 1, please',
    property_id: estate.id,
  });
  await succeed(site, `POST /api/plots/${id}/hold`, agent, { buyer: BUYER });
  const sale = await succeed(site, 'POST /api/sales', agent, { inquiry_id: lead.id, plots: [{ id }] });
  expect(sale.buyer).toMatchObject({ name: BUYER.name, phone: '+2348031234567', email: BUYER.email });
  expect((await succeed(site, 'GET /api/inquiries', agent))[0].stage).toBe('won');
});

test('a lead is won with no false warning, and lost with its last sale', async ({ site, admin }) => {
  const [house, estate] = [await site.listing(admin, { status: 'For Sale' }), await makeEstate(site, admin)];
  const asked = { ...BUYER, message: 'The house, please', property_id: house.id };
  const { id: inquiry_id } = await succeed(site, 'POST /api/inquiries', undefined, asked);
  const whole = await succeed(site, 'POST /api/sales', admin, { inquiry_id, price: '40m' });
  const plot = await sell(site, admin, estate, { inquiry_id });
  const stageAfter = async (sale, terms = {}) => {
    await site.call(`POST /api/sales/${sale.id}/cancel`, { as: admin, body: { reason: 'Moved', ...terms } });
    return (await succeed(site, 'GET /api/inquiries', admin))[0].stage;
  };
  expect(await stageAfter(whole)).toBe('won');
  expect(await stageAfter(plot, { deduction: '1m' }), 'refused, since nothing was paid').toBe('won');
  expect(await stageAfter(plot)).toBe('lost');
  const trail = await site.ctx.db.selectFrom('inquiry_notes').select('text').orderBy('id').execute();
  expect(trail.map(({ text }) => text)).toEqual([
    'Moved to Won',
    `Became sale ${whole.reference}`,
    `Became sale ${plot.reference}`,
    `Sale ${whole.reference} was cancelled`,
    `Sale ${plot.reference} was cancelled`,
    'Moved to Lost',
  ]);
});

test('bad sales and payments are refused with the cause, and change nothing', async ({
  site,
  admin,
  agent,
}) => {
  const estate = await makeEstate(site, admin);
  const sale = await sell(site, agent, estate, { plots: [{ id: estate.plots[0].id }] });
  const first = await pay(site, admin, sale, '4m', { bank_reference: 'FT 2601/ab', paid_on: '2026-01-05' });
  const before = await succeed(site, 'GET /api/sales', admin);
  const order = { property_id: estate.id, buyer: BUYER, plots: [{ size: 'Standard' }] };
  const on = (what) => `POST /api/sales/${sale.id}/${what}`;
  const reason = 'Agreed';
  for (const [request, body, status, error, as = admin] of [
    [
      'POST /api/sales',
      { ...order, plots: [{ id: estate.plots[0].id }] },
      409,
      'Block A, Plot 1 is already sold',
    ],
    [
      'POST /api/sales',
      { ...order, plots: Array(10).fill({ size: 'Standard' }) },
      409,
      'Standard has only 9 plots left',
    ],
    ['POST /api/sales', { ...order, plots: [{ size: 'Half' }] }, 409, 'Half is sold out'],
    [
      'POST /api/sales',
      { ...order, months: 9 },
      400,
      '"Standard" has no price for 9 months. Its plans are: Outright, 6 months, 12 months',
    ],
    ['POST /api/sales', { ...order, buyer: undefined }, 400, 'A sale needs the buyer’s name'],
    ['POST /api/sales', { ...order, discount: '100k' }, 400, 'A discount needs a reason'],
    [
      'POST /api/sales',
      { ...order, discount: '3.5m', discount_reason: reason },
      400,
      'discount: must be less than the price of the land',
    ],
    [
      'POST /api/sales',
      { ...order, discount: '100k', discount_reason: reason },
      403,
      'Only an administrator can give a discount',
      agent,
    ],
    [on('payments'), { amount: -5 }, 400, 'amount: must be greater than 0'],
    [
      on('payments'),
      { amount: 5, paid_on: '2999-01-01' },
      400,
      'The day of a payment cannot be in the future',
    ],
    [
      on('payments'),
      { amount: 5, bank_reference: 'ft2601AB' },
      409,
      `This bank reference is already on payment ${first.id}: ₦4,000,000 paid on 5 Jan 2026, for sale ${sale.reference}`,
    ],
    [
      `POST /api/payments/${first.id}/decline`,
      { reason },
      409,
      'This payment was confirmed by Test Person 1, so it cannot be declined',
    ],
    [`POST /api/payments/${first.id}/reverse`, {}, 400, 'Give a reason'],
    [
      on('repricings'),
      { fee_id: sale.fees[0].id, amount: '400k', reason },
      409,
      'Money has gone to Survey, so its price stands',
    ],
    [on('refunds'), { amount: 5, reason }, 400, 'The buyer is owed ₦0, and a refund cannot be more'],
    [
      on('cancel'),
      { reason, deduction: '1m', refund: '3.5m' },
      400,
      'The buyer is owed ₦3,000,000, and a refund cannot be more',
    ],
    [
      on('allocate'),
      { plot_ids: [estate.plots[1].id, estate.plots[2].id] },
      400,
      'This sale is for 1 plot, and that would give it 3',
    ],
  ]) {
    const answer = await site.call(request, { as, body });
    expect([answer.status, answer.body.error]).toEqual([status, error]);
  }
  expect(await succeed(site, 'GET /api/sales', admin)).toEqual(before);
});

test('a reversed payment frees its bank reference for the right sale', async ({ site, admin }) => {
  const estate = await makeEstate(site, admin);
  const [wrong, right] = [await sell(site, admin, estate), await sell(site, admin, estate)];
  const { id } = await pay(site, admin, wrong, '1m', { bank_reference: 'FT1' });
  await succeed(site, `POST /api/payments/${id}/reverse`, admin, { reason: 'Wrong buyer' });
  expect((await pay(site, admin, right, '1m', { bank_reference: 'FT1' })).receipt.number).toBe(2);
});

test('a sale or a payment that is sent twice under one key is made once', async ({ site, agent }) => {
  const estate = await makeEstate(site, agent);
  const twice = async (request, body) => {
    const send = () => site.call(request, { as: agent, body, headers: { 'idempotency-key': 'once' } });
    return (await Promise.all([send(), send()])).map(({ body: { id } }) => id);
  };
  expect(
    await twice('POST /api/sales', { property_id: estate.id, buyer: BUYER, plots: [{ size: 'Standard' }] }),
  ).toEqual([1, 1]);
  expect(await twice('POST /api/sales/1/payments', { amount: '1m' })).toEqual([1, 1]);
});

test('allocation numbers plots of the right size, warns of an unpaid premium, and moves only with a reason', async ({
  site,
  admin,
}) => {
  const estate = await makeEstate(site, admin);
  const [named, plain, other] = estate.plots.map(({ id }) => id);
  const add = async (fields) =>
    (await succeed(site, `POST /api/estates/${estate.id}/plots`, admin, { blocks: 'C', ...fields }))[0].id;
  const half = await add({ numbers: '1', size: 'Half' });
  const corner = await add({ numbers: '2', size: 'Standard', premiums: ['Corner'] });
  const sale = await sell(site, admin, estate, { plots: [{ size: 'Standard' }, { id: named }] });
  await pay(site, admin, sale, '7.7m');
  const allocate = async (body) =>
    (await site.call(`POST /api/sales/${sale.id}/allocate`, { as: admin, body })).body;

  expect((await allocate({ plot_ids: [half] })).error).toBe('This sale needs a plot of the size Standard');
  expect((await allocate({ plot_ids: [corner], allow_warnings: false })).error).toBe(
    'Block C, Plot 2 (Standard) has other premiums (Corner) than the sale was priced with (none)',
  );
  const allocated = await allocate({ plot_ids: [plain] });
  expect(allocated).toMatchObject({
    state: 'allocated',
    plots: [{ id: plain }, { id: named }],
    letter: { number: 1 },
  });
  expect(await allocate({ plot_ids: [plain] })).toEqual(allocated);
  expect((await allocate({ plot_ids: [other, named] })).error).toMatch(
    /^This sale is already allocated .* Moving it needs a reason$/,
  );
  expect(
    (await allocate({ plot_ids: [other, named], reason: 'A drain runs through it' })).letter.number,
  ).toBe(2);
  const plots = await succeed(site, `GET /api/estates/${estate.id}/plots`);
  expect(plots.slice(0, 3).map(({ state }) => state)).toEqual(['allocated', 'available', 'allocated']);
});

test('a property that is no estate has one live sale, at a typed price', async ({ site, admin }) => {
  const { id } = await site.listing(admin);
  const body = {
    property_id: id,
    buyer: BUYER,
    price: '40m',
    months: 2,
    deposit_percent: 50,
    discount: { amount: '1m', reason: 'Cash' },
  };
  const flat = { ...body, discount: '1m', discount_reason: 'Cash' };
  const sale = await succeed(site, 'POST /api/sales', admin, flat);
  expect(sale.schedule.map(({ amount_kobo }) => amount_kobo)).toEqual([
    19_500_000_00, 9_750_000_00, 9_750_000_00,
  ]);
  expect((await succeed(site, `GET /api/properties/${id}`)).availability).toBe('sold');
  expect((await site.call('POST /api/sales', { as: admin, body })).status).toBe(409);
  await succeed(site, `POST /api/sales/${sale.id}/cancel`, admin, { reason: 'The loan fell through' });
  expect((await succeed(site, 'POST /api/sales', admin, body)).land_kobo).toBe(39_000_000_00);
});
