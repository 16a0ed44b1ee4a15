import { open } from 'node:fs/promises';
import type { Refusal } from '../../lib/errors.ts';
import { whyUnopened } from '../unopened-file.ts';
import { encodingOf } from './decode-text.ts';
import { readCsv } from './read-csv.ts';
import { readXlsx } from './read-xlsx.ts';
import { MEGABYTE, notASpreadsheet, SAVE_AS, SHEET_LIMITS, tooLarge, unreadable } from './sheet-limits.ts';
import { readTable, type CountedSheet, type Grid } from './table.ts';

const HEAD_BYTES = 64 * 1024;

async function readHead(path: string, name: string): Promise<Buffer> {
  try {
    const file = await open(path);
    try {
      if ((await file.stat()).size > SHEET_LIMITS.bytes)
        throw tooLarge(`"${name}" is larger than ${SHEET_LIMITS.bytes / MEGABYTE} MB`);
      const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
      return buffer.subarray(0, bytesRead);
    } finally {
      await file.close();
    }
  } catch (error) {
    throw whyUnopened(error, name, 'a CSV or .xlsx file');
  }
}

/** Excel keeps both its old format and an encrypted workbook in this container. */
function refuseCompoundFile(head: Buffer, name: string): Refusal {
  const locked =
    head.includes('EncryptionInfo', 0, 'utf16le') || head.includes('EncryptedPackage', 0, 'utf16le');
  if (locked) return unreadable(`"${name}" is protected by a password. Remove it in Excel and save again.`);
  return unreadable(
    `"${name}" is in the old .xls format, or is protected by a password. Open it in Excel and ${SAVE_AS}, without a password.`,
  );
}

async function readGrid(path: string, name: string, worksheet?: string): Promise<Grid> {
  const head = await readHead(path, name);
  const signature = head.toString('latin1', 0, 4);
  if (signature === '\xd0\xcf\x11\xe0') throw refuseCompoundFile(head, name);
  if (signature === 'PK\x03\x04' || signature === 'PK\x05\x06') return readXlsx(path, name, worksheet);
  if (signature === '%PDF')
    throw unreadable(`"${name}" is a PDF. Open the spreadsheet that it was made from and ${SAVE_AS}.`);
  const encoding = await encodingOf(path);
  if (encoding && worksheet !== undefined)
    throw unreadable(`"${name}" is a CSV file, which has no worksheets to choose from.`);
  if (encoding) return readCsv(path, encoding);
  const { fileTypeFromBuffer } = await import('file-type');
  const kind = await fileTypeFromBuffer(head).catch(() => undefined);
  if (!kind) throw notASpreadsheet();
  throw unreadable(`"${name}" is a .${kind.ext} file, not a spreadsheet. Choose a CSV or .xlsx file.`);
}

/** Opens a CSV or XLSX file, judged by its content. `name` is what messages call it. `worksheet` overrules our choice of one. */
export async function openSheet(path: string, name: string, worksheet?: string): Promise<CountedSheet> {
  return readTable(await readGrid(path, name, worksheet), name);
}
