import AxeBuilder from '@axe-core/playwright';
import { expect, PHONE, signIn, test, toast, visit } from '../support/browser-test.ts';
import { button, hold, link, select, titles } from '../support/browsing.ts';
import { jpeg } from '../support/listing-form.ts';

const field = (page, label) => page.getByLabel(label, { exact: true });

async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).include('main').analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
}

async function submit(page, label, busyLabel) {
  const release = await hold(page);
  await button(page, label).click();
  await expect(button(page, busyLabel)).toBeVisible();
  release();
}

test('someone on a phone edits their details and their photo', async ({ page, admin }) => {
  await page.setViewportSize(PHONE);
  await signIn(page, admin);
  const sidebar = page.getByRole('complementary', { name: 'Your account' });
  await visit(page, '/settings/outbox');
  for (const daily of ['Today', 'My Properties', 'Inbox', 'Inspections'])
    await expect(link(sidebar, daily)).toBeInViewport({ ratio: 1 });
  await button(sidebar, 'More').click();
  await expect(link(sidebar, 'Outbox')).toHaveAttribute('aria-current', 'page');
  await expect(link(sidebar, 'Team')).toHaveCount(0);
  await sidebar.getByRole('dialog').getByText('The firm').click();
  await expect(link(sidebar, 'Team')).toBeVisible();
  await link(sidebar, 'Personal Info').click();

  await field(page, 'First name').fill('Ngozi');
  await field(page, 'Phone').fill('0803 123 4567');
  await field(page, 'Facebook').fill('ngozi');
  await button(page, 'Save Changes').click();
  await expect(field(page, 'Facebook')).toHaveAccessibleDescription('Invalid Facebook URL');
  await field(page, 'Facebook').fill('');
  await submit(page, 'Save Changes', 'Saving...');
  await expect(toast(page, 'Updated successfully')).toBeVisible();
  await expect(field(page, 'Facebook')).toHaveAccessibleDescription('');
  await expect(sidebar.getByText('Ngozi')).toBeVisible();
  await button(sidebar, 'More').click();
  for (const text of ['+234 803 123 4567', admin.email])
    await expect(sidebar.getByRole('dialog').getByText(text)).toBeVisible();
  await expectAccessible(page);

  await link(sidebar, 'Update Photo').click();
  const input = field(page, 'Choose a photo');
  await button(page, 'Upload Photo').click();
  await expect(toast(page, /^No selected File!$/)).toBeVisible();
  await input.setInputFiles({ name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.alloc(3072, 'a') });
  await expect(page.getByText('3 KB')).toBeVisible();
  await button(page, 'Upload Photo').click();
  await expect(toast(page, 'Update failed: "notes.jpg" is not a photo')).toBeVisible();
  await button(page, 'Remove notes.jpg').click();
  await expect(input).toHaveValue('');

  await input.setInputFiles(await jpeg(1, 'me.jpg'));
  await expect(page.getByAltText('Preview')).toHaveJSProperty('naturalWidth', 400);
  await expect(page.getByText('me.jpg')).toBeVisible();
  await expectAccessible(page);
  await submit(page, 'Upload Photo', 'Uploading...');
  await expect(toast(page, 'Update successful')).toBeVisible();
  await expect(input).toHaveValue('');
  await expect(page.getByText('me.jpg')).toBeHidden();
  await expect(sidebar.locator('img')).toBeVisible();

  await button(page, 'Remove Photo').click();
  await button(page, 'Yes, Remove').click();
  await expect(sidebar.locator('img')).toHaveCount(0);
});

test('an agent is added, given a property, found, edited, retired and brought back', async ({
  page,
  site,
  agent,
}) => {
  const listing = await site.listing(agent);
  await signIn(page, agent);
  await visit(page, '/settings/add-agent');
  await button(page, 'Add Agent').click();
  await expect(field(page, 'Name')).toHaveAccessibleDescription('Name is required');
  const typed = {
    Name: 'Ada Obi',
    Title: 'Adviser',
    Email: 'ada@example.com',
    Phone: '08031234567',
    LinkedIn: 'https://example.com/ada',
  };
  for (const [label, value] of Object.entries(typed)) await field(page, label).fill(value);
  await field(page, 'Choose a photo').setInputFiles(await jpeg(2));
  await submit(page, 'Add Agent', 'Saving...');
  await expect(toast(page, 'Added Successfully')).toBeVisible();
  await expect(field(page, 'Name')).toHaveValue('');

  await visit(page, `/properties/edit/${listing.id}`);
  await page.getByText('More details').click();
  await select(page, 'Agent').selectOption({ label: 'Ada Obi' });
  await button(page, 'Update Property').click();
  await expect(link(page, 'Ada Obi')).toBeVisible();

  const release = await hold(page);
  await link(page.getByRole('banner'), 'Agents').click();
  await expect(page.locator('[data-skeleton=agent]')).toHaveCount(8);
  release();
  const card = page.getByRole('article').filter({ hasText: 'Ada Obi' });
  await expect(card).toContainText('(0 Reviews)');
  await expect(card.locator('img')).toBeVisible();
  await card.click();
  await expect(titles(page)).toHaveText([listing.title]);
  const contact = page.getByRole('region', { name: 'Get in touch' });
  await expect(link(contact, 'Call')).toHaveAttribute('href', 'tel:+2348031234567');
  await expect(link(contact, 'LinkedIn')).toHaveAttribute('href', typed.LinkedIn);
  await expectAccessible(page);

  await link(page, 'Edit').click();
  await field(page, 'Title').fill('Director');
  await submit(page, 'Update Agent', 'updating...');
  await expect(toast(page, 'Edited Successfully')).toBeVisible();
  const row = page.getByRole('main').getByRole('listitem').filter({ hasText: 'Director' });
  await button(row, 'Retire Ada Obi').click();
  await row.getByLabel('Hand over to').selectOption('Nobody for now');
  await button(row, 'Yes, Retire').click();
  await expect(row.getByText('Retired', { exact: true })).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expectAccessible(page);
  await button(row, 'Bring back Ada Obi').click();
  await expect(button(row, 'Retire Ada Obi')).toBeVisible();
});
