import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { json, text } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { z } from 'zod';
import { errorCode, isRefusal } from '../../lib/errors.ts';
import {
  damaged,
  FORMAT_VERSION,
  fromNewerRelease,
  MANIFEST,
  manifestSchema,
  MEDIA_INDEX,
  mediaEntry,
  mediaFile,
  tableEntry,
  type Manifest,
  type MediaFile,
} from './manifest.ts';
import { jsonLines, measure } from './streams.ts';
import { SEAL, SEAL_HASH_LENGTH } from './zip.ts';

export interface Archive {
  manifest: Manifest;
  open(entry: string): Readable;
  mediaFiles(): AsyncGenerator<MediaFile>;
}

type Span = [start: number, length: number];
const LARGEST_MANIFEST = 256 * 2 ** 20;

function readSpan(path: string, [start, length]: Span): Readable {
  return length === 0 ? Readable.from([]) : createReadStream(path, { start, end: start + length - 1 });
}

/** The seal also covers the bytes that belong to no entry. */
async function checkSeal(path: string): Promise<void> {
  const sealed = (await stat(path)).size - SEAL_HASH_LENGTH;
  const tail = await text(createReadStream(path, { start: Math.max(0, sealed - SEAL.length) }));
  if (sealed < SEAL.length || !tail.startsWith(SEAL)) throw damaged('its end is missing or changed');
  const { sha256 } = await measure(readSpan(path, [0, sealed]));
  if (tail !== SEAL + sha256) throw damaged('its checksum is wrong');
}

/** yauzl refuses a name that leads outside the archive. */
async function findEntries(path: string): Promise<Map<string, Span>> {
  const zip = await yauzl.openPromise(path, { autoClose: false, strictFileNames: true });
  try {
    const spans = new Map<string, Span>();
    for await (const entry of zip.eachEntry()) {
      if (spans.has(entry.fileName)) throw damaged(`${entry.fileName} is in it twice`);
      const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
      spans.set(entry.fileName, [fileDataStart, entry.compressedSize]);
    }
    return spans;
  } finally {
    zip.close();
  }
}

function parseManifest(value: unknown): Manifest {
  const version = z.object({ version: z.number() }).safeParse(value).data?.version ?? 0;
  if (version > FORMAT_VERSION) throw fromNewerRelease(`format ${version}`);
  const result = manifestSchema.safeParse(value);
  if (!result.success)
    throw damaged(`${MANIFEST} has a wrong ${result.error.issues[0]?.path.join('.') || 'form'}`);
  return result.data;
}

async function readChecked(path: string): Promise<Archive> {
  await checkSeal(path);
  const spans = await findEntries(path);
  const spanOf = (entry: string): Span => {
    const span = spans.get(entry);
    if (!span) throw damaged(`${entry} is missing`);
    return span;
  };
  const open = (entry: string): Readable => readSpan(path, spanOf(entry));
  if (spanOf(MANIFEST)[1] > LARGEST_MANIFEST) throw damaged(`${MANIFEST} is too large`);
  const manifest = parseManifest(await json(open(MANIFEST)));
  async function* mediaFiles(): AsyncGenerator<MediaFile> {
    for await (const line of jsonLines(open(MEDIA_INDEX))) {
      const { data } = mediaFile.safeParse(line);
      if (!data) throw damaged(`${MEDIA_INDEX} names a file that is not media`);
      yield data;
    }
  }

  const unlisted = new Set(spans.keys());
  unlisted.delete(MANIFEST);
  const check = async (entry: string, sha256: string): Promise<void> => {
    if ((await measure(open(entry))).sha256 !== sha256) throw damaged(`${entry} has changed`);
    unlisted.delete(entry);
  };
  for (const { name, sha256 } of manifest.tables) await check(tableEntry(name), sha256);
  await check(MEDIA_INDEX, manifest.media.sha256);
  for await (const { key, sha256 } of mediaFiles()) {
    if (manifest.media.kept === 'inside') await check(mediaEntry(key), sha256);
  }
  for (const entry of unlisted) throw damaged(`${entry} does not belong in it`);
  return { manifest, open, mediaFiles };
}

/** Reads every byte first, and refuses an archive that is not exactly as it was written. */
export function readArchive(path: string): Promise<Archive> {
  return readChecked(path).catch((error: unknown) => {
    const isSystemFault = /^E[A-Z]+$/.test(errorCode(error) ?? '');
    throw isRefusal(error) || isSystemFault ? error : damaged((error as Error).message);
  });
}
