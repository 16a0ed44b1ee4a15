import { expect } from 'vitest';
import { deleteSampleAgents, ensureSampleAgents } from '../../src/features/agents/sample-agents.server.ts';
import { multipart } from '../support/http.ts';
import { photo } from '../support/media.ts';
import { test } from '../support/site-test.ts';
import { LISTING } from '../support/site.ts';

const ADA = { name: 'Ada Obi', email: 'ada@example.com', phone: '0803 123 4567', title: 'Land adviser' };
const add = async (site, as, fields) =>
  (await site.call('POST /api/agents', { as, body: { ...ADA, ...fields } })).body;
const names = async (site, search = '', as) =>
  (await site.call(`GET /api/agents${search}`, { as })).body.map(({ name }) => name);
const storeSection = (site, name, content) =>
  site.ctx.db
    .insertInto('site_sections')
    .values({ name, content: JSON.stringify(content), version: '1' })
    .execute();

test('an agent is added once for each idempotency key', async ({ site, agent }) => {
  const post = (key) =>
    site.call('POST /api/agents', { as: agent, body: ADA, headers: { 'idempotency-key': key } });
  const [first, again] = await Promise.all([post('a'), post('a')]);
  expect(first.status).toBe(201);
  expect(first.body).toMatchObject({
    ...ADA,
    phone: '+2348031234567',
    reviews: 0,
    has_login: false,
    editable: true,
  });
  expect(again.body).toEqual(first.body);
  expect((await post('b')).body.id).not.toBe(first.body.id);
  expect((await site.call(`GET ${first.headers.get('location')}`)).body).toEqual({
    ...first.body,
    has_login: null,
    editable: false,
  });
});

test('a refusal names every field in the specified words', async ({ site, agent }) => {
  expect((await add(site, agent, { name: ' ', email: undefined, phone: null, title: '' })).fields).toEqual({
    name: 'Name is required',
    email: 'Email is required',
    phone: 'phone is a required field',
    title: 'title is a required field',
  });
  const body = {
    name: '',
    email: 'ada',
    title: ['a', 'b'],
    photo: 'me.jpg',
    social_links: { twitter: 'javascript:1' },
  };
  expect((await add(site, agent, body)).fields).toEqual({
    name: 'Name is required',
    email: 'Invalid email address',
    title: 'must be given once',
    photo: 'Value must be a file',
    'social_links[twitter]': 'Invalid Twitter URL',
  });
  expect(await names(site)).toHaveLength(1);
  for (const id of ['0', '999', 'abc', '99999999999']) {
    expect((await site.call(`GET /api/agents/${id}`)).status).toBe(404);
    expect((await site.call(`GET /agents/${id}`)).status).toBe(404);
  }
});

test('PUT needs the required fields, PATCH none, and both keep the rest', async ({ site, agent }) => {
  const { id } = await add(site, agent, { bio: 'Hello' });
  const send = async (method, body) =>
    (await site.call(`${method} /api/agents/${id}`, { as: agent, body })).body;
  const saved = await send('PATCH', multipart({ photo: new File([await photo()], 'ada.jpg') }));
  expect(saved).toMatchObject({ bio: 'Hello', photo: expect.stringMatching(/\.webp$/) });
  expect(await send('PUT', ADA)).toEqual(saved);
  expect(await send('PUT', saved)).toEqual(saved);
  expect(Object.keys((await send('PUT', { name: 'Ada' })).fields)).toEqual(['email', 'phone', 'title']);
  expect((await send('PATCH', { email: '' })).fields).toEqual({ email: 'Email is required' });
  expect(await send('PATCH', { remove_photo: true, bio: null })).toEqual({ ...saved, photo: null, bio: '' });
});

test('only the creator, the agent or an administrator changes a record', async ({ site, agent, admin }) => {
  const other = await site.account();
  const { id: added } = await add(site, agent);
  await site.ctx.db
    .updateTable('agents')
    .set({ created_by: agent.id })
    .where('id', '=', other.agentId)
    .execute();
  for (const [id, expected] of [
    [added, [401, 403, 200, 200]],
    [other.agentId, [401, 200, 403, 200]],
  ]) {
    for (const [index, as] of [undefined, other, agent, admin].entries()) {
      const status = expected[index];
      expect((await site.call(`DELETE /api/agents/${id}`, { as })).status).toBe(
        status === 200 ? 204 : status,
      );
      expect((await site.call(`PATCH /api/agents/${id}`, { as, body: { retired: false } })).status).toBe(
        status,
      );
      expect((await site.call(`GET /settings/agents/${id}`, { as })).status).toBe(as ? status : 302);
    }
  }
});

test('the list is by name and paged; the retired are for staff, and can come back', async ({
  site,
  agent,
}) => {
  const [, { id }] = [
    await add(site, agent, { name: 'Zainab' }),
    await add(site, agent, { name: 'Ẹfe' }),
    await add(site, agent, { name: 'bola' }),
  ];
  expect(await names(site)).toEqual(['bola', 'Ẹfe', 'Test Person 1', 'Zainab']);
  const second = await site.call('GET /api/agents?perPage=3&page=2');
  expect([second.body[0].name, second.headers.get('x-total-count')]).toEqual(['Zainab', '4']);

  await site.call(`DELETE /api/agents/${id}`, { as: agent });
  await site.call(`PATCH /api/agents/${id}`, { as: agent, body: { bio: 'Still retired' } });
  expect(await names(site, '?status=all')).not.toContain('Ẹfe');
  expect((await names(site, '?status=all', agent)).at(-1)).toBe('Ẹfe');
  expect((await site.call(`GET /agents/${id}`)).status).toBe(404);
  await site.call(`PATCH /api/agents/${id}`, { as: agent, body: { retired: false } });
  expect(await names(site)).toContain('Ẹfe');
});

test('the record of a deactivated account stays retired', async ({ site, agent, admin }) => {
  await site.call(`DELETE /api/agents/${agent.agentId}`, { as: admin });
  await site.ctx.db.updateTable('users').set({ status: 'deactivated' }).where('id', '=', agent.id).execute();
  const answer = await site.call(`PATCH /api/agents/${agent.agentId}`, {
    as: admin,
    body: { retired: false },
  });
  expect([answer.status, answer.body.error]).toEqual([409, expect.stringContaining('Team page')]);
});

test('a listing falls back on the firm’s numbers, and keeps its retired agent when edited', async ({
  site,
  agent,
}) => {
  await storeSection(site, 'contact', { phones: [{ number: '+2348030000001' }], whatsapp: '+2348030000002' });
  const { id: agent_id } = await add(site, agent);
  const [hers, withoutPhone] = [await site.listing(agent, { agent_id }), await site.listing(agent)];
  const links = async ({ id }) => {
    const box = /Agent information.*?<\/section>/s.exec((await site.call(`GET /properties/${id}`)).text)[0];
    return box.match(/\/agents\/\d+|tel:\+\d+|wa\.me\/\d+/g);
  };
  const firm = ['tel:+2348030000001', 'wa.me/2348030000002'];
  expect(await links(hers)).toEqual([`/agents/${agent_id}`, 'tel:+2348031234567', 'wa.me/2348031234567']);
  expect(await links(withoutPhone)).toEqual([`/agents/${agent.agentId}`, ...firm]);

  await site.call(`DELETE /api/agents/${agent_id}`, { as: agent });
  expect(await links(hers)).toEqual(firm);
  expect((await site.call('GET /properties/new', { as: agent })).text).not.toContain('Ada Obi');
  const edit = `/properties/edit/${hers.id}`;
  expect((await site.call(`GET ${edit}`, { as: agent })).text).toContain('selected="">Ada Obi (retired)');
  for (const [chosen, expected] of [
    [agent_id, agent_id],
    ['', null],
  ]) {
    const body = multipart({ ...LISTING, media: hers.media[0].id, agent_id: chosen });
    expect((await site.call(`POST ${edit}`, { as: agent, body })).status).toBe(303);
    expect((await site.call(`GET /api/properties/${hers.id}`)).body.agent_id).toBe(expected);
  }
});

test('an agent’s page has their reviews, and their properties on the market in pages', async ({
  site,
  agent,
}) => {
  const { id } = await add(site, agent);
  const review = (description, agent_id) => ({ name: 'A buyer', title: '', description, agent_id });
  await storeSection(site, 'testimonials', {
    entries: [review('Prompt', id), review('Patient', id), review('Unrelated', null)],
  });
  for (let n = 1; n <= 25; n += 1) await site.listing(agent, { title: `Home ${n}.`, agent_id: id });
  await site.listing(agent, { title: 'Unfinished', agent_id: id, availability: 'draft' });
  await site.listing(agent, { title: 'Elsewhere' });

  const { text } = await site.call(`GET /agents/${id}`);
  for (const shown of [
    'Prompt',
    'Patient',
    '(2 Reviews)',
    '25 properties',
    'Home 2.',
    'mailto:ada@example.com',
  ])
    expect(text).toContain(shown);
  expect(text).not.toMatch(/Unrelated|Unfinished|Elsewhere|Home 1\./);
  expect((await site.call(`GET /agents/${id}?page=2`)).text).toContain('Home 1.');
  expect((await site.call(`GET /agents/${id}?page=3`)).headers.get('location')).toBe(`/agents/${id}`);
  expect((await site.call('GET /agents')).text.match(/\(\d Reviews\)/g)).toEqual([
    '(2 Reviews)',
    '(0 Reviews)',
  ]);
  expect((await site.call('GET /api/agents')).body.map(({ reviews }) => reviews)).toEqual([2, 0]);
});

test('samples are labelled and come last; a renamed one is real', async ({ site, admin }) => {
  const samples = ['A', 'B'].map((name) => ({ name, title: 'Adviser', email: 'a@example.com', bio: '' }));
  const [id] = await ensureSampleAgents(site.ctx, samples);
  expect(await names(site)).toEqual(['Test Person 1', 'A', 'B']);
  expect((await site.call('GET /agents')).text.match(/>Sample</g)).toHaveLength(2);
  await site.call(`PUT /api/agents/${id}`, { as: admin, body: { ...ADA, phone: '' } });
  await deleteSampleAgents(site.ctx);
  expect(await names(site)).toEqual(['Ada Obi', 'Test Person 1']);
});
