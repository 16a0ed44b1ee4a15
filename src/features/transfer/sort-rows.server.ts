import { DAY } from '../../lib/dates.ts';
import type { Context } from '../../platform/context.ts';
import type { Staff } from '../accounts/actor.ts';
import { searchColumnMaker, type SearchColumnMaker } from '../listings/search-columns.ts';
import type { NewRow } from './add-rows.server.ts';
import { digest, fingerprint } from './fingerprint.server.ts';
import type { ImportOptions } from './import.ts';
import { planNew, rejection, type Outcome } from './plan-row.ts';
import type { RowReading } from './read-row.ts';
import type { SheetRow } from './sheet.ts';
import type { Survey } from './survey.server.ts';
import type { NamedRow } from './update-rows.server.ts';

export interface SortedRows {
  /** Duplicates and rejections. */
  settled: Outcome[];
  fresh: NewRow[];
  named: NamedRow[];
  /** One for the whole file, so that a title or place is read once and not once a batch. */
  searchColumns: SearchColumnMaker;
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
  survey: Survey,
  { publish, keepDuplicates }: ImportOptions,
): (rows: SheetRow[]) => Promise<SortedRows> {
  const searchColumns = searchColumnMaker();
  const seenCells = new Set<string>();
  const alike = new Map<string, number>();
  const firstRowOf = new Map<number, number>();

  const isDuplicate = ({ cells }: SheetRow): boolean =>
    !keepDuplicates && seenCells.size === seenCells.add(digest(cells)).size;

  return async (rows) => {
    const sorted: SortedRows = { settled: [], fresh: [], named: [], searchColumns };
    const distinct = [];
    for (const row of rows) {
      if (row.fault) sorted.settled.push(rejection(row, 'row', row.fault));
      else if (isDuplicate(row)) sorted.settled.push({ row, result: 'duplicates', problems: [] });
      else distinct.push({ row, read: survey.read(row) });
    }
    const find = await listingFinder(
      ctx,
      distinct.flatMap(({ read }) => read.reference ?? []),
    );

    for (const { row, read } of distinct) {
      const id = find(read);
      if (id === undefined) {
        const { facts, problems } = planNew(row, read, { publish, agentId });
        const outcome: Outcome = {
          row,
          result: facts ? 'created' : 'rejected',
          problems,
          photoKey: read.photoKey,
        };
        if (!facts) {
          sorted.settled.push(outcome);
          continue;
        }
        if (read.reference) {
          const message = `No such property is here as ${read.reference}, so it is added with a new reference`;
          problems.push({ row: row.number, field: 'reference', message, level: 'note' });
        }
        const print = fingerprint(facts);
        const place = (alike.get(print) ?? 0) + 1;
        alike.set(print, place);
        sorted.fresh.push({ facts, listedAt: read.listedAt, fingerprint: `${print} ${place}`, outcome });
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
