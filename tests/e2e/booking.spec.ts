import { expect, PHONE, signIn, test, visit } from '../support/browser-test.ts';

test.use({
  viewport: PHONE,
  timezoneId: 'America/Chicago',
  permissions: ['clipboard-read', 'clipboard-write'],
});

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

test('from a shared link to a booked inspection, a won lead and a let listing', async ({ page, site }) => {
  site.skip(Date.parse('2027-01-08T08:00:00Z') - Date.now());
  const agent = await site.account('agent');
  await site.ctx.db.updateTable('agents').set({ phone: '+2348030000001' }).execute();
  const listing = await site.listing(agent, {
    status: 'For Rent',
    state: 'Delta',
    city: 'Asaba',
    price: '2.5m',
  });
  const address = `${site.url}/properties/${listing.id}`;

  await test.step('someone shares the listing', async () => {
    await page.addInitScript(() => delete Navigator.prototype.share);
    await visit(page, `${address}?utm_source=status`);
    const chat = new URL(await link(page.locator('[data-bottom-bar]'), 'WhatsApp').getAttribute('href'));
    expect(chat.searchParams.get('text')).toContain(`${listing.reference}: ${address}`);
    await link(page, 'Share').click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(address);
  });

  await test.step('a visitor in Houston books 10:00', async () => {
    await visit(page, await page.evaluate(() => navigator.clipboard.readText()));
    await expect(link(page, 'Book an inspection')).toBeInViewport({ ratio: 1 });
    await link(page, 'Book an inspection').click();
    await page.getByRole('radio', { name: 'By video' }).check();
    await page.getByRole('radio', { name: 'Mon 11 Jan' }).check();
    await page.getByRole('radio', { name: '10:00 03:00 yours' }).check();
    await expect(page.getByText('Mon 11 Jan 2027, 03:00 your time')).toBeVisible();
    expect(await overflow(page)).toBe(0);
    await page.getByLabel('Name', { exact: true }).fill('Ngozi Sample');
    await page.getByLabel('Email', { exact: true }).fill('ngozi@example.com');
    await button(page, 'Request inspection').click();
    await expect(page.getByRole('heading', { name: 'We have your request' })).toBeVisible();
    await expect(page.getByRole('definition').first()).toHaveText('Mon 11 Jan 2027, 10:00 West Africa Time');
  });
  const statusPage = page.url();

  await test.step('the agent confirms it', async () => {
    await signIn(page, agent);
    await visit(page, '/settings/inspections');
    const card = page.getByRole('article', { name: 'Ngozi Sample, Mon 11 Jan 2027, 10:00' });
    await card
      .getByRole('textbox', { name: 'Meeting place or video link' })
      .fill('https://video.example/abc');
    await button(card, 'Confirm').click();
    await expect(card.getByText('Confirmed', { exact: true })).toBeVisible();
    expect(await overflow(page)).toBe(0);
    const letter = (await site.outbox()).find(({ to }) => to === 'ngozi@example.com');
    expect(letter.text).toContain('Your time: Mon 11 Jan 2027, 03:00');
  });

  await test.step('the visitor adds it to their calendar', async () => {
    await page.context().clearCookies();
    await visit(page, statusPage);
    await expect(link(page, 'https://video.example/abc')).toBeVisible();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      link(page, 'Add to calendar').click(),
    ]);
    expect((await (await download.createReadStream()).toArray()).join('')).toContain(
      'DTSTART:20270111T090000Z',
    );
  });

  await test.step('on the day, the agent wins the lead and lets the property', async () => {
    site.skip(Date.parse('2027-01-11T10:30:00Z') - site.ctx.now());
    await signIn(page, agent);
    await visit(page, '/settings/inspections');
    await link(page, 'Ngozi Sample').click();
    await expect(page.getByRole('radio', { name: 'Inspection' })).toBeChecked();
    await button(page, 'Done').click();
    await expect(button(page, 'Change to no-show')).toBeVisible();
    await page.getByRole('radio', { name: 'Won' }).check();
    await page.getByLabel('Also mark the property as let').check();
    await button(page, 'Save stage').click();
    await expect(page.getByText('Moved to Won')).toBeVisible();

    await page.context().clearCookies();
    await visit(page, address);
    await expect(page.getByText('This property has been let')).toBeVisible();
    await expect(link(page, 'Book an inspection')).toHaveCount(0);
  });
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a visitor asks, books and cancels', async ({ page, site, agent }) => {
    const { id } = await site.listing(agent);
    await page.goto(`/properties/${id}`);
    await expect(link(page, 'Share')).toHaveAttribute(
      'href',
      /^https:\/\/wa\.me\/\?text=.*properties%2F\d+$/,
    );
    await page.getByLabel('Name', { exact: true }).fill('Emeka Sample');
    await button(page, 'Send Message').click();
    await expect(page.getByText('Give a phone number, a WhatsApp number or an email')).toBeVisible();
    await page.getByLabel('Phone or WhatsApp').fill('0803 123 4567');
    await button(page, 'Send Message').click();
    await expect(page.getByRole('heading', { name: 'Thank you, we have your message' })).toBeInViewport();

    await link(page, 'Book an inspection').click();
    await page.getByRole('group', { name: 'Day' }).getByRole('radio').last().check();
    await page.getByRole('radio', { name: '11:00' }).check();
    await page.getByLabel('Name', { exact: true }).fill('Emeka Sample');
    await page.getByLabel('Phone or WhatsApp').fill('0803 123 4567');
    await button(page, 'Request inspection').click();
    await button(page, 'Cancel inspection').click();
    await button(page, 'Yes, Cancel').click();
    await expect(page.getByRole('heading', { name: 'This inspection is cancelled' })).toBeVisible();
  });
});
