import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmdirSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const BYTES = 32 * 2 ** 20;

/** A file system of its own in a temporary folder. Call `close` at the end. */
export function mountSmallDisk() {
  const folder = mkdtempSync(join(tmpdir(), 'ulo-disk-'));
  try {
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${BYTES}`, 'tmpfs', folder], { stdio: 'ignore' });
  } catch (error) {
    rmdirSync(folder);
    throw error;
  }
  const ballast = join(folder, 'ballast');
  return {
    folder,
    fill: () =>
      writeFile(ballast, Buffer.alloc(BYTES), { flag: 'a' }).catch((error) => {
        if (error.code !== 'ENOSPC') throw error;
      }),
    free: () => rm(ballast),
    close() {
      execFileSync('umount', ['--lazy', folder]);
      rmdirSync(folder);
    },
  };
}

/** Mounting needs Linux and root. */
export function canMount() {
  try {
    mountSmallDisk().close();
    return true;
  } catch {
    return false;
  }
}
