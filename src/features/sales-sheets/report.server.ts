import { sql } from 'kysely';
import type { Paging } from '../../lib/paging.ts';
import type { Context } from '../../platform/context.ts';
import { countRows } from '../../platform/database/count-rows.ts';
import type { Problem } from '../spreadsheets/report.ts';
import type { SaleImportReport, SaleImportSummary } from './sale-import.ts';
import type { ImportedRow, SaleImport } from './tables.ts';

export function toSummary({ id, state, file_name, created_at }: SaleImport): SaleImportSummary {
  return { id, state, fileName: file_name, createdAt: created_at };
}

export async function toReport(
  ctx: Context,
  own: SaleImport,
  { page, perPage }: Paging,
): Promise<SaleImportReport> {
  const rows = ctx.db.selectFrom('sale_import_rows').where('import_id', '=', own.id);
  const tallies = await rows
    .select(['outcome', (eb) => eb.fn.countAll<number>().as('count')])
    .groupBy('outcome')
    .execute();
  const count = (wanted: ImportedRow['outcome']): number =>
    tallies.find(({ outcome }) => outcome === wanted)?.count ?? 0;
  const troubled = rows.where('problems', 'is not', null);
  const shown = await troubled
    .select('problems')
    .orderBy(sql`case outcome when 'rejected' then 0 else 1 end`)
    .orderBy('row_number')
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  return {
    ...toSummary(own),
    counts: {
      created: count('created') + count('undone') + count('kept'),
      updated: 0,
      unchanged: count('unchanged'),
      duplicates: count('duplicates'),
      rejected: count('rejected'),
    },
    waiting: count('waiting'),
    undone: count('undone'),
    kept: await rows
      .innerJoin('sales', 'sales.id', 'sale_id')
      .innerJoin('buyers', 'buyers.id', 'buyer_id')
      .select(['sales.id', 'reference', 'name as buyer'])
      .where('outcome', '=', 'kept')
      .orderBy('row_number')
      .execute(),
    notes: JSON.parse(own.notes) as string[],
    problems: shown.flatMap(({ problems }) => JSON.parse(problems ?? '[]') as Problem[]),
    rowsWithProblems: await countRows(troubled),
  };
}
