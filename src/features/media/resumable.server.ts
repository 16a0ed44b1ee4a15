// Uploads that arrive in pieces. Each is `<id>` (its bytes) and `<id>.json`, as the tus store keeps them.
import { randomBytes } from 'node:crypto';
import { readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY, HOUR } from '../../lib/dates.ts';
import { errorCode, Refusal } from '../../lib/errors.ts';
import { cleanText } from '../../lib/fields.ts';
import type { Context } from '../../platform/context.ts';
import type { JobKind } from '../../platform/jobs.ts';
import { requireStaff, type Actor } from '../accounts/actor.ts';
import { MAX_FILES, MAX_VIDEO_BYTES, megabytes } from './limits.ts';

/** For one person, by declared size. */
const MAX_PENDING_BYTES = 8 * MAX_VIDEO_BYTES;
export const NO_SUCH_UPLOAD = 'There is no such upload, or it has expired; send the file again';

interface Pending {
  id: string;
  path: string;
  name: string;
  size: number;
  received: number;
  idleFor: number;
}

export function uploadsFolder(ctx: Context): string {
  return join(ctx.config.dataDir, 'uploads');
}

export function unlessMissing(error: unknown): undefined {
  if (errorCode(error) !== 'ENOENT') throw error;
}

function fileName(given: string | null | undefined): string {
  return cleanText(given || 'file').slice(0, 200);
}

/** An id starts with its creator's, and is a safe file name once it has passed this. */
export function requireOwnUpload(actor: Actor, id: string): void {
  const staff = requireStaff(actor);
  if (/^(\d+)-[0-9a-f]{32}$/.exec(id)?.[1] !== String(staff.id))
    throw new Refusal('not_found', NO_SUCH_UPLOAD);
}

export async function findPending(ctx: Context, id: string): Promise<Pending | undefined> {
  const path = join(uploadsFolder(ctx), id);
  const record = await readFile(`${path}.json`, 'utf8').catch(unlessMissing);
  const file = await stat(path).catch(unlessMissing);
  if (!record || !file) return undefined;
  const { size, metadata } = JSON.parse(record) as { size: number; metadata?: { filename?: string } };
  const idleFor = ctx.now().getTime() - file.mtimeMs;
  return { id, path, name: fileName(metadata?.filename), size, received: file.size, idleFor };
}

export async function removePending(ctx: Context, id: string): Promise<void> {
  for (const name of [id, `${id}.json`]) await rm(join(uploadsFolder(ctx), name), { force: true });
}

/** Makes room for an upload and gives its id. Calls must take turns, or they overrun the bound together. */
export async function reserveUpload(
  ctx: Context,
  actor: Actor,
  { size, filename }: { size: number; filename: string | null | undefined },
): Promise<string> {
  const staff = requireStaff(actor);
  const name = fileName(filename);
  if (size > MAX_VIDEO_BYTES) {
    const limit = megabytes(MAX_VIDEO_BYTES);
    throw new Refusal('too_large', `"${name}" is larger than the limit of ${limit} for a video`);
  }
  const folder = uploadsFolder(ctx);
  const ids = (await readdir(folder)).filter((id) => id.startsWith(`${staff.id}-`) && !id.includes('.'));
  const pending = (await Promise.all(ids.map((id) => findPending(ctx, id))))
    .filter((one) => one !== undefined)
    .sort((a, b) => a.idleFor - b.idleFor);
  while (
    pending.length >= MAX_FILES ||
    pending.reduce((sum, one) => sum + one.size, size) > MAX_PENDING_BYTES
  ) {
    // Abandoned uploads give way, so that they do not lock their owner out until they expire.
    const stalest = pending.pop();
    if (!stalest || stalest.idleFor < HOUR) {
      const limit = `${MAX_FILES} files or ${megabytes(MAX_PENDING_BYTES)}`;
      throw new Refusal(
        'too_large',
        `"${name}" must wait: your unfinished uploads are at the limit of ${limit}`,
      );
    }
    await removePending(ctx, stalest.id);
  }
  const id = `${staff.id}-${randomBytes(16).toString('hex')}`;
  await writeFile(join(folder, id), '');
  await writeFile(join(folder, `${id}.json`), JSON.stringify({ id, size }));
  return id;
}

/** Removes each upload a day after its last byte arrived. */
export const expireUploadsJob: JobKind = {
  name: 'expire-uploads',
  every: HOUR,
  async run(ctx): Promise<void> {
    const folder = uploadsFolder(ctx);
    const modified = async (name: string): Promise<number | undefined> =>
      (await stat(join(folder, name)).catch(unlessMissing))?.mtimeMs;
    for (const name of (await readdir(folder).catch(unlessMissing)) ?? []) {
      const last = (await modified(name.replace(/\.json$/, ''))) ?? (await modified(name));
      if (last && ctx.now().getTime() - last > DAY) await rm(join(folder, name), { force: true });
    }
  },
};
