import { expect, PHONE, signIn, test, toast, visit } from '../support/browser-test.ts';
import { button } from '../support/browsing.ts';

const entry = (page, number) => page.getByRole('group', { name: `question ${number}`, exact: true });
const questions = (page) => page.locator('main summary h2');
const [SEE, DOCUMENTS, PAY, ABROAD] = [/arrange to see/, /documents/, /besides the price/, /abroad/];

test.use({ viewport: PHONE });

test('a list is rearranged on the page, and an error stays with its entry', async ({ page, admin }) => {
  await signIn(page, admin);
  await visit(page, '/settings/site/faqs');
  await button(page, 'Remove: question 1').click();
  await page.getByText('Add question').click();
  await expect(entry(page, 4).getByLabel('Question', { exact: true })).toBeFocused();
  await page.keyboard.type('Do you sell land?');
  await page.keyboard.press('Enter');
  await expect(entry(page, 4).getByText('Answer is required')).toBeVisible();
  await button(page, 'Move up: question 4').click();
  await expect(button(page, 'Move up: question 3')).toBeFocused();
  await expect(entry(page, 3).getByText('Answer is required')).toBeVisible();
  await entry(page, 3).getByLabel('Answer').fill('Yes.');
  await button(page, 'Save').click();
  await expect(toast(page, 'Updated successfully')).toBeVisible();

  await visit(page, '/faqs');
  await expect(questions(page)).toHaveText([DOCUMENTS, PAY, 'Do you sell land?', ABROAD]);
  // As in a browser that does not know the attribute.
  await page.locator('main details').evaluateAll((all) => all.forEach((one) => one.removeAttribute('name')));
  await questions(page).nth(2).click();
  await expect(page.locator('main details[open]')).toHaveText([/Do you sell land\?Yes\./]);

  await visit(page, '/settings/site/faqs');
  await page.getByText('Restore defaults').first().click();
  await button(page, 'Yes, Restore').click();
  await expect(entry(page, 1).getByLabel('Question', { exact: true })).toHaveValue(SEE);
  const question = entry(page, 1).getByLabel('Question', { exact: true });
  await question.fill(`${SEE} ${ABROAD}`);
  const hidden = await question.evaluate((box) => [
    box.scrollWidth - box.clientWidth,
    box.scrollHeight - box.clientHeight,
  ]);
  expect(hidden, 'a long question shows whole').toEqual([0, 0]);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a list grows, shrinks and moves, and one answer is open at a time', async ({ page, admin }) => {
    await signIn(page, admin);
    await page.goto('/settings/site/faqs');
    await button(page, 'Move down: question 1').click();
    await expect(entry(page, 2).getByLabel('Question', { exact: true })).toHaveValue(SEE);
    await button(page, 'Remove: question 3').click();
    await expect(entry(page, 4)).toHaveCount(0);
    await page.getByText('Add question').click();
    await page.locator('details[open]').getByLabel('Question').fill('Do you sell land?');
    await button(page, 'Save').click();
    await expect(entry(page, 4).getByText('Answer is required')).toBeVisible();
    await entry(page, 4).getByLabel('Answer').fill('Yes.');
    await button(page, 'Save').click();
    await expect(page.getByText('Updated successfully')).toBeVisible();

    await page.goto('/faqs');
    await expect(questions(page)).toHaveText([DOCUMENTS, SEE, ABROAD, 'Do you sell land?']);
    await questions(page).nth(3).click();
    await expect(page.locator('main details[open]')).toHaveText([/Do you sell land\?Yes\./]);
  });
});
