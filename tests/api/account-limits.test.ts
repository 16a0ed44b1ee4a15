import { expect } from 'vitest';
import { HOUR } from '../../src/lib/dates.ts';
import { logIn, mailedLinks, mailTo, submit } from '../support/accounts.ts';
import { test as base } from '../support/site-test.ts';
import { startSite } from '../support/site.ts';

const test = base.extend({
  async site({}, use) {
    const site = await startSite({ TRUST_PROXY: '127.0.0.1' });
    await use(site);
    await site.close();
  },
});

const from = (address) => ({ 'x-forwarded-for': address });
const deviceOf = ({ headers }) => ({ cookie: /device=[^;]+/.exec(headers.get('set-cookie'))[0] });
const wrong = ({ email }) => ({ email, password: 'a wrong guess' });

async function countStatuses(times, send) {
  const counts = {};
  for (const { status } of await Promise.all(Array.from({ length: times }, (_, n) => send(n)))) {
    counts[status] = (counts[status] ?? 0) + 1;
  }
  return counts;
}

test('a /64 gets ten guesses, with or without an account, and the owner still gets in', async ({
  site,
  agent,
}) => {
  const own = deviceOf(await logIn(site, agent));
  const strangers = deviceOf(await logIn(site, await site.account()));
  for (const target of [agent, { email: 'nobody@example.com' }]) {
    const guess = (n) => logIn(site, wrong(target), { ...from(`2001:db8::${n}`), ...strangers });
    expect(await countStatuses(12, guess)).toEqual({ 401: 10, 429: 2 });
  }
  expect((await logIn(site, agent, from('2001:db8::1'))).status).toBe(429);
  expect((await logIn(site, agent, { ...from('2001:db8::1'), ...own })).status).toBe(200);
  expect((await logIn(site, agent, from('2001:db8:0:1::1'))).status).toBe(200);
});

test('guessing from many addresses is bounded, and a reset link gets through', async ({ site, agent }) => {
  expect(await countStatuses(62, (n) => logIn(site, wrong(agent), from(`192.0.2.${n}`)))).toEqual({
    401: 60,
    429: 2,
  });
  await countStatuses(21, () => submit(site, '/forgot-password', { email: 'nobody@example.com' }));
  expect((await submit(site, '/forgot-password', { email: agent.email })).status).toBe(429);
  const password = 'a new kola nut';
  const [link] = await mailedLinks(site, agent.email);
  const reset = await submit(site, link, { newPassword: password, confirmPassword: password });
  expect((await logIn(site, { ...agent, password })).status).toBe(429);
  expect((await logIn(site, { ...agent, password }, deviceOf(reset))).status).toBe(200);
  site.skip(HOUR);
  expect((await logIn(site, { ...agent, password })).status).toBe(200);
});

test('neither resets nor sign-ups can flood a mailbox', async ({ site, admin, agent }) => {
  const ask = (n) =>
    submit(site, '/forgot-password', { email: agent.email }, { headers: from(`192.0.2.${n}`) });
  expect(await countStatuses(6, ask)).toEqual({ 303: 6 });
  expect(await mailTo(site, agent.email)).toHaveLength(2);
  const person = { first_name: 'A', last_name: 'Sample', password: 'yam and pepper' };
  const signUp = (n) =>
    site.call('POST /api/auth/register', { body: { ...person, email: `${n}@example.com` } });
  expect(await countStatuses(21, signUp)).toEqual({ 202: 20, 429: 1 });
  expect(await mailTo(site, admin.email)).toHaveLength(10);
});

test('a token alone gives only ten guesses at its password', async ({ site, agent }) => {
  const guess = () => site.call('DELETE /api/user/delete', { as: agent, body: wrong(agent) });
  expect(await countStatuses(11, guess)).toEqual({ 400: 10, 429: 1 });
});
