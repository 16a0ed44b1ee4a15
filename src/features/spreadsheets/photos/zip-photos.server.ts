import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { requireStaff, type Actor, type Staff } from '../../../domain/actor.ts';
import { isRefusal } from '../../../lib/errors.ts';
import { formatNumber, plural } from '../../../lib/text.ts';
import { upload } from '../../../lib/upload.ts';
import type { Context } from '../../../platform/context.ts';
import { whyUnopened } from '../../../platform/unopened-file.ts';
import { getWatermark } from '../../content/content.server.ts';
import { getEditableListing, withEditableListing } from '../../listings/store/listings.server.ts';
import { applyFacts } from '../../listings/store/write.server.ts';
import { MAX_FILES, MAX_PHOTO_BYTES, MAX_VIDEO_BYTES, megabytes } from '../../media/limits.ts';
import { keepUploads } from '../../media/media.server.ts';
import { withPhotoZip, type PackedFile } from './zip-photos-archive.server.ts';
import { findOwners, inNaturalOrder } from './zip-photos-names.ts';

const MAX_PROBLEMS = 500;
const UNMATCHED = {
  none: 'matches no reference in the sheet',
  several: 'matches more than one reference in the sheet',
};
const TOO_LARGE = `is larger than the limit of ${megabytes(MAX_PHOTO_BYTES)} for a photo and ${megabytes(MAX_VIDEO_BYTES)} for a video`;
const NO_ROOM = `is past the limit of ${MAX_FILES} photos and videos for a property`;

const about = ({ name }: PackedFile, problem: string): string => `"${name}" ${problem}`;

/** Returns its media id. One file is on disk at a time, and a bad one costs only itself. */
async function store(ctx: Context, file: PackedFile, problems: string[]): Promise<string | undefined> {
  const path = join(ctx.scratchDir, randomUUID());
  try {
    const problem = file.bytes > MAX_VIDEO_BYTES ? TOO_LARGE : await file.unpackTo(path);
    if (problem) return void problems.push(about(file, problem));
    const unpacked = upload({ path, name: file.name, bytes: file.bytes });
    const options = { field: 'photos', watermark: await getWatermark(ctx) };
    return (await keepUploads(ctx, [unpacked], options))[0]?.id;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return void problems.push(error.message);
  } finally {
    await rm(path, { force: true });
  }
}

/** Adds the files after what the listing has, in one edit. Returns how many were new to it. */
async function attachTo(
  ctx: Context,
  staff: Staff,
  id: number,
  files: PackedFile[],
  problems: string[],
): Promise<number> {
  await getEditableListing(ctx, staff, id);
  const stored = new Map<string, PackedFile>();
  for (const file of files) {
    if (stored.size >= MAX_FILES) problems.push(about(file, NO_ROOM));
    else {
      const mediaId = await store(ctx, file, problems);
      if (mediaId) stored.set(mediaId, file);
    }
  }
  return withEditableListing(ctx, staff, id, async (tx, { media: saved }) => {
    const media = saved.map(({ id: media_id, caption = '' }) => ({ media_id, caption }));
    for (const [media_id, file] of stored) {
      if (saved.some((present) => present.id === media_id)) continue;
      if (media.length < MAX_FILES) media.push({ media_id, caption: '' });
      else problems.push(about(file, NO_ROOM));
    }
    if (media.length > saved.length) await applyFacts(tx, staff, id, {}, media);
    return media.length - saved.length;
  });
}

/** Throws a refusal if this is no ZIP that `attachZipPhotos` would read. It unpacks nothing. */
export async function checkPhotoZip(zipPath: string): Promise<void> {
  await withPhotoZip(zipPath, () => undefined).catch((error: unknown) => {
    throw whyUnopened(error, basename(zipPath), 'a ZIP of photos');
  });
}

/**
 * Gives listings the photos and videos that are named after their keys. What a listing already has
 * is not added again. Whatever is wrong with the archive or a file in it comes back in `problems`.
 */
export async function attachZipPhotos(
  ctx: Context,
  actor: Actor,
  zipPath: string,
  listingsByKey: Map<string, number>,
): Promise<{ attached: number; problems: string[] }> {
  const staff = requireStaff(actor);
  const problems: string[] = [];
  let attached = 0;
  const note = (error: unknown, subject = ''): number => {
    if (!isRefusal(error)) throw error;
    problems.push(subject + error.message);
    return 0;
  };

  await withPhotoZip(zipPath, async (files) => {
    if (files.length === 0) problems.push('The ZIP of photos holds no files');
    const names = files.sort((a, b) => inNaturalOrder(a.name, b.name)).map(({ name }) => name);
    const owners = findOwners(names, listingsByKey);
    const byListing = new Map<number, PackedFile[]>();
    for (const [index, file] of files.entries()) {
      const owner = owners[index] ?? 'none';
      if (typeof owner === 'string') problems.push(about(file, UNMATCHED[owner]));
      else if (!byListing.get(owner)?.push(file)) byListing.set(owner, [file]);
    }
    for (const [id, own] of byListing) {
      const others = own.length > 1 ? ` and ${plural(own.length - 1, 'other file')}` : '';
      attached += await attachTo(ctx, staff, id, own, problems).catch((error: unknown) =>
        note(error, `"${own[0]?.name}"${others} could not be added: `),
      );
    }
  }).catch(note);

  const unlisted = problems.splice(MAX_PROBLEMS).length;
  if (unlisted > 0) problems.push(`Problems with other files, not listed here: ${formatNumber(unlisted)}`);
  return { attached, problems };
}
