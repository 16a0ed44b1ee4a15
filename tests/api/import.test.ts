import { randomUUID } from 'node:crypto';
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect } from 'vitest';
import { ZipFile } from 'yazl';
import { importFile } from '../../src/features/spreadsheets/importing/import-file.server.ts';
import { importJob } from '../../src/features/spreadsheets/importing/import-jobs.server.ts';
import { IN_A_COMMAND, IN_THE_SERVER } from '../../src/features/spreadsheets/importing/run-import.server.ts';
import {
  beginImport,
  getImport,
  listImports,
  previewImport,
  rejectedRows,
  startImport,
  undoImport,
} from '../../src/features/spreadsheets/imports.server.ts';
import { DAY } from '../../src/lib/dates.ts';
import { upload } from '../../src/lib/upload.ts';
import { ulo } from '../support/command.ts';
import { photo } from '../support/media.ts';
import { test } from '../support/site-test.ts';

const HEADER = 'Title,Address,Price';
const FLAT = '3 bedroom flat for rent,Chevron Lekki Lagos,"₦4,500,000"';
const DUPLEX = '5 bedroom detached duplex for sale,Maitama Abuja,"₦450,000,000"';
const PLOT = 'Residential land for sale,Epe Lagos,"₦6,000,000"';
const UNPRICED = '2 bedroom flat for rent,Yaba Lagos,plenty';
const SILENT = '4 bedroom bungalow,Ikeja Lagos,80000000';
const many = (count) =>
  Array.from({ length: count }, (_, n) => `Land for sale,Epe Lagos,${5_000_000 + n * 1000}`);
const counts = (some) => ({ created: 0, updated: 0, unchanged: 0, duplicates: 0, rejected: 0, ...some });

async function save(site, content, name = 'stock.csv') {
  const path = join(site.ctx.scratchDir, `${randomUUID()}-${name}`);
  await writeFile(path, Array.isArray(content) ? content.join('\n') : content);
  return path;
}
const run = async (site, as, lines, options) => importFile(site.ctx, as, await save(site, lines), options);
const begin = async (site, as, lines) =>
  beginImport(site.ctx, as, { file: upload({ path: await save(site, lines), name: 'stock.csv', bytes: 1 }) });
const stock = (site) =>
  site.ctx.db.selectFrom('listings').selectAll().where('deleted_at', 'is', null).orderBy('id').execute();
const edit = (site, as, id, body) => site.call(`PATCH /api/properties/${id}`, { as, body });
const exported = (...listings) => [
  'Reference,Version,Title,Price',
  ...listings.map(({ reference, version, title, price }) => `${reference},${version},${title},${price}`),
];

describe('new rows', () => {
  test('arrive as drafts of the importer, and stay editable without a photo', async ({ site, agent }) => {
    const report = await run(site, agent, [HEADER, FLAT, DUPLEX, FLAT, UNPRICED]);
    expect(report.counts).toEqual(counts({ created: 2, duplicates: 1, rejected: 1 }));
    expect(report.problems).toContainEqual(
      expect.objectContaining({ row: 5, field: 'price', level: 'rejected' }),
    );
    const [flat] = await stock(site);
    expect(flat).toMatchObject({
      availability: 'draft',
      price: 4_500_000,
      status: 'For Rent',
      bedrooms: 3,
      created_by: agent.id,
      agent_id: agent.agentId,
    });
    expect((await edit(site, agent, flat.id, { availability: 'available' })).status).toBe(200);
  });

  test('are published on purpose, unless doubtful or off the market', async ({ site, admin }) => {
    const doubtful = '3 bedroom flat for sale,Yaba Lagos,"₦9,000,000,000,000",';
    await run(site, admin, [`${HEADER},Availability`, `${FLAT},`, doubtful, `${PLOT},Sold`], {
      publish: true,
    });
    await run(site, admin, [`${HEADER},Availability`, `${DUPLEX},Withdrawn`]);
    expect((await stock(site)).map(({ availability }) => availability)).toEqual([
      'available',
      'draft',
      'sold',
      'withdrawn',
    ]);
    expect((await site.call('GET /api/search?q=chevron')).body).toHaveLength(1);
  });

  test('that do not say sale or rent are asked about first, unless they are few', async ({ site, admin }) => {
    const silent = Array.from({ length: 700 }, (_, n) => `${SILENT}${n % 10}`);
    await expect(run(site, admin, [HEADER, ...many(700), ...silent])).rejects.toThrow('--status sale');
    expect(await stock(site)).toEqual([]);
    expect((await run(site, admin, [HEADER, ...many(30), SILENT])).counts).toEqual(
      counts({ created: 30, rejected: 1 }),
    );
    await run(site, admin, [HEADER, SILENT, FLAT], { status: 'For Sale' });
    expect((await stock(site)).slice(-2).map(({ status }) => status)).toEqual(['For Sale', 'For Rent']);
  });

  test('are counted alike by a dry run, which writes nothing', async ({ site, admin }) => {
    await run(site, admin, [HEADER, FLAT]);
    const lines = [HEADER, FLAT, PLOT, PLOT, UNPRICED];
    const dry = await run(site, admin, lines, { dryRun: true });
    expect([(await stock(site)).length, (await listImports(site.ctx, admin)).length]).toEqual([1, 1]);
    expect(dry.counts).toEqual(counts({ created: 1, unchanged: 1, duplicates: 1, rejected: 1 }));
    expect(await run(site, admin, lines)).toMatchObject({ counts: dry.counts, problems: dry.problems });
  });
});

describe('importing again', () => {
  test('changes nothing, however the file was saved, sorted or numbered', async ({ site, admin }) => {
    await run(site, admin, [`S/N,${HEADER}`, `1,${FLAT}`, `2,${DUPLEX}`]);
    const before = await stock(site);
    const resaved =
      'S/N;TITLE;ADDRESS;PRICE\r\n1;5 bedroom detached duplex for sale;Maitama Abuja;?450,000,000\r\n2;3 bedroom flat for rent;Chevron Lekki Lagos;4500000';
    for (const content of [Buffer.from(resaved, 'latin1'), Buffer.from(`\ufeff${resaved}`, 'utf16le')]) {
      expect((await run(site, admin, content, { publish: true })).counts).toEqual(counts({ unchanged: 2 }));
    }
    expect(await stock(site)).toEqual(before);
    expect((await run(site, admin, [HEADER, PLOT, FLAT])).counts).toEqual(
      counts({ created: 1, unchanged: 1 }),
    );
  });

  test('changes nothing under another mapping, even with the columns moved and the file saved anew', async ({
    site,
    admin,
  }) => {
    await run(site, admin, [
      'S/N,Title,Address,Price (₦),Beds,Listed',
      `1,${FLAT},4,25/10/2025`,
      `2,${DUPLEX},6,`,
    ]);
    const before = await stock(site);
    const resaved = [
      'BEDS;PRICE (?);LISTED;TITLE;S/N;ADDRESS',
      '6;?450 000 000,00;;5 bedroom detached duplex for sale;1;Maitama Abuja',
      '4.0;4.500.000;2025-10-25;3 bedroom flat for rent;2;Chevron Lekki Lagos',
    ];
    const mapping = [null, 'price', 'listed_at', 'title', null, 'location'];
    const report = await run(site, admin, resaved, { mapping });
    expect(report.counts).toEqual(counts({ unchanged: 2 }));
    expect(report.problems[0].message).toContain(`${before[1].reference}, where it was read differently`);
    const unreadable = await run(site, admin, resaved, { mapping: mapping.with(1, null) });
    expect(unreadable.counts).toEqual(counts({ unchanged: 2 }));
    expect(await stock(site)).toEqual(before);
  });

  test('with another status says how to correct it, and that works', async ({ site, admin }) => {
    const lines = [HEADER, '2 bedroom flat,Yaba Lagos,9000000'];
    const { id } = await run(site, admin, lines, { status: 'For Sale' });
    expect(await run(site, admin, lines, { status: 'For Rent' })).toMatchObject({
      counts: counts({ unchanged: 1 }),
      problems: [{ field: 'status', message: expect.stringMatching(/not made For Rent;.* undo/) }],
    });
    await undoImport(site.ctx, admin, id);
    await run(site, admin, lines, { status: 'For Rent' });
    expect(await stock(site)).toMatchObject([{ status: 'For Rent' }]);
  });

  test('takes rows that differ in a point, a currency or which cell holds what for new', async ({
    site,
    admin,
  }) => {
    for (const cells of ['45m,3,2', '4.5m,3,2', '$4.5m,3,2', '45m,2,3']) {
      const lines = [`${HEADER},Beds,Baths`, `Flat for sale,Yaba Lagos,${cells}`];
      expect((await run(site, admin, lines)).counts).toEqual(counts({ created: 1 }));
    }
  });

  test('adds the plot that is new among plots that differ only in a note', async ({ site, admin }) => {
    const plots = (...names) => [`${HEADER},Notes`, ...names.map((name) => `${PLOT},Plot ${name}`)];
    await run(site, admin, plots('A', 'B'));
    expect((await run(site, admin, plots('C', 'B', 'A'))).counts).toEqual(
      counts({ created: 1, unchanged: 2 }),
    );
    expect((await stock(site)).map((plot) => plot.private_notes)).toEqual(['Plot A', 'Plot B', 'Plot C']);
  });

  test('matches identical plots one for one', async ({ site, admin }) => {
    const plots = async (count, keepDuplicates) =>
      (await run(site, admin, [HEADER, ...Array(count).fill(PLOT)], { keepDuplicates })).counts;
    expect(await plots(3, true)).toEqual(counts({ created: 3 }));
    expect(await plots(3, true)).toEqual(counts({ unchanged: 3 }));
    expect(await plots(3, false)).toEqual(counts({ unchanged: 1, duplicates: 2 }));
    expect(await plots(4, true)).toEqual(counts({ unchanged: 3, created: 1 }));
    expect(await plots(300, true)).toEqual(counts({ unchanged: 4, created: 296 }));
    expect(await plots(301, true)).toEqual(counts({ unchanged: 300, created: 1 }));
  });

  test('neither undoes an edit nor brings back a deleted listing, even once it is purged', async ({
    site,
    admin,
  }) => {
    await run(site, admin, [HEADER, FLAT, DUPLEX]);
    const [flat, duplex] = await stock(site);
    await edit(site, admin, flat.id, { price: '5m' });
    await site.call(`DELETE /api/properties/${duplex.id}`, { as: admin });
    for (const days of [0, 31]) {
      site.skip(days * DAY);
      await site.runJobs();
      expect(await run(site, admin, [HEADER, FLAT, DUPLEX])).toMatchObject({
        counts: counts({ unchanged: 2 }),
        problems: [{ row: 3, message: expect.stringContaining('deleted') }],
      });
    }
    expect(await stock(site)).toMatchObject([{ price: 5_000_000 }]);
  });

  test('at the same moment makes no doubles', async ({ site, admin, agent }) => {
    const reports = await Promise.all([admin, agent].map((as) => run(site, as, [HEADER, ...many(600)])));
    expect(reports[0].counts.created + reports[1].counts.created).toBe(600);
    expect(await stock(site)).toHaveLength(600);
  });

  test('finishes an import that was interrupted', async ({ site, admin }) => {
    const BATCH = IN_A_COMMAND.added;
    const lines = [HEADER, ...many(BATCH + 50)];
    await expect(run(site, admin, lines, { stopping: AbortSignal.abort() })).rejects.toThrow('aborted');
    expect(await listImports(site.ctx, admin)).toMatchObject([
      { state: 'failed', done: BATCH, total: BATCH + 50 },
    ]);
    expect((await run(site, admin, lines)).counts).toEqual(counts({ unchanged: BATCH, created: 50 }));
  });
});

describe('a row with a reference', () => {
  test('updates its listing once, and nothing that it leaves out', async ({ site, admin }) => {
    const [one, two] = [await site.listing(admin), await site.listing(admin)];
    const lines = exported({ ...one, price: 40_000_000 }, two);
    expect((await run(site, admin, lines, { dryRun: true })).counts).toEqual(
      counts({ updated: 1, unchanged: 1 }),
    );
    expect((await run(site, admin, lines)).counts).toEqual(counts({ updated: 1, unchanged: 1 }));
    expect((await run(site, admin, lines)).counts).toEqual(counts({ unchanged: 2 }));
    const { body } = await site.call(`GET /api/properties/${one.id}`);
    expect(body).toMatchObject({
      price: 40_000_000,
      availability: 'available',
      media: one.media,
      description: one.description,
      version: 2,
    });
  });

  test('is reported when it is older, not theirs, deleted, repeated or doubtful', async ({
    site,
    admin,
    agent,
  }) => {
    const listings = [];
    for (const owner of [agent, admin, agent, agent, agent]) listings.push(await site.listing(owner));
    const [old, others, deleted, twice, absurd] = listings;
    await edit(site, agent, old.id, { price: '50m' });
    await site.call(`DELETE /api/properties/${deleted.id}`, { as: agent });
    const before = await stock(site);
    const cheaper = [old, others, deleted, twice].map((listing) => ({ ...listing, price: 30_000_000 }));
    const report = await run(site, agent, exported(twice, ...cheaper, { ...absurd, price: 9e12 }));
    expect(report.counts).toEqual(counts({ unchanged: 1, rejected: 5 }));
    expect(report.problems.map(({ message }) => message)).toEqual(
      ['after this file was exported', 'Only its creator', 'was deleted', 'Row 2 also', 'left as it is'].map(
        (text) => expect.stringContaining(text),
      ),
    );
    expect(await stock(site)).toEqual(before);
  });

  test('is new when the reference is the sheet’s own, or another site’s', async ({ site, admin }) => {
    const { id } = await site.listing(admin);
    const lines = [`Reference,${HEADER}`, `${id},${FLAT}`, `KRW-48213,${DUPLEX}`];
    expect((await run(site, admin, lines)).counts).toEqual(counts({ created: 2 }));
    expect((await run(site, admin, lines)).counts).toEqual(counts({ unchanged: 2 }));
  });
});

describe('undo', () => {
  test('leaves what was edited or asked about, and lets the rest be imported again', async ({
    site,
    agent,
  }) => {
    const lines = [HEADER, FLAT, DUPLEX, ...many(260)];
    const { id } = await run(site, agent, lines, { publish: true });
    const [flat, duplex] = await stock(site);
    await edit(site, agent, flat.id, { price: '5m' });
    const inquiry = {
      name: 'Test Buyer',
      email: 'buyer@example.com',
      phone: '08031234567',
      message: 'Is this one still available?',
      property_id: duplex.id,
    };
    expect((await site.call('POST /api/inquiries', { body: inquiry })).status).toBe(201);
    const undone = { removed: 260, reverted: 0, stayed: 2 };
    expect([await undoImport(site.ctx, agent, id), await undoImport(site.ctx, agent, id)]).toEqual([
      undone,
      undone,
    ]);
    expect(await stock(site)).toMatchObject([{ id: flat.id }, { id: duplex.id }]);
    expect((await run(site, agent, lines)).counts).toEqual(counts({ created: 260, unchanged: 2 }));
  });

  test('reverts updates without showing a price drop, and the file can be run again', async ({
    site,
    admin,
  }) => {
    const listings = [await site.listing(admin), await site.listing(admin)];
    const lines = exported(...listings.map((listing) => ({ ...listing, price: 60_000_000 })));
    const { id } = await run(site, admin, lines);
    await edit(site, admin, listings[1].id, { price: '70m' });
    expect(await undoImport(site.ctx, admin, id)).toEqual({ removed: 0, reverted: 1, stayed: 1 });
    expect(await stock(site)).toMatchObject([
      { price: 45_000_000, price_dropped_at: null },
      { price: 70_000_000 },
    ]);
    expect((await run(site, admin, lines)).counts).toEqual(counts({ updated: 1, rejected: 1 }));
  });

  test('takes photos from the ZIP for no edit', async ({ site, admin }) => {
    const zip = new ZipFile();
    for (const name of ['A1.jpg', 'B2.jpg']) zip.addBuffer(Buffer.from(await photo()), name);
    zip.end();
    const photos = await save(site, await buffer(zip.outputStream), 'photos.zip');
    const report = await run(site, admin, [`Ref,${HEADER}`, `A1,${FLAT}`, `B2,${DUPLEX}`, `B2,${PLOT}`], {
      photos,
    });
    expect(report.photos).toBe(1);
    expect(report.notes).toContainEqual(expect.stringContaining('several rows have, such as: B2'));
    expect(await undoImport(site.ctx, admin, report.id)).toEqual({ removed: 3, reverted: 0, stayed: 0 });
  });
});

describe('an uploaded file', () => {
  test('has a preview that foretells the report, and writes nothing', async ({ site, agent }) => {
    await run(site, agent, [`Our code,${HEADER}`, `A1,${FLAT}`, `A2,${DUPLEX}`]);
    const listings = () => site.ctx.db.selectFrom('listings').selectAll().orderBy('id').execute();
    const before = await listings();
    const dearer = DUPLEX.replace('450,', '460,');
    const lines = [`A1,${FLAT}`, `A2,${dearer}`, `,${PLOT}`, `,${PLOT}`, `,${UNPRICED}`];
    const id = await begin(site, agent, [`Our code,${HEADER}`, ...lines]);
    const { rows } = await previewImport(site.ctx, agent, id);
    expect(rows.map(({ result, reference, facts }) => [result, reference, facts?.price])).toEqual([
      ['unchanged', before[0].reference, undefined],
      ['updated', before[1].reference, undefined],
      ['created', undefined, 6_000_000],
      ['duplicates', undefined, undefined],
      ['rejected', undefined, undefined],
    ]);
    const kept = await previewImport(site.ctx, agent, id, { keepDuplicates: true });
    expect(kept.rows[3].result).toBe('created');
    expect(await listings()).toEqual(before);
    await startImport(site.ctx, agent, id, {});
    await site.runJobs();
    expect(await getImport(site.ctx, agent, id)).toMatchObject({
      counts: { created: 1, updated: 1, unchanged: 1, duplicates: 1, rejected: 1 },
    });
  });

  test('is previewed, asked about, imported by a job and then removed', async ({ site, agent }) => {
    const id = await begin(site, agent, [HEADER, SILENT, UNPRICED]);
    expect(await previewImport(site.ctx, agent, id)).toMatchObject({
      mapping: ['title', 'location', 'price'],
      total: 2,
      mustAskStatus: true,
    });
    await expect(startImport(site.ctx, agent, id, {})).rejects.toThrow('for sale or for rent');
    const { rows } = await previewImport(site.ctx, agent, id, { status: 'For Sale' });
    expect(rows).toMatchObject([{ facts: { price: 80_000_000 } }, { facts: null }]);
    await startImport(site.ctx, agent, id, { status: 'For Sale' });
    await site.runJobs();
    expect(await getImport(site.ctx, agent, id)).toMatchObject({
      state: 'done',
      done: 2,
      counts: counts({ created: 1, rejected: 1 }),
    });
    expect(await readdir(join(site.ctx.config.dataDir, 'imports'))).toEqual([]);

    const csv = await rejectedRows(site.ctx, agent, id);
    expect(csv).toContain('"plenty","Row 3, price: ');
    expect((await run(site, agent, csv.replace('"plenty"', '2m'))).counts).toEqual(counts({ created: 1 }));
    expect((await stock(site)).at(-1)).toMatchObject({
      price: 2_000_000,
      description: '',
      private_notes: null,
    });
  });

  test('goes on after a restart with the same counts', async ({ site, admin }) => {
    const BATCH = IN_THE_SERVER.added;
    const id = await begin(site, admin, [HEADER, UNPRICED, ...many(BATCH), ...many(2)]);
    await startImport(site.ctx, admin, id, {});
    await expect(importJob.run(site.ctx, { id }, AbortSignal.abort())).rejects.toThrow('aborted');
    expect(await getImport(site.ctx, admin, id)).toMatchObject({
      state: 'running',
      done: BATCH,
      total: BATCH + 3,
    });
    await site.runJobs();
    expect(await getImport(site.ctx, admin, id)).toMatchObject({
      state: 'done',
      counts: counts({ created: BATCH, duplicates: 2, rejected: 1 }),
    });
  });

  test('is seen only by its starter and administrators, and expires unstarted', async ({
    site,
    admin,
    agent,
  }) => {
    const id = await begin(site, agent, [HEADER, FLAT]);
    const other = await site.account('agent');
    for (const act of [getImport, previewImport, startImport, undoImport, rejectedRows]) {
      await expect(act(site.ctx, other, id)).rejects.toThrow('Import not found');
    }
    expect([await listImports(site.ctx, other), await listImports(site.ctx, admin)]).toMatchObject([
      [],
      [{ id }],
    ]);
    site.skip(2 * DAY);
    await site.runJobs();
    expect(await listImports(site.ctx, agent)).toEqual([]);
    expect(await readdir(join(site.ctx.config.dataDir, 'imports'))).toEqual([]);
  });
});

test('ulo import prints its counts as JSON, and refuses with a plain reason', async ({ site, agent }) => {
  const file = await save(site, [HEADER, SILENT, UNPRICED]);
  const command = (...args) => ulo(['import', file, ...args], { env: site.env });
  expect(await command()).toMatchObject({ code: 1, stderr: expect.stringContaining('ulo admin create') });
  const withPhotos = async (path) => (await command('--owner', agent.email, '--photos', path)).stderr;
  expect(await withPhotos(`${file}-none/photos.zip`)).toBe('There is no file "photos.zip".\n');
  expect(await withPhotos(site.ctx.scratchDir)).toBe('"scratch" is a folder. Choose a ZIP of photos.\n');
  const { stdout } = await command('--owner', agent.email.toUpperCase(), '--status', 'sale', '--json');
  expect(JSON.parse(stdout)).toEqual({
    ...counts({ created: 1, rejected: 1 }),
    problems: [{ row: 3, field: 'price', message: expect.any(String) }],
  });
  expect(await stock(site)).toMatchObject([{ created_by: agent.id, status: 'For Sale' }]);
}, 60_000);
