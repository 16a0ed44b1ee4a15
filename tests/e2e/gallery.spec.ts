import AxeBuilder from '@axe-core/playwright';
import { expect, PHONE, test, visit } from '../support/browser-test.ts';
import { button } from '../support/browsing.ts';
import { multipart } from '../support/http.ts';
import { clip, photo } from '../support/media.ts';

test.use({ viewport: PHONE, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

test('the full-screen gallery swipes, zooms, takes keys, and closes with Escape or Back', async ({
  page,
  site,
  agent,
}) => {
  const size = { width: 1600, height: 1200 };
  const media = [];
  for (const [content, caption] of [
    [await photo(1, size), 'The front'],
    [await photo(2, size), ''],
    [await clip('webm'), 'A tour'],
  ]) {
    const body = multipart({ file: new File([content], 'file') });
    media.push({ id: (await site.call('POST /api/media', { as: agent, body })).body.id, caption });
  }
  const { id } = await site.listing(agent, { title: 'Villa', media });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  await visit(page, `/properties/${id}`);
  expect(requests.filter((url) => /\/full-screen/.test(url))).toEqual([]);

  const front = page.getByRole('link', { name: 'The front' });
  await expect(front).toHaveAttribute('href', /1600\.webp$/);
  await front.tap();
  const gallery = page.getByRole('dialog');
  await expect(gallery).toContainText('1 / 3');
  await expect(gallery.getByText('The front')).toBeVisible();
  expect(requests.filter((url) => /\/full-screen/.test(url))).not.toEqual([]);
  expect((await new AxeBuilder({ page }).include('dialog[open]').analyze()).violations).toEqual([]);

  const box = () => gallery.getByAltText('The front').boundingBox();
  const expectWidth = (width) => expect.poll(async () => Math.round((await box()).width)).toBe(width);
  await page.keyboard.press('+');
  await expectWidth(540);
  const { x } = await box();
  await page.keyboard.press('ArrowRight');
  await expect.poll(async () => (await box()).x).toBeLessThan(x);
  await page.keyboard.press('-');
  await expectWidth(360);

  const touch = await page.context().newCDPSession(page);
  const gesture = async (...steps) => {
    for (const [at, fingers] of steps.entries()) {
      const touchPoints = fingers.map((x, id) => ({ x, y: 300, id }));
      await touch.send('Input.dispatchTouchEvent', { type: at ? 'touchMove' : 'touchStart', touchPoints });
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  await gesture([150, 210], [140, 220], [120, 240], [90, 270]);
  await expect.poll(async () => (await box()).width).toBeGreaterThan(500);
  await button(gallery, 'Zoom').click();
  await expectWidth(360);
  await gesture([340], [310], [200], [100], [10]);
  await expect(gallery).toContainText('2 / 3');

  await page.keyboard.press('End');
  await expect(gallery.getByText('A tour')).toBeVisible();
  const video = gallery.locator('[aria-hidden=false] video');
  await video.press('Space');
  await expect.poll(() => video.evaluate((element) => element.currentTime)).toBeGreaterThan(0);
  await button(gallery, 'Close').focus();
  await page.keyboard.press('Home');
  await expect(gallery).toContainText('1 / 3');
  await page.keyboard.press('Escape');
  await expect(gallery).toBeHidden();
  await expect(front).toBeFocused();

  await button(page, 'View full screen').click();
  await expect(gallery).toContainText('1 / 3');
  await page.keyboard.press('ArrowRight');
  await expect(gallery).toContainText('2 / 3');
  await page.goBack();
  await expect(gallery).toBeHidden();
  await expect(button(page, 'View full screen')).toBeFocused();
  await expect(page.getByAltText('Villa, 2 of 3')).toBeInViewport({ ratio: 0.99 });
  expect(requests.filter((url) => url.includes('.data'))).toEqual([]);
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});
