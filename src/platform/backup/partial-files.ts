// An archive is written under another name until it is whole. That name says which process is writing it.
import { hash, randomBytes } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { HOUR } from '../../lib/dates.ts';
import { errorCode } from '../../lib/errors.ts';

const PARTIAL = /\.ulo-([0-9a-f]{6})-(\d+)-[0-9a-f]{4}\.part$/;
/** As the first release named them. */
const UNSIGNED = /\.zip\.[0-9a-f]{8}\.part$/;

const thisMachine = (): string => hash('sha256', hostname()).slice(0, 6);

export function partialName(path: string): string {
  return `${path}.ulo-${thisMachine()}-${process.pid}-${randomBytes(2).toString('hex')}.part`;
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks.
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return errorCode(error) === 'ESRCH';
  }
}

/** Removes what killed backups left in a folder. Another machine's file must have lain still for an hour. */
export async function removeAbandoned(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const [, machine, pid] = PARTIAL.exec(name) ?? [];
    if (!machine && !UNSIGNED.test(name)) continue;
    const path = join(folder, name);
    try {
      const isStill = (await stat(path)).mtimeMs < Date.now() - HOUR;
      if (isStill || (machine === thisMachine() && hasEnded(Number(pid)))) await rm(path);
    } catch {
      // It is gone already, or is another user's.
    }
  }
}
