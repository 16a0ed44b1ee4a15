import { expect } from 'vitest';
import { DAY, HOUR } from '../../src/lib/dates.ts';
import { mailTo, submit } from '../support/accounts.ts';
import { test } from '../support/site-test.ts';

const ADA = {
  name: 'Adá Ọbi',
  email: 'ada@example.com',
  phone: '0803 123 4567',
  whatsapp: 'same',
  user_type: 'Buyer',
};

const send = async (site, fields = {}) =>
  (await site.call('POST /api/inquiries', { body: { ...ADA, message: 'I want a flat.', ...fields } })).body
    .id;
const get = async (site, as, path) => (await site.call(`GET /api/inquiries${path}`, { as })).body;
const ids = async (...args) => (await get(...args)).map(({ id }) => id);
const patch = (site, as, id, body) => site.call(`PATCH /api/inquiries/${id}`, { as, body });
const trail = async (site, as, id) => (await get(site, as, `/${id}/notes`)).map(({ text }) => text).reverse();
const act = (site, as, id, fields) => submit(site, `/settings/inbox/${id}`, fields, { as });

test('a lead is overdue after 24 hours, until the first reply', async ({ site, agent }) => {
  const [id, lost] = [await send(site), await send(site, { name: 'Bola' })];
  await patch(site, agent, lost, { stage: 'lost' });
  site.skip(23 * HOUR);
  expect(await ids(site, agent, '?overdue=true')).toEqual([]);
  site.skip(2 * HOUR);
  expect(await ids(site, agent, '?overdue=true')).toEqual([id]);

  const { headers } = await act(site, agent, id, { intent: 'reply', way: 'whatsapp' });
  const { text } = await site.call(`GET ${headers.get('location')}`, { as: agent });
  expect(text).toContain('content="0;url=https://wa.me/2348031234567?text=Hello');
  expect(text, 'a form here would open it again').not.toContain('Add note');
  const answered = await get(site, agent, `/${id}`);
  expect(answered).toMatchObject({ stage: 'contacted', overdue: false, first_reply_at: expect.any(String) });

  await patch(site, agent, id, { stage: 'offer' });
  await act(site, agent, id, { intent: 'reply', way: 'phone' });
  await act(site, agent, id, { intent: 'reply', way: 'phone' });
  expect(await get(site, agent, '?stage=offer')).toMatchObject([
    { id, first_reply_at: answered.first_reply_at },
  ]);
  expect(await trail(site, agent, id)).toEqual([
    'Opened WhatsApp',
    'Moved to Contacted',
    'Moved to Offer',
    'Started a call',
  ]);
});

test('one of two agents gets a lead that both take, and a new agent is mailed', async ({
  site,
  admin,
  agent,
}) => {
  const other = await site.account('agent');
  const id = await send(site);
  const takes = await Promise.all([agent, other].map((as) => act(site, as, id, { intent: 'take' })));
  expect(takes.map(({ status }) => status).sort()).toEqual([303, 404]);
  const [first, second] = takes[0].status === 303 ? [agent, other] : [other, agent];
  expect(await mailTo(site, first.email)).toEqual([]);

  const { headers } = await act(site, first, id, { intent: 'assign', agent_id: second.agentId });
  expect(headers.get('location')).toBe('/settings/inbox');
  expect(await mailTo(site, second.email)).toMatchObject([{ subject: 'Lead assigned to you: Adá Ọbi' }]);
  expect([await ids(site, first, ''), await ids(site, second, '?folder=unread')]).toEqual([[], [id]]);
  expect((await patch(site, admin, id, { agent_id: 999, stage: 'won' })).status).toBe(400);
  expect((await patch(site, admin, id, { agent_id: null })).body).toMatchObject({
    agent_id: null,
    stage: 'new',
  });
});

test.for([
  ['For Rent', 'let'],
  ['For Sale', 'sold'],
])(
  'winning marks a property %s as %s, for those who may edit it',
  async ([status, outcome], { site, admin, agent }) => {
    const listing = await site.listing(admin, { status });
    const id = await send(site, { property_id: listing.id });
    await patch(site, admin, id, { agent_id: agent.agentId });
    const won = { stage: 'won', close_property: true };
    expect((await patch(site, agent, id, won)).status).toBe(403);
    expect((await patch(site, admin, id, { ...won, stage: 'offer' })).status).toBe(400);
    expect((await get(site, agent, `/${id}`)).stage).toBe('new');

    expect((await patch(site, admin, id, won)).body).toMatchObject({
      stage: 'won',
      closed_at: expect.any(String),
    });
    expect((await site.call(`GET /api/properties/${listing.id}`)).body.availability).toBe(outcome);
    expect(await trail(site, agent, id)).toContain(`Marked ${listing.reference} as ${outcome}`);
    expect((await patch(site, agent, id, { stage: 'offer' })).body.closed_at).toBeNull();
  },
);

test('a phoned lead needs a name and a number, and is found as people search', async ({ site, agent }) => {
  const { reference } = await site.listing(agent);
  const ada = await send(site);
  const musa = {
    name: 'Musa Bello',
    phone: '0705 555 0101',
    reference: reference.replace('-', ' ').toLowerCase(),
  };
  const add = (fields) => act(site, agent, 'new', fields);
  expect((await add({ ...musa, reference: 'ABC-12345' })).text).toContain('No property has this reference');
  expect((await add({ ...musa, phone: '0705' })).status).toBe(400);
  await add(musa);
  await add(musa);
  site.skip(2 * DAY);
  const entered = await get(site, agent, '?stage=contacted');
  expect(entered).toMatchObject([
    { phone: '+2347055550101', source: 'phone', agent_id: agent.agentId, overdue: false, read: true },
  ]);

  const search = (q) => ids(site, agent, `?${new URLSearchParams({ q })}`);
  for (const q of ['obi ADA', '0803 123', '+234 803 123 4567', '4567', 'ada@example.com']) {
    expect(await search(q), q).toEqual([ada]);
  }
  for (const q of [musa.reference, reference.slice(4), 'bel'])
    expect(await search(q), q).toEqual([entered[0].id]);
  for (const q of ['%', '\0', 'nobody']) expect(await search(q), q).toEqual([]);
});

test('a lead shows the same person’s other leads, but not another agent’s', async ({
  site,
  admin,
  agent,
}) => {
  const id = await send(site);
  await send(site, { email: 'work@example.com', message: 'Also some land.' });
  await send(site, { email: 'bola@example.com', phone: '07055550101', message: 'A stranger’s shop.' });
  const hidden = await send(site, { message: 'And a warehouse.' });
  await patch(site, admin, hidden, { agent_id: admin.agentId });
  const { text } = await site.call(`GET /settings/inbox/${id}`, { as: agent });
  expect(text).toContain('Also some land.');
  expect(text).not.toMatch(/warehouse|stranger/);
});

test('closed leads and spam expire with their mail, and open leads never do', async ({ site, admin }) => {
  const [open, won, spam] = [
    await send(site),
    await send(site, { name: 'Bola' }),
    await send(site, { name: 'Chi' }),
  ];
  const leftAfter = async (days) => {
    site.skip(days * DAY);
    await site.runJobs();
    return (await site.ctx.db.selectFrom('inquiries').select('id').orderBy('id').execute()).map(
      ({ id }) => id,
    );
  };
  await patch(site, admin, won, { stage: 'won' });
  await act(site, admin, spam, { intent: 'spam' });
  expect(await leftAfter(0)).toEqual([open, won, spam]);
  expect(await leftAfter(89)).toEqual([open, won, spam]);
  expect(await leftAfter(2)).toEqual([open, won]);
  expect(await leftAfter(635)).toEqual([open, won]);
  expect(await leftAfter(10)).toEqual([open]);
  expect((await site.outbox()).map(({ subject }) => subject)).toEqual(['Inquiry from Adá Ọbi']);
});

test('a blank retention period keeps closed leads', async ({ site, admin }) => {
  await patch(site, admin, await send(site), { stage: 'lost' });
  await submit(
    site,
    '/settings/site/retention',
    { closed_months: '', spam_days: '', version: '' },
    { as: admin },
  );
  site.skip(9000 * DAY);
  await site.runJobs();
  expect(await site.ctx.db.selectFrom('inquiries').select('id').execute()).toHaveLength(1);
});
