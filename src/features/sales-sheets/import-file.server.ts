// An import from the command line, which reads the file where it is and waits for the end.
import { basename } from 'node:path';
import type { Staff } from '../../domain/actor.ts';
import type { Context } from '../../platform/context.ts';
import { finishQueued } from '../../platform/jobs/stepwise.ts';
import { findImporter } from '../spreadsheets/importing/importer.server.ts';
import { getSaleImport } from './imports.server.ts';
import { planImport } from './planning/plan.server.ts';
import { openBuyers } from './reading/open-buyers.server.ts';
import { MAX_BUYER_ROWS, type SaleImportOptions, type SaleImportReport } from './sale-import.ts';
import { planAndStart } from './start.server.ts';
import { addSalesJob } from './writing/add-sales.server.ts';
import { undoSalesJob } from './writing/undo.server.ts';

export interface BuyerFileOptions extends SaleImportOptions {
  dryRun?: boolean;
  /** The email of the account whose sales they become. */
  owner?: string;
}

/** Only an administrator brings money in, so the first one does it for an agent. */
async function findActing(ctx: Context, email?: string): Promise<Staff> {
  const owner = await findImporter(ctx, email === undefined ? undefined : { email });
  return owner.kind === 'admin' ? owner : { ...(await findImporter(ctx)), agentId: owner.agentId };
}

export async function importBuyerFile(
  ctx: Context,
  path: string,
  { dryRun, owner, ...chosen }: BuyerFileOptions = {},
): Promise<Pick<SaleImportReport, 'counts' | 'problems' | 'notes'>> {
  const options = { ...chosen, isCommand: true };
  const staff = await findActing(ctx, owner);
  const sheet = await openBuyers(path, basename(path), options.sheet);
  if (dryRun) {
    const { counts, rows, notes } = await planImport(ctx, staff, sheet, options);
    return { counts, notes, problems: rows.flatMap(({ problems }) => problems) };
  }

  // With no server running, nothing else would finish one that was interrupted.
  for (const job of [addSalesJob, undoSalesJob]) await finishQueued(ctx, job);
  const { id } = await ctx.db
    .insertInto('sale_imports')
    .values({ state: 'reading', file_name: basename(path), created_at: ctx.now().toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  try {
    await planAndStart(ctx, { id, staff }, sheet, options);
  } catch (error) {
    await ctx.db
      .deleteFrom('sale_imports')
      .where((eb) => eb.and({ id, state: 'reading' }))
      .execute();
    throw error;
  }
  await finishQueued(ctx, addSalesJob);
  const { counts, notes, problems } = await getSaleImport(ctx, staff, id, {
    page: 1,
    perPage: MAX_BUYER_ROWS,
  });
  return { counts, notes, problems: problems.sort((a, b) => a.row - b.row) };
}
