import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | null;

/** Spreadsheets skip leading blanks, and some take the full-width signs too. */
const FORMULA = /^[\t\r\n]|^[\s\p{Cc}\p{Cf}]*[=+\-@＝＋－＠]/u;

/**
 * CSV that Excel opens as UTF-8. Text that would run as a formula gains a leading apostrophe, and
 * all text is quoted. Numbers are left as they are.
 */
export function toCsv(rows: Cell[][]): string {
  return stringify(rows, {
    bom: true,
    record_delimiter: 'windows',
    quoted_string: true,
    cast: { string: (text) => (FORMULA.test(text) ? `'${text}` : text) },
  });
}
