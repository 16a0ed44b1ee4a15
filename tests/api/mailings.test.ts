import { load } from 'cheerio';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, onTestFinished } from 'vitest';
import { viewMailing } from '../../src/features/newsletter/mailings/pages.server.ts';
import { mailingsJob } from '../../src/features/newsletter/mailings/sending/send.server.ts';
import { outgoingMailJob } from '../../src/features/outbox/outgoing.server.ts';
import { erasePerson } from '../../src/features/personal-data/erase.server.ts';
import { exportPerson } from '../../src/features/personal-data/export.server.ts';
import { DAY, HOUR, MINUTE } from '../../src/lib/dates.ts';
import { isLocalSite } from '../../src/lib/local-site.ts';
import { runDueJobs } from '../../src/platform/jobs/worker.ts';
import { queueMail } from '../../src/platform/mail/mail.ts';
import { inData } from '../faults/served.ts';
import { ulo } from '../support/command.ts';
import { emptyData } from '../support/data-folder.ts';
import { test } from '../support/mail-test.ts';
import { startMailServer } from '../support/mail.ts';
import { addSubscribers, allow, press, reader, writeMailing } from '../support/mailings.ts';
import { openForm } from '../support/page-form.ts';

const view = (site, admin, path) => viewMailing(site.ctx, admin, path.split('/').at(-1));
const run = (site) => runDueJobs(site.ctx, [outgoingMailJob, mailingsJob]);
const readers = (...numbers) => numbers.map(reader);
/** Who was mailed since the last look. */
const mailed = (smtp) => smtp.received.splice(0).flatMap(({ recipients }) => recipients);
const leave = (site, number) =>
  site.call(`POST /newsletter/unsubscribe?token=token-${number}`, {
    body: new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }),
  });

async function sent(site, admin, fields = {}, choices = {}) {
  const path = await writeMailing(site, admin, fields);
  expect(await press(site, admin, path, 'send', choices)).toBe(303);
  return path;
}

async function useServer(site, options) {
  const smtp = await startMailServer(options);
  onTestFinished(smtp.stop);
  site.ctx.config.smtpUrl = smtp.settings.SMTP_URL;
  return smtp;
}

test('a mailing is tested, and reaches each confirmed subscriber once, as it was previewed', async ({
  site,
  smtp,
  admin,
}) => {
  await addSubscribers(site.ctx, 2);
  await addSubscribers(site.ctx, 1, 3, { confirmed_at: null });
  await addSubscribers(site.ctx, 1, 4, { unsubscribed_at: '2026-02-01T00:00:00.000Z' });
  const flat = await site.listing(admin, { title: 'Ilé "Ọlá" <b>flat</b>', bedrooms: 3 });
  const quiet = await site.listing(admin, { price: '77,000,000', price_on_request: true });
  const hidden = await site.listing(admin, { title: 'A secret', availability: 'draft' });
  const time = site.ctx.now().toISOString();
  const article = await site.ctx.db
    .insertInto('articles')
    .values({
      ...{ slug: 'surveys', title: 'On surveys', summary: 'Why & how', opening: '', body: 'Text' },
      ...{ is_published: 1, published_at: time, updated_at: time },
    })
    .returning('id')
    .executeTakeFirst();
  const path = await writeMailing(site, admin, {
    subject: 'Ẹ kú ọdún: <homes> for December and beyond',
    body: `Hello <script>alert(1)</script>\n\nSee ${site.url}/faqs, or (https://example.org/a?b=1&c=2).`,
    article_ids: article.id,
    listing_ids: [flat.id, hidden.id, quiet.id],
  });
  const preview = await view(site, admin, path);
  expect(preview.cautions[0]).toBe('1 choice is no longer on offer, and left out.');
  const frame = load((await site.call(`GET ${path}`, { as: admin })).text)('iframe');
  expect([frame.attr('srcdoc'), frame.attr('sandbox').includes('scripts')]).toEqual([preview.html, false]);

  expect(await press(site, admin, path, 'test')).toBe(303);
  expect(smtp.received.splice(0)).toMatchObject([
    { recipients: [admin.email], subject: `[Test] ${preview.subject}` },
  ]);

  const colleague = await site.account('admin');
  const forms = [admin, admin, colleague].map((as) => openForm(site, as, path, 'send'));
  const answers = forms.map(async (form) => (await (await form).send({ allows_local: 'on' })).status);
  await Promise.all(forms);
  expect(await Promise.all(answers)).toEqual([303, 303, 303]);
  await addSubscribers(site.ctx, 1, 5, { confirmed_at: new Date(Date.now() + 1000).toISOString() });
  await Promise.all([run(site), run(site)]);
  const mail = smtp.received.find(({ recipients }) => recipients[0] === reader(1));
  expect(mailed(smtp).sort()).toEqual(readers(1, 2));

  const [tag, exit] = [
    'utm_source=mailing&utm_campaign=e-ku-odun-homes-for-1',
    `${site.url}/newsletter/unsubscribe?token=token-1`,
  ];
  const asPreviewed = (text) => text.replace(reader(1), admin.email).replace('token-1', 'test').trim();
  expect(asPreviewed(mail.text)).toBe(preview.text);
  expect(asPreviewed(mail.html).replaceAll(`src="${site.url}`, 'src="')).toBe(preview.html);
  expect(mail.text).toContain(
    `Ilé "Ọlá" <b>flat</b>\nFor Sale · ₦45,000,000\nLekki, Lagos\n3 bedrooms · 120 sqm\n${site.url}/properties/${flat.id}?${tag}`,
  );
  expect(mail.text + mail.html).not.toMatch(/77,000|A secret/);
  const $ = load(mail.html);
  expect([$('script, h3 b').length, $('h1').text()]).toEqual([0, preview.subject]);
  expect([...new Set([...$('a')].map(({ attribs }) => attribs.href))]).toEqual([
    ...['/', '/faqs'].map((page) => `${site.url}${page}?${tag}`),
    'https://example.org/a?b=1&c=2',
    ...['articles/surveys', `properties/${flat.id}`, `properties/${quiet.id}`, 'properties'].map(
      (page) => `${site.url}/${page}?${tag}`,
    ),
    exit,
  ]);
  expect($('img').attr('alt')).toBe('Photo: Ilé "Ọlá" <b>flat</b>');
  const picture = await site.call(`GET ${$('img').attr('src').replace(site.url, '')}`);
  expect(await sharp(picture.bytes).metadata()).toMatchObject({ format: 'jpeg', width: 840, height: 504 });
  expect(
    mail.headerLines
      .filter(({ key }) => key.startsWith('list-'))
      .map(({ line }) => line.replace(/\s+/g, ' ')),
  ).toEqual([`List-Unsubscribe: <${exit}>`, 'List-Unsubscribe-Post: List-Unsubscribe=One-Click']);
  expect(await view(site, admin, path)).toMatchObject({ state: 'finished', sent: 2, audience: 2 });
});

test('a rent reads as on the site, and a change of capitals stops nothing', async ({ site, smtp, admin }) => {
  await addSubscribers(site.ctx, 1);
  const { id } = await site.listing(admin, { status: 'For Rent', price: '4,500,000' });
  await sent(site, admin, { listing_ids: id });
  const { items } = await site.ctx.db.selectFrom('mailings').select('items').executeTakeFirstOrThrow();
  await site.ctx.db
    .updateTable('mailings')
    .set({ items: items.replace('per year', 'Per Year') })
    .execute();
  await run(site);
  expect(smtp.received.map(({ text }) => /^For Rent.*/m.exec(text)[0])).toEqual([
    'For Rent · ₦4,500,000 per year',
  ]);
});

test('nothing is sent from an old page, without mail, or unasked from a local address', async ({
  site,
  smtp,
  admin,
}) => {
  const path = await writeMailing(site, admin, { subject: '', body: '' });
  const { smtpUrl } = site.ctx.config;
  site.ctx.config.smtpUrl = undefined;
  const { obstacles, seen } = await view(site, admin, path);
  expect(obstacles).toEqual([
    'It needs a subject.',
    'It needs a message, an article or a property.',
    'Nobody has confirmed a subscription yet.',
    'Mail is not set up, so nothing can be sent. Set it up under Mail.',
  ]);
  const body = new URLSearchParams({ intent: 'send', seen, allows_local: 'on' });
  expect((await site.call(`POST ${path}`, { as: admin, body })).status).toBe(409);
  site.ctx.config.smtpUrl = smtpUrl;
  await addSubscribers(site.ctx, 2);
  const { id } = await site.listing(admin);
  const edit = (fields) => press(site, admin, `${path}?edit`, 'save', fields);
  await edit({ subject: 'Homes', listing_ids: id });
  expect(await press(site, admin, path, 'send', { allows_local: '' })).toBe(400);

  for (const change of [
    () => edit({ body: 'Unread words' }),
    () => site.call(`PATCH /api/properties/${id}`, { as: admin, body: { price: 50_000_000 } }),
    async () => (await press(site, admin, path, 'send'), press(site, admin, path, 'stop')),
  ]) {
    const old = await openForm(site, admin, path, 'send');
    await change();
    expect((await old.send({ allows_local: 'on' })).status).toBe(409);
  }
  await run(site);
  expect([mailed(smtp), await site.outbox()]).toEqual([[], []]);
  await press(site, admin, path, 'send');
  expect([
    await edit({ body: 'Too late' }),
    (await view(site, admin, path)).text.includes('Too late'),
  ]).toEqual([409, false]);

  const hosts = ['localhost:3000', '[::1]', '192.168.1.4', 'office.local', 'example.com'];
  expect(hosts.map((host) => isLocalSite(`http://${host}`))).toEqual([true, true, true, true, false]);
});

test('mailings share the allowance, leave room for other mail, and skip whoever has gone', async ({
  site,
  smtp,
  admin,
}) => {
  await addSubscribers(site.ctx, 8);
  expect([await allow(site, admin, 9, 10), await allow(site, admin, 4, 10)]).toEqual([400, 303]);
  const [first, second] = [await sent(site, admin), await sent(site, admin, { subject: 'Later' })];
  await Promise.all([run(site), run(site)]);
  expect(mailed(smtp).sort()).toEqual(readers(1, 2, 3, 4));
  expect(await view(site, admin, second)).toMatchObject({
    hold: { cause: 'allowance' },
    forecast: expect.stringMatching(/^An earlier mailing goes first\. It should finish at about /),
  });

  const { mailings } = await exportPerson(site.ctx, admin, { details: reader(1) });
  expect(mailings).toMatchObject([{ subject: 'December homes', state: 'sent' }]);
  await leave(site, 5);
  for (const number of [1, 6]) await erasePerson(site.ctx, admin, { details: reader(number) });
  site.skip(23 * HOUR);
  for (let count = 0; count < 5; count += 1)
    await queueMail(site.ctx, { to: admin.email, subject: 'A lead', text: 'Hello' });
  await runDueJobs(site.ctx, [outgoingMailJob]);
  await run(site);
  expect(mailed(smtp)).toEqual(Array(5).fill(admin.email));
  // Of the provider's ten, two are kept and five went to leads.
  site.skip(HOUR + MINUTE);
  await run(site);
  expect(mailed(smtp)).toEqual(readers(7, 8, 2));
  expect(await view(site, admin, first)).toMatchObject({
    state: 'finished',
    progress: { sent: 6, left: 2, waiting: 0 },
  });
});

test('a listing that changes stops a mailing, or is left out of it', async ({ site, smtp, admin }) => {
  await addSubscribers(site.ctx, 4);
  await allow(site, admin, 1);
  const [flat, shop] = [
    await site.listing(admin, { title: 'The flat' }),
    await site.listing(admin, { title: 'The shop' }),
  ];
  const change = ({ id }, body) => site.call(`PATCH /api/properties/${id}`, { as: admin, body });
  const nextDay = async () => {
    site.skip(DAY + MINUTE);
    await run(site);
    await run(site);
    return smtp.received
      .splice(0)
      .map(({ recipients, text }) => [...recipients, ...(text.match(/The (flat|shop)|₦[\d,]+/g) ?? [])]);
  };
  const path = await sent(site, admin, { listing_ids: [flat.id, shop.id] });
  expect(await nextDay()).toEqual([[reader(1), 'The flat', '₦45,000,000', 'The shop', '₦45,000,000']]);

  await change(flat, { price: 50_000_000 });
  expect(await nextDay()).toEqual([[admin.email]]);
  const stopped = await view(site, admin, path);
  expect([stopped.state, stopped.cautions[0]]).toEqual([
    'stopped',
    '“The flat” was ₦45,000,000, and is now ₦50,000,000.',
  ]);
  await press(site, admin, path, 'send', { drops_changed: 'on' });
  await change(shop, { availability: 'sold' });
  expect(await nextDay()).toEqual([[reader(2), 'The flat', '₦50,000,000']]);
  await site.call(`DELETE /api/properties/${flat.id}`, { as: admin });
  expect(await nextDay()).toEqual([[admin.email]]);
});

test('a refused address is passed over, and a failing server pauses the mailing', async ({
  site,
  smtp,
  admin,
}) => {
  await addSubscribers(site.ctx, 6);
  smtp.refusals.set(reader(2), '550 5.1.1').set(reader(3), '452 4.2.2').set(reader(4), '550 5.7.1');
  const path = await sent(site, admin);
  const after = async (wait) => (site.skip(wait), await run(site), view(site, admin, path));

  await smtp.stop();
  expect((await after(0)).hold.text).toMatch(/^Paused\. The mail server cannot be reached/);
  await smtp.start();
  smtp.replies.DATA = '550 5.4.5 Daily user sending quota exceeded';
  expect((await after(0)).progress).toMatchObject({ sent: 0, waiting: 6, failed: 0, problemCount: 1 });
  const overQuota = await after(MINUTE);
  expect(overQuota.hold.text).toMatch(/^Paused\. The mail account has reached its sending limit/);
  expect(overQuota.progress).toMatchObject({ sent: 0, waiting: 5, failed: 1 });

  delete smtp.replies.DATA;
  await press(site, admin, path, 'hurry');
  expect((await after(0)).hold.cause).toBe('mailboxes');
  expect(mailed(smtp)).toEqual(readers(6, 1, 5));
  await after(HOUR);
  const { state, progress } = await after(HOUR);
  expect([state, progress.problems.map(({ email, state, detail }) => [email, state, detail]).sort()]).toEqual(
    [
      'finished',
      [
        [reader(2), 'failed', '550 5.1.1 Not accepted'],
        [reader(3), 'failed', '452 4.2.2 Not accepted'],
        [reader(4), 'failed', '550 5.7.1 Not accepted'],
      ],
    ],
  );
  smtp.refusals.clear();
  await press(site, admin, path, 'retry');
  await press(site, admin, path, 'send');
  expect([(await after(0)).sent, mailed(smtp).sort()]).toEqual([6, readers(2, 3, 4)]);

  await addSubscribers(site.ctx, 30);
  smtp.replies['RCPT TO'] = '550 5.1.1 No such user';
  const doomed = await sent(site, admin);
  await run(site);
  expect(await view(site, admin, doomed)).toMatchObject({
    state: 'stopped',
    progress: { failed: 20, waiting: 10 },
  });
});

test('a lead’s mail passes a mailing that the server keeps waiting, and a stop holds at once', async ({
  site,
  admin,
}) => {
  const [taken, held] = [[], []];
  await useServer(site, {
    onData(stream, { envelope }, done) {
      const [{ address }] = envelope.rcptTo;
      stream
        .resume()
        .on('end', () => (address === admin.email ? (taken.push(address), done()) : held.push(done)));
    },
  });
  await addSubscribers(site.ctx, 3);
  const path = await sent(site, admin);
  const leadMail = () => queueMail(site.ctx, { to: admin.email, subject: 'A lead', text: 'Hello' });
  await leadMail();
  await runDueJobs(site.ctx, [mailingsJob]);
  expect(held).toEqual([]);

  const sending = run(site);
  await expect.poll(() => held.length, { timeout: 20_000 }).toBe(1);
  await leadMail();
  await runDueJobs(site.ctx, [outgoingMailJob]);
  expect(taken).toEqual([admin.email, admin.email]);
  await press(site, admin, path, 'stop');
  held[0]();
  await sending;
  expect(await view(site, admin, path)).toMatchObject({ state: 'stopped', sent: 1, waiting: 2 });
});

test('a restore stops a mailing, since its backup does not know who was mailed later', async ({
  site,
  admin,
}) => {
  await addSubscribers(site.ctx, 2);
  const path = await sent(site, admin);
  const target = await emptyData();
  onTestFinished(target.remove);
  const file = join(site.env.DATA_DIR, 'during.zip');
  expect((await ulo(['backup', file], { env: site.env })).code).toBe(0);
  expect((await ulo(['restore', file], { env: target.env })).code).toBe(0);
  expect(await inData(target.env, (ctx) => view({ ctx }, admin, path))).toMatchObject({
    state: 'stopped',
    reason: expect.stringMatching(/^The site was restored from a backup/),
  });
});

test('a mail whose answer is lost is not sent again', async ({ site, admin }) => {
  const [arrived, sockets] = [[], []];
  const smtp = await useServer(site, {
    onData(stream, { envelope }, done) {
      stream
        .resume()
        .on('end', () => (arrived.push(envelope.rcptTo[0].address) === 1 ? sockets[0].destroy() : done()));
    },
  });
  smtp.onSocket((socket) => sockets.push(socket));
  await addSubscribers(site.ctx, 2);
  const path = await sent(site, admin);
  await run(site);
  site.skip(MINUTE);
  await run(site);
  expect(arrived).toEqual(readers(1, 2));
  expect(await view(site, admin, path)).toMatchObject({
    state: 'finished',
    progress: { sent: 1, unsure: 1 },
  });
});
