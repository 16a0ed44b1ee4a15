// An import of buyers from the dashboard: upload, preview, start, watch, undo.
import { randomUUID } from 'node:crypto';
import { requireAdmin, type Actor } from '../../domain/actor.ts';
import { DAY, HOUR, isoAfter } from '../../lib/dates.ts';
import { invalid, Refusal } from '../../lib/errors.ts';
import { readId, type Input } from '../../lib/fields.ts';
import type { Paging } from '../../lib/paging.ts';
import { isUpload } from '../../lib/upload.ts';
import { transact, type Context } from '../../platform/context.ts';
import type { JobKind } from '../../platform/jobs/jobs.ts';
import { queueSteps } from '../../platform/jobs/stepwise.ts';
import {
  discardImportFiles,
  UNCLAIMED_FILES_KEPT,
  withImportFiles,
} from '../spreadsheets/importing/import-files.server.ts';
import { previewOf } from './planning/preview.server.ts';
import { openBuyers, type BuyerSheet } from './reading/open-buyers.server.ts';
import { toReport, toSummary } from './report.server.ts';
import type {
  SaleImportOptions,
  SaleImportPreview,
  SaleImportReport,
  SaleImportSummary,
} from './sale-import.ts';
import { planAndStart, requireNoOtherBusy } from './start.server.ts';
import type { SaleImport } from './tables.ts';
import { lockImports } from './writing/steps.server.ts';
import { undoSalesJob } from './writing/undo.server.ts';

const MOST_LISTED = 50;
const PROBLEMS_KEPT = 90 * DAY;

async function findImport(ctx: Context, id: unknown): Promise<SaleImport> {
  const own = await ctx.db
    .selectFrom('sale_imports')
    .selectAll()
    .where('id', '=', readId(id))
    .executeTakeFirst();
  if (!own) throw new Refusal('not_found', 'Import not found');
  return own;
}

function openUploaded(
  ctx: Context,
  { folder, file_name }: SaleImport,
  worksheet?: string,
): Promise<BuyerSheet> {
  if (folder === null) throw new Refusal('conflict', 'This import has already started');
  return withImportFiles(ctx, folder, async (pathOf) =>
    openBuyers(await pathOf('sheet'), file_name, worksheet),
  );
}

export function readSaleImportOptions({ sheet, estate, add_fees }: Input): SaleImportOptions {
  const given = (value: unknown): string | undefined =>
    typeof value === 'string' && value ? value : undefined;
  return { sheet: given(sheet), estate: given(estate), addFees: add_fees === 'on' };
}

/** Keeps the file until it is started, and gives the import's id. One that is no spreadsheet is refused at once. */
export async function beginSaleImport(ctx: Context, actor: Actor, { file }: Input): Promise<number> {
  requireAdmin(actor);
  if (!isUpload(file)) throw invalid({ file: 'Choose one spreadsheet' });
  await openBuyers(file.path, file.name);
  const folder = randomUUID();
  await ctx.incoming.imports.put(`${folder}/sheet`, { path: file.path });
  const { id } = await ctx.db
    .insertInto('sale_imports')
    .values({ state: 'new', file_name: file.name, folder, created_at: ctx.now().toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function previewSaleImport(
  ctx: Context,
  actor: Actor,
  id: unknown,
  options: SaleImportOptions,
  paging: Paging,
): Promise<SaleImportPreview> {
  const admin = requireAdmin(actor);
  return previewOf(
    ctx,
    admin,
    await openUploaded(ctx, await findImport(ctx, id), options.sheet),
    options,
    paging,
  );
}

/** Queues it. Starting one that has started changes nothing, so a repeat is safe. */
export async function startSaleImport(
  ctx: Context,
  actor: Actor,
  id: unknown,
  options: SaleImportOptions,
): Promise<void> {
  const staff = requireAdmin(actor);
  const own = await findImport(ctx, id);
  const move = async (tx: Context, from: SaleImport['state'], to: SaleImport['state']): Promise<boolean> => {
    const change = tx.db
      .updateTable('sale_imports')
      .set({ state: to })
      .where((eb) => eb.and({ id: own.id, state: from }));
    return (await change.executeTakeFirstOrThrow()).numUpdatedRows > 0;
  };
  if (!(await move(ctx, 'new', 'reading'))) return;
  try {
    await planAndStart(ctx, { id: own.id, staff }, await openUploaded(ctx, own, options.sheet), options);
  } catch (error) {
    await transact(ctx, async (tx) => {
      if (await move(tx, 'reading', 'new'))
        await tx.db.deleteFrom('sale_import_rows').where('import_id', '=', own.id).execute();
    });
    throw error;
  }
  if (own.folder) await discardImportFiles(ctx, own.folder);
}

export async function getSaleImport(
  ctx: Context,
  actor: Actor,
  id: unknown,
  paging: Paging,
): Promise<SaleImportReport> {
  requireAdmin(actor);
  return toReport(ctx, await findImport(ctx, id), paging);
}

/** The latest, newest first. */
export async function listSaleImports(ctx: Context, actor: Actor): Promise<SaleImportSummary[]> {
  requireAdmin(actor);
  return (
    await ctx.db.selectFrom('sale_imports').selectAll().orderBy('id', 'desc').limit(MOST_LISTED).execute()
  ).map(toSummary);
}

/** Queues it. One that is running is stopped first. A repeat is safe. */
export function undoSaleImport(ctx: Context, actor: Actor, id: unknown): Promise<void> {
  const staff = requireAdmin(actor);
  return transact(ctx, async (tx) => {
    await lockImports(tx);
    const own = await findImport(tx, id);
    if (own.state === 'undoing' || own.state === 'undone') return;
    if (own.state === 'new' || own.state === 'reading')
      throw new Refusal('conflict', 'This import has not started, so there is nothing to undo');
    await requireNoOtherBusy(tx, own.id);
    await tx.db.updateTable('sale_imports').set({ state: 'undoing' }).where('id', '=', own.id).execute();
    await tx.db
      .updateTable('sale_import_rows')
      .set({ planned: null, problems: null })
      .where((eb) => eb.and({ import_id: own.id, outcome: 'waiting' }))
      .execute();
    await queueSteps(tx, undoSalesJob, { id: own.id, staff });
  });
}

/** Their files go with those of other imports that nothing claims. */
export const expireSaleImportsJob: JobKind = {
  name: 'expire-sale-imports',
  every: HOUR,
  async run(ctx): Promise<void> {
    await ctx.db
      .deleteFrom('sale_imports')
      .where('state', 'in', ['new', 'reading'])
      .where('created_at', '<', isoAfter(ctx.now(), -UNCLAIMED_FILES_KEPT))
      .execute();
    const old = ctx.db
      .selectFrom('sale_imports')
      .select('id')
      .where('created_at', '<', isoAfter(ctx.now(), -PROBLEMS_KEPT));
    await ctx.db
      .updateTable('sale_import_rows')
      .set({ problems: null })
      .where('import_id', 'in', old)
      .where('problems', 'is not', null)
      .execute();
  },
};
