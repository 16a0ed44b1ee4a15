import { expect, PHONE, signIn, test, toast, visit } from '../support/browser-test.ts';
import { succeed } from '../support/estates.ts';
import { photo } from '../support/media.ts';

test.use({ viewport: PHONE });

test('land becomes an estate of 120 plots on a phone', async ({ page, site, agent }) => {
  const { id } = await site.listing(agent, { title: 'Sample land', property_type: 'land' });
  const row = (name) => page.getByRole('group', { name, exact: true });
  await signIn(page, agent);
  await visit(page, '/settings/my-properties');
  await page.getByLabel('Actions for Sample land').click();
  await page.getByRole('link', { name: 'Make it an estate' }).click();

  await page.getByLabel('Estate’s name').fill('Sample Gardens');
  await page.getByLabel('Deposit (%)').fill('20');
  const sizes = { 'size 1': ['450', '3.5m', '3.85m', '4.2m'], 'size 2': ['300', '2.5m', '2.75m', '3m'] };
  for (const [name, typed] of Object.entries(sizes)) {
    if (name === 'size 2') await page.getByText('Add a size').locator('visible=true').click();
    for (const [at, label] of ['Plot size', 'Price, outright', 'Price, 6', 'Price, 12'].entries())
      await row(name).getByLabel(label).fill(typed[at]);
  }
  await expect(row('size 1').getByText('Read as ₦3,850,000')).toBeVisible();
  await page.getByText('Add a premium').click();
  await row('premium 1').getByLabel('Name').fill('Corner');
  await row('premium 1').getByLabel('Adds').fill('10');
  const fees = [
    ['Survey', 'amount', '300k'],
    ['Legal', 'percent', '3'],
    ['Levy', 'per_sqm', '1200'],
  ];
  for (const [at, [name, basis, figure]] of fees.entries()) {
    await page.getByText('Add a fee').locator('visible=true').click();
    await row(`fee ${at + 1}`)
      .getByLabel('Name')
      .fill(name);
    await row(`fee ${at + 1}`)
      .getByLabel('Charged')
      .selectOption(basis);
    await row(`fee ${at + 1}`)
      .getByLabel(/^(Amount|Share)/)
      .fill(figure);
  }
  await row('fee 2').getByLabel('At least').fill('100k');

  // The draft brings all of it back.
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('100k');
  await page.reload();
  await expect(row('fee 2').getByLabel('At least')).toHaveValue('100k');
  await page.getByRole('button', { name: 'Make it an estate' }).click();

  await page.getByLabel('Blocks', { exact: true }).fill('A-F');
  await page.getByLabel('Plot numbers').fill('1-20');
  await page.getByRole('button', { name: 'Add 120 plots' }).click();
  const apply = async (label, done) => {
    await page.getByLabel('With those plots').selectOption({ label });
    await page.getByRole('button', { name: 'Apply' }).click();
    await expect(toast(page, done)).toBeVisible();
    await expect(page.getByLabel('With those plots')).toHaveValue('');
  };
  await page.getByLabel('Numbers', { exact: true }).fill('1, 20');
  // Enter removes nothing: the same plots are there to be changed next.
  await page.getByLabel('With those plots').selectOption('remove');
  await page.getByLabel('Numbers', { exact: true }).press('Enter');
  await apply('Mark as Corner (+10%)', '12 plots changed');
  await page.getByLabel('In blocks').fill('F');
  await apply('Change the size to 300 sqm', '20 plots changed');
  for (const number of [7, 8, 9]) await page.getByLabel(`Block C, Plot ${number},`).check();
  await apply('Mark as not for sale', '3 plots changed');

  await page.getByRole('link', { name: 'Pictures' }).click();
  const buffer = await photo(1);
  await page.getByLabel('Layout picture').setInputFiles({ name: 'plan.jpg', mimeType: 'image/jpeg', buffer });
  await page.getByRole('button', { name: 'Save layout' }).click();
  await expect(page.getByAltText('The estate’s layout')).toBeVisible();

  expect(await succeed(site, `GET /api/estates/${id}`, agent)).toMatchObject({
    name: 'Sample Gardens',
    deposit_percent: 20,
    sizes: [
      { name: '450 sqm', total: 97, prices: [{ price: 3_500_000 }, { months: 6 }, { price: 4_200_000 }] },
      { name: '300 sqm', total: 20 },
    ],
    fees: [{ amount: 300_000 }, { percent: 3, minimum: 100_000 }, { per_sqm: 1200 }],
  });
});
