import { load } from 'cheerio';
import { expect } from 'vitest';
import { clearSamples } from '../../src/features/samples/samples.server.ts';
import { DAY, HOUR } from '../../src/lib/dates.ts';
import { serveProcess } from '../support/command.ts';
import { succeed } from '../support/estates.ts';
import { test } from '../support/mail-test.ts';
import { linkIn } from '../support/mail.ts';
import { openForm } from '../support/page-form.ts';
import { startSite } from '../support/site.ts';
import { inDays, makeTrip, passenger, tripPlan } from '../support/trips.ts';

const ADA = 'ada@example.com';
const book = (site, trip, body, as?) => site.call(`POST /api/trips/${trip.id}/bookings`, { as, body });
const read = (site, as, trip) => succeed(site, `GET /api/trips/${trip.id}`, as);
const change = (site, as, trip, body) => site.call(`PATCH /api/trips/${trip.id}`, { as, body });
const refusal = ({ status, body }) => [status, body.error];
const linkOf = ({ body }) => linkIn({ text: body.status_url });
const shown = async (site, path, selector = 'h1', as?) =>
  load((await site.call(`GET ${path}`, { as })).text)(selector).text();
const post = (site, path, fields, as?) =>
  site.call(`POST ${path}`, { as, body: new URLSearchParams(fields) });
const standing = async (site, as, trip, field) =>
  (await read(site, as, trip)).passengers.map((one) => `${one.name}: ${one[field]}`);

test('a weekly series has a limit, is made once, and can be stopped', async ({ site, agent, smtp }) => {
  const plan = await tripPlan(site, agent);
  const schedule = (fields) => site.call('POST /api/trips', { as: agent, body: { ...plan, ...fields } });
  expect((await schedule({ weekly_until: inDays(site, 3 + 26 * 7) })).body.error).toMatch(/at most 26 trips/);
  expect((await schedule({ weekly_until: inDays(site, 2) })).body.error).toMatch(/not be before the first/);
  expect((await schedule({ day: inDays(site, -1) })).body.error).toMatch(/That time has passed/);
  const trips = (await schedule({ weekly_until: inDays(site, 30) })).body;
  expect(trips.map(({ starts_at }) => starts_at)).toEqual(
    [3, 10, 17, 24].map((days) => `${inDays(site, days)}T09:00:00.000Z`),
  );
  expect((await schedule({ day: inDays(site, 17) })).status).toBe(409);

  await book(site, trips[2], passenger(1, { party: 3, email: ADA }));
  const stop = () => succeed(site, `POST /api/trips/${trips[1].id}/stop`, agent);
  expect([await stop(), await stop()]).toEqual([
    { trips: 2, people: 3 },
    { trips: 0, people: 0 },
  ]);
  const listed = await succeed(site, 'GET /api/trips', agent);
  expect(listed.map(({ state }) => state)).toEqual(['planned', 'planned', 'cancelled']);
  await site.runJobs();
  // The mail that said "booked" had not left, and is no longer true.
  const hers = smtp.received.filter(({ recipients }) => recipients[0] === ADA);
  expect(hers.map(({ subject }) => subject.split(':')[0])).toEqual(['Site trip cancelled']);
});

test('a visitor books without scripts, once, and never more than there is', async ({ site, agent }) => {
  const trip = await makeTrip(site, agent, { seats: 5 });
  const estate = `/properties/${trip.property_id}`;
  // The second visit is kept in the page cache.
  for (let visit = 0; visit < 3; visit++)
    expect(await shown(site, estate, '#trips')).toContain('5 seats left');
  expect(await shown(site, `${estate}/book`, '.notice')).toContain('Book seats on a trip');
  const form = await openForm(site, undefined, `${estate}/trips`, 'bookSeats');
  const send = (fields) => post(site, `${estate}/trips`, { ...form.fields, ...fields });
  const ada = { name: 'Ada Sample', phone: '07911 123456', phone_country: 'GB', party: 3 };
  const links = (await Promise.all([send(ada), send(ada)])).map(({ headers }) => headers.get('location'));
  expect([links[1], await shown(site, links[0])]).toEqual([links[0], 'Your seats are booked']);
  expect(await shown(site, estate, '#trips')).toContain('2 seats left');

  const refused = load((await send(passenger(2, { party: 3 }))).text);
  expect([refused('.field-error').text(), refused('[name=name]').val()]).toEqual([
    'Only 2 seats are left on this trip, so 3 people cannot be booked',
    'Sample 2',
  ]);
  await send(passenger(2, { party: 2 }));
  const full = load((await send(passenger(3))).text);
  expect([full('.notice.failure').text(), full('[name=name]').val()]).toEqual([
    'This trip is full, so nothing was booked',
    'Sample 3',
  ]);
  expect((await send(ada)).headers.get('location')).toBe(links[0]);
  expect((await change(site, agent, trip, { seats: 4 })).body.error).toMatch(/^Already 5 seats are booked/);
  const leads = await succeed(site, 'GET /api/inquiries', agent);
  expect(leads.map(({ phone }) => phone)).toEqual(['+2348035550002', '+447911123456']);
  expect(await succeed(site, 'GET /api/inspections', agent)).toEqual([]);

  await post(site, links[0], { intent: 'cancel' });
  expect(await shown(site, links[0])).toBe('Your booking is cancelled');
  expect(await shown(site, estate, '#trips')).toContain('3 seats left');
  await send(ada);
  expect(await shown(site, links[0])).toBe('Your seats are booked');
  expect((await site.call(`GET ${links[0].slice(0, -1)}x`)).status).toBe(404);

  await change(site, agent, trip, { pickup: 'Sample Square', seats: 9 });
  expect(load((await send(passenger(4))).text)('.notice.failure').text()).toMatch(/changed.*Sample Square$/);
});

test('two servers never give out more seats than there are', { timeout: 120_000 }, async () => {
  const site = await startSite({ RATE_LIMIT: 'off' });
  const other = await serveProcess({ ...site.env, PORT: '0' });
  try {
    const admin = await site.account('admin');
    const trip = await makeTrip(site, admin, { seats: 9 });
    const answers = await Promise.all(
      Array.from({ length: 16 }, (_, n) => {
        const [server, body] = [n % 2 ? site : other, passenger(n, { party: 2 })];
        if (n % 4 < 2) return book(server, trip, body);
        return server.call(`POST /api/trips/${trip.id}/passengers`, { as: admin, body });
      }),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([
      ...Array(4).fill(201),
      ...Array(12).fill(409),
    ]);
    expect(await succeed(site, 'GET /api/inquiries', admin)).toHaveLength(4);
    const race = await Promise.all([
      book(other, trip, passenger(20)),
      change(site, admin, trip, { seats: 8 }),
    ]);
    expect(race.filter(({ status }) => status < 300)).toHaveLength(1);
    expect((await read(site, admin, trip)).seats_left).toBe(0);
  } finally {
    await other.stop('SIGKILL');
    await site.close();
  }
});

test('a doubtful booking holds no seats, says so, and is on the manifest', async ({ site, agent }) => {
  const trip = await makeTrip(site, agent);
  const spam = await book(site, trip, passenger(1, { name: 'Ada www.example.com', party: 4 }));
  for (const n of [2, 3, 4, 5, 6, 7]) await book(site, trip, passenger(n));
  site.skip(2 * HOUR);
  const twin = await book(site, trip, passenger(2));
  expect(await read(site, agent, trip)).toMatchObject({ booked: 5, waiting: 3 });
  expect((await standing(site, agent, trip, 'doubt')).slice(5)).toEqual([
    'Ada www.example.com: spam',
    'Sample 7: same_network',
    'Sample 2: same_person',
  ]);
  expect(await shown(site, linkOf(spam), 'main')).toContain('No seats are held');
  expect(await shown(site, '/settings/trips', 'main', agent)).toContain('3 bookings to check');
  expect(await shown(site, `/settings/trips/${trip.id}/manifest`, '[data-printed]', agent)).toMatch(
    /not yet given any.*Ada www/,
  );
  await succeed(site, `PATCH /api/passengers/${twin.body.id}`, agent, { state: 'cancelled' });

  const { inquiry_id } = (await read(site, agent, trip)).passengers[0].contact;
  await post(site, `/settings/inbox/${inquiry_id}`, { intent: 'spam' }, agent);
  expect(await read(site, agent, trip)).toMatchObject({ booked: 5, waiting: 2, in_spam: 1, to_tell: 0 });

  // She comes to the bus all the same.
  site.skip(Date.parse(trip.starts_at) - site.ctx.now());
  const came = await succeed(site, `PUT /api/passengers/${spam.body.id}/attendance`, agent, {
    attendance: 'came',
  });
  expect([came.state, came.is_spam, (await read(site, agent, trip)).booked]).toEqual(['booked', false, 9]);
});

test('one action tells everyone, and says who is left', async ({ site, agent, admin, smtp }) => {
  const colleague = await site.account();
  const trip = await makeTrip(site, agent);
  const ada = await book(site, trip, passenger(1, { email: ADA }));
  await book(site, trip, passenger(2, { party: 2 }));
  await book(site, trip, passenger(3, { email: 'gone@example.com' }));
  await succeed(site, `POST /api/trips/${trip.id}/passengers`, colleague, passenger(4));
  smtp.refusals.set('gone@example.com', 550);
  await site.runJobs();
  const path = `/settings/trips/${trip.id}`;
  const oldConfirm = await openForm(site, admin, path, 'confirm');
  const telling = async () => (await read(site, agent, trip)).passengers.map((one) => one.telling);
  expect(await telling()).toEqual(['told', 'told', 'told', 'to_tell']);

  await change(site, agent, trip, { time: '11:30' });
  expect(await telling()).toEqual(['mailing', 'to_tell', 'mailing', 'to_tell']);
  await site.runJobs();
  expect(await telling()).toEqual(['told', 'to_tell', 'to_tell', 'to_tell']);
  expect(await shown(site, linkOf(ada), 'main')).toMatch(/changed since you booked.*11:30/);
  const mailTo = (email) => smtp.received.filter(({ recipients }) => recipients[0] === email);
  expect(mailTo(colleague.email).at(-1).subject).toMatch(/^Please tell Sample 4\. Site trip changed/);
  const [, second, , hidden] = (await read(site, agent, trip)).passengers;
  expect(decodeURIComponent(second.contact.whatsapp_url)).toMatch(
    /^https:\/\/wa.me\/2348035550002.*11:30.*2 people/s,
  );
  expect([hidden.contact, (await site.call(`GET ${path}`, { as: agent })).text.includes('5550004')]).toEqual([
    null,
    false,
  ]);

  expect((await oldConfirm.send()).status).toBe(409);
  for (let tap = 0; tap < 2; tap++) await change(site, agent, trip, { state: 'confirmed' });
  await site.runJobs();
  const tell = (news) => site.call(`PUT /api/passengers/${second.id}/told`, { as: agent, body: { news } });
  expect((await tell(second.contact.news)).status).toBe(409);
  expect((await tell((await read(site, agent, trip)).passengers[1].contact.news)).body.telling).toBe('told');
  await change(site, agent, trip, { state: 'cancelled' });
  await site.runJobs();
  expect((await read(site, agent, trip)).to_tell).toBe(3);
  expect(refusal(await change(site, agent, trip, { state: 'confirmed' }))).toEqual([
    409,
    'This trip is cancelled',
  ]);
  const calendars = mailTo(ADA).map(({ attachments }) => String(attachments[0].content));
  const lines = (text, names) => text.match(new RegExp(`^(?:${names}):.*`, 'gm')).join(' ');
  expect(calendars.map((text) => lines(text, 'METHOD|SEQUENCE|STATUS'))).toEqual([
    'METHOD:REQUEST SEQUENCE:0 STATUS:TENTATIVE',
    'METHOD:REQUEST SEQUENCE:1 STATUS:TENTATIVE',
    'METHOD:REQUEST SEQUENCE:2 STATUS:CONFIRMED',
    'METHOD:CANCEL SEQUENCE:3 STATUS:CANCELLED',
  ]);
  expect(new Set(calendars.map((text) => lines(text, 'UID'))).size).toBe(1);
});

test('a link that may have gone to a stranger is replaced', async ({ site, agent }) => {
  const trip = await makeTrip(site, agent);
  const first = linkOf(await book(site, trip, passenger(1)));
  const one = async () => (await read(site, agent, trip)).passengers[0];
  const correct = async (body) =>
    succeed(site, `PATCH /api/inquiries/${(await one()).contact.inquiry_id}`, agent, body);
  await correct({ email: ADA });
  expect([(await site.call(`GET ${first}`)).status, (await one()).telling]).toEqual([200, 'told']);
  await correct({ phone: '0803 555 0009' });
  expect([(await site.call(`GET ${first}`)).status, (await one()).telling]).toEqual([404, 'to_tell']);
  expect(await shown(site, linkOf({ body: (await one()).contact }))).toBe('Your seats are booked');
});

test('two colleagues tick attendance without undoing each other', async ({ site, agent }) => {
  const colleague = await site.account();
  const trip = await makeTrip(site, agent);
  const [a, b] = [(await book(site, trip, passenger(1))).body, (await book(site, trip, passenger(2))).body];
  const early = await site.call(`PUT /api/passengers/${a.id}/attendance`, {
    as: agent,
    body: { attendance: 'came' },
  });
  expect(refusal(early)).toEqual([409, 'The day of this trip has not come yet']);
  site.skip(Date.parse(trip.starts_at) - site.ctx.now());
  expect((await succeed(site, 'GET /api/today', agent)).trips.rows).toMatchObject([
    { id: trip.id, booked: 2 },
  ]);
  const open = (as, { id }) => openForm(site, as, `/settings/trips/${trip.id}/manifest`, 'attend', id);
  const [mine, theirs, stale] = [await open(colleague, a), await open(agent, b), await open(agent, a)];
  await Promise.all([mine.send({ attendance: 'came' }), theirs.send({ attendance: 'no_show' })]);
  expect((await stale.send({ attendance: 'no_show' })).status).toBe(409);
  expect((await stale.send({ attendance: 'came' })).status).toBe(303);
  expect(await standing(site, agent, trip, 'attendance')).toEqual(['Sample 1: came', 'Sample 2: no_show']);
  const leads = await succeed(site, 'GET /api/inquiries', agent);
  expect(leads.map(({ stage }) => stage)).toEqual(['new', 'inspection']);
  const trail = await succeed(site, `GET /api/inquiries/${leads[1].id}/notes`, agent);
  expect(trail.map(({ text }) => text.split(':')[0]).sort()).toEqual([
    'Came on the site trip',
    'Moved to Inspection',
  ]);
});

test('a realtor gets the buyers they book or send, and sees only their own bookings', async ({
  site,
  admin,
}) => {
  const [realtor, rival] = [await site.realtor(), await site.realtor()];
  const trip = await makeTrip(site, admin);
  const bookAs = (as, n) => post(site, '/realtor/trips', { ...passenger(n), trip: `${trip.id}.1` }, as);
  await bookAs(realtor, 1);
  await bookAs(rival, 2);
  await book(site, trip, passenger(3, { realtor_code: rival.code }));
  await bookAs(rival, 1);
  const { passengers } = await read(site, admin, trip);
  const leads = await site.ctx.db.selectFrom('inquiries').select('realtor_id').orderBy('id').execute();
  expect(leads.map(({ realtor_id }) => realtor_id)).toEqual(
    [realtor, rival, rival, realtor].map((one) => one.realtorId),
  );
  expect(passengers.map(({ state }) => state)).toEqual(['booked', 'booked', 'booked', 'waiting']);
  expect(await shown(site, '/realtor/trips', 'main li b', realtor)).toBe('Sample 1');
  const theirs = (await site.call('GET /realtor/trips', { as: rival })).text;
  expect(theirs).not.toContain(passengers[0].contact.status_url.split('=')[1]);
  const toldForm = () => openForm(site, realtor, '/realtor/trips', 'told');
  const telling = async () => (await read(site, admin, trip)).passengers[0].telling;
  const old = await toldForm();
  await change(site, admin, trip, { time: '11:30' });
  const fresh = await toldForm();
  const byRival = await post(site, '/realtor/trips', { ...fresh.fields, intent: 'told' }, rival);
  expect([(await old.send()).status, byRival.status, await telling()]).toEqual([409, 404, 'to_tell']);
  await fresh.send();
  expect(await telling()).toBe('told');
  expect(await shown(site, '/realtor/buyers', 'article:contains("Sample 3") li p:last', rival)).toMatch(
    /^Site trip, .*11:30.* WAT: Booked$/,
  );

  // They show the estate's page to a buyer, and book from there.
  await post(
    site,
    `/properties/${trip.property_id}/trips`,
    { ...passenger(5), trip: `${trip.id}.2` },
    realtor,
  );
  expect(await shown(site, '/realtor/trips', 'main li b:first', realtor)).toBe('Sample 5');
  expect(await shown(site, '/realtor/buyers', 'article h2:contains("Sample 5")', realtor)).toBe('Sample 5');
});

test('a booking is exported with its lead, and goes with the lead or the estate', async ({ site, admin }) => {
  const trip = await makeTrip(site, admin, { pickup: 'Sample Mall, ask for 0803 555 0001' });
  const seats = [];
  for (const n of [1, 2, 3, 4])
    seats.push(await book(site, trip, passenger(n, { email: `p${n}@example.com` })));
  const [, second, third] = (await read(site, admin, trip)).passengers.map(
    ({ contact }) => contact.inquiry_id,
  );
  const details = '0803 555 0001';
  const [lead] = (await post(site, '/settings/people/export', { details }, admin)).body.leads;
  expect(lead.trips).toMatchObject([{ estate: 'Sample Gardens', party: 1, state: 'booked' }]);
  await post(site, '/settings/people', { intent: 'erase', details }, admin);
  expect(JSON.stringify(await site.outbox())).not.toMatch(/p1@|555 ?0001/);
  await post(site, `/settings/inbox/${second}`, { intent: 'delete' }, admin);
  const closed_at = new Date(Date.now() - 3650 * DAY).toISOString();
  await site.ctx.db
    .updateTable('inquiries')
    .set({ stage: 'lost', closed_at })
    .where('id', '=', third)
    .execute();
  await site.runJobs();
  expect(await read(site, admin, trip)).toMatchObject({ booked: 1, pickup: 'Sample Mall, ask for [erased]' });

  await succeed(site, `DELETE /api/properties/${trip.property_id}`, admin);
  expect(await shown(site, linkOf(seats[3]))).toBe('Please ask us before you set out');
  expect((await book(site, trip, passenger(5))).status).toBe(409);
  expect((await change(site, admin, trip, { state: 'cancelled' })).status).toBe(200);
  await site.ctx.db.updateTable('listings').set({ is_sample: 1 }).execute();
  await clearSamples(site.ctx);
  expect(await site.ctx.db.selectFrom('trips').select('id').execute()).toEqual([]);
  expect(await succeed(site, 'GET /api/inquiries', admin)).toMatchObject([{ name: 'Sample 4' }]);
});
