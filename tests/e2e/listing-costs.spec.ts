import { expect, PHONE, signIn, test, visit } from '../support/browser-test.ts';
import { chooseFiles, fillListing, jpeg } from '../support/listing-form.ts';

test.use({ viewport: PHONE });
test.beforeEach(({ page, agent }) => signIn(page, agent));

const field = (page, label) => page.getByLabel(label, { exact: true });
const unfold = (page) =>
  page.locator('main details').evaluateAll((all) => all.forEach((fold) => (fold.open = true)));

const TYPED = {
  Area: 'GRA',
  'Service charge': '2.5m',
  'Legal fee': '10%',
  'Agency fee': '10%',
  'Caution deposit': '750k',
  Months: '1 year',
  'Private notes': 'The landlord takes no calls.',
};
const SAVED = {
  area: 'GRA',
  sub_type: 'mini_flat',
  toilets: 2,
  move_in_total: 17_650_000,
  payment_plans: [{ months: 12, price: 13_000_000, deposit: 3_900_000 }],
  title_documents: [{ kind: 'c_of_o', status: 'seen', recorded_by: 'Test Person 1' }],
  features: ['Borehole'],
  private_notes: TYPED['Private notes'],
};

test('fees, a plan and titles are typed as people say them, outlive a reload, and reach the page', async ({
  page,
  site,
  agent,
}) => {
  await visit(page, '/properties/new');
  await page.getByLabel('For Rent').check();
  await fillListing(page, { Price: '12m' });
  await chooseFiles(page, [await jpeg(1)]);
  await unfold(page);
  await field(page, 'Property type').selectOption('apartment');
  await field(page, 'Sub-type').selectOption('mini_flat');
  await field(page, 'Toilets').selectOption('2');
  for (const [label, text] of Object.entries(TYPED)) await field(page, label).fill(text);
  await field(page, 'Plan total').first().fill('13m');
  await field(page, 'Deposit').first().fill('30%');
  await field(page, 'Certificate of Occupancy').selectOption('seen');
  await field(page, 'Borehole').check();
  await expect(field(page, 'Caution deposit')).toHaveAccessibleDescription('Read as ₦750,000');
  await expect(page.getByText('Move-in total: ₦17,650,000').last()).toBeVisible();

  await page.reload();
  await expect(field(page, 'Price')).toHaveValue('12m');
  await page.getByRole('button', { name: 'Create Property' }).click();
  await page.getByRole('link', { name: 'Bungalow with a garden' }).click();
  await expect(page.getByText('₦750,000 of this is refundable')).toBeVisible();
  const read = async () => (await site.call('GET /api/properties/1', { as: agent })).body;
  const created = await read();
  expect(created).toMatchObject(SAVED);

  await visit(page, '/properties/edit/1');
  await page.getByRole('button', { name: 'Update Property' }).click();
  await expect(page).toHaveURL('/properties/1');
  expect(await read()).toEqual(created);
});

test('a phone number shows how it was read', async ({ page }) => {
  await visit(page, '/settings');
  await field(page, 'Phone').fill('+234 (0) 803-123-4567');
  await expect(field(page, 'Phone')).toHaveAccessibleDescription(/\+234 803 123 4567/);
});
