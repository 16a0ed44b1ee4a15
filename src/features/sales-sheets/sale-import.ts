import type { Worksheets } from '../../platform/sheets/sheet.ts';
import type { Counts, Problem } from '../spreadsheets/report.ts';

export const SALE_IMPORT_PATH = '/settings/sales/import';
export const MAX_BUYER_ROWS = 20_000;

/** `new` awaits its options, and `reading` is having its rows stored. Neither has made a sale. */
export type SaleImportState = 'new' | 'reading' | 'running' | 'done' | 'undoing' | 'undone';

export interface SaleImportOptions {
  /** The name of a worksheet. */
  sheet?: string;
  /** The name, reference or id of the estate, for rows that do not say. */
  estate?: string;
  /** Adds the estate's present fees to a price that the sheet gives. */
  addFees?: boolean;
  /** Its refusals then name the command's options, and not the page's. */
  isCommand?: boolean;
}

/** A sale is never rewritten, so no row is `updated`. */
export type RowOutcome = Exclude<keyof Counts, 'updated'>;

export interface ColumnReading {
  heading: string;
  /** Null if it is not used. */
  takenAs: string | null;
  example: string;
}

/** A row as it was understood, in words. */
export interface RowReading {
  buyer: string;
  contact: string;
  plots: string;
  plan: string;
  total_kobo: number;
  paid_kobo: number;
  payments: number;
}

export interface PreviewRow {
  number: number;
  outcome: RowOutcome;
  reading: RowReading | null;
  problems: Problem[];
}

export interface SaleImportPreview {
  worksheets: Worksheets | undefined;
  estates: { id: number; name: string }[];
  /** Why nothing can be imported from it as it is. */
  fault: string | null;
  columns: ColumnReading[];
  notes: string[];
  counts: Counts;
  /** Of the sales that would be made. */
  sums: { total_kobo: number; paid_kobo: number };
  /** One page of them: rejected rows first, then those with a note, then the rest. */
  rows: PreviewRow[];
}

export interface SaleImportSummary {
  id: number;
  state: SaleImportState;
  fileName: string;
  createdAt: string;
}

export interface SaleImportReport extends SaleImportSummary {
  counts: Counts;
  /** Rows that have not become sales yet. */
  waiting: number;
  /** Sales that an undo has cancelled. */
  undone: number;
  /** Those that it left, since they had changed. */
  kept: { id: number; reference: string; buyer: string }[];
  notes: string[];
  /** Those of one page of the rows that have any, rejected rows first. */
  problems: Problem[];
  rowsWithProblems: number;
}
