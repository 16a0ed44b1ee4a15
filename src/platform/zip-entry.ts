import { crc32 } from 'node:zlib';
import type { Entry, ZipFile } from 'yauzl';

/** An entry's content. yauzl checks only its size, so a wrong checksum fails here, after the last piece. */
export async function* checkedContent(zip: ZipFile, entry: Entry): AsyncGenerator<Buffer> {
  let checksum = 0;
  for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== entry.crc32) throw new Error('The entry has a wrong checksum');
}
