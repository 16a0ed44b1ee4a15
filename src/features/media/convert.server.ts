import { fileTypeFromFile } from 'file-type';
import type { Upload } from '../../lib/upload.ts';
import type { Context } from '../../platform/context.ts';
import { UnusableFile, type Converted } from './converted.ts';
import { MAX_PHOTO_BYTES, MAX_VIDEO_BYTES, megabytes } from './limits.ts';
import { convertPhoto } from './photo.server.ts';
import { convertVideo } from './video.server.ts';

const PHOTO_KINDS = ['jpg', 'png', 'apng', 'webp', 'avif'];
const VIDEO_KINDS = ['mp4', 'm4v', 'mov', '3gp', 'webm'];

/** Judges a file by its content, never by its name. A video's copy is written to `scratchPath`. */
export async function convertUpload(ctx: Context, file: Upload, scratchPath: string): Promise<Converted> {
  if (file.bytes === 0) throw new UnusableFile('is empty');
  const kind = (await fileTypeFromFile(file.path).catch(() => undefined))?.ext ?? '';

  if (PHOTO_KINDS.includes(kind)) {
    if (file.truncated || file.bytes > MAX_PHOTO_BYTES) {
      throw new UnusableFile(`is larger than the limit of ${megabytes(MAX_PHOTO_BYTES)} for a photo`);
    }
    return ctx.decoding(() => convertPhoto(file.path));
  }
  if (VIDEO_KINDS.includes(kind)) {
    if (file.truncated || file.bytes > MAX_VIDEO_BYTES) {
      throw new UnusableFile(`is larger than the limit of ${megabytes(MAX_VIDEO_BYTES)} for a video`);
    }
    return ctx.decoding(() => convertVideo(file.path, scratchPath, kind === 'webm' ? 'webm' : 'mp4'));
  }
  throw new UnusableFile('is not a photo (JPEG, PNG, WebP, AVIF) or a video (MP4, MOV, WebM)');
}
