// A private file is a row of `media`, so that backups and the sweep follow it. Its name is one that /media
// refuses, and its hash is one that no photo can have. Whoever calls these checks permission.
import type { Readable } from 'node:stream';
import type { Download } from '../../../lib/download.ts';
import { invalid, Refusal } from '../../../lib/errors.ts';
import { fold } from '../../../lib/text.ts';
import type { Upload } from '../../../lib/upload.ts';
import type { Context } from '../../../platform/context.ts';
import { unlessMissing } from '../../../platform/storage/storage.ts';
import { hashContent, newMediaId, removeFilesWithoutRows } from '../media.server.ts';
import { UnusableFile } from '../receiving/converted.ts';
import { checkKind, convertPrivate, type FileRules, type Kept } from './convert.server.ts';

export const PRIVATE_TYPES = { pdf: 'application/pdf', jpg: 'image/jpeg' };
const LONGEST_NAME = 80;

export const storedName = (format: Kept['format']): string => `${format}.private`;

/** A file that is in storage, whose row is written with the record that uses it. */
export interface StagedFile {
  /** The same for the same content. */
  hash: string;
  /** Gives its id in `media`. */
  save(tx: Context): Promise<string>;
}

export type PrivateFile = Download & { content: Readable };

async function stage(ctx: Context, file: Upload, rules: FileRules, id: string): Promise<StagedFile> {
  const kind = await checkKind(file, rules);
  const hash = `private ${await hashContent(file.path)}`;
  const used_at = ctx.now().toISOString();
  // Found and marked as used in one statement, so that the sweep cannot take it in between.
  const known = await ctx.db
    .updateTable('media')
    .set({ used_at })
    .where('hash', '=', hash)
    .returning('id')
    .executeTakeFirst();
  if (known) return { hash, save: () => Promise.resolve(known.id) };

  const { format, content, bytes } = await convertPrivate(ctx, file, kind);
  await ctx.storage.put(`${id}/${storedName(format)}`, content);
  const row = { id, hash, file: storedName(format), bytes, used_at };
  const save = async (tx: Context): Promise<string> => {
    const saved = await tx.db
      .insertInto('media')
      .values({ ...row, type: 'private', widths: '', width: 0, height: 0, colour: '' })
      .onConflict((conflict) => conflict.column('hash').doUpdateSet({ used_at }))
      .returning('id')
      .executeTakeFirstOrThrow();
    return saved.id;
  };
  return { hash, save };
}

/** Stores the file, then calls `save`, which saves it in its transaction. Without a row, it is removed again. */
export async function withPrivateFile<T>(
  ctx: Context,
  file: Upload,
  rules: FileRules,
  save: (staged: StagedFile) => Promise<T>,
): Promise<T> {
  const id = newMediaId();
  try {
    return await save(await stage(ctx, file, rules, id));
  } catch (error) {
    throw error instanceof UnusableFile
      ? invalid({ [rules.field]: `"${file.name}" ${error.message}` })
      : error;
  } finally {
    await removeFilesWithoutRows(ctx, [id]);
  }
}

/** `title` may be any text. The file's name is made from it. */
export async function openPrivateFile(ctx: Context, id: string, title: string): Promise<PrivateFile> {
  const { file } = await ctx.db
    .selectFrom('media')
    .select('file')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const content = await ctx.storage.open(`${id}/${file}`).catch(unlessMissing);
  if (!content) throw new Refusal('not_found', 'This file is missing from the site’s storage');
  const format = file === storedName('pdf') ? 'pdf' : 'jpg';
  const words = fold(title).match(/[a-z0-9]+/g) ?? ['paper'];
  const name = `${words.join('-').slice(0, LONGEST_NAME)}.${format}`;
  return { content, bytes: content.size, type: PRIVATE_TYPES[format], name };
}
