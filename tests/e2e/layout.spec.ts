import { expect, PHONE, test, visit } from '../support/browser-test.ts';
import {
  button,
  expectResults,
  hold,
  link,
  NEWEST_FIRST,
  publishVaried,
  titles,
} from '../support/browsing.ts';

const NAV = {
  Home: '/',
  Properties: '/properties',
  About: '/about',
  Agents: '/agents',
  Faq: '/faqs',
  Contact: '/contact',
};
const ACCOUNT = { Login: '/login', 'Sign Up': '/register' };

async function expectLinks(scope, links) {
  for (const [name, href] of Object.entries(links))
    await expect(link(scope, name)).toHaveAttribute('href', href);
}

test('the top bar, footer and phone menu lead around the site', async ({ page, site, agent }) => {
  await publishVaried(site, agent);
  await visit(page, '/');
  const [bar, footer] = [page.getByRole('banner'), page.getByRole('contentinfo')];
  await expectLinks(bar, { ...NAV, ...ACCOUNT });
  await page.evaluate(() => scrollTo(0, 300));
  await expect(bar).not.toBeInViewport();
  await page.evaluate(() => scrollTo(0, 1500));
  await expect(bar).toBeInViewport();

  await expect(footer.getByRole('heading')).toHaveText(['Company', 'Cities', 'Social']);
  await expect(footer.locator('address')).toContainText('Asaba');
  await expect(footer.locator('a[href^="https://"]')).toHaveCount(3);
  await expectLinks(footer, {
    'About us': '/about',
    Properties: '/properties',
    Agents: '/agents',
    'Contact us': '/contact',
  });
  for (const [city, found] of Object.entries({
    Lekki: ['Mansion'],
    Garki: ['Shop'],
    Onitsha: [],
    'Port Harcourt': ['Bungalow'],
  })) {
    await link(footer, city).click();
    await expect(titles(page)).toHaveText(found);
  }
  await page.evaluate(() => scrollTo(0, 200));
  await expect(bar).toBeInViewport({ ratio: 1 });

  await page.setViewportSize(PHONE);
  const menu = page.getByRole('dialog');
  await button(page, 'Open menu').click();
  await expect(menu).toContainText('A Nigerian property consultancy');
  await expectLinks(menu, { ...NAV, ...ACCOUNT });
  await page.keyboard.press('Escape');
  await expect(menu).toBeHidden();
  await expect(button(page, 'Open menu')).toBeFocused();
  await page.keyboard.press('Enter');
  await link(menu, 'Properties').click();
  await expect(menu).toBeHidden();
  await expectResults(page, '', NEWEST_FIRST);
});

test('skeletons show while a page is on its way', async ({ page }) => {
  await visit(page, '/properties');
  const skeletons = page.locator('[data-skeleton]:visible');
  for (const [act, count] of [
    [() => page.getByLabel('For Rent').check(), 6],
    [() => link(page, 'Home').click(), 8],
    [() => link(page, 'Show All').click(), 6],
  ]) {
    const release = await hold(page);
    await act();
    await expect(skeletons).toHaveCount(count);
    release();
    await expect(skeletons).toHaveCount(0);
  }
});

test('a lost connection is retried twice, and then offers to try again', async ({
  page,
  context,
  site,
  agent,
}) => {
  await publishVaried(site, agent);
  await visit(page, '/');
  // Until the visitor stirs, the next pages' scripts are not fetched, so a link keeps this page.
  await context.setOffline(true);
  await link(page, 'Show All').click();
  await expect(page).toHaveURL('/');
  await context.setOffline(false);
  const fetched = ['results', 'properties'].map((name) =>
    page.waitForEvent('requestfinished', (request) => request.url().includes(`/assets/${name}-`)),
  );
  await page.keyboard.press('Shift');
  await Promise.all(fetched);
  let attempts = 0;
  page.on('request', (request) => request.url().includes('/properties.data') && (attempts += 1));
  await context.setOffline(true);
  await link(page, 'Show All').click();
  await expect(page.getByRole('heading', { name: 'No connection' })).toBeVisible();
  expect(attempts).toBe(3);
  await context.setOffline(false);
  await link(page, 'Try again').click();
  await expectResults(page, '', NEWEST_FIRST);

  await page.route(/\.data/, (route) => route.abort(), { times: 1 });
  await link(page, 'Plot').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Plot');
});

test('the longest texts cause no sideways scroll', async ({ page, site, agent }) => {
  const long = (length) => 'W'.repeat(length);
  const { id } = await site.listing(agent, {
    title: long(200),
    location: long(300),
    city: long(100),
    area: long(100),
    description: long(900),
    price: 999_999_999_999,
  });
  for (const path of [
    '/',
    `/properties/${id}`,
    `/properties?state=lagos&city=${long(100)}`,
    `/properties?q=x${long(199)}`,
  ]) {
    await visit(page, path);
    for (const width of [360, 1024]) {
      await page.setViewportSize({ width, height: 740 });
      expect
        .soft(await page.evaluate(() => document.documentElement.scrollWidth), path)
        .toBeLessThanOrEqual(width);
    }
  }
});
