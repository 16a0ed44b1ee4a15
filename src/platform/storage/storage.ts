import { randomBytes } from 'node:crypto';
import type { Dirent } from 'node:fs';
import { copyFile, mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import { errorCode } from '../../lib/errors.ts';
import { saveStream } from '../save-stream.ts';

interface StoredFile {
  key: string;
  size: number;
  modified: Date;
}

/** Both ends are included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Must be read to its end or destroyed. `size` is the number of bytes that it gives. */
type OpenFile = Readable & { size: number };

/**
 * Files, in a folder or a bucket. A key is `<folder>/<name>` or `<name>`, is made by Ulo and never by
 * a user, and appears whole or not at all. Reading a missing one throws an error whose code is ENOENT.
 */
export interface Storage {
  put(key: string, content: Buffer | { path: string }): Promise<void>;
  read(key: string): Promise<Buffer>;
  open(key: string, range?: ByteRange): Promise<OpenFile>;
  stat(key: string): Promise<StoredFile | undefined>;
  /** A path for a program that needs one: the file itself, or a copy that is written to `spare`. */
  localPath(key: string, spare: string): Promise<string>;
  /** Every file, or those at any depth of one folder. */
  list(folder?: string): AsyncIterable<StoredFile>;
  /** The names of the files at the top, without a look into any folder. */
  files(): AsyncIterable<string>;
  /** The names of the folders at the top. */
  folders(): AsyncIterable<string>;
  /** When a file was last added to the folder, if there is such a folder. */
  lastChange(folder: string): Promise<Date | undefined>;
  /** Removing what is not there succeeds. */
  remove(key: string): Promise<void>;
  removeFolder(folder: string): Promise<void>;
}

export function unlessMissing(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT') throw error;
}

export async function namesOf(listing: AsyncIterable<string>): Promise<string[]> {
  const names = [];
  for await (const name of listing) names.push(name);
  return names;
}

export async function download(storage: Storage, key: string, path: string): Promise<string> {
  await saveStream(await storage.open(key), path);
  return path;
}

const PARTIAL = '.partial';

async function writeWhole(target: string, content: Buffer | { path: string }): Promise<void> {
  const partial = `${target}.${randomBytes(4).toString('hex')}${PARTIAL}`;
  await mkdir(dirname(target), { recursive: true });
  try {
    await (Buffer.isBuffer(content) ? writeFile(partial, content) : copyFile(content.path, partial));
    // The row that names this file is committed next, and must not outlive it in a power cut.
    const file = await open(partial, 'r+');
    await file.sync().finally(() => file.close());
    await rename(partial, target);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}

export function folderStorage(root: string): Storage {
  const entries = async (folder: string): Promise<Dirent[]> =>
    (await readdir(join(root, folder), { withFileTypes: true }).catch(unlessMissing)) ?? [];

  const storage: Storage = {
    put: (key, content) => writeWhole(join(root, key), content),
    read: (key) => readFile(join(root, key)),
    async open(key, range) {
      const file = await open(join(root, key));
      try {
        const { size } = await file.stat();
        const length = range ? Math.min(range.end + 1, size) - range.start : size;
        return Object.assign(file.createReadStream(range), { size: length });
      } catch (error) {
        await file.close();
        throw error;
      }
    },
    async stat(key) {
      const facts = await stat(join(root, key)).catch(unlessMissing);
      return facts?.isFile() ? { key, size: facts.size, modified: facts.mtime } : undefined;
    },
    localPath: (key) => stat(join(root, key)).then(() => join(root, key)),
    async *list(folder = '') {
      for (const entry of await entries(folder)) {
        const key = folder ? `${folder}/${entry.name}` : entry.name;
        if (entry.isDirectory()) yield* storage.list(key);
        else if (!key.endsWith(PARTIAL)) {
          const file = await storage.stat(key);
          if (file) yield file;
        }
      }
    },
    async *files() {
      for (const entry of await entries(''))
        if (!entry.isDirectory() && !entry.name.endsWith(PARTIAL)) yield entry.name;
    },
    async *folders() {
      for (const entry of await entries('')) if (entry.isDirectory()) yield entry.name;
    },
    lastChange: async (folder) => (await stat(join(root, folder)).catch(unlessMissing))?.mtime,
    remove: (key) => rm(join(root, key), { force: true }),
    removeFolder: (folder) => rm(join(root, folder), { recursive: true, force: true }),
  };
  return storage;
}
