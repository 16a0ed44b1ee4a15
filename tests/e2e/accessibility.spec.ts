import { AxeBuilder } from '@axe-core/playwright';
import { prepare, ROWS } from '../support/access/requests.ts';
import { setScene } from '../support/access/scene.ts';
import { expect, PHONE, signIn, test, visit } from '../support/browser-test.ts';

/** Besides the API, these two only send the browser on. */
const NOT_A_PAGE = /^GET \/(api\/|logout|settings\/people\/export)/;

// The pages come from the table of roles, so a new page cannot be left out.
const pagesFor = (...access) =>
  Object.keys(ROWS).filter(
    (name) => name.startsWith('GET ') && !NOT_A_PAGE.test(name) && access.includes(ROWS[name][0]),
  );

async function expectNoViolation(page, what) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
  expect.soft(found, what).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), what)
    .toBeLessThanOrEqual(0);
}

/** The two rows that are refused. A dead setup link has a page of its own. */
const REFUSED = { 'GET /*': 404, 'GET /setup': 403 };

/** axe would also pass an error page, or the sign-in page, shown in place of the page that was asked for. */
async function openPage(page, name, path) {
  const answer = await page.goto(path);
  await page.locator('html[data-scripted]').waitFor();
  const errorPages = await page.getByRole('link', { name: 'Go to the home page' }).count();
  expect([answer.status(), new URL(page.url()).pathname, errorPages], name).toEqual([
    REFUSED[name] ?? 200,
    path.split('?')[0],
    name === 'GET /*' ? 1 : 0,
  ]);
}

/** A fold may focus its first field, which scrolls some other field half under the top bar. */
function openFolds(page) {
  return page.evaluate(async () => {
    const folds = [...document.querySelectorAll('details:not([data-menu], [name], [open])')];
    await Promise.all(
      folds.map((fold) => new Promise((opened) => Object.assign(fold, { ontoggle: opened, open: true }))),
    );
    await new Promise(requestAnimationFrame);
    scrollTo({ top: 0, behavior: 'instant' });
  });
}

/** Opens each kind of dialog and drawer once, over all pages. */
async function checkDialogs(page, seen) {
  for (const id of await page.locator('dialog').evaluateAll((all) => all.map((dialog) => dialog.id))) {
    const kind = id.replace(/\d+/g, '');
    if (seen.has(kind)) continue;
    seen.add(kind);
    await page.evaluate(
      (id) => (document.querySelector(`a[href="#${id}"]`)?.click(), document.getElementById(id).showModal()),
      id,
    );
    await expectNoViolation(page, `${page.url()} #${id}`);
    await page.keyboard.press('Escape');
  }
}

test.use({ reducedMotion: 'reduce', settings: { RATE_LIMIT: 'off' } });

for (const [who, names] of Object.entries({
  visitor: pagesFor('anyone', 'nobody'),
  staff: pagesFor('staff', 'owner', 'admin'),
  realtor: pagesFor('realtor'),
})) {
  for (const viewport of [PHONE, { width: 1440, height: 900 }]) {
    test(`axe finds nothing on the ${who} pages at ${viewport.width} px`, async ({ page, site }) => {
      test.setTimeout(600_000);
      await page.setViewportSize(viewport);
      const scene = await setScene(site);
      await scene.inquiry();
      await site.listing(scene.admin, { status: 'For Rent', features: ['Pool'] });
      const as = who === 'realtor' ? scene.realtor : scene.admin;
      if (who !== 'visitor') await signIn(page, as);
      const seen = new Set();
      const checked = [];
      for (const name of names) {
        const { path } = await prepare(name, scene);
        const { status, headers } = await site.call(`GET ${path}`, { as });
        // A download or a data address is not a page.
        if (status === 200 && !headers.get('content-type').startsWith('text/html')) continue;
        await openPage(page, name, path);
        checked.push(name);
        await openFolds(page);
        await expectNoViolation(page, name);
        if (viewport === PHONE) await checkDialogs(page, seen);
      }
      expect(checked.length, 'most rows are pages').toBeGreaterThan(names.length / 2);
      if (viewport === PHONE) expect(seen.size, 'kinds of dialog').toBeGreaterThan(0);
    });
  }
}

test('axe finds nothing with the filters, a menu or a form’s errors showing', async ({
  page,
  site,
  agent,
}) => {
  await page.setViewportSize(PHONE);
  await site.listing(agent);
  await signIn(page, agent);
  await visit(page, '/properties?state=lagos');
  await page.getByRole('button', { name: 'Filters' }).click();
  await expectNoViolation(page, 'filters');
  await visit(page, '/contact');
  await page.getByLabel('Profile menu').click();
  await expectNoViolation(page, 'profile menu');
  await visit(page, '/properties/new');
  await page.getByRole('button', { name: 'Create Property' }).click();
  await expect(page.getByText('price is required', { exact: true })).toBeVisible();
  await expectNoViolation(page, 'errors');
});

test('a field of a served page keeps its hint when it gains an error', async ({ page }) => {
  await visit(page, '/register');
  const password = page.locator('input[name=password]');
  const hint = await page.locator(`[id="${await password.getAttribute('aria-describedby')}"]`).innerText();
  await password.fill('abc');
  await password.press('Enter');
  await expect(password).toHaveAttribute('aria-invalid', 'true');
  await expect(password).toHaveAccessibleDescription(new RegExp(`.+ ${hint}$`));
});
