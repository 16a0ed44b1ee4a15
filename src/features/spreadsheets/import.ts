import type { Status } from '../../domain/property-kinds.ts';
import type { Worksheets } from '../../platform/sheets/sheet.ts';
import type { ListingFacts } from '../listings/model/listing.ts';
import type { Mapping } from './columns/columns.ts';
import type { Counts, Problem } from './report.ts';

/** `new` awaits its options. What a `failed` one wrote before it stopped stays, and can be undone. */
export type ImportState = 'new' | 'running' | 'done' | 'failed' | 'undone';

export interface ImportOptions {
  /** The name of a worksheet. By default, the one that looks most like a list of properties. */
  sheet?: string;
  /** By default, it is guessed. */
  mapping?: Mapping;
  /** For rows that do not say. */
  status?: Status;
  publish?: boolean;
  keepDuplicates?: boolean;
}

export interface Undone {
  removed: number;
  reverted: number;
  /** Edited or given an inquiry since the import. */
  stayed: number;
}

export interface ImportSummary {
  id: number;
  state: ImportState;
  fileName: string;
  photosName: string | null;
  /** Rows so far, and in the file. `total` is 0 until they are counted. */
  done: number;
  total: number;
  counts: Counts;
  /** How many were attached from the ZIP. */
  photos: number;
  undone: Undone | null;
  /** Why it failed. */
  error: string | null;
  createdAt: string;
}

/** Of an import's listings, those that the reader may edit and that were never published. */
export interface Drafts {
  sound: number;
  /** Those of the sound that have no photo or no description. */
  incomplete: number;
  doubtful: number;
}

export interface ImportReport extends ImportSummary {
  drafts: Drafts;
  isPublishing: boolean;
  /** Doubtful rows of an import from before doubts were kept, whose drafts may not be marked. */
  unmarkedDoubts: number;
  /** An undo has taken some of it back, and not reached its end. */
  isPartlyUndone: boolean;
  options: ImportOptions;
  notes: string[];
  /** One page of them, in the order of the rows. */
  problems: Problem[];
  problemCount: number;
}

/** What would become of a row. */
export interface PreviewRow {
  number: number;
  result: keyof Counts;
  /** Only of one that would be created. */
  facts: ListingFacts | null;
  /** Of the listing that it already is. */
  reference: string | undefined;
  problems: Problem[];
}

export interface ImportPreview {
  fileName: string;
  photosName: string | null;
  worksheets: Worksheets | undefined;
  header: string[];
  mapping: Mapping;
  /** A few different cells of each column. */
  examples: string[][];
  rows: PreviewRow[];
  total: number;
  notes: string[];
  /** Too many rows do not say sale or rent for it to start without a `status`. */
  mustAskStatus: boolean;
}

export function noCounts(): Counts {
  return { created: 0, updated: 0, unchanged: 0, duplicates: 0, rejected: 0 };
}

export function rowsIn({ created, updated, unchanged, duplicates, rejected }: Counts): number {
  return created + updated + unchanged + duplicates + rejected;
}
