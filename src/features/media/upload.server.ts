import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode, invalid, isRefusal, Refusal } from '../../lib/errors.ts';
import { parseInput, type Input } from '../../lib/fields.ts';
import { upload, type Upload } from '../../lib/upload.ts';
import type { Context } from '../../platform/context.ts';
import { requireStaff, type Actor } from '../accounts/actor.ts';
import { findMedia, keepUploads } from './media.server.ts';
import type { Media } from './media.ts';
import {
  findPending,
  NO_SUCH_UPLOAD,
  removePending,
  requireOwnUpload,
  unlessMissing,
  uploadsFolder,
} from './resumable.server.ts';
import { fileInput, resumedInput } from './schema.ts';

/** What became of a resumable upload. It outlives the bytes, for a client that never heard the answer. */
type Outcome = { mediaId: string } | { refusal: string };

async function keep(ctx: Context, file: Upload): Promise<Media> {
  const [media] = await keepUploads(ctx, [file], { field: 'file' });
  if (!media) throw new Error('An upload was stored without a record');
  return media;
}

/** Stores a complete upload, and writes down the outcome unless an overlapping call already has. */
async function settle(ctx: Context, id: string, outcomePath: string): Promise<void> {
  const pending = await findPending(ctx, id);
  if (!pending) return;
  const { path, name, size, received } = pending;
  if (received < size)
    throw new Refusal('conflict', `"${name}" is not complete: ${received} of ${size} bytes have arrived`);
  let outcome: Outcome;
  try {
    outcome = { mediaId: (await keep(ctx, upload({ path, name, bytes: size }))).id };
  } catch (error) {
    // An overlapping call has finished, and taken the bytes away.
    if (!(await findPending(ctx, id))) return;
    if (!isRefusal(error) || error.kind !== 'invalid') throw error;
    outcome = { refusal: error.message };
  }
  await writeFile(outcomePath, JSON.stringify(outcome), { flag: 'wx' }).catch((error: unknown) => {
    if (errorCode(error) !== 'EEXIST') throw error;
  });
  await removePending(ctx, id);
}

async function finishUpload(ctx: Context, id: string): Promise<Media> {
  const outcomePath = join(uploadsFolder(ctx), `${id}.outcome`);
  await settle(ctx, id, outcomePath);
  const text = await readFile(outcomePath, 'utf8').catch(unlessMissing);
  const outcome = text ? (JSON.parse(text) as Outcome) : undefined;
  if (outcome && 'refusal' in outcome) throw invalid({ file: outcome.refusal });
  const media = outcome && (await findMedia(ctx, [outcome.mediaId])).get(outcome.mediaId);
  if (!media) throw new Refusal('not_found', NO_SUCH_UPLOAD);
  return media;
}

/** One file, sent ahead of the form that will name it. The same content gives the same record. */
export async function uploadMedia(ctx: Context, actor: Actor, input: Input): Promise<Media> {
  requireStaff(actor);
  if (input.upload_id === undefined) return keep(ctx, parseInput(fileInput, input).file);
  if (input.file) throw invalid({ file: 'Send either a file or an upload_id' });
  const { upload_id } = parseInput(resumedInput, input);
  requireOwnUpload(actor, upload_id);
  return finishUpload(ctx, upload_id);
}
