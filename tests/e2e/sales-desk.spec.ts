import { expect, PHONE, signIn, test, toast, visit } from '../support/browser-test.ts';
import { BUYER, ESTATE, makeEstate, pay, sell, succeed } from '../support/estates.ts';

test.use({ viewport: PHONE });

test('a lead is sold a plot at the cost shown, pays, and is allocated', async ({ page, site, admin }) => {
  const estate = await makeEstate(site, admin);
  const lead = await succeed(site, 'POST /api/inquiries', undefined, {
    ...BUYER,
    property_id: estate.id,
    message: 'I would like a plot.',
  });
  await signIn(page, admin);
  await visit(page, `/settings/inbox/${lead.id}`);
  await page.getByRole('link', { name: 'Make a sale' }).click();
  await page.getByLabel('Plot numbers').fill('b2');
  await page.getByLabel('Plan').selectOption('6 months');
  await page.getByRole('button', { name: 'Show the cost' }).click();
  await expect(page.getByLabel('Name for the documents')).toHaveValue(BUYER.name);
  await page.getByLabel('Address', { exact: true }).fill('1 Sample Close');

  await succeed(site, `PUT /api/estates/${estate.id}`, admin, { ...ESTATE, fees: [] });
  await page.getByRole('button', { name: 'Make the sale for ₦4,805,500' }).click();
  await expect(page.locator('form').getByText('The cost has changed')).toBeVisible();
  await page.getByRole('button', { name: 'Make the sale for ₦3,850,000' }).click();
  const balance = page.getByRole('region', { name: 'Balance' });
  await expect(balance).toContainText('Balance to pay₦3,850,000');
  await expect(page.getByRole('definition').getByText('1 Sample Close')).toBeVisible();

  await page.getByText('Record a payment').click();
  await page.getByLabel('Amount (₦)').first().fill('770,000');
  await page.getByRole('button', { name: 'Record payment' }).click();
  await expect(balance).toContainText('₦770,000 awaits confirmation');
  await page.getByRole('button', { name: 'Confirm ₦770,000' }).click();
  await page.getByRole('button', { name: 'Yes, Confirm' }).click();
  await expect(balance).toContainText('Balance to pay₦3,080,000');

  await page.locator('summary', { hasText: 'Allocate' }).click();
  await page.getByRole('button', { name: 'Issue the letter' }).click();
  await page.getByLabel('Allocate all the same').check();
  await page.getByRole('button', { name: 'Issue the letter' }).click();
  await expect(toast(page, 'Allocated')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Letter A-000001' })).toBeVisible();
});

test('a write-off that was being typed comes back unfolded', async ({ page, site, admin }) => {
  const sale = await sell(site, admin, await makeEstate(site, admin));
  await pay(site, admin, sale, '1m');
  await succeed(site, `POST /api/sales/${sale.id}/cancel`, admin, { reason: 'Withdrew', deduction: '350k' });
  await signIn(page, admin);
  await visit(page, `/settings/sales/${sale.id}`);
  await page.getByText('Adjust the account').click();
  await page.getByText('Keep less').click();
  const amount = page.locator('form', { hasText: 'Keep less' }).getByLabel('Amount (₦)');
  await amount.fill('50k');
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain('50k');
  await page.reload();
  await expect(amount).toBeVisible();
  await expect(amount).toHaveValue('50k');
});
