import { expect, signIn, test, toast, visit } from '../support/browser-test.ts';
import { serveProcess } from '../support/command.ts';
import { emptyData } from '../support/data-folder.ts';
import { chooseFiles, fillListing, jpeg } from '../support/listing-form.ts';
import { PASSWORD } from '../support/site.ts';

const LISTINGS = [
  { Title: 'Bungalow with a garden', State: 'Delta', City: 'Asaba', Price: '45m' },
  { Title: 'Shop by the market', State: 'Anambra', City: 'Onitsha', Price: '900,000' },
  { Title: 'Duplex near the lake', State: 'FCT', City: 'Jabi', Price: 'N2.5b' },
  { Title: 'Flat with a balcony', State: 'Lagos', City: 'Lekki', Price: '12000000' },
  { Title: 'Fenced plot', State: 'Edo', City: 'Benin City', Price: '₦3,500,000' },
];

test('a new site is set up, and its five listings outlive a restart', async ({ page }) => {
  const data = await emptyData();
  let server = await serveProcess(data.env);
  try {
    await visit(page, server.setupLink);
    await page.getByLabel('First name').fill('Test');
    await page.getByLabel('Last name').fill('Owner');
    await page.getByLabel('Email').fill('owner@example.com');
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByRole('button', { name: 'Create administrator' }).click();
    await page.getByRole('link', { name: '+ New Property' }).click();
    for (const [index, listing] of LISTINGS.entries()) {
      await fillListing(page, listing);
      await chooseFiles(page, [await jpeg(index), await jpeg(index + 10)]);
      await page.getByRole('button', { name: 'Create Property' }).click();
      await expect(page.getByRole('link', { name: listing.Title })).toBeVisible();
      await expect(page.getByLabel('Title')).toHaveValue('');
      await expect(page.getByRole('button', { name: /^Remove/ })).toHaveCount(0);
    }

    await server.stop();
    server = await serveProcess(data.env);
    const cookies = await page.context().cookies();
    await page.context().clearCookies();
    await visit(page, `${server.url}/properties?sortBy=price-asc`);
    await expect(page.locator('.price')).toHaveText([
      '₦900,000',
      '₦3,500,000',
      '₦12,000,000',
      '₦45,000,000',
      '₦2,500,000,000',
    ]);
    await page.getByRole('link', { name: 'Fenced plot' }).click();
    await expect(page.getByRole('img', { name: 'Fenced plot, 1 of 2' })).not.toHaveJSProperty(
      'naturalWidth',
      0,
    );
    await expect(page.getByRole('main').getByText('Test Owner')).toBeVisible();

    await page.context().addCookies(cookies);
    await visit(page, `${server.url}/settings/my-properties`);
    await page.getByLabel('Actions for Fenced plot').click();
    await page.getByRole('link', { name: 'Edit' }).click();
    await page.getByLabel('Price').fill('4.1m');
    await page.getByRole('button', { name: 'Update Property' }).click();
    await expect(toast(page, 'Edited Successfully')).toBeVisible();
    await expect(page.locator('.price')).toHaveText('₦4,100,000');
    await expect(page.getByRole('img', { name: /^Fenced plot/ })).toHaveCount(2);

    await visit(page, `${server.url}/settings/my-properties`);
    await page.getByLabel('Actions for Shop by the market').click();
    await page.getByRole('button', { name: 'Delete' }).click();
    const dialog = page.getByRole('dialog', { name: 'Delete' });
    await expect(dialog).toContainText('Are you sure you want to Delete this property ?');
    await dialog.getByRole('button', { name: 'Yes, Delete' }).click();
    await expect(toast(page, 'Deleted Successfully')).toBeVisible();
    await expect(page.getByRole('article')).toHaveCount(4);
    expect((await server.call('GET /api/properties?q=market')).body).toEqual([]);
  } finally {
    await server.stop();
    await data.remove();
  }
});

test('My Properties shows an agent their own, filtered and sorted, and an administrator everyone’s', async ({
  page,
  site,
  agent,
  admin,
}) => {
  await site.listing(agent, { title: 'Cheap sale', price: '5m' });
  await site.listing(agent, { title: 'Dear sale', price: '50m', availability: 'draft' });
  await site.listing(agent, { title: 'A rental', price: '1m', status: 'For Rent' });
  await site.listing(admin, { title: 'The firm’s own' });
  const titles = page.getByRole('article').getByRole('heading');

  await signIn(page, agent);
  await visit(page, '/settings/my-properties');
  await expect(titles).toHaveText(['A rental', 'Dear sale', 'Cheap sale']);
  await page.getByRole('link', { name: 'For Sale' }).click();
  await expect(titles).toHaveText(['Dear sale', 'Cheap sale']);
  await page.getByLabel('Sort by').selectOption('price-asc');
  await expect(titles).toHaveText(['Cheap sale', 'Dear sale']);
  await visit(page, '/settings/my-properties?owner=all');
  await expect(titles).toHaveCount(3);

  await signIn(page, admin);
  await visit(page, '/settings/my-properties');
  await expect(titles).toHaveText(['The firm’s own']);
  await page.getByRole('link', { name: 'Show everyone’s' }).click();
  await expect(titles).toHaveCount(4);
});
