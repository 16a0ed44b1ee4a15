import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Staff } from '../../../domain/actor.ts';
import type { Paging } from '../../../lib/paging.ts';
import type { Context } from '../../../platform/context.ts';
import { countRows } from '../../../platform/database/count-rows.ts';
import { csvLines, toCsv } from '../../../platform/sheets/write-csv.ts';
import { rowsIn, type ImportOptions, type ImportReport, type ImportSummary } from '../import.ts';
import type { Problem } from '../report.ts';
import type { ImportRow } from '../tables.ts';
import { countDrafts } from './publish.server.ts';

const PROBLEM_COLUMN = 'Import problem';
const ROWS_AT_ONCE = 500;

export function toSummary(row: ImportRow): ImportSummary {
  const { id, state, total, photos, error, removed, reverted, stayed } = row;
  const { created, updated, unchanged, duplicates, rejected } = row;
  const counts = { created, updated, unchanged, duplicates, rejected };
  return {
    ...{ id, state, total, photos, error, counts },
    fileName: row.file_name,
    photosName: row.photos_name,
    done: rowsIn(counts),
    undone: state === 'undone' ? { removed, reverted, stayed } : null,
    createdAt: row.created_at,
  };
}

export async function toReport(
  ctx: Context,
  staff: Staff,
  row: ImportRow,
  { page, perPage }: Paging,
): Promise<ImportReport> {
  const all = ctx.db.selectFrom('import_problems').where('import_id', '=', row.id);
  const count = await countRows(all);
  const problems: Problem[] = await all
    .select(['row_number as row', 'field', 'message', 'level'])
    .orderBy('row_number')
    .orderBy('position')
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  return {
    ...toSummary(row),
    drafts:
      row.state === 'running'
        ? { sound: 0, incomplete: 0, doubtful: 0 }
        : await countDrafts(ctx, staff, row.id),
    isPublishing: row.publishing_by !== null,
    unmarkedDoubts: row.unmarked_doubts ?? 0,
    isPartlyUndone: row.state !== 'undone' && row.removed + row.reverted > 0,
    options: JSON.parse(row.options) as ImportOptions,
    notes: JSON.parse(row.notes) as string[],
    problems,
    problemCount: count,
  };
}

/** With why each was rejected, as its last cell. */
async function rejectedAmong(
  ctx: Context,
  id: number,
  names: string[],
  from: number,
  to: number,
): Promise<string[][]> {
  const problems = await ctx.db
    .selectFrom('import_problems')
    .select(['row_number', 'level', 'field', 'message', 'cells'])
    .where('import_id', '=', id)
    .where((eb) => eb.between('row_number', from, to))
    .where((eb) => eb('level', '=', 'rejected').or('cells', 'is not', null))
    .orderBy('row_number')
    .orderBy('position')
    .execute();
  const byRow = new Map<number, typeof problems>();
  for (const problem of problems)
    byRow.set(problem.row_number, [...(byRow.get(problem.row_number) ?? []), problem]);
  return [...byRow].map(([number, own]) => {
    const cells = JSON.parse(own[0]?.cells ?? '[]') as string[];
    const reasons = own
      .filter(({ level }) => level === 'rejected')
      .map(({ field, message }) => `${field}: ${message}`);
    // Cells past the last column are the fault of some rows, and must not be lost.
    const extra = cells.slice(names.length);
    if (extra.length > 0) reasons.push(`cells left over: ${extra.join(' | ')}`);
    return [...names.map((_, index) => cells[index] ?? ''), `Row ${number}, ${reasons.join('; ')}`];
  });
}

export async function rejectedCsv(ctx: Context, { id, header }: ImportRow): Promise<string> {
  const names = JSON.parse(header) as string[];
  // A file of rejected rows that is rejected again gets its old problems replaced.
  const stale = names.indexOf(PROBLEM_COLUMN);
  const fresh = (cells: string[]): string[] => cells.filter((_, index) => index !== stale);
  const last = await ctx.db
    .selectFrom('import_problems')
    .select('row_number')
    .where('import_id', '=', id)
    .orderBy('row_number', 'desc')
    .limit(1)
    .executeTakeFirst();
  let text = toCsv([fresh([...names, PROBLEM_COLUMN])]);
  for (let from = 0; from <= (last?.row_number ?? 0); from += ROWS_AT_ONCE) {
    text += csvLines((await rejectedAmong(ctx, id, names, from, from + ROWS_AT_ONCE - 1)).map(fresh));
    await letOthersRun();
  }
  return text;
}
