import { expect, PHONE, signIn, test, visit } from '../support/browser-test.ts';
import { button } from '../support/browsing.ts';
import { makeEstate } from '../support/estates.ts';

test.use({ viewport: PHONE });

const BUYERS = `Name of Client,Phone No,Plot No,Plan,Date of Purchase,Total Cost,Amount Paid,Balance,Realtor
Ọláyínká Sample,0803 123 4567,A1 & A2,12 months,03/04/2025,6.5m,"2,000,000.50","4,499,999.50",Tunde
Bola Example,0803 123,Block B Plot 3,Outright,25/04/2025,3m,3m,Nil,
Chidi Example,,B4,6 months,2 May 2025,3m,1m,1.5m,
`;

test('an administrator checks a sheet of buyers, imports it and undoes it', async ({ page, site, admin }) => {
  await makeEstate(site, admin);
  await makeEstate(site, admin, { terms: { name: 'Sample Court' } });
  await signIn(page, admin);
  await visit(page, '/settings/sales/import');
  const file = { name: 'buyers.csv', mimeType: 'text/csv', buffer: Buffer.from(BUYERS) };
  await page.getByLabel('Spreadsheet').setInputFiles(file);
  await button(page, 'Upload and check').click();

  await expect(page.getByText('No column names the estate. Choose it under Options.')).toBeVisible();
  await page.getByLabel('Estate, for rows').selectOption('Sample Court');
  const rows = page.getByRole('list', { name: 'Rows' }).getByRole('listitem');
  await expect(rows).toContainText(['leaves ₦2,000,000', 'Bola Example', '12 months, from 3 Apr 2025']);

  await button(page, 'Import 2 sales').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await site.runJobs();
  await button(page, 'Undo this import').click();
  await button(page, 'Yes, Undo').click();
  await expect(page.getByRole('progressbar', { name: 'Rows undone' })).toBeVisible();
  await site.runJobs();
  await expect(page.getByText('2 sales cancelled.')).toBeVisible();
});
