import { expect, PHONE, signIn, test, toast, visit } from '../support/browser-test.ts';
import { button, link } from '../support/browsing.ts';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const country = (page) => page.getByLabel('Country of the number');
const NUMBER = 'Phone or WhatsApp';

test.use({ viewport: PHONE });

for (const [timezoneId, code, typed, read] of [
  ['America/Chicago', 'US', '(713) 555-0142', '+1 713 555 0142 (United States)'],
  ['Europe/London', 'GB', '07400 123457', '+44 7400 123457 (United Kingdom)'],
  ['Africa/Lagos', 'NG', '0805 123 4567', '+234 805 123 4567 (Nigeria)'],
]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test('each form starts in that country, and says how the number is read', async ({
      page,
      site,
      agent,
    }) => {
      const { id } = await site.listing(agent);
      await visit(page, '/contact');
      await expect(country(page)).toHaveValue(code);
      await field(page, 'WhatsApp').fill('0803 123 4567');
      await expect(field(page, 'WhatsApp')).toHaveAccessibleDescription(
        'Read as +234 803 123 4567 (Nigeria)',
      );

      await visit(page, `/properties/${id}`);
      await field(page, 'Name').fill('Ngozi Sample');
      await field(page, NUMBER).fill(typed);
      await expect(field(page, NUMBER)).toHaveAccessibleDescription(`Read as ${read}`);
      await button(page, 'Send Message').click();
      await expect(page.getByText(`We read your number as ${read}.`)).toBeInViewport();
      await link(page, 'Send another').click();
      await expect(country(page)).toHaveValue(code);

      await visit(page, `/properties/${id}/book`);
      // The first time of the first day can fall inside the notice while the form is being filled in.
      await page.locator('[name=day]').last().check();
      await page.getByRole('radio', { name: /^11:00/ }).check();
      await field(page, 'Name').fill('Ngozi Sample');
      await field(page, NUMBER).fill(typed);
      await button(page, 'Request inspection').click();
      await expect(page.getByText(`We read your number as ${read}.`)).toBeVisible();
      // The link may be forwarded.
      await page.reload();
      await expect(page.getByRole('heading', { name: 'We have your request' })).toBeVisible();
      await expect(page.getByText(read)).toHaveCount(0);

      await signIn(page, agent);
      await visit(page, '/settings/inbox/new');
      await field(page, 'Name').fill('A caller');
      await field(page, 'Phone').fill(typed);
      await button(page, 'Add lead').click();
      await expect(page.getByRole('definition').filter({ hasText: read })).toBeVisible();
    });
  });
}

test('the reading follows the country, and staff mend a number by choosing it', async ({
  page,
  site,
  agent,
}) => {
  const { id: property_id } = await site.listing(agent);
  const body = {
    name: 'Ngozi Sample',
    email: 'ngozi@example.com',
    phone: '(713) 555-0142',
    message: 'Hello',
    property_id,
  };
  const { id } = (await site.call('POST /api/inquiries', { body })).body;
  await signIn(page, agent);
  await visit(page, `/settings/inbox/${id}`);
  await expect(link(page, 'Call')).toHaveCount(0);
  await page.getByText('Correct their details').click();
  await country(page).selectOption('US');
  await expect(field(page, 'Phone')).toHaveAccessibleDescription('Read as +1 713 555 0142 (United States)');
  await button(page, 'Save details').click();
  await expect(toast(page, 'Details saved')).toBeVisible();
  await expect(link(page, 'Call')).toHaveAttribute('href', 'tel:+17135550142');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false, timezoneId: 'America/Chicago' });

  test('a number that looks foreign is asked about', async ({ page, site, agent }) => {
    await page.goto(`/properties/${(await site.listing(agent)).id}`);
    await field(page, 'Name').fill('Ngozi Sample');
    await field(page, NUMBER).fill('(713) 555-0142');
    await field(page, NUMBER).press('Enter');
    await expect(field(page, NUMBER)).toHaveAccessibleDescription(/^could be \+1 713 555 0142/);
    await country(page).selectOption('US');
    await field(page, NUMBER).press('Enter');
    await expect(page.getByText('We read your number as +1 713 555 0142 (United States).')).toBeVisible();
  });

  test('an old tab keeps a colleague’s correction, even after a refusal', async ({ page, site, agent }) => {
    const { id: property_id } = await site.listing(agent);
    const body = { name: 'Ngozi Sample', phone: '08031234567', message: 'Hello', property_id };
    const { id } = (await site.call('POST /api/inquiries', { body })).body;
    await signIn(page, agent);
    await page.goto(`/settings/inbox/${id}`);
    await site.call(`PATCH /api/inquiries/${id}`, { as: agent, body: { phone: '+447400123457' } });
    await page.getByText('Correct their details').click();
    for (const email of ['ngozi', 'ngozi@example.com']) {
      await field(page, 'Email').fill(email);
      await field(page, 'Email').press('Enter');
      await expect(
        page.getByText(email === 'ngozi' ? 'Invalid email address' : 'Details saved'),
      ).toBeVisible();
    }
    expect((await site.call(`GET /api/inquiries/${id}`, { as: agent })).body).toMatchObject({
      email: 'ngozi@example.com',
      phone: '+447400123457',
    });
  });
});
