import { devices } from '@playwright/test';
import { expect, PHONE, signIn, test, visit } from '../support/browser-test.ts';

// Headless Chromium's own user agent is a crawler's.
test.use({ viewport: PHONE, userAgent: devices['Pixel 5'].userAgent });

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with scripts' : 'without scripts', () => {
    test.use({ javaScriptEnabled });

    test('a view and both taps reach the overview', async ({ page, site, agent }) => {
      await site.ctx.db.updateTable('agents').set({ phone: '+2348031234567' }).execute();
      const { id, title } = await site.listing(agent);
      // An empty answer keeps the browser on the page, as opening the app does.
      await page.route('https://wa.me/**', (route) => route.fulfill({ status: 204 }));
      await (javaScriptEnabled ? visit(page, `/properties/${id}`) : page.goto(`/properties/${id}`));
      const box = page.getByRole('region', { name: 'Agent information' });
      for (const name of ['WhatsApp', 'Call'])
        await box.getByRole('link', { name, exact: true }).click({ noWaitAfter: true });
      await expect
        .poll(async () => (await site.call('GET /api/overview', { as: agent })).body.totals)
        .toEqual({ views: 1, whatsapp: 1, calls: 1, leads: 0 });

      // A new tab, in case the browser is asking what should open the tel: link.
      const staff = await page.context().newPage();
      await signIn(staff, agent);
      await staff.goto('/settings/overview');
      const row = staff.getByRole('row', { name: title });
      await expect(row.getByRole('cell')).toHaveText(['1', '1', '1', '0']);
      await row.getByRole('link').click();
      await expect(staff.getByRole('heading', { level: 1 })).toHaveText(title);
      await expect(staff.getByRole('img', { name: 'Taps by week: 2 in the last week' })).toBeVisible();
    });
  });
}
