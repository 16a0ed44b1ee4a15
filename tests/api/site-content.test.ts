import { expect } from 'vitest';
import { getBrand, getHomeContent, getSection } from '../../src/features/content/content.server.ts';
import { SECTION_NAMES, SECTIONS } from '../../src/features/content/sections/sections.server.ts';
import { needed, tick } from '../../src/features/content/sections/settings.server.ts';
import { reviewCounts, testimonialsOf } from '../../src/features/content/testimonials.server.ts';
import { appIcon } from '../../src/features/home-screen/app-icon.server.ts';
import { getChecklist } from '../../src/features/site-setup/checklist.server.ts';
import { openSection, resetSection, saveSection } from '../../src/features/site-setup/edit-section.server.ts';
import { readSection } from '../../src/features/site-setup/read-section.server.ts';
import { wholeNumber } from '../../src/lib/fields.ts';
import { multipart } from '../support/http.ts';
import { photo } from '../support/media.ts';
import { test } from '../support/site-test.ts';

const post = (site, as, name, fields) =>
  site.call(`POST /settings/site/${name}`, { as, body: multipart(fields) });
const html = async (site, path, as) => (await site.call(`GET ${path}`, { as })).text;
const refusal = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

test('the about page has the specified parts, in order', async ({ site }) => {
  expect(await html(site, '/about')).toMatch(
    /Asaba.*Benin City.*href="\/contact"[^>]*>Contact Us.*Our founder.*Marketing and sales.*Consulting.*Land banking and advisory.*Documentation support.*Education and mentorship.*Our specialties.*Our vision.*Our mission.*href="\/properties"[^>]*>Find Property.*<footer.*href="\/privacy"/s,
  );
});

test('every text that is saved reaches its page, as text', async ({ site, admin }) => {
  for (const name of SECTION_NAMES.filter((name) => SECTIONS[name].page && name !== 'social')) {
    const expected = [];
    const fill = (settings) =>
      Object.fromEntries(
        Object.entries(settings).map(([key, { control, entry }]) => {
          if (entry) return [key, [fill(entry)]];
          if (!['text', 'line', 'paragraphs'].includes(control.kind)) return [key, ''];
          expected.push(`&lt;i&gt;Ọ${name}${expected.length}`);
          return [key, `<i>Ọ${name}${expected.length - 1}`];
        }),
      );
    await saveSection(site.ctx, admin, name, fill(SECTIONS[name].settings));
    const page = await html(site, name === 'contact' ? '/' : SECTIONS[name].page);
    expect(expected).not.toEqual([]);
    expect(expected, name).not.toEqual([]);
    for (const text of expected) expect(page).toContain(text);
    expect(page).not.toContain('<i>Ọ');
  }
});

test('each editor opens, and its defaults pass its own rules unchanged', async ({ site, admin }) => {
  for (const name of SECTION_NAMES) {
    expect((await site.call(`GET /settings/site/${name}`, { as: admin })).status).toBe(200);
    const defaults = await getSection(site.ctx, name);
    await saveSection(site.ctx, admin, name, defaults);
    expect(await getSection(site.ctx, name)).toEqual(defaults);
  }
  expect((await site.call('GET /settings/site/constructor', { as: admin })).status).toBe(404);
});

test('only an administrator edits', async ({ site, agent }) => {
  expect((await site.call('GET /settings/site', { as: agent })).status).toBe(403);
  expect((await post(site, agent, 'identity', { name: 'Mine', blurb: 'Mine' })).status).toBe(403);
  for (const change of [openSection, saveSection, resetSection]) {
    expect((await refusal(change(site.ctx, agent, 'quotation', {}))).kind).toBe('forbidden');
  }
  expect((await getBrand(site.ctx)).name).toBe('Ulo');
});

test('contact details are read as typed, and each fault is named at its field', async ({ site, admin }) => {
  const good = {
    email: 'Hello@Example.com',
    whatsapp: '0803 123 4567',
    phones: [{ number: '0805-123-4567' }, { number: ' ' }],
  };
  await saveSection(site.ctx, admin, 'contact', good);
  const saved = {
    email: 'hello@example.com',
    whatsapp: '+2348031234567',
    phones: ['+2348051234567'],
    offices: [],
  };
  expect(await getBrand(site.ctx)).toMatchObject(saved);

  const bad = { email: 'hello', phones: 'one', offices: { e4: { label: 'x'.repeat(81), address: '' } } };
  expect((await refusal(saveSection(site.ctx, admin, 'contact', bad))).fields).toEqual({
    email: 'Invalid email address',
    phones: 'must be a list',
    'offices[e4][label]': 'Office name must be at most 80 characters',
    'offices[e4][address]': 'Address is required',
  });
  const tooMany = { phones: Array(11).fill({ number: '08031234567' }) };
  expect((await refusal(saveSection(site.ctx, admin, 'contact', tooMany))).fields).toEqual({
    phones: 'must have at most 10 entries',
  });
  const script = { social_links: { facebook: 'javascript:alert(1)' } };
  expect((await refusal(saveSection(site.ctx, admin, 'social', script))).fields).toEqual({
    'social_links[facebook]': 'Invalid Facebook URL',
  });
  expect(await getBrand(site.ctx)).toMatchObject(saved);
});

test('plain settings are read into their types', () => {
  const settings = { watermark: tick('Watermark', true), days: needed('Days', wholeNumber(1, 365), 90) };
  expect(readSection(settings, { days: '30' }, new Set())).toEqual({ watermark: false, days: 30 });
  expect(readSection(settings, { watermark: 'on', days: '1' }, new Set())).toEqual({
    watermark: true,
    days: 1,
  });
  expect(() => readSection(settings, {}, new Set())).toThrow('Days is required');
});

test('a logo is the favicon, stays through other edits, and can be put back', async ({ site, admin }) => {
  const texts = { name: 'Sample Homes', blurb: 'A sample.' };
  expect(
    (await post(site, admin, 'identity', { ...texts, logo: new File([await photo()], 'logo.jpg') })).status,
  ).toBe(303);
  const { logo } = await getBrand(site.ctx);
  expect((await site.call(`GET ${logo.url}`)).headers.get('content-type')).toBe('image/webp');

  const refused = await post(site, admin, 'identity', {
    ...texts,
    name: 'Typed name',
    logo: new File(['words'], 'logo.png'),
  });
  expect(refused.status).toBe(400);
  expect(refused.text).toContain('>Typed name</textarea>');
  const svg = new File(['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'], 'logo.svg');
  expect((await post(site, admin, 'identity', { ...texts, logo: svg })).status).toBe(400);
  await post(site, admin, 'identity', texts);
  expect(await html(site, '/faqs')).toContain(`<link rel="icon" href="${logo.url}"`);

  await post(site, admin, 'identity', { ...texts, logo_reset: 'on' });
  expect(await getBrand(site.ctx)).toMatchObject({ ...texts, logo: null });
});

test('the app icon is drawn again only for a new logo', async ({ site, admin }) => {
  const texts = { name: 'Sample Homes', blurb: 'A sample.' };
  const mark = await appIcon(site.ctx, 192);
  await post(site, admin, 'identity', texts);
  expect(await appIcon(site.ctx, 192)).toBe(mark);

  await post(site, admin, 'identity', { ...texts, logo: new File([await photo()], 'logo.jpg') });
  const { bytes } = await site.call('GET /app/icon-192.png');
  expect([bytes.readUInt32BE(16), bytes.readUInt32BE(20), bytes.equals(mark)]).toEqual([192, 192, false]);
});

test('an amount is shown with commas, and saves as it is shown', async ({ site, admin }) => {
  expect(await html(site, '/settings/site/reporting', admin)).toContain('value="10,000,000"');
  await post(site, admin, 'reporting', { person: '5,500,000', company: '10,000,000' });
  expect(await getSection(site.ctx, 'reporting')).toEqual({ person: 5_500_000, company: 10_000_000 });
});

test.for([
  ['hero', 'picture'],
  ['about', 'picture'],
  ['founder', 'photo'],
])('the %s picture shows until the defaults are restored', async ([name, field], { site, admin }) => {
  await post(site, admin, name, {
    ...(await getSection(site.ctx, name)),
    [field]: new File([await photo()], 'a.jpg'),
  });
  const { id } = (await getSection(site.ctx, name))[field];
  expect(await html(site, SECTIONS[name].page)).toContain(`src="/media/${id}/`);
  await post(site, admin, name, { intent: 'reset' });
  expect(await html(site, SECTIONS[name].page)).not.toContain(id);
  expect(await site.ctx.db.selectFrom('site_pictures').selectAll().execute()).toEqual([]);
});

test('of two edits that start from the same version, one is refused', async ({ site, admin }) => {
  const { version } = await openSection(site.ctx, admin, 'quotation');
  const answers = await Promise.all(
    ['One', 'Two'].map((text) => post(site, admin, 'quotation', { version, text })),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([303, 409]);
  expect((await getSection(site.ctx, 'quotation')).text).toBe(answers[0].status === 303 ? 'One' : 'Two');
});

test('a sample stays labelled and uncounted until its words are replaced', async ({ site, admin }) => {
  const { db } = site.ctx;
  const { id } = await db
    .insertInto('agents')
    .values({ name: 'Sample Agent', created_at: '2026-01-01' })
    .returning('id')
    .executeTakeFirst();
  const [first, second] = (await getSection(site.ctx, 'testimonials')).entries;
  const entries = [
    { ...first, name: 'Renamed', agent_id: id },
    { ...second, description: 'Patient.', agent_id: id },
  ];
  await saveSection(site.ctx, admin, 'testimonials', { entries });
  expect((await getHomeContent(site.ctx)).testimonials.map(({ is_sample }) => is_sample)).toEqual([
    true,
    false,
  ]);
  expect(await reviewCounts(site.ctx)).toEqual(new Map([[id, 1]]));
  expect(await testimonialsOf(site.ctx, id)).toMatchObject([{ description: 'Patient.' }]);

  await db.updateTable('agents').set({ retired_at: '2026-02-01' }).where('id', '=', id).execute();
  await saveSection(site.ctx, admin, 'testimonials', { entries });
  expect(await html(site, '/settings/site/testimonials', admin)).toContain('selected="">A former agent');
  const unknown = { entries: [{ ...first, agent_id: 9999 }] };
  expect((await refusal(saveSection(site.ctx, admin, 'testimonials', unknown))).message).toMatch(
    /no such agent/,
  );
});

test('the checklist follows what is left, and warns until mail is set up', async ({ site, admin, agent }) => {
  expect(await html(site, '/settings', agent)).not.toContain('Setup checklist');
  expect(await html(site, '/settings', admin)).toMatch(
    /href="\/settings\/site\/founder".*Mail is not set up/s,
  );

  for (const name of SECTION_NAMES)
    await saveSection(site.ctx, admin, name, await getSection(site.ctx, name));
  const left = (await getChecklist(site.ctx, admin)).left.map(({ name }) => name);
  expect(left).toEqual(['contact', 'social', 'testimonials']);

  for (const name of left) await saveSection(site.ctx, admin, name, { email: 'hello@example.com' });
  expect(await html(site, '/settings', admin)).toContain('Mail is not set up');
  site.ctx.config.smtpUrl = site.url.replace('http', 'smtp');
  expect(await html(site, '/settings', admin)).not.toContain('Setup checklist');
});
