import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { serveProcess, ulo } from '../support/command.ts';
import { emptyData } from '../support/data-folder.ts';
import { test } from '../support/site-test.ts';
import { PASSWORD } from '../support/site.ts';

/** A failure with one line, and so no stack trace. */
const sentence = (words) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^.*${words}.*\n$`)),
});

test('admin create and reset-password work while the site is up', async ({ site }) => {
  const admin = (command, email, stdin) =>
    ulo(['admin', command, '--email', email], { env: site.env, stdin });
  const signIn = (password) =>
    site.call('POST /api/admin/signin', { body: { login: 'owner@example.com', password } });
  expect(await admin('create', 'Owner@example.com', `${PASSWORD}\r\n`)).toMatchObject({ code: 0 });
  const as = (await signIn(PASSWORD)).body;
  expect((await site.call('GET /api/admin/profile', { as })).body.admin.role).toBe('admin');
  const refused = await Promise.all([
    admin('create', 'owner@example.com', PASSWORD),
    admin('create', 'new@example.com', 'abc'),
    admin('reset-password', 'new@example.com', PASSWORD),
  ]);
  expect(refused).toEqual([
    sentence('already exists'),
    sentence('at least 6 characters'),
    sentence('no account'),
  ]);
  expect(await admin('reset-password', 'owner@example.com', 'a second secret')).toMatchObject({ code: 0 });
  expect((await site.call('GET /api/admin/profile', { as })).status).toBe(401);
  expect([(await signIn(PASSWORD)).status, (await signIn('a second secret')).status]).toEqual([401, 200]);
});

test('demo load and clear leave real records as they are', async ({ site, agent }) => {
  const list = async () => (await site.call('GET /api/properties')).body;
  expect((await ulo(['demo', 'load', '--count', '2'], site)).stdout).toBe('Added 2 sample listings.\n');
  const [sample] = await list();
  const real = await site.listing(agent, { media: sample.media, agent_id: sample.agent_id });
  expect((await ulo(['demo', 'clear'], site)).stdout).toBe('Removed 2 sample listings.\n');
  expect(await list()).toEqual([{ ...real, editable: false, private_notes: undefined }]);
  expect((await site.call(`GET ${real.media[0].url}`)).status).toBe(200);
});

test('what stops a start is said in one plain sentence', async ({ site }) => {
  const file = join(site.env.DATA_DIR, 'a-file');
  await writeFile(file, '');
  const start = (settings) => ulo(['serve'], { env: { ...site.env, ...settings } });
  await writeFile(join(site.env.DATA_DIR, '.env'), 'PORT=eighty\n');
  expect(
    await Promise.all([
      start({ PORT: new URL(site.url).port }),
      start({ DATA_DIR: join(file, 'data') }),
      start({ DATABASE_URL: 'mysql://db' }),
      ulo(['serve'], { cwd: site.env.DATA_DIR }),
      ulo(['demo', 'load', '--count', 'many'], site),
    ]),
  ).toEqual([
    sentence('is already in use'),
    sentence('Cannot write to the data folder'),
    sentence('DATABASE_URL must be'),
    sentence('PORT must be a whole number'),
    sentence('must be a whole number'),
  ]);
});

test.for(['serve', 'admin create', 'demo load'])('%s has --help', async (command) => {
  expect(await ulo([...command.split(' '), '--help'], {})).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`Usage: ulo ${command}`),
  });
});

test('--demo fills only a new database, and data survives being killed', async ({ onTestFinished }) => {
  const { env, remove } = await emptyData();
  let server;
  onTestFinished(async () => {
    await server?.stop();
    await remove();
  });
  server = await serveProcess(env, ['--demo']);
  const samples = (await server.call('GET /api/properties')).body;
  expect([samples.length, new Set(samples.map(({ state }) => state)).size]).toEqual([60, 11]);
  const person = { first_name: 'Test', last_name: 'Owner', email: 'owner@example.com', password: PASSWORD };
  const setup = await server.call(`POST ${server.setupLink.replace(server.url, '')}`, {
    body: new URLSearchParams({ ...person, remove_samples: 'on' }),
  });
  const as = { token: /token=([^;]+)/.exec(setup.headers.get('set-cookie'))[1] };
  const real = (await server.call('POST /api/properties', { as, body: { ...samples[0], agent_id: null } }))
    .body;
  await server.stop('SIGKILL');

  server = await serveProcess(env, ['--demo']);
  expect(server.setupLink).toBeUndefined();
  expect((await server.call('GET /api/properties', { as })).body).toEqual([real]);
  expect((await server.call(`GET ${real.media[0].url}`)).status).toBe(200);
  expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
});
