import { expect } from 'vitest';
import { createSetupLink } from '../../src/features/accounts/joining/setup.server.ts';
import { DAY } from '../../src/lib/dates.ts';
import { test } from '../support/site-test.ts';
import { PASSWORD } from '../support/site.ts';

const NO_TOKEN = { status: 401, body: { error: 'Authorization token missing or invalid' } };
const profile = (site, as) => site.call('GET /api/admin/profile', { as });

test('sign in, read the profile, refresh and log out', async ({ site, agent }) => {
  const body = { login: ` ${agent.email.toUpperCase()} `, password: agent.password };
  const first = (await site.call('POST /api/admin/signin', { body })).body;
  expect((await profile(site, first)).body.admin).toMatchObject({ email: agent.email, role: 'agent' });
  expect((await site.call('GET /api/user/current', { as: first })).body).toEqual(
    (await profile(site, first)).body,
  );
  const second = (await site.call('POST /api/auth/refresh', { as: first, body: '' })).body;
  expect(await profile(site, first)).toMatchObject(NO_TOKEN);
  expect((await site.call('POST /api/auth/logout', { as: second })).status).toBe(204);
  for (const as of [second, undefined, { token: 'made-up' }])
    expect(await profile(site, as)).toMatchObject(NO_TOKEN);
  expect((await profile(site, agent)).status).toBe(200);
});

test('a token can be refreshed only once, even by simultaneous calls', async ({ site, agent }) => {
  await Promise.all([1, 2, 3, 4].map(() => profile(site, agent)));
  const answers = await Promise.all(
    [1, 2, 3, 4].map(() => site.call('POST /api/auth/refresh', { as: agent })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401, 401]);
});

test('a wrong password and an unknown address get the same sentence', async ({ site, agent }) => {
  for (const login of [agent.email, 'nobody@example.com']) {
    expect(await site.call('POST /api/admin/signin', { body: { login, password: 'wrong' } })).toMatchObject({
      status: 401,
      body: { error: 'Incorrect email or password' },
    });
  }
  expect((await site.call('POST /api/admin/signin', { body: {} })).body.fields).toEqual({
    login: 'email is required',
    password: 'password is required',
  });
});

test('a token ends after 7 idle days, and after 30 however it is used', async ({ site, agent, admin }) => {
  for (let day = 6; day < 30; day += 6) {
    site.skip(6 * DAY);
    expect((await profile(site, agent)).status).toBe(200);
    if (day === 12) expect(await profile(site, admin)).toMatchObject(NO_TOKEN);
  }
  site.skip(6 * DAY + 1000);
  expect(await profile(site, agent)).toMatchObject(NO_TOKEN);
  const page = await site.call('GET /properties/new', { as: agent });
  expect(page.headers.get('location')).toBe('/login?next=%2Fproperties%2Fnew');
  expect(decodeURIComponent(page.headers.get('set-cookie'))).toContain(
    'Session Expired, Please Log in Again',
  );
});

test('the login page sets an HttpOnly cookie and returns only to this site', async ({ site, agent }) => {
  const body = new URLSearchParams({ login: agent.email, password: agent.password });
  for (const [next, to] of [
    ['/properties/new', '/properties/new'],
    ['//other.example', '/'],
    ['/\\other.example', '/'],
    ['/.//other.example', '/'],
    ['https://other.example', '/'],
  ]) {
    const { headers } = await site.call(`POST /login?${new URLSearchParams({ next })}`, { body });
    expect.soft(headers.get('location'), next).toBe(to);
    expect(headers.getSetCookie().find((cookie) => cookie.startsWith('token='))).toMatch(
      /HttpOnly.*SameSite=Lax/,
    );
  }
});

test('a write with the cookie is refused when it comes from another origin', async ({ site, agent }) => {
  const { id } = await site.listing(agent);
  const cookie = `token=${agent.token}`;
  const form = { as: agent, body: new URLSearchParams({ intent: 'delete', id }) };
  for (const from of [
    { origin: 'https://other.example' },
    { origin: 'null' },
    { 'sec-fetch-site': 'same-site' },
  ]) {
    expect((await site.call(`DELETE /api/properties/${id}`, { headers: { cookie, ...from } })).status).toBe(
      403,
    );
    expect((await site.call('POST /settings/my-properties', { ...form, headers: from })).status).toBe(403);
  }
  expect(
    (await site.call(`DELETE /api/properties/${id}`, { headers: { cookie, origin: site.url } })).status,
  ).toBe(204);
});

test('the setup link expires, and makes one administrator only', async ({ site }) => {
  const newLink = async () => (await createSetupLink(site.ctx)).replace(site.url, '');
  const submit = (path, email, password = PASSWORD) =>
    site.call(`POST ${path}`, {
      body: new URLSearchParams({ first_name: 'Test', last_name: 'Owner', email, password }),
    });
  const stale = await newLink();
  site.skip(DAY + 1000);
  const link = await newLink();
  for (const path of [stale, '/setup', '/setup?token=guess'])
    expect((await submit(path, 'a@example.com')).status).toBe(403);
  expect(await submit(link, 'a@example.com', 'password')).toMatchObject({
    status: 400,
    text: expect.stringContaining('too common'),
  });
  const answers = await Promise.all([...'abcde'].map((name) => submit(link, `${name}@example.com`)));
  expect(answers.map(({ status }) => status).sort()).toEqual([303, 403, 403, 403, 403]);
  expect(await site.ctx.db.selectFrom('users').select('role').execute()).toEqual([{ role: 'admin' }]);
  expect(await createSetupLink(site.ctx)).toBeUndefined();
});

test('an address pasted with direction marks signs in', async ({ site, agent }) => {
  const body = new URLSearchParams({ login: `\u202a${agent.email}\u202c`, password: PASSWORD });
  expect((await site.call('POST /login', { body })).headers.get('location')).toBe('/');
});

test('a setup whose answer was lost leads to the login page, which says that it was done', async ({
  site,
}) => {
  const link = (await createSetupLink(site.ctx)).slice(site.url.length);
  const person = { first_name: 'Ada', last_name: 'Sample', email: 'ada@example.com', password: PASSWORD };
  const send = () =>
    site.call(`POST ${link}`, { body: new URLSearchParams({ ...person, attempt: 'a-sample-attempt' }) });
  await send();
  const to = (await send()).headers.get('location');
  expect(to).toBe('/login?saved=account&next=%2Fsettings');
  expect((await site.call(`GET ${to}`)).text).toContain('Your account is ready. Log in with the password');
});
