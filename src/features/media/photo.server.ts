import sharp, { type OutputInfo, type Sharp } from 'sharp';
import { UnusableFile, type Converted } from './converted.ts';
import { MAX_PHOTO_PIXELS } from './limits.ts';

const WIDTHS = [320, 640, 960, 1280];
const LONGEST_SIDE = 1920;
const DAMAGED = 'is damaged or cut off; send it again from the original';

/** Upright sRGB pixels, which carry none of the original's metadata. */
async function decode(path: string): Promise<{ data: Buffer; info: OutputInfo }> {
  // Phones write harmless warnings into good JPEGs, so only missing or broken data is a failure.
  const photo = sharp(path, { failOn: 'error', limitInputPixels: false });
  const { width, height } = await photo.metadata();
  if (width * height > MAX_PHOTO_PIXELS) {
    throw new UnusableFile(`is larger than the limit of ${MAX_PHOTO_PIXELS / 1e6} megapixels`);
  }
  return photo
    .autoOrient()
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: true })
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
}

export async function convertPhoto(path: string): Promise<Converted> {
  const { data, info } = await decode(path).catch((error: unknown) => {
    throw error instanceof UnusableFile ? error : new UnusableFile(DAMAGED);
  });
  const { width, height, channels } = info;
  const pixels = (): Sharp => sharp(data, { raw: { width, height, channels } });

  const widths = [...WIDTHS.filter((step) => step < width * 0.9), width];
  const files = [];
  for (const step of widths) {
    files.push({
      name: `${step}.webp`,
      content: await pixels().resize(step).webp({ quality: 72, effort: 3 }).toBuffer(),
    });
  }
  const average = await pixels()
    .flatten({ background: '#fff' })
    .resize(1, 1, { fit: 'fill' })
    .raw()
    .toBuffer();
  const colour = `#${average.toString('hex').slice(0, 6)}`;
  return { type: 'image', file: `${width}.webp`, widths: widths.join(), width, height, colour, files };
}
