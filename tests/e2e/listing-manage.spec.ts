import { expect, PHONE, signIn, test, visit } from '../support/browser-test.ts';

test.use({ viewport: PHONE });

test('staff publish many, then delete one and undo it', async ({ page, site, agent }) => {
  const draft = await site.listing(agent, { title: 'Garden flat', availability: 'draft' });
  const sold = await site.listing(agent, { availability: 'sold' });
  await signIn(page, agent);
  await visit(page, '/settings/my-properties');
  await page.getByLabel('Select all on this page').check();
  // Enter on a tick box publishes nothing, so the button still has one to publish.
  await page.keyboard.press('Enter');
  expect(await page.locator('#bulk').textContent()).toContain('2 selected');
  await page.getByRole('button', { name: 'Publish' }).click();
  await expect(page.locator('#bulk')).toContainText(
    `1 property published. 1 not changed. Marked as sold: ${sold.reference}.`,
  );
  const card = page.getByRole('article').filter({ hasText: draft.title });
  await expect(card.locator('.card-badges')).not.toContainText('Draft');
  await page.getByLabel('Select all on this page').uncheck();
  await card.getByLabel('Actions for Garden flat').click();
  await card.getByRole('button', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Yes, Delete' }).click();
  await expect(card).toHaveCount(0);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(card).toBeVisible();
});
