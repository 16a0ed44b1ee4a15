import { expect, test, visit } from '../support/browser-test.ts';

test('an unknown address gets a 404 page that leads back to the properties', async ({ page, site }) => {
  expect((await site.call('GET /no/such/page')).status).toBe(404);
  await visit(page, '/no/such/page');
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  await page.getByRole('link', { name: 'Browse properties' }).click();
  await expect(page).toHaveURL('/properties');
});
