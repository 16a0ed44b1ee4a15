import { createHash, randomUUID } from 'node:crypto';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline as connect } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import type { Config } from '../config.ts';
import { saveStream } from '../save-stream.ts';
import { partialName } from './partial-files.ts';

export type Bytes = AsyncIterable<Buffer> | Iterable<Buffer>;

export interface Measure {
  bytes: number;
  sha256: string;
}

/** Passes content on, and fills in `result` when it ends. */
export async function* measured(content: Bytes, result: Measure): AsyncGenerator<Buffer> {
  const hash = createHash('sha256');
  let bytes = 0;
  for await (const chunk of content) {
    hash.update(chunk);
    bytes += chunk.length;
    yield chunk;
  }
  Object.assign(result, { bytes, sha256: hash.digest('hex') });
}

export async function measure(content: Bytes): Promise<Measure> {
  const hash = createHash('sha256');
  let bytes = 0;
  for await (const chunk of content) {
    hash.update(chunk);
    bytes += chunk.length;
  }
  return { bytes, sha256: hash.digest('hex') };
}

export async function saveMeasured(content: Bytes, path: string): Promise<Measure> {
  const result = { bytes: 0, sha256: '' };
  await saveStream(measured(content, result), path);
  return result;
}

/** Splits only at line feeds: `readline` also splits at U+2028, which JSON leaves in a text. */
export async function* jsonLines(gzipped: NodeJS.ReadableStream): AsyncGenerator {
  const text = connect(gzipped, createGunzip(), () => undefined).setEncoding('utf8');
  let rest = '';
  for await (const chunk of text as AsyncIterable<string>) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line);
  }
  if (rest) yield JSON.parse(rest);
}

/** Only its owner can read it, and it takes its name only once all of it is on the disk. */
export async function savePrivately(content: Bytes, path: string, signal?: AbortSignal): Promise<void> {
  const partial = partialName(path);
  const file = await open(partial, 'wx', 0o600);
  try {
    await pipeline(content, file.createWriteStream({ flush: true }), { signal });
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
  // Windows and some network disks cannot sync a folder.
  const folder = await open(dirname(path)).catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

/** A private folder for work in progress. One that a crash leaves is swept with the rest of `scratch`. */
export async function makeWorkFolder(config: Config): Promise<string> {
  const folder = join(config.dataDir, 'scratch', `backup-${randomUUID()}`);
  await mkdir(dirname(folder), { recursive: true });
  await mkdir(folder, { mode: 0o700 });
  return folder;
}

export async function withWorkFolder<T>(config: Config, work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await makeWorkFolder(config);
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
