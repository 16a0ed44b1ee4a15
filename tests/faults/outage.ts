// What every fault's test does before, during and after it.
import { expect, onTestFinished } from 'vitest';
import { serveProcess } from '../support/command.ts';
import { multipart } from '../support/http.ts';
import { LISTING } from '../support/site.ts';
import { addAdmin, inData, inquiry, photoFile } from './served.ts';

export const TYPED = 'Is the flat near the lagoon still to let?';

export function expectFault({ status, headers, text }, [wanted, cause]) {
  expect({ status, text }).toMatchObject({ status: wanted, text: expect.stringContaining(cause) });
  expect(Number(headers.get('retry-after'))).toBeGreaterThan(0);
  expect(headers.get('cache-control')).toBe('no-store');
  expect(headers.get('set-cookie') ?? '').not.toContain('token=');
}

/** A real `ulo serve` with an administrator and one listing. It must live until the test ends. */
export async function serveSite(settings) {
  // A backup that the fault caught under way would mail the administrator, and free its files on a full disk.
  const env = { PORT: '0', HOST: '127.0.0.1', LOG_LEVEL: 'error', BACKUP_DAILY: 'off', ...settings };
  const as = await addAdmin(env);
  const server = await serveProcess(env);
  onTestFinished(() => server.stop('SIGKILL'));
  const { call } = server;
  const publish = async (seed) =>
    call('POST /api/properties', {
      as,
      headers: { 'idempotency-key': `listing-${seed}` },
      body: multipart({ ...LISTING, title: `Flat number ${seed}`, media: await photoFile(seed) }),
    });
  const first = await publish(1);
  expect(first.status).toBe(201);

  return {
    ...server,
    env,
    as,
    first: first.body,
    publish,
    inquire: () => call('POST /api/inquiries', { body: inquiry(TYPED) }),
    /** As a browser without scripts does. With them, the path ends in `.data`. */
    contact: (path = '/contact') => call(`POST ${path}`, { body: new URLSearchParams(inquiry(TYPED)) }),
    /** The file comes before some of the text. */
    listingForm: async (seed) =>
      call('POST /properties/new', {
        as,
        body: multipart({
          intent: 'save',
          idempotency_key: `form-${seed}`,
          media: await photoFile(seed),
          ...LISTING,
          description: TYPED,
        }),
      }),
    counts: () =>
      inData(env, async ({ db }) => {
        const count = async (query) => (await query.selectAll().execute()).length;
        return {
          listings: await count(db.selectFrom('listings')),
          media: await count(db.selectFrom('media')),
          inquiries: await count(db.selectFrom('inquiries')),
          mail: await count(db.selectFrom('jobs').where('kind', '=', 'mail')),
        };
      }),
  };
}

export async function expectReading({ call, as, first }) {
  for (const path of [
    '/',
    '/properties?q=flat',
    `/properties/${first.id}`,
    '/api/properties',
    '/api/health?for=reading',
  ])
    expect([path, (await call(`GET ${path}`)).status]).toEqual([path, 200]);
  expect((await call('GET /settings/my-properties', { as })).text).toContain(first.title);
}

/** The refused writes left nothing, and each is saved once however often it is tried again. */
export async function expectRecovery(site, inquiries = 0) {
  await expect.poll(async () => (await site.call('GET /api/health')).status, { timeout: 60_000 }).toBe(200);
  expect(await site.counts()).toEqual({ listings: 1, media: 1, inquiries, mail: inquiries });
  for (let attempt = 0; attempt < 2; attempt += 1) {
    expect((await site.publish(2)).status).toBe(201);
    expect((await site.listingForm(3)).status).toBe(303);
    expect((await site.inquire()).status).toBe(201);
    expect((await site.contact()).status).toBe(303);
  }
  expect(await site.counts()).toEqual({ listings: 3, media: 3, inquiries: 1, mail: 1 });
  await expectReading(site);
  expect((await site.call('GET /api/properties?q=flat')).body).toHaveLength(3);
  expect((await site.stop()).code).toBe(0);
}

/** The form itself is shown again, filled in. */
export function expectFormKept(answer, fault) {
  expectFault(answer, fault);
  expect(answer.text).toContain(`${TYPED}</textarea>`);
}
