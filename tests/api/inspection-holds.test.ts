import { expect } from 'vitest';
import { saveSection } from '../../src/features/site-setup/edit-section.server.ts';
import { getSection } from '../../src/features/content/content.server.ts';
import { DAY, isoAfter } from '../../src/lib/dates.ts';
import { post, wordsOn } from '../support/imports.ts';
import { test as base } from '../support/site-test.ts';

const LINK = 'https://video.example.com/room';
const inDays = (site, days) => isoAfter(site.ctx.now(), days * DAY).slice(0, 10);

const test = base.extend({
  listing: async ({ site, agent }, use) => use(await site.listing(agent)),
  async inspection({ site, agent, listing }, use) {
    const visitor = { name: 'Ngozi Sample', email: 'ngozi@example.com', phone: '0803 123 4567' };
    const lead = await site.call('POST /api/inquiries', {
      body: { ...visitor, message: 'May I see it?', property_id: listing.id },
    });
    const body = { day: inDays(site, 3), time: '10:00', mode: 'video', meeting: LINK };
    await use((await site.call(`POST /api/inquiries/${lead.body.id}/inspections`, { as: agent, body })).body);
  },
  send: ({ site, admin }, use) =>
    use(async (line, body) => {
      const answer = await site.call(line, { as: admin, body });
      expect(answer.status, answer.text).toBeLessThan(400);
      return answer.body;
    }),
});

const pathOf = (site, { status_url }) => status_url.slice(site.url.length);

test('the visitor is not told “confirmed” while nobody would meet them', async ({
  site,
  admin,
  agent,
  listing,
  inspection,
  send,
}) => {
  const [path, property] = [pathOf(site, inspection), `/api/properties/${listing.id}`];
  const lead = `/settings/inbox/${inspection.inquiry_id}`;
  const mark = (availability) => () => send(`PATCH ${property}`, { availability });
  const calendar = async () => (await site.call(`GET ${path.replace('?', '/calendar?')}`)).status;
  for (const [words, begin, end] of [
    [
      'no longer promise',
      () => post(site, admin, lead, { intent: 'spam' }),
      () => post(site, admin, lead, { intent: 'notSpam' }),
    ],
    ['no longer on the market', mark('sold'), mark('reserved')],
    ['no longer on the market', mark('withdrawn'), mark('available')],
    ['no longer on the market', () => send(`DELETE ${property}`), () => send(`POST ${property}/restore`)],
    [
      'has left',
      () =>
        site.ctx.db
          .updateTable('agents')
          .set({ retired_at: inDays(site, 0) })
          .where('id', '=', agent.agentId)
          .execute(),
      () => send(`PATCH /api/inquiries/${inspection.inquiry_id}`, { agent_id: admin.agentId }),
    ],
  ]) {
    await begin();
    const held = await wordsOn(site, undefined, path);
    expect(held).toContain(words);
    expect(held).not.toMatch(/confirmed|spam/i);
    // This firm has no number to ask on.
    expect(held).toMatch(/Contact Us\s+Cancel inspection/);
    expect((await site.call(`GET ${path}`)).text).not.toContain(LINK);
    expect(await calendar()).toBe(409);
    const forStaff = await wordsOn(site, admin, lead);
    expect(forStaff).toContain('tells them to ask before they set out');
    expect(forStaff).not.toContain('WhatsApp the confirmation');
    await end();
    expect(await wordsOn(site, undefined, path)).toContain('Your inspection is confirmed');
    expect(await calendar()).toBe(200);
  }
});

test('whoever bought the property may still be shown round', async ({ site, inspection, send }) => {
  await send(`PATCH /api/inquiries/${inspection.inquiry_id}`, { stage: 'won', close_property: true });
  expect(await wordsOn(site, undefined, pathOf(site, inspection))).toContain('Your inspection is confirmed');
});

test('changing how they meet drops the old link or place, but not a new one', async ({
  site,
  inspection,
  send,
}) => {
  const meetingAfter = async (change) =>
    (await send(`PATCH /api/inspections/${inspection.id}`, change)).meeting;
  expect(await meetingAfter({ mode: 'video', time: '11:00' })).toBe(LINK);
  // As the form sends it.
  expect(await meetingAfter({ mode: 'in_person', meeting: LINK })).toBeNull();
  expect(JSON.stringify((await site.outbox()).slice(-2))).not.toContain(LINK);
  expect(await meetingAfter({ mode: 'video', meeting: LINK })).toBe(LINK);
  expect(await meetingAfter({ mode: 'in_person' })).toBeNull();
  for (const [meeting, asVideo] of [
    ['At the gate', null],
    ['https://maps.example.com/gate', null],
    [LINK, LINK],
  ]) {
    expect(await meetingAfter({ mode: 'in_person', meeting })).toBe(meeting);
    expect(await meetingAfter({ mode: 'video', meeting })).toBe(asVideo);
  }
});

test('hours may end at midnight', async ({ site, admin, listing }) => {
  const days = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
  const hours = Object.fromEntries(days.map((day) => [day, '10pm to midnight']));
  await saveSection(site.ctx, admin, 'inspections', {
    ...(await getSection(site.ctx, 'inspections')),
    ...hours,
  });
  const book = (time) =>
    site.call('POST /api/inspections', {
      body: {
        name: 'Ngozi Sample',
        email: 'ngozi@example.com',
        property_id: listing.id,
        day: inDays(site, 3),
        time,
      },
    });
  expect((await book('00:00')).body.error).toMatch(/one of: 22:00, 23:00$/);
  expect((await book('23:00')).status).toBe(201);
});
