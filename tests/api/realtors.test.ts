// A realtor's record, as administrators keep it and as visitors check it.
import { expect } from 'vitest';
import { newInquiry } from '../support/access/api-rows.ts';
import { post } from '../support/alerts.ts';
import { BUYER, makeEstate, sell, succeed } from '../support/estates.ts';
import { test } from '../support/site-test.ts';
import { newRealtor } from '../support/site.ts';

const ADA = {
  name: 'Adáèzè <b>Sample</b>',
  phone: '0809 555 9001',
  email: 'Ada@Example.com',
  commission_percent: '7.5%',
  tax_id: 'SAMPLE-0001',
};
const PHONE = '+2348095559001';
const add = (site, as, body, headers?) => site.call('POST /api/realtors', { as, body, headers });
const refusal = ({ status, body }) => [status, body.fields ?? body.error];

test('a realtor is added once, and only an administrator sees their rate and tax ID', async ({
  site,
  admin,
  agent,
}) => {
  const key = { 'idempotency-key': 'first' };
  const { status, body: made } = await add(site, admin, ADA, key);
  expect([status, made]).toEqual([
    201,
    {
      ...ADA,
      id: 1,
      code: expect.stringMatching(/^[CDFHJKMNPRTVWXY][CDFHJKMNPRTVWXY34679]{5}$/),
      url: `${site.url}/?ref=${made.code}`,
      phone: PHONE,
      email: 'ada@example.com',
      commission_percent: 7.5,
      has_login: false,
      suspended: false,
      created_at: expect.any(String),
    },
  ]);
  expect((await add(site, admin, ADA, key)).body).toEqual(made);
  expect(await succeed(site, 'GET /api/realtors', agent)).toEqual([
    { ...made, commission_percent: null, tax_id: null },
  ]);
  expect(await site.outbox()).toEqual([]);

  await post(site, '/settings/team', { intent: 'invite', email: 'invited@example.com' }, admin);
  for (const [change, fields] of [
    [{ phone: PHONE }, { phone: `The realtor ${ADA.name} already has this number` }],
    [{ email: ADA.email }, { email: `The realtor ${ADA.name} already has this email` }],
    [{ email: agent.email }, { email: `An account for ${agent.email} already exists` }],
    [
      { email: 'invited@example.com' },
      { email: 'invited@example.com is invited to join the staff; revoke that on the Team page first' },
    ],
    [{ commission_percent: '' }, { commission_percent: 'commission is required' }],
    [{ commission_percent: 101 }, { commission_percent: expect.stringContaining('100') }],
  ]) {
    expect(refusal(await add(site, admin, { ...newRealtor(), ...change }))).toEqual([400, fields]);
  }
  const patch = (body) => succeed(site, 'PATCH /api/realtors/1', admin, body);
  expect(await patch({ phone: PHONE, tax_id: null, commission_percent: 0, code: 'MYCODE' })).toEqual({
    ...made,
    tax_id: null,
    commission_percent: 0,
  });
});

test('the list is searched by name, number, email or code, with the suspended last', async ({
  site,
  admin,
}) => {
  await site.realtor({ name: 'Abu Sample', suspended_at: null });
  const { code } = (await add(site, admin, ADA)).body;
  await succeed(site, 'PATCH /api/realtors/1', admin, { suspended: true });
  const found = async (search) => {
    const { text } = await site.call(`GET /settings/realtors?${new URLSearchParams({ search })}`, {
      as: admin,
    });
    return [...text.matchAll(/href="\/settings\/realtors\/(\d+)"/g)].map(([, id]) => Number(id));
  };
  for (const search of ['adaeze', 'sample ADÁ', ADA.phone, ADA.email, code.toLowerCase()])
    expect(await found(search), search).toEqual([2]);
  expect([await found(''), await found('sample'), await found('%')]).toEqual([[2, 1], [2, 1], []]);
});

test('the agent check knows a current realtor by number or code, and says not to pay them', async ({
  site,
  admin,
}) => {
  const { code } = (await add(site, admin, ADA)).body;
  const spoken = `${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase();
  const check = async (query) =>
    (await site.call(`GET /api/agents/check?${new URLSearchParams(query)}`)).body;
  const page = async (query) => (await site.call(`GET /agents/check?${new URLSearchParams(query)}`)).text;
  const notStaff = { ours: false, agent: null, is_office: false };

  expect(await check({ phone: ADA.phone })).toEqual({
    ...notStaff,
    phone: PHONE,
    realtor: { name: ADA.name },
  });
  expect(await check({ code: spoken })).toEqual({ ...notStaff, phone: null, realtor: { name: ADA.name } });
  for (const query of [{ phone: ADA.phone }, { code: spoken }]) {
    const text = await page(query);
    for (const words of [
      'outside realtor',
      'Never pay a realtor directly',
      'href="/how-to-pay"',
      '&lt;b&gt;Sample',
    ])
      expect(text).toContain(words);
    for (const secret of [ADA.tax_id, 'ada@example.com']) expect(text).not.toContain(secret);
  }
  expect((await check({ code: 'ABC' })).fields.code).toMatch(/six letters and digits/);

  await succeed(site, 'PATCH /api/realtors/1', admin, { suspended: true });
  expect(await check({ phone: PHONE })).toEqual({ ...notStaff, phone: PHONE });
  expect(await check({ code })).toEqual({ ...notStaff, phone: null });
  expect(await page({ code })).toContain('We cannot confirm this code');
  expect(await page({ phone: PHONE })).toContain('We cannot confirm this number');
});

test('only a realtor who has brought nobody is deleted', async ({ site, admin }) => {
  const [idle, withSale, withLead] = [await site.realtor(), await site.realtor(), await site.realtor()];
  await sell(site, admin, await makeEstate(site, admin), { realtor_id: withSale.realtorId });
  await succeed(site, 'POST /api/inquiries', undefined, newInquiry());
  await site.ctx.db.updateTable('inquiries').set({ realtor_id: withLead.realtorId }).execute();
  const remove = ({ realtorId }) => site.call(`DELETE /api/realtors/${realtorId}`, { as: admin });
  for (const kept of [withSale, withLead])
    expect(refusal(await remove(kept))).toEqual([
      409,
      `${kept.name} has brought a buyer, so the record stays; suspend them instead`,
    ]);
  const offersDelete = async ({ realtorId }) =>
    (await site.call(`GET /settings/realtors/${realtorId}`, { as: admin })).text.includes('Yes, Delete');
  expect(await Promise.all([idle, withSale, withLead].map(offersDelete))).toEqual([true, false, false]);
  expect((await remove(idle)).status).toBe(204);
  const logins = await site.ctx.db.selectFrom('users').select('id').orderBy('id').execute();
  expect(logins.map(({ id }) => id)).toEqual([admin.id, withSale.id, withLead.id]);
});

test('the search for personal data points to a realtor, and exports their record', async ({
  site,
  admin,
}) => {
  const { email, realtorId } = await site.realtor({ tax_id: ADA.tax_id });
  const { text } = await post(site, '/settings/people', { intent: 'find', details: email }, admin);
  expect(text).toContain(`href="/settings/realtors/${realtorId}"`);
  expect(text).not.toContain('a staff account');
  const { body } = await post(site, '/settings/people/export', { details: email }, admin);
  expect(body.realtor_records).toMatchObject([{ email, tax_id: ADA.tax_id }]);
});

test('their home page has the stock that is on offer, each with their own link', async ({ site, admin }) => {
  const realtor = await site.realtor();
  const estate = await makeEstate(site, admin);
  await sell(site, admin, estate);
  const draft = await makeEstate(site, admin, { terms: { name: 'Unannounced Court' } });
  await succeed(site, `PATCH /api/properties/${draft.id}`, admin, { availability: 'draft' });
  const { text, headers } = await site.call('GET /realtor', { as: realtor });
  for (const words of [
    '9 of 10 left',
    '₦3,850,000',
    `${site.url}/?ref=${realtor.code}`,
    `${site.url}/properties/${estate.id}?ref=${realtor.code}`,
    '<meta name="robots" content="noindex"',
  ])
    expect(text).toContain(words);
  for (const words of ['Unannounced', BUYER.name, 'href="/login"']) expect(text).not.toContain(words);
  expect(headers.get('cache-control')).toBe('no-store');
});
