import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Staff } from '../../../domain/actor.ts';
import { DAY } from '../../../lib/dates.ts';
import type { Context } from '../../../platform/context.ts';
import type { Sheet, SheetRow } from '../../../platform/sheets/sheet.ts';
import { withBreaks } from '../../../platform/with-breaks.ts';
import { searchColumnMaker } from '../../listings/store/search-columns.ts';
import type { ImportOptions } from '../import.ts';
import { wordChecker } from '../rows/public-words.server.ts';
import type { RowReader, RowReading } from '../rows/read-row.ts';
import type { NewRows } from './add-rows.server.ts';
import { cellsKeyMaker, digest, factsKey } from './fingerprint.server.ts';
import { knownRows } from './known-rows.server.ts';
import { otherReadings } from './other-readings.ts';
import { anyLostCode, isPlainNumber, toCode } from './own-codes.server.ts';
import { planNew, rejection, type Outcome } from './plan-row.ts';
import type { NamedRow } from './update-rows.server.ts';

export interface SortedRows extends NewRows {
  /** Duplicates and rejections. */
  settled: Outcome[];
  named: NamedRow[];
}

/**
 * Gives the id of the listing that a row names. Another Ulo site may have issued the same reference:
 * its row then has another title, and a version or time that this listing never had.
 */
async function listingFinder(
  ctx: Context,
  references: string[],
): Promise<(read: RowReading) => number | undefined> {
  if (references.length === 0) return () => undefined;
  const rows = await ctx.db
    .selectFrom('listings')
    .select(['id', 'reference', 'title', 'version', 'updated_at'])
    .where('reference', 'in', references)
    .execute();
  const byReference = new Map(rows.map((row) => [row.reference, row]));
  return ({ reference = '', input, version = 0, updatedAt = '' }) => {
    const listing = byReference.get(reference);
    if (!listing || !input.title || input.title === listing.title || version < listing.version)
      return listing?.id;
    const apart = Math.abs(Date.parse(updatedAt) - Date.parse(listing.updated_at));
    return apart > DAY ? undefined : listing.id;
  };
}

/** Reads a file's batches, which must come in order. It needs no transaction, so that those stay short. */
export function rowSorter(
  ctx: Context,
  { agentId }: Staff,
  survey: { sheet: Pick<Sheet, 'header'>; read: RowReader },
  { publish, keepDuplicates }: ImportOptions,
): (rows: SheetRow[]) => Promise<SortedRows> {
  const searchColumns = searchColumnMaker();
  const checkWords = wordChecker();
  const seenCells = new Set<string>();
  const known = knownRows();
  const cellsKey = cellsKeyMaker(survey.sheet.header);
  const firstRowOf = new Map<number, number>();
  const firstRowOfCode = new Map<string, number>();
  let hasLostCodes: boolean | undefined;

  const isDuplicate = ({ cells }: SheetRow): boolean =>
    !keepDuplicates && seenCells.size === seenCells.add(digest(cells)).size;

  /** Only the first row that has a code keeps it. */
  const codeOf = ({ row, photoKey, problems }: Outcome): string | undefined => {
    const code = toCode(photoKey);
    if (!code) return undefined;
    const first = firstRowOfCode.get(code);
    if (first === undefined) firstRowOfCode.set(code, row.number);
    else if (!isPlainNumber(code))
      problems.push({
        row: row.number,
        field: 'own_id',
        message: `Row ${first} also has the code ${code}`,
        level: 'note',
      });
    return first === undefined ? code : undefined;
  };

  return async (rows) => {
    hasLostCodes ??= await anyLostCode(ctx);
    const sorted: SortedRows = {
      settled: [],
      fresh: [],
      named: [],
      searchColumns,
      known,
      firstRowOf,
      hasLostCodes,
    };
    const distinct = [];
    for await (const row of withBreaks(rows)) {
      if (row.fault) sorted.settled.push(rejection(row, 'row', row.fault));
      else if (isDuplicate(row)) sorted.settled.push({ row, result: 'duplicates', problems: [] });
      else distinct.push({ row, read: survey.read(row) });
    }
    await letOthersRun();
    const find = await listingFinder(
      ctx,
      distinct.flatMap(({ read }) => read.reference ?? []),
    );

    for await (const { row, read } of withBreaks(distinct)) {
      const id = find(read);
      if (id === undefined) {
        const { facts, problems } = planNew(row, read, { publish, agentId }, checkWords);
        const outcome: Outcome = {
          row,
          result: facts ? 'created' : 'rejected',
          problems,
          photoKey: read.photoKey,
        };
        if (facts && read.reference) {
          const message = `No such property is here as ${read.reference}, so it is added with a new reference`;
          problems.push({ row: row.number, field: 'reference', message, level: 'note' });
        }
        const keys = {
          cellsKey: cellsKey(row.cells),
          factsKey: facts ? factsKey(facts) : undefined,
          otherKeys: () => (facts ? otherReadings(facts, read.placeCells()).map(factsKey) : []),
        };
        // Another Ulo site's reference is dealt with above.
        const code = facts && !read.reference ? codeOf(outcome) : undefined;
        sorted.fresh.push({ facts, input: read.input, code, listedAt: read.listedAt, outcome, ...keys });
      } else if (firstRowOf.has(id)) {
        const message = `Row ${firstRowOf.get(id)} also has the reference ${read.reference}; clear it to add this row as a new property`;
        sorted.settled.push(rejection(row, 'reference', message));
      } else {
        firstRowOf.set(id, row.number);
        sorted.named.push({ row, read, id });
      }
    }
    return sorted;
  };
}
