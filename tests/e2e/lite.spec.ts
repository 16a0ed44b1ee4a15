import { expect, PHONE, signIn, test, visit } from '../support/browser-test.ts';
import { button, link, publishVaried, select, titles } from '../support/browsing.ts';
import { multipart } from '../support/http.ts';
import { photo } from '../support/media.ts';

// JavaScript is on, so nothing in a <noscript> shows.
test.use({ viewport: PHONE, reducedMotion: 'reduce', extraHTTPHeaders: { 'save-data': 'on' } });

const CONTACT = {
  Name: 'Ada Sample',
  Email: 'ada@example.com',
  Phone: '08031234567',
  WhatsApp: '08051234567',
  Message: 'Hello',
};
const field = (page, name) => page.getByLabel(name, { exact: true });

test('under Save-Data a visitor searches, looks, asks and books, with no script or font', async ({
  page,
  site,
  agent,
}) => {
  await publishVaried(site, agent);
  const media = [];
  for (const width of [1600, 1500]) {
    const file = new File([await photo(1, { width, height: 1000 })], 'room.jpg');
    media.push((await site.call('POST /api/media', { as: agent, body: multipart({ file }) })).body.id);
  }
  await site.listing(agent, { title: 'Villa', price: 70_000_000, property_type: 'duplex', media });
  const unwanted = [];
  page.on('request', (request) => {
    if (['script', 'font', 'fetch'].includes(request.resourceType())) unwanted.push(request.url());
  });

  await page.goto('/');
  await select(page, 'State').selectOption('lagos');
  await button(page, 'Search').click();
  await select(page, 'Sort by').selectOption('price-asc');
  await button(page, 'Sort').click();
  await expect(titles(page)).toHaveText(['Flat', 'Villa', 'Mansion']);
  await button(page, 'Filters').click();
  await page.getByLabel('Minimum price').fill('5,000,000');
  await button(page, 'Apply filters').click();
  await expect(titles(page)).toHaveText(['Villa', 'Mansion']);
  await expect(page.locator('article img').first()).toHaveJSProperty('naturalWidth', 320);

  await link(page, 'Villa').click();
  await expect(page.getByText('Swipe for all 2')).toBeVisible();
  const detail = page.url();
  const second = page.getByAltText('Villa, 2 of 2');
  await second.scrollIntoViewIfNeeded();
  await expect(second).toHaveJSProperty('naturalWidth', 640);
  await second.click();
  await expect(page).toHaveURL(/1500\.webp$/);
  await page.goto(detail);

  // Chromium drops a Save-Data header that a test adds when it follows a redirect, as after a form.
  await page.context().addCookies([{ name: 'version', value: 'lite', url: site.url }]);
  await field(page, 'Name').fill('Emeka Sample');
  await page.getByLabel('Phone or WhatsApp').fill('0803 123 4567');
  await button(page, 'Send Message').click();
  await expect(page.getByRole('heading', { name: 'Thank you, we have your message' })).toBeVisible();
  await link(page, 'Book an inspection').click();
  await page.getByRole('group', { name: 'Day' }).getByRole('radio').last().check();
  await page.getByRole('radio', { name: '11:00' }).check();
  await field(page, 'Name').fill('Emeka Sample');
  await page.getByLabel('Phone or WhatsApp').fill('0803 123 4567');
  await button(page, 'Request inspection').click();
  await expect(button(page, 'Cancel inspection')).toBeVisible();

  await button(page, 'Open menu').click();
  await link(page.locator('#menu'), 'Properties').click();
  await page.getByLabel('Search properties').fill('asaba');
  await page.keyboard.press('Enter');
  await expect(titles(page)).toHaveText(['Plot']);

  await button(page, 'Open menu').click();
  await link(page.locator('#menu'), 'Contact').click();
  for (const [name, value] of Object.entries(CONTACT)) await field(page, name).fill(value);
  await page.getByLabel('User type').selectOption('Buyer');
  await field(page, 'Phone').press('Enter');
  await expect(page.getByText('Thank you, we have your message')).toBeVisible();
  expect(unwanted).toEqual([]);
});

test('a link switches to the full site and back, and staff always get their scripts', async ({
  page,
  agent,
}) => {
  const scripted = page.locator('html[data-scripted]');
  await page.goto('/properties?q=a%26b');
  await link(page, 'Switch to the full site').click();
  await expect(scripted).toBeAttached();
  await expect(page).toHaveURL('/properties?q=a%26b');
  await visit(page, '/faqs');
  await link(page, 'Use the lite site').click();
  await expect(link(page, 'Switch to the full site')).toBeVisible();
  await expect(page.locator('script[type=module]')).toHaveCount(0);

  await visit(page, '/login');
  await signIn(page, agent);
  await visit(page, '/properties');
  await expect(page.getByLabel('Profile menu')).toBeVisible();
});
