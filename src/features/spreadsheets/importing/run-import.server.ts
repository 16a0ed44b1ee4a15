import { setImmediate as letOthersRun, setTimeout as pause } from 'node:timers/promises';
import type { Staff } from '../../../domain/actor.ts';
import { Refusal } from '../../../lib/errors.ts';
import { lock, transact, type Context } from '../../../platform/context.ts';
import { insertMany } from '../../../platform/database/insert-many.ts';
import type { Sheet, SheetRow } from '../../../platform/sheets/sheet.ts';
import { withBreaks } from '../../../platform/with-breaks.ts';
import type { Survey } from '../columns/survey.server.ts';
import { noCounts, rowsIn, type ImportOptions } from '../import.ts';
import type { Counts } from '../report.ts';
import { addRows } from './add-rows.server.ts';
import { findHolders, isPlainNumber, toCode } from './own-codes.server.ts';
import type { Outcome } from './plan-row.ts';
import { rowSorter, type SortedRows } from './sort-rows.server.ts';
import { updateRows } from './update-rows.server.ts';

/** Rows in a transaction. An update takes several times as long as an insert. */
export interface BatchSizes {
  added: number;
  updated: number;
}

/** Other writers wait for one batch at most. */
export const IN_A_COMMAND: BatchSizes = { added: 500, updated: 50 };
/** Here every visitor waits for a batch too. */
export const IN_THE_SERVER: BatchSizes = { added: 50, updated: 10 };
const COUNTS = Object.keys(noCounts()) as (keyof Counts)[];

/** Batches of all imports and undos take turns, so that two of one file cannot both add a row. */
export function inTurn<T>(ctx: Context, work: (tx: Context) => Promise<T>): Promise<T> {
  return transact(ctx, async (tx) => {
    await lock(tx, 'imports');
    return work(tx);
  });
}

/** One batch ends after `written` rows, where an earlier run stopped. */
async function* batchesOf(sheet: Sheet, size: () => number, written: number): AsyncGenerator<SheetRow[]> {
  let batch: SheetRow[] = [];
  let count = 0;
  for await (const rows of sheet.rows()) {
    for (const row of rows) {
      count += 1;
      if (batch.push(row) < size() && count !== written) continue;
      yield batch;
      batch = [];
    }
  }
  if (batch.length > 0) yield batch;
}

/** Without an `id`, writes nothing. */
export async function settle(
  tx: Context,
  staff: Staff,
  id: number | null,
  rows: SortedRows,
): Promise<Outcome[]> {
  await addRows(tx, staff, id, rows);
  const updates = await updateRows(tx, staff, id, rows.named);
  return [...rows.settled, ...rows.fresh.map(({ outcome }) => outcome), ...updates].sort(
    (a, b) => a.row.number - b.row.number,
  );
}

export function tally(counts: Counts, outcomes: Outcome[]): Counts {
  const sum = { ...counts };
  for (const { result } of outcomes) sum[result] += 1;
  return sum;
}

/** Writes a batch with its report, unless an earlier run did. `start` and `end` count the rows before it and with it. */
async function writeBatch(
  tx: Context,
  staff: Staff,
  id: number,
  { start, end }: { start: number; end: number },
  rows: SortedRows,
): Promise<Outcome[]> {
  const { state, ...counts } = await tx.db
    .selectFrom('imports')
    .select(['state', ...COUNTS])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  if (state !== 'running') throw new Refusal('conflict', 'The import was stopped');
  if (rowsIn(counts) >= end) return settle(tx, staff, null, rows);
  if (rowsIn(counts) > start) throw new Error('Another run of this import has written part of the batch');

  const outcomes = await settle(tx, staff, id, rows);
  const problems = outcomes.flatMap(({ row, result, problems }) =>
    problems.map(({ level, field, message }, position) => ({
      ...{ import_id: id, row_number: row.number, position, level, field, message },
      cells: result === 'rejected' && position === 0 ? JSON.stringify(row.cells) : null,
    })),
  );
  await insertMany(tx, 'import_problems', problems);
  await tx.db
    .updateTable('imports')
    .set({ ...tally(counts, outcomes), updated_at: tx.now().toISOString() })
    .where('id', '=', id)
    .execute();
  return outcomes;
}

/** Whether its first rows name listings that are here. */
async function mayUpdate(ctx: Context, id: number | null, { sheet, read }: Survey): Promise<boolean> {
  const first = [];
  for await (const row of withBreaks(sheet.sample.slice(0, 20))) first.push(read(row));
  if (first.some(({ reference }) => reference)) return true;
  const codes = first
    .flatMap(({ photoKey }) => toCode(photoKey) ?? [])
    .filter((code) => !isPlainNumber(code));
  return (await findHolders(ctx, id, codes)).size > 0;
}

/**
 * Gives what became of each row, a batch at a time. Without an `id` it is a dry run. After a restart
 * it reads from the first row again, to know the duplicates, and writes from where it stopped.
 */
export async function* importRows(
  ctx: Context,
  staff: Staff,
  id: number | null,
  survey: Survey,
  options: ImportOptions,
  sizes: BatchSizes,
): AsyncGenerator<Outcome[]> {
  const sort = rowSorter(ctx, staff, survey, options);
  let isUpdating = await mayUpdate(ctx, id, survey);
  const size = (): number => (isUpdating ? sizes.updated : sizes.added);
  const counts = await ctx.db
    .selectFrom('imports')
    .select(COUNTS)
    .where('id', '=', id ?? 0)
    .executeTakeFirst();
  await letOthersRun();
  let start = 0;
  for await (const batch of batchesOf(survey.sheet, size, rowsIn(counts ?? noCounts()))) {
    const rows = await sort(batch);
    await letOthersRun();
    const outcomes =
      id === null
        ? await settle(ctx, staff, null, rows)
        : await inTurn(ctx, (tx) => writeBatch(tx, staff, id, { start, end: start + batch.length }, rows));
    yield outcomes;
    // Rows that update may begin further down the file.
    if (sizes === IN_THE_SERVER) isUpdating ||= outcomes.some(({ result }) => result === 'updated');
    start += batch.length;
    // SQLite's calls never yield, so this is when the server answers visitors.
    await pause(2);
  }
}
