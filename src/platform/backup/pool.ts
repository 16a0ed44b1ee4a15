import { mkdir, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isRefusal } from '../../lib/errors.ts';
import type { Dump } from './dump.ts';
import { MEDIA_KEY, mediaIdOfKey, type Manifest, type MediaFile } from './manifest.ts';
import { eachMediaFile, type MediaSource } from './media-files.ts';
import { expired, readName } from './names.ts';
import { archiveIn, backupsIn, linkInto, saveArchive, type Place } from './place.ts';
import { measure, saveMeasured } from './streams.ts';
import { archiveOf, WITHOUT_MEDIA, type ArchiveMedia } from './write-archive.ts';

export interface Pooling {
  source: MediaSource;
  /** The media folder, if the pool may share its files instead of copying them. */
  linkFrom?: string | undefined;
  signal?: AbortSignal;
}

/** The files of the last backup that the pool still holds at their full size. */
async function alreadyPooled(place: Place, workFolder: string): Promise<Map<string, MediaFile>> {
  const listed = new Map<string, MediaFile>();
  for (const { name } of await backupsIn(place)) {
    const archive = await archiveIn(place, name, workFolder).catch((error: unknown) => {
      if (!isRefusal(error)) throw error;
    });
    if (archive?.manifest.media.kept !== 'pool') continue;
    for await (const file of archive.mediaFiles()) listed.set(file.key, file);
    break;
  }
  const present = new Map<string, MediaFile>();
  for await (const { key, size } of place.pool.list()) {
    const file = listed.get(key);
    if (file?.bytes === size) present.set(file.key, file);
  }
  return present;
}

async function pooled(
  place: Place,
  dump: Dump,
  { source, linkFrom, signal }: Pooling,
): Promise<ArchiveMedia> {
  const known = await alreadyPooled(place, dump.folder);
  const take = async (key: string, bytes: number): Promise<MediaFile> => {
    signal?.throwIfAborted();
    const file = known.get(key);
    if (file?.bytes === bytes) return file;
    if (linkFrom && (await linkInto(place, key, join(linkFrom, key))))
      return { key, ...(await measure(await place.pool.open(key))) };
    const path = join(dump.folder, 'file');
    const facts = await saveMeasured(await source.storage.open(key), path);
    await place.pool.put(key, { path });
    // This renews the work folder's time, which keeps the sweep off it during a first upload of days.
    await rm(path);
    return { key, ...facts };
  };
  return { kept: 'pool', files: (losses) => eachMediaFile(dump, source, losses, take) };
}

/** The archive is written last, so one that exists has all its files. Without `pooling` it has only rows. */
export async function storeBackup(
  place: Place,
  name: string,
  dump: Dump,
  pooling?: Pooling,
): Promise<Manifest> {
  if (place.folder) await mkdir(place.folder, { recursive: true, mode: 0o700 });
  const { content, manifest } = archiveOf(dump, pooling ? await pooled(place, dump, pooling) : WITHOUT_MEDIA);
  await saveArchive(place, name, content, dump.folder);
  return manifest;
}

/** Deletes the expired backups of the kind and series that `latest` has. */
export async function rotate(place: Place, latest: string, days: number): Promise<void> {
  const own = readName(latest);
  const series = (await backupsIn(place)).filter(
    ({ kind, series }) => kind === own?.kind && series === own.series,
  );
  for (const { name } of expired(series, days)) if (name !== latest) await place.archives.remove(name);
  if (!place.folder) return;
  // What a crash left half written.
  for (const name of await readdir(place.folder)) {
    if (name.startsWith(`${own?.kind}-`) && name.endsWith('.part'))
      await rm(join(place.folder, name), { force: true });
  }
}

/** Deletes the media that no backup names. While one of them cannot be read, it deletes nothing. */
export async function tidyPool(place: Place, workFolder: string): Promise<void> {
  const needed = new Set<string>();
  for (const { name } of await backupsIn(place)) {
    const archive = await archiveIn(place, name, workFolder);
    for await (const { key } of archive.mediaFiles()) needed.add(mediaIdOfKey(key));
  }
  const unneeded = new Set<string>();
  for await (const { key } of place.pool.list()) {
    if (MEDIA_KEY.test(key) && !needed.has(mediaIdOfKey(key))) unneeded.add(mediaIdOfKey(key));
  }
  for (const id of unneeded) await place.pool.removeFolder(id);
}
