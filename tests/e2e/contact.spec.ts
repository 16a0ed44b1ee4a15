import AxeBuilder from '@axe-core/playwright';
import { expect, PHONE, signIn, test, toast, visit } from '../support/browser-test.ts';
import { button, hold, link } from '../support/browsing.ts';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const violations = async (page) => (await new AxeBuilder({ page }).analyze()).violations.map(({ id }) => id);

test.use({ viewport: PHONE });

test('an inquiry goes from the contact form to a one-tap reply', async ({ page, agent }) => {
  await visit(page, '/contact');
  await button(page, 'Send Message').click();
  await expect(field(page, 'Name')).toBeFocused();
  await expect(field(page, 'Name')).toHaveAccessibleDescription('name is required');
  const typed = {
    Name: 'Ada <b>Obi</b>',
    Email: 'ada@example.com',
    Phone: '0803 123 4567',
    WhatsApp: '0805 123 4567',
    Message: 'I want a flat in Asaba.',
  };
  for (const [name, value] of Object.entries(typed)) await field(page, name).fill(value);
  await page.getByLabel('User type').selectOption('Buyer');
  const release = await hold(page);
  await button(page, 'Send Message').click();
  await expect(button(page, 'Sending...')).toBeVisible();
  release();
  await expect(toast(page, 'Sent Successfully')).toBeVisible();

  await signIn(page, agent);
  await visit(page, '/contact');
  await link(page, 'Inquiries 1 unread').click();
  await page.getByRole('link', { name: typed.Name }).click();
  await expect(link(page, 'Call')).toHaveAttribute('href', 'tel:+2348031234567');
  await expect(link(page, 'WhatsApp')).toHaveAttribute(
    'href',
    /^https:\/\/wa\.me\/2348051234567\?text=Hello/,
  );
  await expect(link(page, 'Call')).toBeInViewport();
  await expect(link(page, 'Inquiries')).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await button(page, 'Mark unread').click();
  await expect(link(page, 'Inquiries 1 unread')).toBeVisible();
});

test('a message that is being typed as the scripts arrive keeps every letter, and its caret', async ({
  page,
  site,
  agent,
}) => {
  const { id } = await site.listing(agent);
  const release = await hold(page, /\.js$/);
  await page.goto(`/properties/${id}`, { waitUntil: 'domcontentloaded' });
  await field(page, 'Name').fill('Ọlá');
  const message = field(page, 'Message');
  await message.fill('Is the  free?');
  await message.evaluate((area) => area.setSelectionRange(7, 7));
  // A letter lands in Name between hydration and the timers that it sets.
  await field(page, 'Name').evaluate((input) => {
    const setTimer = window.setTimeout;
    window.setTimeout = (...args) => {
      if (
        !Object.hasOwn(document.querySelector('#inquiry textarea'), 'value') &&
        Object.hasOwn(input, 'value')
      ) {
        window.setTimeout = setTimer;
        queueMicrotask(() => {
          Reflect.set(HTMLInputElement.prototype, 'value', 'Ọlád', input);
          input.dispatchEvent(new Event('input', { bubbles: true }));
        });
      }
      return setTimer(...args);
    };
  });
  release();
  await page.locator('html[data-scripted]').waitFor();
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
  await page.keyboard.type('BQ');
  await expect(message).toHaveValue('Is the BQ free?');
  await expect(field(page, 'Name')).toHaveValue('Ọlád');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a visitor asks about a property, and a refusal keeps what they typed', async ({
    page,
    site,
    agent,
  }) => {
    const { id, title } = await site.listing(agent);
    await page.goto(`/contact?property=${id}`);
    await field(page, 'Name').fill('Ada');
    await field(page, 'Name').press('Enter');
    await expect(field(page, 'Phone')).toHaveAccessibleDescription(/^Give a phone number/);
    await expect(page.getByRole('link', { name: title })).toBeVisible();
    await field(page, 'Phone').fill('08031234567');
    await field(page, 'Phone').press('Enter');
    await expect(page.getByText('Thank you, we have your message')).toBeVisible();
    expect(await site.outbox()).toMatchObject([
      { to: agent.email, subject: expect.stringContaining(`Ada about ${title}`) },
    ]);
  });
});
