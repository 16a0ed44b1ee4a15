import { load } from 'cheerio';
import ICAL from 'ical.js';
import { test as base, expect } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/lib/dates.ts';
import { TRAP_FIELD } from '../../src/lib/spam.ts';
import { multipart } from '../support/http.ts';
import { startMailServer } from '../support/mail.ts';
import { startSite } from '../support/site.ts';

// A Friday morning. Houston's clocks go forward on the Sunday.
const NOW = '2027-03-12T08:00:00Z';
const VISITOR = { name: 'Ngozi Sample', email: 'ngozi@example.com', time_zone: 'America/Chicago' };
const MONDAY = { day: '2027-03-15', time: '10:00' };

const test = base.extend({
  async smtp({}, use) {
    const smtp = await startMailServer();
    await use(smtp);
    await smtp.stop();
  },
  async site({ smtp }, use) {
    const site = await startSite(smtp.settings);
    site.skip(Date.parse(NOW) - Date.now());
    await use(site);
    await site.close();
  },
  agent: async ({ site }, use) => use(await site.account('agent')),
  listing: async ({ site, agent }, use) => use(await site.listing(agent)),
  book: ({ site, listing }, use) =>
    use((fields, headers) =>
      site.call('POST /api/inspections', {
        body: { ...VISITOR, ...MONDAY, property_id: listing.id, ...fields },
        headers,
      }),
    ),
  change: ({ site, agent }, use) =>
    use(({ id }, body, as = agent) => site.call(`PATCH /api/inspections/${id}`, { as, body })),
  list: ({ site, agent }, use) =>
    use(async (query = '', as = agent) => (await site.call(`GET /api/inspections${query}`, { as })).body),
  /** What has reached the mail server since the last call. */
  mail: ({ site, smtp }, use) =>
    use(async () => {
      await site.runJobs();
      return smtp.received.splice(0);
    }),
});

const post = (site, path, fields, as) => site.call(`POST ${path}`, { as, body: new URLSearchParams(fields) });
const pathOf = (site, { status_url }) => status_url.slice(site.url.length);
const leads = (site) => site.ctx.db.selectFrom('inquiries').selectAll().orderBy('id').execute();
const recipients = (letters) => letters.flatMap((letter) => letter.recipients);

function readCalendar(text) {
  const lines = text.replace(/\r\n[ \t]/g, '').split('\r\n');
  return Object.fromEntries(lines.map((line) => line.split(/[:;](.*)/).slice(0, 2)));
}
const calendarIn = ({ attachments }) => readCalendar(attachments[0].content.toString());

test('a request makes a lead and mails only staff', async ({ site, agent, book, mail, listing }) => {
  const { status, body } = await book({ mode: 'video', note: 'Two of us.' });
  expect([status, body]).toMatchObject([
    201,
    { state: 'requested', mode: 'video', starts_at: '2027-03-15T09:00:00.000Z', property_id: listing.id },
  ]);
  expect(await leads(site)).toMatchObject([{ source: 'booking', stage: 'new', agent_id: agent.agentId }]);
  const letters = await mail();
  expect(recipients(letters)).toEqual([agent.email]);
  expect(letters[0].text).toContain('Their time: Mon 15 Mar 2027, 04:00 (America/Chicago)');
  expect(letters[0].text).toContain('Two of us.');

  const page = await site.call(`GET ${pathOf(site, body)}`);
  expect(page.headers.get('cache-control')).toBe('no-store');
  expect(page.text).toContain('content="noindex"');
  expect(page.text).toContain('Mon 15 Mar 2027, 10:00 West Africa Time');
  expect(page.text).not.toMatch(/ngozi/i);
  expect((await site.call(`GET ${pathOf(site, body).replace('?', '/calendar?')}`)).status).toBe(409);
  for (const query of ['', '?token=', '?token=guess']) {
    expect((await site.call(`GET /inspection${query}`)).status).toBe(404);
  }
});

test('a second tap is one booking; another time, or asking again after cancelling, is not', async ({
  site,
  book,
  list,
  mail,
}) => {
  const [first, second] = await Promise.all([book(), book()]);
  expect(second.body).toEqual(first.body);
  await book({ time: '11:00' });
  expect(await list()).toHaveLength(2);

  await post(site, pathOf(site, first.body), {});
  expect((await book()).body).toMatchObject({ state: 'requested' });
  expect((await list()).map(({ state }) => state)).toEqual(['cancelled', 'requested', 'requested']);
  expect(await leads(site)).toHaveLength(2);
  expect(recipients(await mail())).not.toContain(VISITOR.email);
});

test('a visitor’s cancellation makes the lead unread, and its row keeps their lines apart', async ({
  site,
  agent,
  book,
}) => {
  const { body } = await book({ note: 'Two of us\nBy car' });
  const unread = async () => {
    const $ = load((await site.call('GET /settings/inbox?folder=unread', { as: agent })).text);
    return [...$('[aria-label=Inquiries] .mt-1.line-clamp-2')].map((row) => $(row).text());
  };
  await site.call(`GET /settings/inbox/${(await leads(site))[0].id}`, { as: agent });
  expect(await unread()).toEqual([]);
  await post(site, pathOf(site, body), {});
  expect(await unread()).toEqual([
    'Please book an inspection for Mon 15 Mar 2027, 10:00 WAT, in person. Two of us · By car',
  ]);
});

test('a bad request is refused with its reason, and stores nothing', async ({
  site,
  agent,
  book,
  listing,
}) => {
  for (const [fields, reason] of [
    [{ day: '2027-03-14' }, 'No inspection can be booked on Sun 14 Mar 2027'],
    [{ day: '2027-03-12', time: '16:00' }, 'No inspection can be booked on Fri 12 Mar'],
    [{ day: '2027-06-01' }, 'choose another day'],
    [{ day: '2027-02-30' }, 'must be a date'],
    [{ time: '17:00' }, 'choose one of: 09:00'],
    [{ time: '' }, 'Choose a time'],
    [{ email: '' }, 'Give a phone number'],
    [{ time_zone: 'Houston' }, 'IANA'],
    [
      { property_id: (await site.listing(agent, { availability: 'draft' })).id },
      'may have been taken off the market',
    ],
  ]) {
    const { status, body } = await book(fields);
    expect([status, body.error]).toEqual([400, expect.stringContaining(reason)]);
  }
  const path = `/properties/${listing.id}`;
  expect((await site.call(`GET ${path}`)).text).toContain(`${path}/book`);
  await site.call(`PATCH /api${path}`, { as: agent, body: { availability: 'sold' } });
  expect(await book()).toMatchObject({ status: 409, body: { error: expect.stringContaining('sold') } });
  expect((await site.call(`GET ${path}`)).text).not.toContain(`${path}/book`);
  expect((await site.call(`GET ${path}/book`)).text).not.toContain('Request inspection');
  expect(await leads(site)).toEqual([]);
});

test('the times on offer follow the firm’s hours, notice and closed dates', async ({ site }) => {
  const hours = {
    friday: '9am to 1pm',
    saturday: '10-12',
    monday: '08:00-10:30',
    closed_dates: '2027-03-13',
  };
  const fields = { ...hours, minutes: 90, notice_hours: 1, days_ahead: 4, version: '' };
  expect((await post(site, '/settings/site/inspections', fields, await site.account('admin'))).status).toBe(
    303,
  );
  expect((await site.call('GET /api/inspections/times')).body).toEqual([
    { day: '2027-03-12', times: ['10:30'] },
    { day: '2027-03-15', times: ['08:00'] },
  ]);
});

test('without scripts, a refused form keeps what was chosen, and an odd zone costs nothing', async ({
  site,
  listing,
  list,
}) => {
  const path = `/properties/${listing.id}/book`;
  expect((await site.call(`GET ${path}`)).headers.get('cache-control')).toBe('no-store');
  const fields = { name: 'Ngozi', ...MONDAY, mode: 'video', time_zone: 'Etc/Unknown' };
  const { text } = await post(site, path, fields);
  expect([...text.matchAll(/checked="" value="(.*?)"/g)].map(([, value]) => value)).toEqual([
    'video',
    MONDAY.day,
    MONDAY.time,
  ]);
  const { headers } = await post(site, path, { ...fields, phone: '0803 123 4567' });
  expect(headers.get('location')).toMatch(/^\/inspection\?token=[\w-]{43}$/);
  expect(await list()).toMatchObject([{ mode: 'video', time_zone: null }]);
});

test('confirming, moving and cancelling keep one calendar entry up to date', async ({
  site,
  agent,
  book,
  change,
  mail,
}) => {
  const { body: booking } = await book();
  await mail();
  const confirm = () => change(booking, { state: 'confirmed', meeting: 'Gate 2; ask for Obi, please' });
  await Promise.all([confirm(), confirm()]);
  const confirmed = await mail();
  expect(recipients(confirmed)).toEqual([VISITOR.email, agent.email]);
  expect(confirmed[0].text).toContain('Your time: Mon 15 Mar 2027, 04:00');
  expect(confirmed[0].text).toContain(booking.status_url);
  const { UID } = calendarIn(confirmed[0]);
  const entry = { UID, SEQUENCE: '0', DTSTART: '20270315T090000Z', DTEND: '20270315T100000Z' };
  const invitation = { ...entry, METHOD: 'REQUEST', LOCATION: 'Gate 2\\; ask for Obi\\, please' };
  expect(confirmed.map(calendarIn)).toMatchObject([invitation, invitation]);
  const download = await site.call(`GET ${pathOf(site, booking).replace('?', '/calendar?')}`);
  expect(readCalendar(download.text)).toMatchObject({ ...entry, METHOD: 'PUBLISH' });
  expect(await leads(site)).toMatchObject([{ stage: 'inspection', first_reply_at: expect.any(String) }]);

  await change(booking, { day: '2027-03-13' });
  const moved = await mail();
  expect(moved[0].text).toContain('Your time: Sat 13 Mar 2027, 03:00');
  expect(calendarIn(moved[0])).toMatchObject({ UID, SEQUENCE: '1', DTSTART: '20270313T090000Z' });

  await post(site, pathOf(site, booking), {});
  await post(site, pathOf(site, booking), {});
  const cancellation = { UID, SEQUENCE: '2', METHOD: 'CANCEL', STATUS: 'CANCELLED' };
  expect((await mail()).map(calendarIn)).toMatchObject([cancellation, cancellation]);
  expect((await confirm()).status).toBe(409);
});

test('a confirmed inspection follows its lead from calendar to calendar', async ({
  site,
  agent,
  book,
  change,
  mail,
}) => {
  const [other, admin] = [await site.account('agent'), await site.account('admin')];
  const { body: booking } = await book();
  const { body: confirmed } = await change(booking, { state: 'confirmed' });
  const { UID } = calendarIn((await mail()).at(-1));
  const files = async () =>
    (await mail())
      .filter(({ attachments }) => attachments.length > 0)
      .map((letter) => {
        const file = calendarIn(letter);
        expect(file.UID).toBe(UID);
        return [letter.recipients[0], file.METHOD, Number(file.SEQUENCE)];
      });
  const giveTo = async (agent_id) => {
    await site.call(`PATCH /api/inquiries/${confirmed.inquiry_id}`, { as: admin, body: { agent_id } });
    return files();
  };

  expect(await giveTo(other.agentId)).toEqual([
    [other.email, 'REQUEST', 1],
    [agent.email, 'CANCEL', 1],
  ]);
  expect(await giveTo(null)).toEqual([
    [admin.email, 'REQUEST', 2],
    [other.email, 'CANCEL', 2],
  ]);
  // An agent who moves an unassigned one takes it. Their file with the old time is out of date, and is dropped.
  await change(booking, { time: '11:00' });
  expect(await files()).toEqual([
    [admin.email, 'CANCEL', 3],
    [VISITOR.email, 'REQUEST', 4],
    [agent.email, 'REQUEST', 4],
  ]);
  await change(booking, { state: 'cancelled' });
  await mail();
  expect(await giveTo(other.agentId)).toEqual([]);
});

test('with the mail server down, no lead or booking is lost, and each mail goes out after it returns', async ({
  site,
  smtp,
  agent,
  listing,
  book,
  change,
  list,
  mail,
}) => {
  await smtp.stop();
  const inquiry = { name: 'Emeka Sample', phone: '0803 123 4567', message: 'Is it still available?' };
  const { headers } = await post(site, `/properties/${listing.id}`, inquiry);
  expect(headers.get('location')).toBe(`/properties/${listing.id}?sent=1#inquiry`);
  await change((await book()).body, { state: 'confirmed' });
  expect(await mail()).toEqual([]);
  site.skip(HOUR);
  expect(await mail()).toEqual([]);
  expect(await leads(site)).toHaveLength(2);
  expect(await list()).toMatchObject([{ state: 'confirmed' }]);

  await smtp.start();
  site.skip(15 * MINUTE);
  const sent = (await mail()).map(
    ({ recipients, subject }) => `${recipients} ${subject.split(/:| about/)[0]}`,
  );
  expect(sent.sort()).toEqual([
    `${agent.email} Inquiry from Emeka Sample`,
    `${agent.email} Inspection confirmed`,
    `${agent.email} Inspection requested`,
    `${VISITOR.email} Inspection confirmed`,
  ]);
  expect(await site.outbox()).toEqual([]);
});

test('an independent parser reads the mailed files as one event that moves and is cancelled', async ({
  site,
  book,
  change,
  mail,
}) => {
  const name = 'The "Best" Homes: Lagos; Abuja, Ltd';
  const as = await site.account('admin');
  await site.call('POST /settings/site/identity', { as, body: multipart({ name, blurb: 'A sample firm.' }) });
  const { body: booking } = await book();
  await mail();
  const meeting = `Gate "B"; ask for Ọbí, \\ ${'🏠'.repeat(40)}`;
  const calendar = new Map();
  const seen = [];
  for (const step of [{ state: 'confirmed', meeting }, { time: '14:30' }, { state: 'cancelled' }]) {
    await change(booking, step);
    const { attachments } = (await mail()).find(({ recipients }) => recipients[0] === VISITOR.email);
    // The organiser must outlast a change of sender.
    site.ctx.config.mailFrom = 'another@example.com';
    expect(attachments.map(({ contentType }) => contentType)[0]).toBe('text/calendar');
    expect(attachments.map(({ filename }) => filename)).toEqual([undefined, 'inspection.ics']);
    const file = ICAL.Component.fromString(attachments[0].content.toString());
    const method = file.getFirstPropertyValue('method');
    expect(attachments[0].headers.get('content-type').params.method).toBe(method);
    const [component, ...others] = file.getAllSubcomponents('vevent');
    const event = new ICAL.Event(component);
    expect(others).toEqual([]);
    expect(event.sequence).toBeGreaterThan(calendar.get(event.uid)?.sequence ?? -1);
    calendar.set(event.uid, event);
    expect([event.location, event.organizer.toLowerCase()]).toEqual([meeting, 'mailto:site@example.com']);
    expect(event.summary).toContain(name);
    expect(component.getFirstProperty('organizer').getParameter('cn')).toBe(
      'The “Best” Homes: Lagos; Abuja, Ltd',
    );
    expect(event.attendees.map((one) => one.getFirstValue().toLowerCase())).toEqual([
      `mailto:${VISITOR.email}`,
    ]);
    seen.push([method, component.getFirstPropertyValue('status'), `${event.startDate}`, `${event.duration}`]);
  }
  expect(calendar.size).toBe(1);
  expect(seen).toEqual([
    ['REQUEST', 'CONFIRMED', '2027-03-15T09:00:00Z', 'PT1H'],
    ['REQUEST', 'CONFIRMED', '2027-03-15T13:30:00Z', 'PT1H'],
    ['CANCEL', 'CANCELLED', '2027-03-15T13:30:00Z', 'PT1H'],
  ]);
});

test('after an outage nobody hears of a confirmation that was cancelled, or is past', async ({
  site,
  smtp,
  agent,
  book,
  change,
  mail,
}) => {
  await smtp.stop();
  const { body: booking } = await book();
  await change(booking, { state: 'confirmed' });
  await change((await book({ name: 'Past', email: 'past@example.com', day: '2027-03-13' })).body, {
    state: 'confirmed',
  });
  site.skip(2 * DAY);
  for (let tries = 0; tries < 4; tries += 1) {
    site.skip(HOUR);
    await mail();
  }
  await change(booking, { state: 'cancelled' });
  await smtp.start();
  const sent = await mail();
  site.skip(HOUR);
  sent.push(...(await mail()));
  const to = (email) =>
    sent
      .filter(({ recipients, subject }) => recipients[0] === email && !subject.includes('Past'))
      .map(({ subject }) => subject.split(':')[0]);
  expect(to(VISITOR.email)).toEqual(['Inspection cancelled']);
  expect(to(agent.email)).toEqual(['Inspection requested', 'Inspection cancelled']);
  expect(to('past@example.com')).toEqual([]);
  expect(await site.outbox()).toEqual([]);
});

test('a waiting confirmation is not sent once the property is sold, and the lead says so', async ({
  site,
  agent,
  listing,
  book,
  change,
  mail,
}) => {
  const { inquiry_id } = (await change((await book()).body, { state: 'confirmed' })).body;
  await site.call(`PATCH /api/properties/${listing.id}`, { as: agent, body: { availability: 'sold' } });
  expect(recipients(await mail())).not.toContain(VISITOR.email);
  expect((await site.call(`GET /settings/inbox/${inquiry_id}`, { as: agent })).text).toContain(
    'Not mailed to them, as it is on hold',
  );
});

test('an agent who has left is sent only what empties their calendar', async ({
  site,
  agent,
  book,
  change,
  mail,
}) => {
  const admin = await site.account('admin');
  await change((await book()).body, { state: 'confirmed', meeting: 'Gate 2' });
  const leaving = { intent: 'deactivate', id: agent.id, taker: admin.agentId };
  expect((await post(site, '/settings/team', leaving, admin)).status).toBe(303);
  const letters = (await mail()).filter(({ recipients }) => recipients[0] === agent.email);
  expect(letters.map(calendarIn)).toMatchObject([{ METHOD: 'CANCEL' }]);
  expect(JSON.stringify([letters[0].text, letters[0].replyTo, calendarIn(letters[0])])).not.toMatch(
    /ngozi@|Gate 2/,
  );
});

test('asking for the first time again after a move reaches staff, once', async ({
  site,
  agent,
  book,
  change,
  list,
  mail,
}) => {
  await change((await book()).body, { state: 'confirmed', time: '14:00' });
  await mail();
  const [first, second] = await Promise.all([book(), book()]);
  expect(first.body).toMatchObject({
    id: second.body.id,
    state: 'requested',
    starts_at: '2027-03-15T09:00:00.000Z',
  });
  expect((await list()).map(({ state }) => state)).toEqual(['requested', 'confirmed']);
  expect(await mail()).toMatchObject([
    { recipients: [agent.email], subject: expect.stringMatching(/^Inspection requested.*10:00/) },
  ]);
  expect(await leads(site)).toHaveLength(1);
});

test('the lead shows its agent a mail that the visitor has not had', async ({
  site,
  smtp,
  agent,
  book,
  change,
  mail,
}) => {
  const { inquiry_id } = (await change((await book()).body, { state: 'confirmed' })).body;
  const page = async () => (await site.call(`GET /settings/inbox/${inquiry_id}`, { as: agent })).text;
  expect(await page()).not.toContain('Our mail to');
  smtp.refusals.set(VISITOR.email, 450);
  await mail();
  expect(await page()).toContain(`Our mail to ${VISITOR.email} has not gone yet`);

  smtp.refusals.set(VISITOR.email, 550);
  site.skip(MINUTE);
  await mail();
  expect((await site.call('GET /api/inquiries', { as: agent })).body).toMatchObject([{ read: false }]);
  expect(await page()).toContain('was refused, so they have not had “Inspection confirmed');

  await site.call(`PATCH /api/inquiries/${inquiry_id}`, { as: agent, body: { email: 'right@example.com' } });
  expect(recipients(await mail())).toEqual(['right@example.com']);
  expect(await page()).not.toContain('Our mail to');
  expect(await page()).toContain(`Refused a mail to ${VISITOR.email}`);
});

test('an agent booked twice is warned and not stopped', async ({ site, agent, book, change, list }) => {
  const other = await site.account('agent');
  await book({ name: 'Elsewhere', property_id: (await site.listing(other)).id });
  await book();
  const { body: second } = await book({ name: 'Second', time: '11:00' });
  expect((await list()).map(({ clashes }) => clashes)).toEqual([[], []]);
  const { body } = await change(second, { state: 'confirmed', time: '10:30' });
  expect(body).toMatchObject({ state: 'confirmed', clashes: [{ name: VISITOR.name }] });
  expect((await site.call('GET /settings/inspections', { as: agent })).text).toContain(
    'is booked twice: also with Second at 10:30',
  );
  await change(second, { state: 'cancelled' });
  expect((await list()).map(({ clashes }) => clashes)).toEqual([[], []]);
  expect((await list('', other)).map(({ name }) => name)).toEqual(['Elsewhere']);
});

test('an outcome waits for its day, and past days have their own list', async ({
  site,
  book,
  change,
  list,
  mail,
}) => {
  const { body: booking } = await book();
  expect((await change(booking, { state: 'done' })).status).toBe(409);
  expect((await change(booking, { day: '2027-03-11' })).body.fields.time).toContain('has passed');
  await mail();
  site.skip(3 * DAY + 14 * HOUR);
  expect(await list()).toHaveLength(1);
  expect((await post(site, pathOf(site, booking), {})).status).toBe(409);
  site.skip(HOUR);
  expect(await list()).toEqual([]);
  await change(booking, { state: 'no_show' });
  await change(booking, { state: 'done' });
  expect(await list('?period=past')).toMatchObject([{ state: 'done' }]);
  expect(await mail()).toEqual([]);
});

test('staff schedule one for any lead, which an agent thereby takes', async ({ site, agent, list, mail }) => {
  const body = { name: 'Emeka', email: 'emeka@example.com', phone: '08031234567', whatsapp: 'same' };
  const { body: lead } = await site.call('POST /api/inquiries', {
    body: { ...body, user_type: 'Buyer', message: 'Anything in Asaba?' },
  });
  const schedule = (day) =>
    site.call(`POST /api/inquiries/${lead.id}/inspections`, { as: agent, body: { day, time: '6:30pm' } });
  expect((await schedule('2027-03-01')).status).toBe(400);
  await schedule('2027-03-14');
  await schedule('2027-03-14');
  const found = await list();
  expect(found).toMatchObject([{ state: 'confirmed', agent_id: agent.agentId, is_on_market: true }]);
  const chat = new URL(found[0].whatsapp_url);
  expect(chat.pathname).toBe('/2348031234567');
  expect(chat.searchParams.get('text')).toContain('Sun 14 Mar 2027, 18:30 West Africa Time');
  expect(recipients(await mail())).toEqual([body.email, agent.email]);
});

test('a booking taken for spam is kept out of the list and mails nobody, until it is let in', async ({
  site,
  agent,
  book,
  change,
  list,
  mail,
}) => {
  const { body: booking } = await book({ [TRAP_FIELD]: 'x' });
  expect([await list(), await mail()]).toEqual([[], []]);
  expect((await change(booking, { state: 'confirmed' })).body.error).toContain('Spam');
  const path = `/settings/inbox/${(await leads(site))[0].id}`;
  await post(site, path, { intent: 'notSpam' }, agent);
  expect(await list()).toHaveLength(1);

  await change(booking, { state: 'confirmed' });
  await post(site, path, { intent: 'delete' }, await site.account('admin'));
  expect((await site.call(`GET ${pathOf(site, booking)}`)).status).toBe(404);
  expect(await mail()).toEqual([]);
});
