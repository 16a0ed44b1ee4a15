const MB = 1024 * 1024;

export const MAX_PHOTO_BYTES = 40 * MB;
export const MAX_PHOTO_PIXELS = 110_000_000;
export const MAX_VIDEO_BYTES = 250 * MB;
export const MAX_FILES = 60;
export const MAX_CAPTION_LENGTH = 200;

export function megabytes(bytes: number): string {
  return `${Math.round(bytes / MB)} MB`;
}
