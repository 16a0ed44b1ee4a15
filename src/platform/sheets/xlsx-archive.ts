import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { isRefusal } from '../../lib/errors.ts';
import { faultKind } from '../../lib/faults.ts';
import { checkedContent } from '../zip-entry.ts';
import { damaged, tooLarge, unreadable } from './sheet-limits.ts';

const MOST_PARTS = 50_000;

export interface Archive {
  /** Undefined for a part that is absent. yauzl stops a part that unpacks to more than this. */
  size(part: string): number | undefined;
  names: string[];
  text(part: string): AsyncIterable<string>;
}

/** A failing disk is not the file's fault. */
function refuseDamaged(error: unknown): never {
  throw isRefusal(error) || faultKind(error) ? error : damaged();
}

const openZip = (path: string): Promise<ZipFile> =>
  yauzl.openPromise(path, { autoClose: false }).catch(refuseDamaged);

async function listEntries(zip: ZipFile): Promise<Map<string, Entry>> {
  if (zip.entryCount > MOST_PARTS) throw tooLarge('The file holds too many pictures or parts');
  const entries = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) entries.set(entry.fileName.toLowerCase(), entry);
  return entries;
}

async function* entryText(path: string, entry: Entry | undefined): AsyncGenerator<string> {
  if (!entry) throw damaged();
  if (entry.isEncrypted()) throw unreadable('The file is protected by a password. Remove it and save again.');
  const zip = await openZip(path);
  try {
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    for await (const chunk of checkedContent(zip, entry)) {
      // XML is UTF-8 unless it starts with the byte order mark of UTF-16.
      decoder ??= new TextDecoder(chunk[0] === 0xff ? 'utf-16le' : chunk[0] === 0xfe ? 'utf-16be' : 'utf-8');
      yield decoder.decode(chunk, { stream: true });
    }
  } catch (error) {
    refuseDamaged(error);
  } finally {
    zip.close();
  }
}

/** The file is open only while a part is being read, so there is nothing to close. */
export async function openArchive(path: string): Promise<Archive> {
  const zip = await openZip(path);
  const entries = await listEntries(zip)
    .catch(refuseDamaged)
    .finally(() => zip.close());
  return {
    names: [...entries.keys()],
    size: (part) => entries.get(part.toLowerCase())?.uncompressedSize,
    text: (part) => entryText(path, entries.get(part.toLowerCase())),
  };
}
