import { stat } from 'node:fs/promises';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { isRefusal, Refusal } from '../../../lib/errors.ts';
import { cleanText } from '../../../lib/fields.ts';
import { formatNumber } from '../../../lib/text.ts';
import { saveStream } from '../../../platform/save-stream.ts';
import { checkedContent } from '../../../platform/zip-entry.ts';
import { gigabytes, MAX_ZIP_BYTES, MAX_ZIP_ENTRIES, MAX_ZIP_UNPACKED_BYTES } from './zip-photos-limits.ts';
import { isClutter } from './zip-photos-names.ts';

export interface PackedFile {
  /** With its folders. Only for matching and messages, never a path on our disk. */
  name: string;
  bytes: number;
  /** Returns what is wrong with it, as a sentence that follows its name. */
  unpackTo(path: string): Promise<string | undefined>;
}

const isOurDisk = (error: unknown): boolean => error instanceof Error && 'syscall' in error;
const overLimit = (what: string): Refusal =>
  new Refusal('too_large', `The ZIP of photos can ${what}; split it, and import the sheet with each part`);

/** Decoded here, since yauzl would refuse the whole archive for one odd name. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  // macOS writes UTF-8 without saying so.
  const flags = generalPurposeBitFlag | (fileNameRaw.toString().includes('\uFFFD') ? 0 : 0x800);
  return cleanText(yauzl.getFileNameLowLevel(flags, fileNameRaw, extraFields, false)).slice(-500);
}

async function unpack(zip: ZipFile, entry: Entry, path: string): Promise<string | undefined> {
  if (entry.isEncrypted()) return 'is protected by a password; make the ZIP again without one';
  try {
    await saveStream(checkedContent(zip, entry), path);
    return undefined;
  } catch (error) {
    if (isOurDisk(error)) throw error;
    return 'is damaged, or packed in an unusual way; make the ZIP again';
  }
}

async function listFiles(zip: ZipFile): Promise<PackedFile[]> {
  if (zip.entryCount > MAX_ZIP_ENTRIES)
    throw overLimit(`hold at most ${formatNumber(MAX_ZIP_ENTRIES)} files`);
  const files: PackedFile[] = [];
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    if (name.endsWith('/') || isClutter(name)) continue;
    files.push({ name, bytes: entry.uncompressedSize, unpackTo: (path) => unpack(zip, entry, path) });
  }
  if (files.reduce((sum, { bytes }) => sum + bytes, 0) > MAX_ZIP_UNPACKED_BYTES) {
    throw overLimit(`unpack to at most ${gigabytes(MAX_ZIP_UNPACKED_BYTES)}`);
  }
  return files;
}

function refuseUnreadable(error: unknown): never {
  if (isRefusal(error) || isOurDisk(error)) throw error;
  throw new Refusal('invalid', 'The file of photos is not a ZIP, or it was cut short; make the ZIP again');
}

/** Refuses an archive that is unreadable or past a limit, before anything in it is unpacked. */
export async function withPhotoZip<T>(
  path: string,
  work: (files: PackedFile[]) => T | Promise<T>,
): Promise<T> {
  if ((await stat(path)).size > MAX_ZIP_BYTES) throw overLimit(`be at most ${gigabytes(MAX_ZIP_BYTES)}`);
  const zip = await yauzl
    .openPromise(path, { autoClose: false, decodeStrings: false })
    .catch(refuseUnreadable);
  try {
    return await work(await listFiles(zip).catch(refuseUnreadable));
  } finally {
    zip.close();
  }
}
