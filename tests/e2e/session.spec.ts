import { DAY } from '../../src/lib/dates.ts';
import { expect, signIn, test, toast, visit } from '../support/browser-test.ts';

test('a protected page asks for a login, and returns to it afterwards', async ({ page, agent }) => {
  await visit(page, '/properties/new');
  await expect(page).toHaveURL(/\/login/);
  const login = page.getByRole('button', { name: 'Login' });
  await expect(login).toBeDisabled();
  await page.getByLabel('Email').focus();
  await page.getByLabel('Password').focus();
  await page.keyboard.press('Tab');
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription('email is required');
  await expect(page.getByLabel('Password')).toHaveAccessibleDescription('password is required');

  await page.getByLabel('Email').fill(agent.email.toUpperCase());
  await expect(login).toBeDisabled();
  await page.getByLabel('Password').fill('not the password');
  await login.click();
  await expect(toast(page, 'Incorrect email or password')).toBeVisible();

  await page.getByLabel('Password').fill(agent.password);
  await login.click();
  await expect(toast(page, 'Successfully logged in')).toBeVisible();
  await expect(page).toHaveURL('/properties/new');
  const cookies = (await page.context().cookies()).sort((a, b) => a.name.localeCompare(b.name));
  expect(cookies).toMatchObject(
    ['device', 'token'].map((name) => ({ name, httpOnly: true, sameSite: 'Lax' })),
  );
});

test('a login goes to the home page rather than to another site', async ({ site, agent }) => {
  for (const next of ['', '//elsewhere.example', '/\\elsewhere.example', 'https://elsewhere.example/']) {
    const body = new URLSearchParams({ login: agent.email, password: agent.password });
    const { headers } = await site.call(`POST /login?${new URLSearchParams({ next })}`, { body });
    expect(headers.get('location')).toBe('/');
  }
});

test('signing out asks first, revokes the token at once, and leaves after two seconds', async ({
  page,
  site,
  agent,
}) => {
  await page.clock.install();
  await signIn(page, agent);
  await visit(page, '/properties');
  const menu = page.getByLabel('Profile menu');
  const dialog = page.getByRole('dialog', { name: 'Logout' });
  await menu.click();
  await expect(page.getByRole('banner').getByText('Test Person 1')).toBeVisible();
  await expect(page.getByRole('link', { name: '+ New Property' })).toHaveAttribute('href', '/properties/new');
  await expect(page.getByRole('link', { name: 'Dashboard' })).toHaveAttribute('href', '/settings');
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(dialog).toContainText('Are you sure you want to Logout ?');
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(menu).toBeFocused();

  await menu.click();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.clock.pauseAt(Date.now() + 60_000);
  await dialog.getByRole('button', { name: 'Yes, Logout' }).click();
  await expect.poll(async () => (await site.call('GET /api/admin/profile', { as: agent })).status).toBe(401);
  await page.clock.runFor(1900);
  await expect(dialog.getByRole('button', { name: 'Logging out...' })).toBeVisible();
  await page.clock.runFor(100);
  await expect(page).toHaveURL('/login');
  await expect(page.getByRole('banner').getByRole('link', { name: 'Sign Up' })).toBeVisible();
  expect(await page.context().cookies()).toEqual([]);
});

test('an expired token is removed, with a toast, on the way to the login page', async ({
  page,
  site,
  agent,
}) => {
  await signIn(page, agent);
  await visit(page, '/settings/my-properties');
  site.skip(8 * DAY);
  await page.getByRole('link', { name: '+ New Property' }).click();
  await expect(toast(page, 'Session Expired, Please Log in Again')).toBeVisible();
  await expect(page).toHaveURL('/login?next=%2Fproperties%2Fnew');
  expect(await page.context().cookies()).toEqual([]);
});
