import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/lib/dates.ts';
import { answerOnce } from '../../src/platform/attempts.ts';
import { openContext } from '../../src/platform/context.ts';
import { PUBLIC_PAGES } from '../../src/routes/pages.ts';
import { buildApp } from '../../src/server/app.ts';
import { prepare, ROWS, ROWS_PER_SITE, send } from '../support/access/requests.ts';
import { setScene } from '../support/access/scene.ts';
import { clientOf } from '../support/http.ts';
import { test as siteTest } from '../support/site-test.ts';
import { startSite } from '../support/site.ts';

const KEY = 'an-attempt-of-a-sample-browser';
const FORMS = Object.keys(ROWS).filter((name) => name.split(' ').length === 3 && ROWS[name][0] !== 'nobody');
/** These change with every request, whatever it does. */
const BOOKKEEPING = ['attempts', 'throttles', 'inquiry_reads'];

/** Where a repeat is not given the first answer, and why. It still changes nothing, but for a new sign-in. */
const ANSWERED_OTHERWISE = {
  // A session is never handed out on the strength of a key.
  'POST /login login': /^\/$/,
  'POST /login/code code': /^\/login\?/,
  'POST /reset-password reset': /^\/login\?saved=password&next=%2F$/,
  'POST /invitation accept': /^\/login\?saved=account&next=%2Fsettings$/,
  // Nor is a link's token.
  'POST /settings/team invite': /^\/settings\/team$/,
  'POST /settings/realtors/:realtorId invite': /^\/settings\/realtors\/\d+$/,
  // Its sender is no longer anyone.
  'POST /settings/password-security delete-account': /^\/login\?/,
};

async function everyRow({ db }) {
  const tables = (await db.introspection.getTables()).filter(({ name }) => !BOOKKEEPING.includes(name));
  const rows = await Promise.all(tables.map(({ name }) => db.selectFrom(name).selectAll().execute()));
  return rows.flatMap((table, at) => table.map((row) => tables[at].name + JSON.stringify(row))).sort();
}

const seen = ({ status, headers }) => ({
  status,
  to: headers.get('location'),
  toast: headers.getSetCookie().find((cookie) => cookie.startsWith('flash=')),
});
const keysIn = (html) => [...html.matchAll(/name="attempt" value="([^"]*)"/g)].map(([, key]) => key);
const post = (site, path, fields, as) => site.call(`POST ${path}`, { as, body: new URLSearchParams(fields) });

describe('every form in the table of routes', () => {
  let site;
  let rowsRun = 0;
  beforeEach(async () => {
    if (rowsRun++ % ROWS_PER_SITE > 0) return;
    await site?.close();
    site = await startSite({ RATE_LIMIT: 'off' });
    await site.account('admin');
  });
  afterAll(() => site.close());

  test.each(FORMS)('%s refuses two intents or a nonsense id, and sent twice is done once', async (name) => {
    const scene = await setScene(site);
    const [who] = ROWS[name];
    const as = who === 'anyone' ? undefined : who === 'admin' || who === 'realtor' ? scene[who] : scene.agent;
    const request = await prepare(name, scene);
    const untouched = await everyRow(site.ctx);
    const { intent, id } = request.fields;
    const twice = await send(
      site,
      { ...request, fields: { ...request.fields, intent: [intent, intent] } },
      as,
    );
    // Signing out has no page on which to show a refusal.
    expect(twice.status).toBe(intent === 'logout' ? 302 : 400);
    if (id !== undefined) {
      const lost = await send(site, { ...request, fields: { ...request.fields, id: 'nonsense' } }, as);
      expect([400, 404]).toContain(lost.status);
    }
    expect(await everyRow(site.ctx)).toEqual(untouched);

    // A page that visitors share has no key without scripts, so its forms must do without.
    const isShared = PUBLIC_PAGES.some(({ shared, path }) => shared && path === name.split(' ')[1]);
    request.fields.attempt = isShared ? '' : KEY + rowsRun;

    const first = await send(site, request, as);
    expect([200, 303]).toContain(first.status);
    const before = await everyRow(site.ctx);
    const repeat = await send(site, request, as);

    if (name in ANSWERED_OTHERWISE) expect(seen(repeat).to).toMatch(ANSWERED_OTHERWISE[name]);
    else expect(seen(repeat)).toEqual(seen(first));
    if (name === 'POST /login login') return;
    expect(repeat.headers.getSetCookie().join()).not.toMatch(/\btoken=\w/);
    expect(await everyRow(site.ctx)).toEqual(before);
  });
});

const duplicate = (site, as, id, attempt = KEY) =>
  post(site, '/settings/my-properties', { intent: 'duplicate', id, attempt }, as);
const countListings = async ({ ctx }) => (await ctx.db.selectFrom('listings').select('id').execute()).length;

siteTest(
  'repeats that overlap, at two servers, make one copy and all lead to it',
  async ({ site, agent }) => {
    const { id } = await site.listing(agent);
    const { ctx } = await openContext(site.ctx.config);
    const app = await buildApp(ctx);
    const other = { call: clientOf(await app.listen({ port: 0, host: '127.0.0.1' })) };
    try {
      const answers = await Promise.all([site, other, site, other].map((one) => duplicate(one, agent, id)));
      expect(answers.map(seen)).toEqual(Array(4).fill({ ...seen(answers[0]), status: 303 }));
      expect(await countListings(site)).toBe(2);
    } finally {
      await app.close();
      await ctx.db.destroy();
    }
  },
);

siteTest(
  'another page, person or content is another attempt, and so is a day later',
  async ({ site, agent, admin }) => {
    const [one, two] = [await site.listing(agent), await site.listing(agent)];
    const servedKey = async () =>
      keysIn((await site.call('GET /settings/my-properties', { as: agent })).text)[0];
    const key = await servedKey();
    await duplicate(site, agent, one.id, key);
    await duplicate(site, agent, one.id, key);
    expect(await countListings(site)).toBe(3);
    await duplicate(site, agent, one.id, await servedKey());
    await duplicate(site, admin, one.id, key);
    await duplicate(site, agent, two.id, key);
    expect(await countListings(site)).toBe(6);

    site.skip(DAY + MINUTE);
    await duplicate(site, agent, one.id, key);
    expect(await countListings(site)).toBe(7);
    await site.runJobs();
    expect(await site.ctx.db.selectFrom('attempts').selectAll().execute()).toHaveLength(1);
  },
);

siteTest('visitors never share a key', async ({ site }) => {
  const keys = async (path) => keysIn((await site.call(`GET ${path}`)).text);
  expect(await keys('/contact')).toEqual(['']);
  const [[one], [other]] = [await keys('/register'), await keys('/register')];
  expect(one.length).toBeGreaterThan(15);
  expect(one).not.toBe(other);
});

siteTest('what is kept of an outcome cannot be read without the post', async ({ site }) => {
  const fields = { name: 'Ada Sample', email: 'ada@example.com', message: 'Is it free?', attempt: KEY };
  const numbers = { phone: '08031234567', whatsapp: '08031234567', user_type: 'Buyer' };
  const first = await post(site, '/contact', { ...fields, ...numbers });
  expect(seen(first).toast).toContain('Sent');
  expect(seen(await post(site, '/contact', { ...fields, ...numbers }))).toEqual(seen(first));
  const [row] = await site.ctx.db.selectFrom('attempts').selectAll().execute();
  expect(JSON.stringify(row) + atob(row.sealed_outcome)).not.toMatch(/Sent Succ|contact|example|an-attempt/);
});

siteTest(
  'a refusal is not kept, and the claim of a process that died lapses',
  async ({ site: { ctx, skip } }) => {
    const attempt = (work) => answerOnce(ctx, KEY, work, (outcome) => outcome);
    await expect(attempt(() => Promise.reject(new Error('Refused')))).rejects.toThrow('Refused');
    expect(await attempt(async () => 'first')).toBe('first');
    await ctx.db
      .updateTable('attempts')
      .set({ sealed_outcome: null, expires_at: new Date(Date.now() + MINUTE).toISOString() })
      .execute();
    const waiting = attempt(async () => 'second');
    skip(2 * MINUTE);
    expect(await waiting).toBe('second');
    expect(await attempt(async () => 'third')).toBe('second');
  },
);

siteTest('an intent that is a list, or a key that is none, runs nothing', async ({ site, agent }) => {
  const { id } = await site.listing(agent);
  for (const [fields, cause] of [
    ['intent=confirm&intent=duplicate', 'one thing at a time'],
    ['intent[a]=confirm', 'one thing at a time'],
    ['intent=delete&attempt=1', 'This form is damaged'],
  ]) {
    const { status, text } = await post(site, '/settings/my-properties', `${fields}&id=${id}`, agent);
    expect([status, text.includes(cause)], fields).toEqual([400, true]);
  }
  expect((await site.call(`GET /api/properties/${id}`)).status).toBe(200);
});

siteTest('removing what is not there says so', async ({ site, admin }) => {
  for (const [page, intent] of [
    ['alerts', 'remove'],
    ['subscribers', 'remove'],
    ['outbox', 'discard'],
    ['outbox', 'retry'],
  ]) {
    for (const id of ['nonsense', '99']) {
      const { status, headers } = await post(site, `/settings/${page}`, { intent, id }, admin);
      expect([status, headers.getSetCookie()], `${page} ${intent} ${id}`).toEqual([404, []]);
    }
  }
});

siteTest(
  'without scripts, a form sent after its sign-in expired is kept for sending again',
  async ({ site, agent }) => {
    const fields = {
      intent: 'add',
      name: 'Ada Sample',
      message: 'Two plots in Asaba',
      draft_key: 'a',
      attempt: KEY,
    };
    site.skip(8 * DAY);
    const { status, text } = await post(site, '/settings/inbox/new', fields, agent);
    expect(status).toBe(401);
    expect(text).toContain('Log in again in a new tab');
    expect(text).toContain('name="message" value="Two plots in Asaba"');
  },
);
