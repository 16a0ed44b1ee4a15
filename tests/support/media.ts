import { readFile } from 'node:fs/promises';
import sharp from 'sharp';

/** A JPEG of one colour. Each `seed` gives different content. */
export function photo(seed = 0, { width = 400, height = 300 } = {}) {
  const background = { r: (seed * 47) % 256, g: (90 + seed * 13) % 256, b: (160 + seed * 101) % 256 };
  return sharp({ create: { width, height, channels: 3, background } })
    .jpeg()
    .toBuffer();
}

/** Two seconds of ffmpeg's test pattern, tagged with a location: `mp4` or `webm`. */
export function clip(extension) {
  return readFile(new URL(`files/clip.${extension}`, import.meta.url));
}

/** The MP4 clip, made longer by a `free` box of `padding` bytes. */
export async function longClip(padding) {
  const box = Buffer.alloc(padding);
  box.writeUInt32BE(padding);
  box.write('free', 4);
  return Buffer.concat([await clip('mp4'), box]);
}
