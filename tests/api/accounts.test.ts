import { expect } from 'vitest';
import { DAY, HOUR } from '../../src/lib/dates.ts';
import { logIn, mailedLinks, mailTo, submit, tokenWorks } from '../support/accounts.ts';
import { test } from '../support/site-test.ts';

const ADA = { first_name: 'Ada', last_name: 'Sample', email: 'ada@example.com', password: 'yam and pepper' };
const FRESH = 'a new kola nut';
const RESET = { newPassword: FRESH, confirmPassword: FRESH };
const EXPIRED = '/forgot-password?expired';
const useResetLink = async (site, link) => (await submit(site, link, RESET)).headers.get('location');
const register = (site, body) => site.call('POST /api/auth/register', { body });
const team = (site, as, fields) => submit(site, '/settings/team', fields, { as });
const users = (site) => site.ctx.db.selectFrom('users').selectAll().orderBy('id').execute();
const remove = (site, as, password = as.password) =>
  site.call('DELETE /api/user/delete', { as, body: { password } });
const statuses = (answers) => answers.map(({ status }) => status).sort();

test('a new account works only once approved, and a rejected one is gone', async ({ site, admin }) => {
  const other = { ...ADA, email: 'other@example.com' };
  expect((await register(site, ADA)).status).toBe(202);
  await register(site, other);
  expect((await mailTo(site, admin.email))[0].text).toContain(ADA.email);
  expect((await logIn(site, ADA)).body.error).toContain('awaits approval');

  const [, first, second] = await users(site);
  await team(site, admin, { intent: 'approve', id: first.id });
  await team(site, admin, { intent: 'reject', id: second.id });
  expect((await logIn(site, ADA)).status).toBe(200);
  expect((await mailTo(site, ADA.email))[0].subject).toContain('approved');
  expect((await logIn(site, other)).status).toBe(401);
  expect((await team(site, admin, { intent: 'reject', id: first.id })).status).toBe(409);
});

test('signing up and then logging in does not tell a taken address from a free one', async ({
  site,
  agent,
}) => {
  const attempt = async (person) =>
    [await register(site, person), await logIn(site, person)].map(({ status, body }) => [status, body]);
  const taken = { ...ADA, email: agent.email };
  expect(await attempt(taken)).toEqual(await attempt(ADA));
  await register(site, taken);
  expect(await mailTo(site, agent.email)).toHaveLength(1);
  expect((await logIn(site, agent)).status).toBe(200);
});

test("an invitation works once, and replaces a stranger's request for the address", async ({
  site,
  admin,
}) => {
  const squatter = { ...ADA, password: 'somebody else entirely' };
  await register(site, squatter);
  await team(site, admin, { intent: 'invite', email: ADA.email, role: 'admin' });
  const [link] = await mailedLinks(site, ADA.email);
  const uses = await Promise.all([1, 2, 3].map(() => submit(site, link, { ...ADA, email: 'x@example.com' })));
  expect(statuses(uses)).toEqual([303, 403, 403]);
  expect((await users(site)).slice(1)).toMatchObject([{ email: ADA.email, role: 'admin', status: 'active' }]);
  expect((await logIn(site, squatter)).status).toBe(401);
  const again = await site.call(`GET ${link}`);
  expect(again.status).toBe(403);
  expect(again.text).toMatch(
    /This link no longer works<\/h1>.{0,200}If you used it, log in.{0,200}href="\/login"/,
  );
});

test('an invitation ends when revoked, when old, and when its maker is demoted', async ({ site, admin }) => {
  const maker = await site.account('admin');
  const endings = [
    () => team(site, admin, { intent: 'revoke', id: ADA.email }),
    () => team(site, admin, { intent: 'role', id: maker.id, role: 'agent' }),
    () => site.skip(7 * DAY),
  ];
  for (const [index, end] of endings.entries()) {
    await team(site, index === 1 ? maker : admin, { intent: 'invite', email: ADA.email });
    const link = (await mailedLinks(site, ADA.email)).at(-1);
    expect((await site.call(`GET ${link}`)).status).toBe(200);
    await end();
    expect((await submit(site, link, ADA)).status).toBe(403);
  }
});

test('a reset link works once, revokes tokens and other links, and expires', async ({ site, agent }) => {
  const ask = () => submit(site, '/forgot-password', { email: agent.email });
  await Promise.all([ask(), ask()]);
  const links = await mailedLinks(site, agent.email);
  const destinations = await Promise.all(links.map((link) => useResetLink(site, link)));
  expect(destinations.sort()).toEqual(['/', EXPIRED]);
  expect(await tokenWorks(site, agent)).toBe(false);
  expect((await logIn(site, agent)).status).toBe(401);
  expect((await logIn(site, { ...agent, password: FRESH })).status).toBe(200);
  await ask();
  site.skip(2 * HOUR);
  const late = await site.call(`GET ${(await mailedLinks(site, agent.email))[2]}`);
  expect(late.headers.get('location')).toBe(EXPIRED);
});

test('changing a password checks each field, and revokes only the other tokens', async ({ site, agent }) => {
  const other = (await logIn(site, agent)).body;
  const change = (body) => site.call('PUT /api/admin/change-password', { as: agent, body });
  const valid = { currentPassword: agent.password, newPassword: FRESH };
  for (const [field, value, message] of [
    ['currentPassword', '', 'Current password is required'],
    ['currentPassword', 'not it', 'Current password is incorrect'],
    ['newPassword', '', 'New password is required'],
    ['newPassword', 'abcde', 'New password must be at least 6 characters'],
    ['confirmPassword', '', 'Please confirm your new password'],
    ['confirmPassword', 'different', 'Passwords must match'],
  ]) {
    const { status, body } = await change({ ...valid, [field]: value });
    expect([status, body.fields]).toEqual([400, { [field]: message }]);
  }
  expect((await change(valid)).status).toBe(200);
  expect([await tokenWorks(site, agent), await tokenWorks(site, other)]).toEqual([true, false]);
  expect((await logIn(site, { ...agent, password: FRESH })).status).toBe(200);
});

test('deactivation ends tokens and links and hides the agent, until reactivated', async ({
  site,
  admin,
  agent,
}) => {
  const { id } = await site.listing(agent);
  const agentName = async () => (await site.call(`GET /api/properties/${id}`)).body.agent_name;
  const retiredAt = async () =>
    (await site.ctx.db.selectFrom('agents').selectAll().where('id', '=', agent.agentId).executeTakeFirst())
      .retired_at;
  const name = await agentName();
  await submit(site, '/forgot-password', { email: agent.email });
  await team(site, admin, { intent: 'deactivate', id: agent.id });
  expect((await logIn(site, agent)).status).toBe(401);
  expect(await retiredAt()).not.toBeNull();
  await team(site, admin, { intent: 'reactivate', id: agent.id });
  expect([await retiredAt(), await agentName(), await tokenWorks(site, agent)]).toEqual([null, name, false]);
  expect(await useResetLink(site, (await mailedLinks(site, agent.email))[0])).toBe(EXPIRED);
  expect((await logIn(site, agent)).status).toBe(200);
});

test('listings are handed over, and pass to an administrator on deletion', async ({ site, admin, agent }) => {
  const heir = await site.account();
  const { id } = await site.listing(agent);
  await site.call('POST /api/inquiries', {
    body: { property_id: id, name: 'Ada Sample', email: ADA.email, message: 'Is it still free?' },
  });
  const owner = () =>
    site.ctx.db.selectFrom('listings').select(['created_by', 'agent_id']).executeTakeFirst();
  expect((await team(site, admin, { intent: 'hand-over', id: agent.id, to: '' })).status).toBe(400);
  await team(site, admin, { intent: 'hand-over', id: agent.id, to: heir.id });
  expect(await owner()).toEqual({ created_by: heir.id, agent_id: heir.agentId });
  expect((await remove(site, heir, 'not it')).status).toBe(400);
  expect((await remove(site, heir)).status).toBe(204);
  expect(await owner()).toEqual({ created_by: admin.id, agent_id: admin.agentId });
  expect((await site.call('GET /api/inquiries', { as: admin })).body).toMatchObject([
    { agent_id: admin.agentId },
  ]);
  expect(await tokenWorks(site, heir)).toBe(false);
});

test.for(['role', 'deactivate', 'delete'])(
  'two administrators at once leave one: %s',
  async (intent, { site }) => {
    const pair = [await site.account('admin'), await site.account('admin')];
    const leave = (as) =>
      intent === 'delete' ? remove(site, as) : team(site, as, { intent, id: as.id, role: 'agent' });
    expect(statuses(await Promise.all(pair.map(leave)))[1]).toBe(409);
    expect(
      (await users(site)).filter(({ role, status }) => role === 'admin' && status === 'active'),
    ).toHaveLength(1);
  },
);

test('the Team page shows twenty people at a time', async ({ site, admin }) => {
  const agents = [];
  while (agents.length < 20) agents.push(await site.account());
  const shown = async (page) => {
    const { text } = await site.call(`GET /settings/team?page=${page}`, { as: admin });
    return agents.filter(({ id }) => text.includes(`id="role-${id}"`)).length;
  };
  expect([await shown(1), await shown(2), await shown(9)]).toEqual([19, 1, 1]);
});
