import { invalid } from '../../lib/errors.ts';
import { guessMapping } from './guess-mapping.ts';
import type { ImportOptions } from './import.ts';
import type { Mapping } from './columns.ts';
import { openSheet } from './open-sheet.server.ts';
import { rowReader, type RowReader } from './read-row.ts';
import type { Sheet, SheetRow } from './sheet.ts';
import type { CountedSheet } from './table.server.ts';

const MOST_TRIED = 500;
/** Up to this share of rows may fail to say sale or rent. They are then rejected one by one. */
const FEW = 0.1;

export interface Survey {
  sheet: Sheet;
  mapping: Mapping;
  read: RowReader;
  notes: string[];
  total: number;
  mustAskStatus: boolean;
}

/** Scatters row numbers evenly over 0 to 1, so that no pattern in a file lines up with the rows that are tried. */
function scatter({ number }: SheetRow): number {
  return (number * Math.SQRT2) % 1;
}

async function manyLackStatus(sheet: CountedSheet, read: RowReader): Promise<boolean> {
  const share = MOST_TRIED / sheet.rowCount;
  let [tried, silent] = [0, 0];
  for await (const rows of sheet.rows()) {
    const some = rows.filter((row) => scatter(row) < share);
    tried += some.length;
    silent += some.filter((row) => read(row).needsStatus).length;
  }
  return silent > tried * FEW;
}

/** Goes through the whole file, so that any refusal or question comes before anything is written. */
export async function surveyFile(path: string, name: string, options: ImportOptions): Promise<Survey> {
  const sheet = await openSheet(path, name);
  const { header, sample } = sheet;
  const mapping = options.mapping ?? guessMapping(header, sample);
  if (mapping.length !== header.length) {
    throw invalid({ mapping: `The file has ${header.length} columns, but ${mapping.length} were described` });
  }
  const read = rowReader({ header, mapping, sample, status: options.status });

  const mustAskStatus = !options.status && (await manyLackStatus(sheet, read));
  return {
    sheet,
    mapping,
    read,
    mustAskStatus,
    total: sheet.rowCount,
    notes: [...sheet.notes, ...read.notes],
  };
}
