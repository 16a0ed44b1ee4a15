import { copyFile, mkdir, open, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/** Media files. A key is `<folder>/<name>`, is made by Ulo and never by a user, and is written once. */
export interface Storage {
  /** The folder that is served under /media. */
  root: string;
  put(key: string, content: Buffer | { path: string }): Promise<void>;
  read(key: string): Promise<Buffer>;
  removeFolder(folder: string): Promise<void>;
}

export function folderStorage(root: string): Storage {
  return {
    root,
    async put(key, content) {
      const target = join(root, key);
      const partial = `${target}.partial`;
      await mkdir(dirname(target), { recursive: true });
      await (Buffer.isBuffer(content) ? writeFile(partial, content) : copyFile(content.path, partial));
      // The row that names this file is committed next, and must not outlive it in a power cut.
      const file = await open(partial, 'r+');
      await file.sync().finally(() => file.close());
      await rename(partial, target);
    },
    read: (key) => readFile(join(root, key)),
    removeFolder: (folder) => rm(join(root, folder), { recursive: true, force: true }),
  };
}
