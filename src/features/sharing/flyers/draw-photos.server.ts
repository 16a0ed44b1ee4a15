import { PAPER } from '../../../ui/styles/colours.ts';
import { fromPixels, toPixels } from '../../media/photos/pixels.server.ts';
import { sharp } from '../../media/photos/sharp.server.ts';
import type { FlyerCard } from './flyer-card.server.ts';
import { WIDTH } from './layouts.ts';
import type { Box, Placed, Sheet } from './sheet.server.ts';

export type ReadFile = (key: string) => Promise<Buffer>;
type Photo = FlyerCard['photos'][number];

const GAP = 8;
/** An upright photo is not cropped to a frame that is more than this many times as wide for its height. */
const MOST_CROPPED = 2.2;
/** Under this height, a row of small photos would leave the cover little but what WhatsApp hides. */
const ROOM_FOR_A_ROW = 760;

/** `count` equal parts of `length`, with gaps between, each as its start and its length. */
function divide(length: number, count: number): [number, number][] {
  const edge = (index: number): number => Math.round(((length + GAP) * index) / count);
  return Array.from({ length: count }, (_, index) => [edge(index), edge(index + 1) - edge(index) - GAP]);
}

/** The cover's frame, and then those of as many others as suit the height. */
function framesFor([cover, ...others]: Photo[], height: number): Box[] {
  const whole = { left: 0, top: 0, width: WIDTH, height };
  if (!cover || others.length === 0) return [whole];
  const isUpright = cover.ratio < 1;
  if (height >= ROOM_FOR_A_ROW && !isUpright && others.length > 1) {
    const row = others.length > 2 ? 190 : 240;
    const small = divide(WIDTH, others.length).map(([left, width]) => ({
      left,
      width,
      top: height - row,
      height: row,
    }));
    return [{ ...whole, height: height - row - GAP }, ...small];
  }
  const left = isUpright ? Math.min(600, Math.round(height * Math.max(cover.ratio, 0.6) * 1.8)) : 720;
  const count = Math.min(others.length, Math.max(1, Math.round(height / 280)));
  if (count === 1 && height >= ROOM_FOR_A_ROW && !isUpright) return [whole];
  const beside = divide(height, count).map(([top, part]) => ({
    left,
    top,
    width: WIDTH - left,
    height: part,
  }));
  return [{ ...whole, width: left - GAP }, ...beside];
}

async function framed(file: Buffer, { ratio }: Photo, { left, top, width, height }: Box): Promise<Placed[]> {
  const shown = ratio < 1 && width / height > ratio * MOST_CROPPED ? Math.round(height * ratio * 1.8) : width;
  const pixels = await toPixels(sharp(file).resize(shown, height).flatten({ background: PAPER }));
  if (shown === width) return [{ pixels, left, top }];
  // Blurred while it is small, which is far quicker.
  const haze = await toPixels(fromPixels(pixels).resize(48, 24).blur(3).modulate({ brightness: 0.7 }));
  return [
    { pixels: await toPixels(fromPixels(haze).resize(width, height, { fit: 'fill' })), left, top },
    { pixels, left: left + Math.round((width - shown) / 2), top },
  ];
}

/** Fills the top of the flyer, and gives the height of the cover. */
export async function drawPhotos(
  sheet: Sheet,
  photos: Photo[],
  read: ReadFile,
  height: number,
): Promise<number> {
  const frames = framesFor(photos, height);
  const placed = photos.map(async (photo, index) => {
    const frame = frames[index];
    return frame ? framed(await read(photo.key), photo, frame) : [];
  });
  sheet.photos.push(...(await Promise.all(placed)).flat());
  return frames[0]?.height ?? height;
}
