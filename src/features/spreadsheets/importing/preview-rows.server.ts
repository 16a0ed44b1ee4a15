import type { Staff } from '../../../domain/actor.ts';
import type { Context } from '../../../platform/context.ts';
import type { Outline } from '../columns/survey.server.ts';
import type { ImportOptions, PreviewRow } from '../import.ts';
import type { RowReader } from '../rows/read-row.ts';
import { settle } from './run-import.server.ts';
import { rowSorter } from './sort-rows.server.ts';

const PREVIEW_ROWS = 10;

/** A dry run of the file's first rows, by the steps that import them. */
export async function previewRows(
  ctx: Context,
  staff: Staff,
  { sheet, read }: { sheet: Outline; read: RowReader },
  options: ImportOptions,
): Promise<PreviewRow[]> {
  const sorted = await rowSorter(ctx, staff, { sheet, read }, options)(sheet.sample.slice(0, PREVIEW_ROWS));
  const factsOf = new Map(sorted.fresh.map(({ outcome, facts }) => [outcome.row, facts]));
  return (await settle(ctx, staff, null, sorted)).map(({ row, result, problems, listing }) => ({
    number: row.number,
    result,
    facts: (result === 'created' && factsOf.get(row)) || null,
    reference: listing?.reference,
    problems,
  }));
}
