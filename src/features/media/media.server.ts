import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { invalid } from '../../lib/errors.ts';
import type { Upload } from '../../lib/upload.ts';
import { measure } from '../../platform/backup/streams.ts';
import { transact, type Context } from '../../platform/context.ts';
import { digest } from '../../platform/secrets.ts';
import { MEDIA_COLUMNS, SHOWN_TYPES, toMedia, type Media } from './media.ts';
import { convertUpload } from './receiving/convert.server.ts';
import { UnusableFile, type Source } from './receiving/converted.ts';
import { kindOfFile, kindOrSizeProblem } from './receiving/file-kind.server.ts';
import type { MediaRow } from './tables.ts';
import { queueVideo } from './videos/video-job.server.ts';
import { readVideo } from './videos/video.server.ts';

/** Starts the id of media that is served only once it has been asked who may see it. Other media costs no query. */
export const GUARDED_START = '0ffe4ed000';

/** Twenty hexadecimal digits, which is how addresses and the sweep know a media folder. */
export function newMediaId(start = ''): string {
  return (start + randomBytes(10).toString('hex')).slice(0, 20);
}

/** Files that are in storage, whose rows are written with the record that uses them. */
export interface StagedMedia {
  /** One for each upload, in order. Their ids are final only after `save`. */
  rows: MediaRow[];
  save(tx: Context): Promise<void>;
}

/** `field` is the form field that a refusal belongs to. A logo, a portrait or a sample is `photosOnly`. */
export type UploadOptions =
  | { field: string; photosOnly: true; watermark?: never; isDrawing?: boolean; isGuarded?: never }
  | {
      field: string;
      photosOnly?: never;
      watermark: string | undefined;
      isDrawing?: never;
      isGuarded?: boolean;
    };

/** Earlier releases stored a video under the hash of its content, and kept its sound for certain only if AAC. */
async function hasWholeOlderCopy(ctx: Context, path: string, content: string): Promise<boolean> {
  const older = await ctx.db.selectFrom('media').select('id').where('hash', '=', content).executeTakeFirst();
  if (!older) return false;
  const { sound } = await readVideo(ctx, { path });
  return !sound || sound.codec === 'aac';
}

export async function hashContent(path: string): Promise<string> {
  return (await measure(createReadStream(path))).sha256;
}

/** The same photo under another watermark is other content, with an address of its own. */
async function hashSource(ctx: Context, { path, kind, watermark, isDrawing }: Source): Promise<string> {
  const content = await hashContent(path);
  const isNewVideo = kind.type === 'video' && !(await hasWholeOlderCopy(ctx, path, content));
  const variant = isNewVideo ? 'with sound' : isDrawing ? 'as a drawing' : watermark;
  return variant ? digest(`${content} ${variant}`) : content;
}

async function store(ctx: Context, file: Upload & Source, id: string, hash: string): Promise<MediaRow> {
  const scratchPath = join(ctx.scratchDir, id);
  try {
    const { files, ...facts } = await convertUpload(ctx, file, scratchPath);
    for (const { name, content } of files) await ctx.storage.put(`${id}/${name}`, content);
    return { ...facts, id, hash, bytes: file.bytes, used_at: ctx.now().toISOString() };
  } finally {
    await rm(scratchPath, { force: true });
  }
}

/**
 * Stores the uploads, then calls `save`, which saves them in its transaction. Content that is
 * already stored is reused. New files that end up without a row are removed again.
 */
export async function withUploads<T>(
  ctx: Context,
  uploads: Upload[],
  { field, photosOnly, watermark, isDrawing, isGuarded }: UploadOptions,
  save: (staged: StagedMedia) => Promise<T>,
): Promise<T> {
  const newIds: string[] = [];
  const byHash = new Map<string, Promise<MediaRow>>();
  const findOrStore = async (file: Upload & Source, hash: string): Promise<MediaRow> => {
    // Found and marked as used in one statement, so that the sweep cannot take it in between.
    const known = await ctx.db
      .updateTable('media')
      .set({ used_at: ctx.now().toISOString() })
      .where('hash', '=', hash)
      .returningAll()
      .executeTakeFirst();
    if (known) return known;
    const id = newMediaId(isGuarded ? GUARDED_START : '');
    newIds.push(id);
    return store(ctx, file, id, hash);
  };
  const stage = async (file: Upload): Promise<MediaRow | string> => {
    try {
      const kind = await kindOfFile(file.path);
      const problem = kindOrSizeProblem(kind, file.truncated ? Infinity : file.bytes, photosOnly);
      if (problem) throw new UnusableFile(problem);
      const source = { ...file, kind, isDrawing, watermark: kind.type === 'image' ? watermark : undefined };
      const hash = `${isGuarded ? 'guarded ' : ''}${await hashSource(ctx, source)}`;
      const pending = byHash.get(hash) ?? findOrStore(source, hash);
      byHash.set(hash, pending);
      return await pending;
    } catch (error) {
      if (error instanceof UnusableFile) return `"${file.name}" ${error.message}`;
      throw error;
    }
  };

  const outcomes = uploads.map(stage);
  try {
    const results = await Promise.all(outcomes);
    const problems = results.filter((result) => typeof result === 'string');
    if (problems.length > 0) throw invalid({ [field]: problems.join('; ') });
    const rows = results.filter((result) => typeof result !== 'string');
    return await save({ rows, save: (tx) => saveRows(tx, rows) });
  } finally {
    await Promise.allSettled(outcomes);
    await removeFilesWithoutRows(ctx, newIds);
  }
}

/** Where another request stored the same content meanwhile, its row takes the place of ours. */
async function saveRows(tx: Context, rows: MediaRow[]): Promise<void> {
  const used_at = tx.now().toISOString();
  // In one order everywhere, so that two requests cannot wait for each other.
  for (const [index, row] of [...rows.entries()].sort(([, a], [, b]) => a.hash.localeCompare(b.hash))) {
    const saved = await tx.db
      .insertInto('media')
      .values({ ...row, used_at })
      .onConflict((conflict) => conflict.column('hash').doUpdateSet({ used_at }))
      .returningAll()
      .executeTakeFirstOrThrow();
    rows[index] = saved;
    await queueVideo(tx, saved);
  }
}

/** Whether it has a row, of any type. */
export async function isStored(ctx: Context, id: string): Promise<boolean> {
  return !!(await ctx.db.selectFrom('media').select('id').where('id', '=', id).executeTakeFirst());
}

export async function removeFilesWithoutRows(ctx: Context, ids: string[]): Promise<void> {
  try {
    for (const id of ids) if (!(await isStored(ctx, id))) await ctx.storage.removeFolder(id);
  } catch (error) {
    ctx.log.warn({ err: error }, 'Could not remove the files of a failed save');
  }
}

/** Stores files that no record uses yet, such as those of a form still being filled in. */
export function keepUploads(ctx: Context, uploads: Upload[], options: UploadOptions): Promise<Media[]> {
  return withUploads(ctx, uploads, options, async (staged) => {
    await transact(ctx, (tx) => staged.save(tx));
    return staged.rows.map(toMedia);
  });
}

export async function findMedia(
  ctx: Context,
  ids: (string | null | undefined)[],
): Promise<Map<string, Media>> {
  const wanted = ids.filter((id) => typeof id === 'string');
  if (wanted.length === 0) return new Map();
  const rows = await ctx.db
    .selectFrom('media')
    .select(MEDIA_COLUMNS)
    .where('id', 'in', wanted)
    .where('type', 'in', SHOWN_TYPES)
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}
