import { readdir } from 'node:fs/promises';
import { expect } from 'vitest';
import { setConfirmer } from '../../src/features/sales/access.server.ts';
import { replaceBuyerLink } from '../../src/features/sales/buyer-link.server.ts';
import { asItStands } from '../../src/features/outbox/outgoing.server.ts';
import { deleteASampleSale } from '../../src/features/sales/sample-sales.server.ts';
import { transact } from '../../src/platform/context.ts';
import { DAY, HOUR, isoDay } from '../../src/lib/dates.ts';
import { BUYER, claim, makeEstate, pay, sell, succeed } from '../support/estates.ts';
import { multipart } from '../support/http.ts';
import { attach, bytesOf, linkOf, pdf } from '../support/papers.ts';
import { test } from '../support/site-test.ts';

const aSale = async (site, as, fields?) => sell(site, as, await makeEstate(site, as), fields);
const read = async (site, sale) => (await site.call(`GET ${linkOf(sale)}`)).text;
const send = (site, sale, fields) => site.call(`POST ${linkOf(sale)}`, { body: multipart(fields) });
const paymentsOf = async (site, as, { id }) => (await succeed(site, `GET /api/sales/${id}`, as)).payments;

test('the page and its data hold nothing that is meant for staff, and are never kept', async ({
  site,
  admin,
}) => {
  const estate = await makeEstate(site, admin);
  await sell(site, admin, estate, { buyer: { ...BUYER, name: 'Secret Neighbour', phone: '0803 999 0000' } });
  const sale = await sell(site, admin, estate, {
    buyer: {
      ...BUYER,
      next_of_kin: 'Secret Kin',
      id_kind: 'NIN',
      id_number: 'SECRET123',
      address: 'Secret Road',
    },
    discount: '100k',
    discount_reason: 'Secret favour',
  });
  const { id } = await claim(site, admin, sale, '50k');
  await succeed(site, `POST /api/payments/${id}/decline`, admin, { reason: 'Not on our statement' });
  await pay(site, admin, sale, '750k');
  await attach(site, admin, `sales/${sale.id}`, { title: 'Secret memo' });
  await attach(site, admin, `properties/${estate.id}`, { title: 'Secret valuation' });

  for (const address of [linkOf(sale), linkOf(sale, '.data')]) {
    const { text, headers } = await site.call(`GET ${address}`);
    expect(text).toContain(BUYER.name);
    expect(text).toContain('Not on our statement');
    expect(text).not.toMatch(/Secret |SECRET|Test Person|buyer@example|803 ?123/);
    expect(Object.fromEntries(headers)).toMatchObject({
      'cache-control': 'no-store',
      'referrer-policy': 'strict-origin',
      'x-robots-tag': 'noindex',
    });
  }
});

test('a buyer opens their own papers, and the listing’s while the sale is live', async ({ site, admin }) => {
  const estate = await makeEstate(site, admin);
  const [sale, other] = [await sell(site, admin, estate), await sell(site, admin, estate)];
  const papers = [
    await attach(site, admin, `sales/${sale.id}`, { audience: 'buyer' }),
    await attach(site, admin, `properties/${estate.id}`, { audience: 'buyer' }),
    await attach(site, admin, `sales/${sale.id}`),
    await attach(site, admin, `properties/${estate.id}`),
    await attach(site, admin, `sales/${other.id}`, { audience: 'buyer' }),
    await attach(site, admin, `properties/${(await site.listing(admin)).id}`, { audience: 'buyer' }),
  ];
  const statuses = () =>
    Promise.all(
      papers.map(async ({ id }) => (await site.call(`GET ${linkOf(sale, '/paper')}&paper=${id}`)).status),
    );
  expect(await statuses()).toEqual([200, 200, 404, 404, 404, 404]);
  await succeed(site, `POST /api/sales/${sale.id}/cancel`, admin, { reason: 'Changed their mind' });
  expect(await statuses()).toEqual([200, 404, 404, 404, 404, 404]);
});

test('a public paper is on the listing’s cached page until it is removed', async ({ site, agent }) => {
  const { id } = await site.listing(agent);
  const page = async () => (await site.call(`GET /properties/${id}`)).text;
  await page();
  await attach(site, agent, `properties/${id}`, { title: 'Buyers’ handbook', audience: 'buyer' });
  const paper = await attach(site, agent, `properties/${id}`, {
    title: 'Approved layout',
    audience: 'public',
  });
  expect(await page()).toContain('Approved layout (PDF, 2 KB)');
  expect(await page()).not.toContain('handbook');
  await succeed(site, `DELETE /api/papers/${paper.id}`, agent);
  expect(await page()).not.toContain('Approved layout');
});

test('the page says when a sale is late, paid, in credit, cancelled or its link replaced', async ({
  site,
  admin,
}) => {
  const sale = await aSale(site, admin, { starts_on: isoDay(new Date(site.ctx.now() - 3 * DAY)) });
  expect(await read(site, sale)).toMatch(/₦770,000 is late.*How to pay us.*I have paid/s);
  await pay(site, admin, sale, '4,805,500');
  expect(await read(site, sale)).toContain('Paid in full');
  expect(await read(site, sale)).not.toContain('I have paid');
  await pay(site, admin, sale, '10k');
  expect(await read(site, sale)).toMatch(/In credit.{0,200}₦10,000/s);
  await succeed(site, `POST /api/sales/${sale.id}/cancel`, admin, { reason: 'Changed their mind' });
  expect(await read(site, sale)).toMatch(/has been cancelled.*To be refunded.{0,200}₦4,815,500/s);
  const late = await send(site, sale, { amount: '5k', proof: await pdf() });
  expect([late.status, late.text.includes('What you just sent was not saved')]).toEqual([409, true]);

  await replaceBuyerLink(site.ctx, admin, sale.id);
  const { status, text } = await site.call(`GET ${linkOf(sale)}`);
  expect([status, text.includes('This link does not work'), text.includes(sale.reference)]).toEqual([
    404,
    true,
    false,
  ]);
});

test('“I have paid” twice is one claim, and its agent and the confirmers are mailed', async ({
  site,
  admin,
  agent,
}) => {
  const [confirmer] = [await site.account(), await site.account()];
  await setConfirmer(site.ctx, admin, confirmer.id, true);
  const [sale, proof] = [await aSale(site, agent), await pdf('Transfer')];
  const fields = { amount: '770,000', bank_reference: 'FT-1', proof };
  const answers = await Promise.all([send(site, sale, fields), send(site, sale, fields)]);
  expect(answers.map(({ status }) => status)).toEqual([303, 303]);

  const { payments, paid_kobo } = await succeed(site, `GET /api/sales/${sale.id}`, agent);
  expect([paid_kobo, payments]).toMatchObject([
    0,
    [{ state: 'claimed', amount_kobo: 770_000_00, recorded_by: null }],
  ]);
  const proofPath = `/settings/payments/${payments[0].id}/proof`;
  expect((await site.call('GET /settings/payments', { as: confirmer })).text).toContain(
    `href="${proofPath}"`,
  );
  const stored = await site.call(`GET ${proofPath}`, { as: confirmer });
  expect(stored.bytes).toEqual(await bytesOf(proof));
  const mails = (await site.outbox()).filter(({ subject }) =>
    subject.startsWith('Payment to confirm: ₦770,000'),
  );
  expect(mails.map(({ to }) => to).sort()).toEqual(
    [admin, agent, confirmer].map(({ email }) => email).sort(),
  );

  expect(await asItStands(site.ctx, mails[0])).toBeDefined();
  await succeed(site, `POST /api/payments/${payments[0].id}/confirm`, confirmer);
  expect(await asItStands(site.ctx, mails[0]), 'a decided claim is no news').toBeUndefined();
  await send(site, sale, { ...fields, bank_reference: 'FT-2' });
  expect(await paymentsOf(site, agent, sale), 'one statement may show two transfers').toHaveLength(2);
  for (const amount of ['1k', '2k'])
    await send(site, sale, { amount, proof, bank_reference: sale.reference });
  expect(await paymentsOf(site, agent, sale), 'the sale’s own reference may repeat').toHaveLength(4);
});

test('a refused claim names its cause, keeps what was typed, and stores nothing', async ({ site, agent }) => {
  const [sale, proof] = [await aSale(site, agent), await pdf()];
  const huge = new File([proof, Buffer.alloc(11 * 2 ** 20)], 'scan.pdf');
  for (const [fields, words] of [
    [{}, 'Add a photo, a screenshot or a PDF'],
    [{ proof: huge }, 'is larger than the limit of 10 MB'],
    [{ proof: new File(['MZ'], 'proof.jpg') }, 'is not a PDF or a photo'],
    [{ proof, paid_on: '2099-01-01' }, 'cannot be in the future'],
  ]) {
    const { status, text } = await send(site, sale, { ...fields, amount: '123,456' });
    expect([status, text.includes(words), text.includes('value="123,456"')], words).toEqual([
      400,
      true,
      true,
    ]);
  }
  expect((await send(site, sale, { amount: '5k', proof: [proof, proof] })).text).toContain(
    'Send one file at a time',
  );
  expect(await paymentsOf(site, agent, sale)).toEqual([]);
  expect(await readdir(site.ctx.scratchDir)).toEqual([]);
});

test('a sample sale says that it is one, and goes with its proofs and papers', async ({ site, admin }) => {
  const estate = await makeEstate(site, admin);
  await site.ctx.db.updateTable('listings').set({ is_sample: 1 }).execute();
  const sale = await sell(site, admin, estate);
  expect(await read(site, sale)).toContain('This is a sample');
  await attach(site, admin, `sales/${sale.id}`);
  expect((await send(site, sale, { amount: '5k', proof: await pdf('Transfer') })).status).toBe(303);
  await transact(site.ctx, deleteASampleSale);
  for (const table of ['papers', 'payment_proofs'])
    expect(await site.ctx.db.selectFrom(table).selectAll().execute()).toEqual([]);
});

test('a wrong link is answered before its file has arrived', async ({ site }) => {
  const start = '--b\r\nContent-Disposition: form-data; name="proof"; filename="a.pdf"\r\n\r\n%PDF-';
  const sending = new AbortController();
  const { status } = await fetch(`${site.url}/purchase?token=replaced`, {
    method: 'POST',
    headers: { 'content-type': 'multipart/form-data; boundary=b' },
    body: new ReadableStream({ start: (body) => body.enqueue(Buffer.from(start)) }),
    duplex: 'half',
    signal: sending.signal,
  });
  expect([status, await readdir(site.ctx.scratchDir)]).toEqual([404, []]);
  sending.abort();
});

test('a link has ten claims waiting at most, and twenty tries an hour', async ({ site, agent }) => {
  const [sale, proof] = [await aSale(site, agent), await pdf()];
  const statuses = [];
  for (let naira = 1; naira <= 21; naira += 1)
    statuses.push((await send(site, sale, { amount: `${naira}k`, proof })).status);
  expect(statuses).toEqual([...Array(10).fill(303), ...Array(10).fill(409), 429]);
  site.skip(HOUR);
  await succeed(
    site,
    `POST /api/payments/${(await paymentsOf(site, agent, sale))[0].id}/confirm`,
    await site.account('admin'),
  );
  expect((await send(site, sale, { amount: '50k', proof })).status).toBe(303);
});
