import { expect, signIn, test, toast, visit } from '../support/browser-test.ts';
import { button } from '../support/browsing.ts';

test('an invited person joins, changes their password and deletes their account', async ({ page, admin }) => {
  await signIn(page, admin);
  await visit(page, '/settings/team');
  await page.getByLabel('Email', { exact: true }).fill('ada@example.com');
  await button(page, 'Send invitation').click();
  const url = await page.getByLabel('Invitation link').inputValue();
  expect(await page.getByRole('link', { name: 'Send by WhatsApp' }).getAttribute('href')).toContain(
    encodeURIComponent(url),
  );

  await page.context().clearCookies();
  await visit(page, url);
  await page.getByLabel('First name').fill('Ada');
  await page.getByLabel('Last name').fill('Sample');
  await page.getByLabel('Password').fill('yam and pepper');
  await button(page, 'Create account').click();
  await expect(page).toHaveURL('/settings');

  await visit(page, '/settings/password-security');
  await page.getByLabel('Current password').fill('yam and pepper');
  await page.getByLabel('New password', { exact: true }).fill('a new kola nut');
  await button(page, 'Update Password').click();
  const confirmation = page.getByLabel('Confirm new password');
  await expect(confirmation).toHaveAccessibleDescription('Please confirm your new password');
  await confirmation.fill('a new kola nut');
  await button(page, 'Update Password').click();
  await expect(toast(page, 'Updated successfully')).toBeVisible();

  await button(page.getByRole('main'), 'Delete Account').last().click();
  await page.getByRole('dialog').getByLabel('Password').fill('a new kola nut');
  await button(page, 'Yes, Delete').click();
  await expect(toast(page, 'Deleted Successfully')).toBeVisible();
  await expect(page).toHaveURL('/');
});
