import { expect, PHONE, signIn, test, visit } from '../support/browser-test.ts';

test.use({ viewport: PHONE });

test('a phoned lead is entered, called, noted and won, then exported and erased', async ({
  page,
  site,
  admin,
}) => {
  const listing = await site.listing(admin, { status: 'For Rent' });
  await signIn(page, admin);
  await visit(page, '/settings/inbox');
  await page.getByRole('link', { name: 'Add a lead' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Musa Bello');
  await page.getByLabel('Phone', { exact: true }).fill('0803 123 4567');
  await page.getByLabel('Property reference').fill(listing.reference);
  await page.getByRole('button', { name: 'Add lead' }).click();

  const history = page.getByRole('list', { name: 'History' });
  const call = page.getByRole('navigation', { name: 'Reply' }).getByRole('link', { name: 'Call' });
  await expect(call).toHaveAttribute('href', 'tel:+2348031234567');
  // A test has no dialler to open.
  await call.evaluate((link) => link.addEventListener('click', (event) => event.preventDefault()));
  await call.click();
  await expect(history).toContainText('Started a call');
  await page.getByLabel('Note', { exact: true }).fill('Moves in March');
  await page.getByRole('button', { name: 'Add note' }).click();
  await expect(history).toContainText('Moves in March');
  await page.getByRole('radio', { name: 'Won' }).check();
  await page.getByLabel('Also mark the property as let').check();
  await page.getByRole('button', { name: 'Save stage' }).click();
  await expect(history).toContainText(`Marked ${listing.reference} as let`);

  await page.getByRole('button', { name: 'Their data' }).click();
  const held = page.getByRole('region', { name: 'What is held' });
  await expect(held).toContainText('Musa Bello');
  await expect(page).toHaveURL('/settings/people');
  const download = page.waitForEvent('download');
  await held.getByRole('button', { name: 'Download' }).click();
  expect((await download).suggestedFilename()).toMatch(/^personal-data-/);
  await held.getByText('Erase', { exact: true }).first().click();
  await page.getByRole('button', { name: 'Yes, Erase' }).click();
  await expect(held).toBeHidden();
  expect((await site.call('GET /api/inquiries', { as: admin })).body).toEqual([]);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('one tap records the reply and opens WhatsApp', async ({ page, site, agent }) => {
    const body = {
      name: 'Ada',
      email: 'ada@example.com',
      phone: '08031234567',
      whatsapp: 'same',
      user_type: 'Buyer',
      message: 'Call me.',
    };
    const { id } = (await site.call('POST /api/inquiries', { body })).body;
    await page.route('https://wa.me/**', (route) => route.fulfill({ body: 'A stand-in for WhatsApp' }));
    await signIn(page, agent);
    await page.goto(`/settings/inbox/${id}`);
    await page.getByRole('button', { name: 'WhatsApp' }).click();
    await page.waitForURL(/^https:\/\/wa\.me\/2348031234567\?text=Hello/);
    expect((await site.call(`GET /api/inquiries/${id}`, { as: agent })).body.stage).toBe('contacted');
  });
});
