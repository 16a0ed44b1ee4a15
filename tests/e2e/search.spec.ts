import AxeBuilder from '@axe-core/playwright';
import { expect, PHONE, test, visit } from '../support/browser-test.ts';
import { expectResults, link, publishVaried, titles } from '../support/browsing.ts';

test('a sentence is completed, shown as chips, and narrowed by counted options', async ({
  page,
  site,
  agent,
}) => {
  await publishVaried(site, agent);
  await site.listing(agent, { title: 'Villa', property_type: 'duplex', bedrooms: 4, features: ['Pool'] });
  await visit(page, '/properties');
  const box = page.getByRole('combobox', { name: 'Search properties' });
  const suggestion = page.getByRole('option', { name: '4 bed duplex in Lekki, Lagos, 1 property' });
  await box.fill('4 bed duplex in lek');
  await expect(suggestion).toBeVisible();
  await expect(titles(page)).toHaveText(['Villa']);
  await box.press('ArrowDown');
  await expect(suggestion).toHaveAttribute('aria-selected', 'true');
  expect((await new AxeBuilder({ page }).include('form[role=search]').analyze()).violations).toEqual([]);
  await box.press('Enter');
  await expectResults(page, '?q=4+bed+duplex+in+Lekki', ['Villa']);
  await expect(box).toHaveAttribute('aria-expanded', 'false');

  await link(page, 'Remove 4 bedrooms').click();
  await expect(box).toHaveValue('duplex in Lekki');
  await expect(titles(page)).toHaveText(['Villa', 'Mansion']);
  await expect(page.locator('label', { hasText: /^Duplex/ })).toHaveText('Duplex2');
  await page.getByText('Amenities').click();
  await page.getByRole('checkbox', { name: 'Pool', exact: true }).check();
  await expectResults(page, '?q=duplex+in+Lekki&amenities=pool', ['Villa']);
  await expect(page.locator('label', { hasText: /^Duplex/ })).toHaveText('Duplex1');

  await page.setViewportSize(PHONE);
  await visit(page, '/');
  await page.getByLabel('Describe what you want').fill('land in asa');
  await page.getByRole('option', { name: /^land in Asaba/ }).click();
  await page.keyboard.press('Enter');
  await expectResults(page, '?q=land+in+Asaba', ['Plot']);
});
