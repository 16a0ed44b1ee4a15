import { expect, PHONE, signIn, test, visit } from '../support/browser-test.ts';
import { startMailServer } from '../support/mail.ts';
import { addSubscribers, reader } from '../support/mailings.ts';

test('an administrator writes, previews and sends a mailing on a phone', async ({ page, site, admin }) => {
  const smtp = await startMailServer();
  smtp.unref();
  Object.assign(site.ctx.config, { smtpUrl: smtp.settings.SMTP_URL, mailFrom: smtp.settings.MAIL_FROM });
  await addSubscribers(site.ctx, 2);
  for (const title of ['Garden duplex', 'Serviced flat']) await site.listing(admin, { title });
  await page.setViewportSize(PHONE);
  await signIn(page, admin);
  await visit(page, '/settings/mailings');
  await page.getByRole('button', { name: 'Write a mailing' }).click();
  await page.getByLabel('Subject').fill('New homes');
  await page.getByLabel('Garden duplex').check();
  await page.getByLabel('Find a property').fill('Serviced flat');
  await page.keyboard.press('Enter');
  await expect(page.getByText('1 property matches')).toBeVisible();
  await page.getByLabel('Serviced flat').check();
  await page.getByLabel('Subject').press('Enter');

  const headings = page.frameLocator('iframe').getByRole('heading');
  await expect(headings).toHaveText(['New homes', 'Properties', 'Garden duplex', 'Serviced flat']);
  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await page.getByLabel('Send it although').check();
  // Enter on a tick box must not send: if it did, the button below would be gone or busy.
  await page.keyboard.press('Enter');
  expect(await page.getByRole('button', { name: 'Yes, Send' }).count()).toBe(1);
  await page.getByRole('button', { name: 'Yes, Send' }).dblclick();
  await expect(page.getByText('Sent to 0 of 2')).toBeVisible();
  await site.runJobs();
  await expect(page.getByText('Sent to 2 of 2')).toBeVisible({ timeout: 20_000 });
  expect(smtp.received.flatMap(({ recipients }) => recipients)).toEqual([reader(1), reader(2)]);
  await smtp.stop();
});
