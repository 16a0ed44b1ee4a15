import jsQR from 'jsqr';
import sharp from 'sharp';
import { expect, PHONE, signIn, test, visit } from '../support/browser-test.ts';
import { button } from '../support/browsing.ts';
import { appCode } from '../support/two-step.ts';

test.use({ viewport: PHONE });

test('an agent sets up two-step sign-in on a phone, and logs in with a recovery code', async ({
  page,
  agent,
}) => {
  await signIn(page, agent);
  await visit(page, '/settings/password-security');
  await page.getByRole('link', { name: 'Set up two-step sign-in' }).click();
  await page.getByLabel('Password', { exact: true }).and(page.locator(':visible')).fill(agent.password);
  await button(page, 'Continue').click();

  const link = await page.getByRole('link', { name: 'Open in my app' }).getAttribute('href');
  const picture = await page.getByRole('img', { name: 'QR code of the key' }).screenshot();
  const { data, info } = await sharp(picture).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  expect(jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data).toBe(link);
  const key = (await page.locator('code').innerText()).replaceAll(' ', '');
  expect(new URL(link).searchParams.get('secret')).toBe(key);
  await page.getByLabel('6-digit code').fill(appCode(key, Date.now()));
  await button(page, 'Turn on').click();

  const list = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
  await expect(list).toHaveCount(10);
  await expect(list.first()).toBeInViewport();
  const codes = await list.allInnerTexts();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  const saved = Buffer.concat(await (await (await download).createReadStream()).toArray());
  expect(saved.toString()).toContain(codes.join('\n'));
  await button(page, 'I have saved them').click();
  await expect(page.getByRole('heading', { name: 'Two-step sign-in is on' })).toBeVisible();

  await page.context().clearCookies();
  await visit(page, '/settings/password-security/two-step');
  await page.getByLabel('Email', { exact: true }).fill(agent.email);
  await page.getByLabel('Password').fill(agent.password);
  await button(page.getByRole('main'), 'Login').click();
  await page.getByLabel('6-digit code').fill(appCode(key, 0));
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('6-digit code')).toHaveAccessibleDescription(/Incorrect code/);
  await page.getByRole('link', { name: 'Use a recovery code' }).click();
  await page.getByLabel('Recovery code').fill(codes[3]);
  await page.keyboard.press('Enter');
  await expect(page.getByText('You have 9 recovery codes left.')).toBeVisible();
});
