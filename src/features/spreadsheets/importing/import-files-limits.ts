import { invalid } from '../../../lib/errors.ts';
import { SHEET_LIMITS } from '../../../platform/sheets/sheet-limits.ts';
import { megabytes } from '../../media/limits.ts';
import { gigabytes, MAX_ZIP_BYTES } from '../photos/zip-photos-limits.ts';

export const IMPORT_PATH = '/settings/import';

/** By the name of their field. */
export const IMPORT_FILES = {
  file: { noun: 'spreadsheet', bytes: SHEET_LIMITS.bytes, limit: megabytes(SHEET_LIMITS.bytes) },
  photos: { noun: 'ZIP of photos', bytes: MAX_ZIP_BYTES, limit: gigabytes(MAX_ZIP_BYTES) },
};
export type ImportField = keyof typeof IMPORT_FILES;

export function importFileProblem(field: ImportField, name: string, bytes: number): string | undefined {
  const { noun, limit, bytes: most } = IMPORT_FILES[field];
  if (bytes <= most) return undefined;
  return `"${name}" is larger than the limit of ${limit} for a ${noun}. Split it, and import each part.`;
}

export function checkImportSize(field: string, name: string, bytes: number): void {
  const known = field === 'photos' ? field : 'file';
  const problem = importFileProblem(known, name, bytes);
  if (problem) throw invalid({ [known]: problem });
}
