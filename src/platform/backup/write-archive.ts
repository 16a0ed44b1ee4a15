import { createReadStream } from 'node:fs';
import { appendFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { createGzip } from 'node:zlib';
import { dumpFile, type Dump } from './dump.ts';
import {
  FORMAT_VERSION,
  MANIFEST,
  MEDIA_INDEX,
  mediaEntry,
  tableEntry,
  type Manifest,
  type MediaFile,
} from './manifest.ts';
import { eachMediaFile, type Losses, type MediaSource } from './media-files.ts';
import { measured, type Bytes } from './streams.ts';
import { sealedZip, type ZipEntry } from './zip.ts';

/** A file that goes into the archive, or the facts of one that is in the pool. */
type Packed = { key: string; content: Bytes } | MediaFile;

export interface ArchiveMedia {
  kept: Manifest['media']['kept'];
  files(losses: Losses): AsyncIterable<Packed> | Iterable<Packed>;
}

export const WITHOUT_MEDIA: ArchiveMedia = { kept: 'none', files: () => [] };

export function mediaInside(dump: Dump, source: MediaSource): ArchiveMedia {
  const take = async (key: string): Promise<Packed> => ({ key, content: await source.storage.open(key) });
  return { kept: 'inside', files: (losses) => eachMediaFile(dump, source, losses, take) };
}

const INDEXED_AT_ONCE = 1000;

/** `manifest` is complete once all of `content` is read. Nothing is held in memory for each file. */
export function archiveOf(
  dump: Dump,
  media: ArchiveMedia,
): { content: AsyncGenerator<Buffer>; manifest: Manifest } {
  const { folder, createdAt, migrations, tables } = dump;
  const manifest: Manifest = {
    format: 'ulo-backup',
    version: FORMAT_VERSION,
    createdAt,
    migrations,
    tables,
    media: { kept: media.kept, files: 0, bytes: 0, sha256: '', swept: [], missing: [] },
  };

  async function* entries(): AsyncGenerator<ZipEntry> {
    for (const { name } of tables)
      yield { name: tableEntry(name), content: createReadStream(dumpFile(folder, name)) };

    const [indexPath, lines] = [join(folder, 'index'), [] as string[]];
    await writeFile(indexPath, '');
    for await (const file of media.files(manifest.media)) {
      const facts = 'content' in file ? { key: file.key, bytes: 0, sha256: '' } : file;
      if ('content' in file) yield { name: mediaEntry(file.key), content: measured(file.content, facts) };
      manifest.media.files += 1;
      manifest.media.bytes += facts.bytes;
      if (lines.push(`${JSON.stringify(facts)}\n`) === INDEXED_AT_ONCE)
        await appendFile(indexPath, lines.splice(0).join(''));
    }
    await appendFile(indexPath, lines.join(''));

    const index = { bytes: 0, sha256: '' };
    const gzipped = pipeline(createReadStream(indexPath), createGzip(), () => undefined);
    yield { name: MEDIA_INDEX, content: measured(gzipped, index) };
    manifest.media.sha256 = index.sha256;
    yield { name: MANIFEST, content: [Buffer.from(JSON.stringify(manifest, null, 1))] };
  }
  return { manifest, content: sealedZip(entries(), new Date(createdAt), join(folder, 'directory')) };
}
