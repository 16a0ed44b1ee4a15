import { rename, rm } from 'node:fs/promises';
import { errorCode, Refusal } from '../lib/errors.ts';
import { saveStream } from '../platform/save-stream.ts';
import { exportFormat, type Export, type ExportFormat } from '../platform/sheets/export-table.ts';

const WRITE_FAULTS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied, or another program has it open',
  EBUSY: 'another program has it open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'its name is too long',
};

/** An earlier file of that name is replaced only by a complete one. */
export async function saveExport(file: string, exported: Export): Promise<number> {
  const partial = `${file}.${process.pid}.part`;
  try {
    await saveStream(exported.content, partial);
    await rename(partial, file);
    return exported.rowCount();
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    const fault = WRITE_FAULTS[errorCode(error) ?? ''];
    throw fault ? new Refusal('invalid', `Cannot write ${file}: ${fault}.`) : error;
  }
}

export function formatOfName(file: string): ExportFormat {
  const format = exportFormat(file);
  if (!format) throw new Refusal('invalid', `The name "${file}" must end in .csv or .xlsx.`);
  return format;
}
