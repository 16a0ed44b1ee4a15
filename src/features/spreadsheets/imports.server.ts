// An import from the dashboard: upload, preview, start, watch, publish, undo.
import { randomUUID } from 'node:crypto';
import { requireStaff, type Actor } from '../../domain/actor.ts';
import { invalid, Refusal } from '../../lib/errors.ts';
import { readId } from '../../lib/fields.ts';
import type { Upload } from '../../lib/upload.ts';
import { transact, type Context } from '../../platform/context.ts';
import { enqueue } from '../../platform/jobs/jobs.ts';
import { openSheet } from '../../platform/sheets/open-sheet.ts';
import { outlineOf, surveyOutline, type Outline } from './columns/survey.server.ts';
import type { ImportOptions, ImportPreview, ImportReport, ImportSummary, Undone } from './import.ts';
import { markEarlierDoubts } from './importing/earlier-doubts.server.ts';
import { discardImportFiles, readOutline, saveImportFiles } from './importing/import-files.server.ts';
import { importJob } from './importing/import-jobs.server.ts';
import { previewRows } from './importing/preview-rows.server.ts';
import { ownListingIds, startPublishing } from './importing/publish.server.ts';
import { rejectedCsv, toReport, toSummary } from './importing/reports.server.ts';
import { takeBack } from './importing/undo.server.ts';
import type { ImportRow } from './tables.ts';

const EXAMPLES = 3;
const MOST_LISTED = 50;

async function findImport(ctx: Context, actor: Actor, id: unknown): Promise<ImportRow> {
  const staff = requireStaff(actor);
  const row = await ctx.db.selectFrom('imports').selectAll().where('id', '=', readId(id)).executeTakeFirst();
  if (!row || (staff.kind !== 'admin' && row.user_id !== staff.id))
    throw new Refusal('not_found', 'Import not found');
  return row;
}

async function savedOutline(ctx: Context, row: ImportRow, { sheet }: ImportOptions): Promise<Outline> {
  if (row.state !== 'new' || row.folder === null)
    throw new Refusal('conflict', 'This import has already started');
  return readOutline(ctx, row.folder, row.file_name, sheet);
}

/** Keeps the files for a day, and gives the import's id. A file that cannot be read is refused at once. */
export async function beginImport(
  ctx: Context,
  actor: Actor,
  { file, photos }: { file: Upload; photos?: Upload },
): Promise<number> {
  const staff = requireStaff(actor);
  const outline = await outlineOf(await openSheet(file.path, file.name));

  const folder = randomUUID();
  try {
    await saveImportFiles(ctx, folder, { sheet: file.path, photos: photos?.path, outline });
    const now = ctx.now().toISOString();
    const { id } = await ctx.db
      .insertInto('imports')
      .values({
        user_id: staff.id,
        state: 'new',
        file_name: file.name,
        photos_name: photos?.name,
        folder,
        created_at: now,
        updated_at: now,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  } catch (error) {
    await discardImportFiles(ctx, folder);
    throw error;
  }
}

export async function previewImport(
  ctx: Context,
  actor: Actor,
  id: unknown,
  options: ImportOptions = {},
): Promise<ImportPreview> {
  const row = await findImport(ctx, actor, id);
  const outline = await savedOutline(ctx, row, options);
  const { read, mapping, total, notes, mustAskStatus } = await surveyOutline(outline, options);
  const { header, sample } = outline;
  const rows = await previewRows(ctx, requireStaff(actor), { sheet: outline, read }, options);
  return {
    ...{ header, mapping, total, notes, mustAskStatus },
    fileName: row.file_name,
    worksheets: outline.worksheets,
    photosName: row.photos_name,
    examples: header.map((_, column) =>
      [...new Set(sample.map(({ cells }) => cells[column]?.slice(0, 80) ?? ''))]
        .filter(Boolean)
        .slice(0, EXAMPLES),
    ),
    rows,
  };
}

/** Queues it. Starting one that has started changes nothing, so a repeat is safe. */
export async function startImport(
  ctx: Context,
  actor: Actor,
  id: unknown,
  options: ImportOptions,
): Promise<void> {
  const row = await findImport(ctx, actor, id);
  if (row.state !== 'new') return;
  const { mapping, total, mustAskStatus } = await surveyOutline(
    await savedOutline(ctx, row, options),
    options,
  );
  if (mustAskStatus) {
    throw invalid({ status: 'The rows do not say whether they are for sale or for rent; choose one' });
  }
  await transact(ctx, async (tx) => {
    const now = tx.now().toISOString();
    const { numUpdatedRows } = await tx.db
      .updateTable('imports')
      .set({
        state: 'running',
        total,
        options: JSON.stringify({ ...options, mapping }),
        created_at: now,
        updated_at: now,
      })
      .where((eb) => eb.and({ id: row.id, state: 'new' }))
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) await enqueue(tx, importJob, { id: row.id });
  });
}

export async function getImport(
  ctx: Context,
  actor: Actor,
  id: unknown,
  page = { page: 1, perPage: 50 },
): Promise<ImportReport> {
  return toReport(ctx, requireStaff(actor), await findImport(ctx, actor, id), page);
}

/** The latest, newest first. */
export async function listImports(ctx: Context, actor: Actor): Promise<ImportSummary[]> {
  const staff = requireStaff(actor);
  let rows = ctx.db.selectFrom('imports').selectAll().orderBy('id', 'desc').limit(MOST_LISTED);
  if (staff.kind !== 'admin') rows = rows.where('user_id', '=', staff.id);
  return (await rows.execute()).map(toSummary);
}

/** The ids of those that it added or changed. */
export async function listingsOfImport(
  ctx: Context,
  actor: Actor,
  id: unknown,
): Promise<{ id: number; fileName: string; ids: number[] }> {
  const row = await findImport(ctx, actor, id);
  return { id: row.id, fileName: row.file_name, ids: await ownListingIds(ctx, row.id) };
}

/** Queues the publishing of its drafts, except doubtful ones. A repeat is safe. */
export async function publishImport(ctx: Context, actor: Actor, id: unknown): Promise<void> {
  const row = await findImport(ctx, actor, id);
  if (row.state === 'undone') throw new Refusal('conflict', 'This import was undone');
  if (row.state === 'new' || row.state === 'running')
    throw new Refusal('conflict', 'This import has not finished, so it cannot be published yet');
  await markEarlierDoubts(ctx);
  await startPublishing(ctx, requireStaff(actor), row.id);
}

/** One that is running is stopped first. A repeat tries again for those that stayed, and counts both. */
export async function undoImport(ctx: Context, actor: Actor, id: unknown): Promise<Undone> {
  const row = await findImport(ctx, actor, id);
  if (row.state === 'new')
    throw new Refusal('conflict', 'This import has not started, so there is nothing to undo');
  await takeBack(ctx, { staff: requireStaff(actor), id: row.id, since: row.created_at });
  const { removed, reverted, stayed } = await findImport(ctx, actor, id);
  return { removed, reverted, stayed };
}

/** CSV of the file's header and rejected rows, with a last column that says why. */
export async function rejectedRows(ctx: Context, actor: Actor, id: unknown): Promise<string> {
  return rejectedCsv(ctx, await findImport(ctx, actor, id));
}
