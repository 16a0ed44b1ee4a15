// A photo from someone with no account. It is a private file that nothing else shares, so it can go at once.
import { buffer } from 'node:stream/consumers';
import type { Download } from '../../../lib/download.ts';
import type { Upload } from '../../../lib/upload.ts';
import type { Context } from '../../../platform/context.ts';
import { LONGEST_SIDE, megabytes } from '../limits.ts';
import { newMediaId, removeFilesWithoutRows } from '../media.server.ts';
import { decodeApart } from '../photos/photo.server.ts';
import { fromPixels } from '../photos/pixels.server.ts';
import { sharp } from '../photos/sharp.server.ts';
import { PROBLEMS, UnusableFile } from '../receiving/converted.ts';
import { kindOfFile, kindOrSizeProblem, type FileKind } from '../receiving/file-kind.server.ts';
import { storedName, type PrivateFile } from './private-files.server.ts';

const THUMBNAIL_SIDE = 360;

/** Judges by content without decoding, and throws `UnusableFile`. */
export async function checkPhoto(file: Upload, maxBytes: number): Promise<FileKind> {
  const kind = await kindOfFile(file.path);
  const problem = kindOrSizeProblem(kind, Math.min(file.bytes, maxBytes), true);
  if (problem) throw new UnusableFile(problem);
  if (file.truncated || file.bytes > maxBytes)
    throw new UnusableFile(`is larger than the limit of ${megabytes(maxBytes)}`);
  return kind;
}

/** An upright JPEG with none of the original's metadata. The original is only ever opened by another process. */
export function cleanCopy(
  ctx: Context,
  { path }: Upload,
  kind: FileKind,
  maxPixels: number,
): Promise<Buffer> {
  const copy = async (): Promise<Buffer> => {
    const pixels = await decodeApart({ path, kind }, LONGEST_SIDE, maxPixels).catch((error: Error) => {
      if (error.message !== PROBLEMS.too_many_pixels) throw error;
      throw new UnusableFile(`is larger than the limit of ${maxPixels / 1e6} megapixels`);
    });
    return fromPixels(pixels).flatten({ background: '#fff' }).jpeg({ quality: 85 }).toBuffer();
  };
  return ctx.largeDecoding(() => ctx.decoding(copy));
}

/** Stores the JPEG, then calls `save`, which may write its row in a transaction. Without a row, it is removed again. */
export async function withStoredCopy<T>(
  ctx: Context,
  jpeg: Buffer,
  save: (insert: (tx: Context) => Promise<string>) => Promise<T>,
): Promise<T> {
  const [id, file] = [newMediaId(), storedName('jpg')];
  try {
    await ctx.storage.put(`${id}/${file}`, jpeg);
    return await save(async (tx) => {
      const row = { id, file, hash: `unshared ${id}`, bytes: jpeg.length, used_at: tx.now().toISOString() };
      await tx.db
        .insertInto('media')
        .values({ ...row, type: 'private', widths: '', width: 0, height: 0, colour: '' })
        .execute();
      return id;
    });
  } finally {
    await removeFilesWithoutRows(ctx, [id]);
  }
}

/** The row goes in the caller's transaction. Call `removeFilesWithoutRows` after it. */
export async function forgetCopy(tx: Context, id: string): Promise<void> {
  await tx.db.deleteFrom('media').where('id', '=', id).execute();
}

export async function thumbnailOf(ctx: Context, photo: PrivateFile): Promise<Download> {
  const whole = await buffer(photo.content);
  const content = await ctx.decoding(() =>
    sharp(whole).resize(THUMBNAIL_SIDE, THUMBNAIL_SIDE, { fit: 'inside' }).jpeg({ quality: 70 }).toBuffer(),
  );
  return { ...photo, content, bytes: content.length };
}
