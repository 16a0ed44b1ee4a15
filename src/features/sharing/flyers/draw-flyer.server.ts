import type { OverlayOptions } from 'sharp';
import { PAPER } from '../../../ui/styles/colours.ts';
import { toPixels } from '../../media/photos/pixels.server.ts';
import { sharp } from '../../media/photos/sharp.server.ts';
import { jpegUnder } from '../jpeg.server.ts';
import { drawDetails } from './draw-details.server.ts';
import { drawBand, drawHeading } from './draw-frame.server.ts';
import { drawOutline } from './draw-outline.server.ts';
import { drawPhotos, type ReadFile } from './draw-photos.server.ts';
import type { FlyerCard } from './flyer-card.server.ts';
import { LAYOUTS, WIDTH } from './layouts.ts';
import { newSheet, paste, type Placed } from './sheet.server.ts';

const MAX_BYTES = 400_000;

function layer({ pixels: { data, width, height, channels }, left, top }: Placed): OverlayOptions {
  const input = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  return { input, raw: { width, height, channels }, left: Math.round(left), top: Math.round(top) };
}

/** A JPEG of the card's shape, under 400 KB. */
export async function drawFlyer(card: FlyerCard, read: ReadFile): Promise<Buffer> {
  const { height, top, band } = LAYOUTS[card.shape];
  const [details, heading] = await Promise.all([drawDetails(card), drawHeading(card, read)]);
  const [sheet, seam] = [newSheet(), band - details.height];
  if (card.photos.length > 0) {
    const cover = await drawPhotos(sheet, card.photos, read, seam);
    // A status may have no words in its top strip, and just below that they would hide the building.
    paste(sheet, heading.sheet, card.shape === 'status' ? Math.max(top, cover - heading.height - 28) : top);
  } else {
    await drawOutline(sheet, card, { height: seam, clear: top + heading.height });
    paste(sheet, heading.sheet, top);
  }
  paste(sheet, details.sheet, seam);
  await drawBand(sheet, card);

  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}">${sheet.shapes.join('')}</svg>`;
  const ground = sharp({ create: { width: WIDTH, height, channels: 3, background: PAPER } });
  const layers = [...sheet.photos.map(layer), { input: Buffer.from(svg) }, ...sheet.words.map(layer)];
  return jpegUnder(await toPixels(ground.composite(layers)), MAX_BYTES);
}
