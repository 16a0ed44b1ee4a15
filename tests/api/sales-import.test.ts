import { writeFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { importBuyerFile } from '../../src/features/sales-sheets/import-file.server.ts';
import {
  getSaleImport,
  listSaleImports,
  undoSaleImport,
} from '../../src/features/sales-sheets/imports.server.ts';
import { findImporter } from '../../src/features/spreadsheets/importing/importer.server.ts';
import { DAY, isoDay } from '../../src/lib/dates.ts';
import { submit } from '../support/accounts.ts';
import { ulo } from '../support/command.ts';
import { makeEstate, pay, sell, succeed } from '../support/estates.ts';
import { multipart } from '../support/http.ts';
import { dyingAfter } from '../support/interrupted.ts';
import { scratchPath } from '../support/sheets.ts';
import { test } from '../support/site-test.ts';
import { textRow, workbook } from '../support/workbook.ts';

// Every name and number is a sample.
const FIRM = `SAMPLE HOMES LTD
List of subscribers

S/N,Name of Client,Phone No,Estate,Block,Plot No,No of Plots,Size,Plan/Duration,Date of Purchase,Total Cost (₦),Deposit,1st Payment,Date,2nd Payment,Amount Paid,Balance,Realtor
1,Mrs Ada Sample,0803 123 4567,Sample Gardens Estate,,A1,1,450sqm,6 Months,03/04/2024,2.5m,500k,"250,000.50",15/05/2024,-,"750,000.50","1,749,999.50",Tunde
2,Sample Foods Ltd,,sample gardens,B,1 & 2,2,900 sqm,Outright,45400,"N6,000,000",,,,,6m,NIL,
3,Bola Example,"08031234568 / 08051234568",Sample Gardens,,TBA,,Standard,1 year,25 Dec 2024,3000000,,,,,0,3000000,
,TOTAL,,,,,,,,,"11,500,000",,,,,"6,750,000.50","4,749,999.50",
`;
const SIMPLE = 'Name,Phone,Plot No,Date,Price,Amount Paid\n';
const PAGE = { page: 1, perPage: 50 };

async function fileOf(content) {
  const path = await scratchPath('buyers.csv');
  await writeFile(path, await content);
  return path;
}

const bring = async ({ ctx }, content, options?) => importBuyerFile(ctx, await fileOf(content), options);
const salesOn = async (site, as) => (await succeed(site, 'GET /api/sales', as)).toReversed();
const faults = ({ problems }) =>
  problems.filter(({ level }) => level === 'rejected').map(({ row, field }) => `${row} ${field}`);

test('a firm’s own sheet becomes sales at its own prices, once, and mails nobody', async ({
  site,
  admin,
}) => {
  const estate = await makeEstate(site, admin);
  const path = await fileOf(FIRM);
  const run = async (...more) =>
    JSON.parse((await ulo(['sales', 'import', path, '--json', ...more], { env: site.env })).stdout);

  const dry = await run('--dry-run');
  expect(await salesOn(site, admin)).toEqual([]);
  expect(await run()).toEqual(dry);
  expect(dry).toMatchObject({ created: 3, updated: 0, unchanged: 0, duplicates: 0, rejected: 0 });
  expect(dry.problems).toEqual([
    { row: 7, field: 'phone', message: expect.stringContaining('more than one') },
  ]);
  expect(dry.notes.join()).toMatch(/Row 8 is a total.*not used: "Realtor".*day first.*fees are not added/);

  const today = isoDay(site.ctx.now());
  const forward = { state: 'confirmed', channel: 'brought_forward', receipt: null };
  expect(await salesOn(site, admin)).toMatchObject([
    {
      buyer: { name: 'Mrs Ada Sample', phone: '+2348031234567', is_company: false },
      plots: [{ block: 'A', number: 1 }],
      ...{ months: 6, starts_on: '2024-04-03', total_kobo: 250_000_000, balance_kobo: 174_999_950, fees: [] },
      payments: [
        { ...forward, amount_kobo: 50_000_000, paid_on: today },
        { ...forward, amount_kobo: 25_000_050, paid_on: '2024-05-15' },
      ],
    },
    {
      buyer: { is_company: true },
      plots: [{ block: 'B', number: 1 }, { number: 2 }],
      starts_on: '2024-04-18',
      state: 'paid',
    },
    {
      buyer: { phone: '+2348031234568' },
      plots: [{ id: null }],
      months: 12,
      balance_kobo: 300_000_000,
      payments: [],
    },
  ]);
  expect((await succeed(site, `GET /api/estates/${estate.id}`, admin)).sizes[0].available).toBe(6);
  await site.runJobs();
  expect(await site.outbox()).toEqual([]);
  expect((await bring(site, FIRM)).counts).toMatchObject({ created: 0, unchanged: 3, rejected: 0 });
});

test('a row that cannot be trusted is rejected by its field, and the stock rules hold', async ({
  site,
  admin,
}) => {
  const estate = await makeEstate(site, admin);
  await sell(site, admin, estate, { plots: [{ id: estate.plots[4].id }] });
  const rows = [
    ['', 'Ada One,A1,,,,1/2/2024,3m,1m,2m,'],
    ['plot', 'Bayo Two,A1,,,,,3m,1m,2m,'],
    ['plot', 'Chi Three,A5,,,,,3m,1m,2m,'],
    ['plot', 'Dayo Four,C1,,,,,3m,1m,2m,'],
    ['block', 'Efe Five,2,,,,,3m,1m,2m,'],
    ['balance', 'Femi Six,A2,,,,,3m,1m,1.5m,'],
    ['count', 'Gozie Seven,A2,2,,,,3m,1m,2m,'],
    ['size', 'Hauwa Eight,A2,,300 sqm,,,3m,1m,2m,'],
    ['size', 'Ife Nine,,,Half,,,3m,1m,2m,'],
    ['size', 'Jide Ten,,9,Standard,,,27m,1m,26m,'],
    ['plan', 'Kemi Eleven,A2,,,Instalment,,3m,1m,2m,'],
    ['date', 'Lola Twelve,A2,,,,31/02/2024,3m,1m,2m,'],
    ['date', 'Musa Thirteen,A2,,,,1/1/2099,3m,1m,2m,'],
    ['price', 'Ngozi Fourteen,A2,,,,,2.5,1,1.5,'],
    ['price', 'Ola Fifteen,A2,,,,,$3000,0,,'],
    ['price', 'Pere Sixteen,A2 & A3,,,,,3m,1m,,'],
    ['paid', 'Remi Seventeen,A2,,,,,3m,#REF!,,'],
    ['status', 'Sade Eighteen,A2,,,,,3m,1m,2m,Refunded'],
    ['name', 'VACANT,A2,,,,,3m,,,'],
    ['name', ',,,,,,90m,20m,70m,'],
    ['', 'Ada One,Block A Plot 1,,,,2024-02-01,3000000,1000000,2000000,'],
  ];
  const header = 'Name,Plot,No of Plots,Size,Plan,Date,Price,Paid,Balance,Status';
  const report = await bring(site, [header, ...rows.map(([, line]) => line)].join('\n'));
  expect(faults(report)).toEqual(rows.flatMap(([field], at) => (field ? `${at + 2} ${field}` : [])));
  expect(report.counts).toEqual({ created: 1, updated: 0, unchanged: 0, duplicates: 1, rejected: 19 });
  expect(await salesOn(site, admin)).toHaveLength(2);
});

test('prices and payments are read by what the sheet has', async ({ site, admin }) => {
  await makeEstate(site, admin, { plots: { numbers: '1-20' } });
  const cases = [
    ['Price,Paid,Balance', '3m,1m,5m', 6_000_000, 1_000_000, 2],
    ['Price,Paid,Balance', '3m,1m,2m', 3_000_000, 1_000_000, 2],
    ['Price per Plot,Paid', '3m,1m', 6_000_000, 1_000_000, 2],
    ['Price,Discount,Paid,Balance', '3m,200k,1m,1.8m', 2_800_000, 1_000_000],
    ['Price,Deposit,Amount Paid,Balance', '3m,500k,1m,1.5m', 3_000_000, 1_500_000],
    ['Price,Deposit,Amount Paid', '3m,500k,1m', 3_000_000, 1_000_000],
    ['Price,Jan 2024,Feb 2024,Total', '3m,100k,200k,300k', 3_000_000, 300_000],
    ['Price,Balance', '3m,1m', 3_000_000, 2_000_000],
    ['Amount Paid,Balance', '1m,1.2m', 2_200_000, 1_000_000],
    ['Price,Paid,Balance', '3m,3.1m,"(100,000)"', 3_000_000, 3_100_000],
    // The estate's own price and fees, and then its fees on the sheet's price.
    ['Amount Paid', '1m', 4_445_000, 1_000_000],
    ['Price,Paid,Balance', '3m,1m,2m', 3_930_000, 1_000_000, 1, { addFees: true }],
  ];
  for (const [at, [header, cells, total, paid, plots = 1, options]] of cases.entries()) {
    const report = await bring(
      site,
      `Name,Size,Qty,${header}\nSample${at},Standard,${plots},${cells}\n`,
      options,
    );
    expect(faults(report), header).toEqual([]);
    const sale = (await salesOn(site, admin)).at(-1);
    expect([sale.total_kobo / 100, sale.paid_kobo / 100], `${header} ${cells}`).toEqual([total, paid]);
  }
});

test('a file that could only be guessed at is refused whole, with the reason', async ({ site, admin }) => {
  await expect(bring(site, `${SIMPLE}Ada,,A1,,3m,1m\n`)).rejects.toThrow('There is no estate yet');
  await makeEstate(site, admin);
  for (const [content, reason] of [
    ['Who,Plot,Price,Paid\nAda,A1,3m,1m', 'buyers’ names'],
    ['Name,Plot,Price,Brought\nAda,A1,3m,1m', 'what each buyer has paid'],
    ['Name,Plot,Agreed,Paid\nAda,A1,3m,1m', '"Agreed" holds amounts'],
    ['Name,Plot,Price,Deposit,Top-up payment\nAda,A1,3m,1m,1m', 'may hold payments'],
    ["Name,Plot,Price (N'000),Paid\nAda,A1,30000,10000", 'not in plain naira'],
    ['Name,Plot,Price ($),Paid\nAda,A1,30000,10000', 'not in plain naira'],
    ['Name,Plots,Price,Paid\nAda,2,3m,1m', 'plot numbers, or how many'],
    ['Name,Plot,Price,Paid,Amount Paid\nAda,A1,3m,1m,2m', 'the same thing'],
    [SIMPLE + 'Ada,,A1,,3m,1m\n'.repeat(20_001), 'more than 20,000 rows'],
  ])
    await expect(bring(site, content)).rejects.toThrow(reason);
  await makeEstate(site, admin, { terms: { name: 'Sample Court' } });
  await expect(bring(site, `${SIMPLE}Ada,,A1,,3m,1m\n`)).rejects.toThrow(
    'No column names the estate. Give it as --estate NAME.',
  );
  expect(await listSaleImports(site.ctx, await findImporter(site.ctx))).toEqual([]);
});

test('a workbook’s dates and kobo are read, and a price merged over two rows is not counted twice', async ({
  site,
  admin,
  agent,
}) => {
  await makeEstate(site, admin);
  const row = (name, plot, numbers) => textRow(name, plot).replace('</row>', `${numbers}</row>`);
  const figures = '<c s="1"><v>45400</v></c><c><v>3000000</v></c><c><v>1000000.1000000001</v></c>';
  const rows = [
    textRow('Client', 'Plot No', 'Date', 'Price', 'Amount Paid'),
    row('Ada Sample', 'A1', figures),
    row('Bola Example', 'A2', figures),
    row('Bola Example', 'A3', ''),
  ].join('');
  const after = '<mergeCells><mergeCell ref="D3:D4"/></mergeCells>';
  const report = await bring(site, workbook({ sheets: [{ rows, after }], formats: [14] }), {
    owner: agent.email,
  });
  expect(faults(report)).toEqual(['3 price', '4 price']);
  expect(await salesOn(site, agent)).toMatchObject([{ starts_on: '2024-04-18', paid_kobo: 100_000_010 }]);
});

test('a corrected file adds what was rejected, and never a second copy of a sale', async ({
  site,
  admin,
}) => {
  await makeEstate(site, admin);
  const header = 'Name,Phone,Plot No,Size,Date,Price,Amount Paid\n';
  const chi = 'Chi Three,08031234563,B1,,20/1/2024,3.3m,1m\n';
  const first = `Ada One,,A1,,20/1/2024,3.1m,1m\nBayo Twoo,,,Standard,20/1/2024,3.2m,1m\n${chi}Dayo Four,,A9,,20/1/2024,3.4m,1m\nEfe Five,,,Standard,20/1/2024,3.5m,1m\n`;
  expect((await bring(site, header + first)).counts).toMatchObject({ created: 4, rejected: 1 });

  const corrected = first
    .replace('A1', 'A2')
    .replace('Twoo', 'Two')
    .replace('A9', 'A4')
    .replace('3.5m,1m', '3.5m,2m');
  const report = await bring(site, header + corrected + chi.replace('B1', 'B2'));
  expect(report.counts).toMatchObject({ created: 2, unchanged: 1, rejected: 3 });
  expect(faults(report)).toEqual(['2 row', '3 row', '6 row']);
  expect(report.problems[0].message).toContain((await salesOn(site, admin))[0].reference);
});

test('an undo reverses and cancels, leaves what has changed, and lets the file in again', async ({
  site,
  admin,
}) => {
  await makeEstate(site, admin);
  const content = `${SIMPLE}Ada One,08031234561,A1,20/1/2024,3m,1m\nAda One,08031234561,A2,21/1/2024,3m,2m\n`;
  const begun = await site.call('POST /settings/sales/import', {
    as: admin,
    body: multipart({ file: new File([content], 'b.csv') }),
  });
  const path = begun.headers.get('location');
  const post = (intent) => submit(site, path, { intent }, { as: admin });
  await Promise.all([post('start'), post('start')]);
  await site.runJobs();
  const [untouched, changed, ...more] = await salesOn(site, admin);
  expect([more, untouched.buyer.id]).toEqual([[], changed.buyer.id]);
  await pay(site, admin, changed, '100k');

  await post('undo');
  await post('undo');
  await site.runJobs();
  expect(await salesOn(site, admin)).toMatchObject([
    {
      state: 'cancelled',
      balance_kobo: 0,
      payments: [{ state: 'reversed', reason: expect.stringContaining('undone') }],
    },
    { state: 'active', paid_kobo: 210_000_000 },
  ]);
  expect((await site.call(`GET ${path}`, { as: admin })).text).toContain(`${changed.reference}, Ada One`);
  expect((await bring(site, content)).counts).toMatchObject({ created: 1, unchanged: 1, rejected: 0 });
});

test('a death leaves only whole sales, and a plot that is sold meanwhile is its row’s problem', async ({
  site,
  admin,
}) => {
  const estate = await makeEstate(site, admin, { plots: { blocks: 'A', numbers: '1-30' } });
  const lines = estate.plots.map(({ number }) => `Sample${number},,A${number},20/1/2024,3m,1m\n`);
  const path = await fileOf(SIMPLE + lines.join(''));
  await expect(importBuyerFile(dyingAfter(site.ctx, 2), path)).rejects.toThrow('The process died');
  const made = await salesOn(site, admin);
  expect(new Set(made.map(({ paid_kobo }) => paid_kobo))).toEqual(new Set([100_000_000]));
  await sell(site, admin, estate, { plots: [{ id: estate.plots[29].id }] });

  expect((await importBuyerFile(site.ctx, path)).counts).toMatchObject({
    created: 0,
    unchanged: 29,
    rejected: 1,
  });
  const staff = await findImporter(site.ctx);
  const [, interrupted] = await listSaleImports(site.ctx, staff);
  expect(await getSaleImport(site.ctx, staff, interrupted.id, PAGE)).toMatchObject({
    counts: { created: 29, rejected: 1 },
    problems: [{ row: 31, message: 'Block A, Plot 30 is already sold' }],
  });
});

test('imports take turns, one can be stopped, and one that is never started goes', async ({
  site,
  admin,
}) => {
  await makeEstate(site, admin);
  const upload = async () => {
    const body = multipart({ file: new File([`${SIMPLE}Ada One,,A1,,3m,1m\n`], 'b.csv') });
    return (await site.call('POST /settings/sales/import', { as: admin, body })).headers.get('location');
  };
  const [first, second] = [await upload(), await upload()];
  await submit(site, first, { intent: 'start' }, { as: admin });
  expect((await submit(site, second, { intent: 'start' }, { as: admin })).text).toContain(
    'is still being imported',
  );
  const staff = await findImporter(site.ctx);
  await undoSaleImport(site.ctx, staff, first.split('/').at(-1));
  await site.runJobs();
  expect(await salesOn(site, admin)).toEqual([]);
  site.skip(DAY);
  await site.runJobs();
  expect(await listSaleImports(site.ctx, staff)).toMatchObject([{ state: 'undone' }]);
});
