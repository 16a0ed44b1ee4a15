import { ordinaryListing } from '../../bench/ordinary-listings.ts';
import { expect, PHONE, test, visit } from '../support/browser-test.ts';
import { multipart } from '../support/http.ts';
import { photo } from '../support/media.ts';

test.use({ viewport: PHONE });

/** What a browser with an empty cache fetches before any touch, as the server sent it. */
async function fetchedFor(browser, url) {
  const page = await browser.newPage({ viewport: PHONE });
  const requests = [];
  page.on('request', (request) => requests.push(request));
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  // This waits for a mark that only the running scripts set.
  await visit(page, url);
  await page.waitForLoadState('networkidle');
  const files = [];
  for (const request of requests) {
    const kind = /\.(js|css)$/.exec(request.url())?.[1] ?? request.resourceType();
    if (!['js', 'css', 'document'].includes(kind)) continue;
    const response = await request.response();
    const { responseBodySize: bytes } = await request.sizes();
    files.push({ kind, bytes, url: request.url(), status: response.status(), text: await response.text() });
  }
  await page.close();
  const html = files.find(({ kind }) => kind === 'document').text;
  const named = [...html.matchAll(/<link rel="module-asleep" href="([^"]+)"/g)].map(
    ([, path]) => new URL(path, url).href,
  );
  return { files, named, errors };
}

const total = (files) => files.reduce((sum, { bytes }) => sum + bytes, 0);

test('home, results and detail keep to their budgets, and have no script under Save-Data', async ({
  browser,
  site,
  agent,
}) => {
  const photos = [];
  for (let seed = 0; seed < 30; seed += 1) {
    const file = new File([await photo(seed, { width: 1500, height: 1000 + seed })], 'photo.jpg');
    photos.push((await site.call('POST /api/media', { as: agent, body: multipart({ file }) })).body.id);
  }
  for (let seed = 0; seed < 27; seed += 1)
    await site.listing(agent, { ...ordinaryListing(seed), media: [photos[seed]] });
  const { id } = await site.listing(agent, { ...ordinaryListing(42, 600), media: photos.toReversed() });

  for (const path of ['/', '/properties', `/properties/${id}`]) {
    const { files, named, errors } = await fetchedFor(browser, site.url + path);
    const scripts = files.filter(({ kind }) => kind === 'js');
    const markup = files.filter(({ kind }) => kind !== 'js');
    expect.soft(total(markup), `HTML and CSS of ${path}`).toBeLessThan(25_000);
    expect.soft(total(scripts), `scripts of ${path}`).toBeLessThan(130_000);
    expect(named.length, `scripts named by ${path}`).toBeGreaterThan(0);
    expect(scripts.map(({ url }) => url)).toEqual(expect.arrayContaining(named));
    // A script that failed, or came from a cache, would weigh nothing.
    expect(scripts.filter(({ status, bytes }) => status !== 200 || bytes <= 0)).toEqual([]);
    expect(errors).toEqual([]);
    expect(scripts.length).toBeLessThanOrEqual(10);
    expect(scripts.some(({ text }) => text.includes('Yes, Logout'))).toBe(false);

    const lite = await (await fetch(site.url + path, { headers: { 'save-data': 'on' } })).text();
    expect(lite).toContain('Switch to the full site');
    expect(lite).not.toMatch(/<script(?! type="application\/ld\+json")|module-asleep|__reactRouter|woff2/);
  }
});

test('scripts wait for the first photo, but not for one that hangs', async ({ page, site, agent }) => {
  await site.listing(agent);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.route('**/media/**', () => undefined);
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await page.goto('/properties', { waitUntil: 'domcontentloaded' });
  await page.evaluate(() => document.fonts.load('1em Jakarta'));
  expect(scripts).toEqual([]);

  await page.clock.runFor(3000);
  await page.clock.resume();
  await page.locator('html[data-scripted]').waitFor();
  const headers = scripts[0].headers();
  expect([headers['x-content-type-options'], headers['x-frame-options']]).toEqual(['nosniff', undefined]);
});

test('only a page that a visitor arrives at holds its styles, and they last as the visitor moves on', async ({
  page,
  site,
  agent,
}) => {
  await site.listing(agent);
  const sheets = [];
  page.on('request', (request) => /\/root-[\w-]+\.css$/.test(request.url()) && sheets.push(request.url()));
  const paper = () => expect(page.locator('html')).toHaveCSS('background-color', 'rgb(250, 247, 240)');
  await visit(page, '/properties');
  await page.locator('.card-title a').click();
  await page.waitForURL(/properties\/\d+/);
  await paper();
  expect(sheets).toEqual([]);

  // As a link does in a browser without scripts.
  await page.evaluate(() => location.assign('/properties'));
  await page.waitForURL('/properties');
  await paper();
  expect(sheets).toHaveLength(1);
  await expect(page.locator('style')).toHaveCount(0);
});

test('the pictures below the hero wait for it, but not without scripts', async ({ browser, site, agent }) => {
  await site.listing(agent);
  for (const javaScriptEnabled of [true, false]) {
    const page = await browser.newPage({ viewport: PHONE, javaScriptEnabled });
    const picture = page.locator('.card-media img');
    let hero;
    await page.route('**/hero-phone-*', (route) => (hero = route));
    if (javaScriptEnabled) {
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      await page.route('**/*.js', () => undefined);
    }
    await page.goto(site.url, { waitUntil: 'domcontentloaded' });
    await expect(picture).toHaveCSS('display', javaScriptEnabled ? 'none' : 'block');
    await expect.poll(() => hero).toBeDefined();
    await hero.continue();
    await expect(picture).toHaveCSS('display', 'block');
    await page.close();
  }
});
