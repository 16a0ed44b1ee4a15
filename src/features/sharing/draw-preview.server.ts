import type { OverlayOptions } from 'sharp';
import { BRASS, FOREST, FOREST_DEEP, PAPER, WHITE } from '../../ui/styles/colours.ts';
import { toPixels, type Pixels } from '../media/photos/pixels.server.ts';
import { sharp } from '../media/photos/sharp.server.ts';
import { jpegUnder } from './jpeg.server.ts';
import { letterLine } from './lettering.server.ts';
import { PLOT, STREET } from './outlines.ts';
import type { PreviewCard } from './preview-card.server.ts';

const [WIDTH, HEIGHT, MARGIN] = [1200, 630, 56];
const TEXT_WIDTH = WIDTH - 2 * MARGIN;
/** WhatsApp drops a larger picture. */
const MAX_BYTES = 300_000;

const SHADE = `<linearGradient id="shade" x2="0" y2="1">
    <stop stop-color="${FOREST_DEEP}" stop-opacity="0"/><stop offset=".42" stop-color="${FOREST_DEEP}" stop-opacity=".76"/>
    <stop offset="1" stop-color="${FOREST_DEEP}" stop-opacity=".97"/>
  </linearGradient><rect y="280" width="${WIDTH}" height="350" fill="url(#shade)"/>`;

function layer({ data, width, height, channels }: Pixels, left: number, middle: number): OverlayOptions {
  const raw = { width, height, channels };
  return { input: Buffer.from(data), raw, left, top: Math.round(middle - raw.height / 2) };
}

function pill(left: number, width: number, colour: string): string {
  return `<rect x="${left}" y="44" width="${width}" height="60" rx="30" fill="${colour}"/>`;
}

/** The badges from the left and the firm's name from the right, as shapes and the words over them. */
async function topRow({ badges, firm }: PreviewCard): Promise<{ shapes: string; words: OverlayOptions[] }> {
  const words = [];
  let [shapes, left] = ['', MARGIN];
  for (const { text, colour } of badges) {
    const label = await letterLine(text.toUpperCase(), { size: 27, colour: WHITE, maxWidth: 200 });
    shapes += pill(left, label.width + 44, colour);
    words.push(layer(label, left + 26, 75));
    left += label.width + 56;
  }
  const name = await letterLine(firm, { size: 30, colour: FOREST, maxWidth: WIDTH - MARGIN - left - 60 });
  const start = badges.length > 0 ? WIDTH - MARGIN - name.width - 48 : MARGIN;
  return {
    shapes: shapes + pill(start, name.width + 48, PAPER),
    words: [...words, layer(name, start + 28, 75)],
  };
}

async function caption({ headline, unit, title, detail }: PreviewCard): Promise<OverlayOptions[]> {
  // The longest price still fits, with its unit, at the smaller size.
  const size = headline.length > 16 && unit ? 62 : 78;
  const main = await letterLine(headline, { size, colour: WHITE, maxWidth: TEXT_WIDTH });
  const after = await letterLine(unit, { size: 34, colour: PAPER, maxWidth: TEXT_WIDTH });
  return [
    layer(main, MARGIN, 440),
    ...(unit ? [layer(after, MARGIN + main.width, 440 + size / 6)] : []),
    layer(await letterLine(title, { size: 37, colour: WHITE, maxWidth: TEXT_WIDTH }), MARGIN, 516),
    layer(await letterLine(detail, { size: 31, colour: BRASS, maxWidth: TEXT_WIDTH }), MARGIN, 570),
  ];
}

async function heading({ headline, title, detail }: PreviewCard): Promise<OverlayOptions[]> {
  const style = { size: 52, colour: WHITE, maxWidth: TEXT_WIDTH };
  return [
    layer(await letterLine(headline, style), MARGIN, 440),
    layer(await letterLine(title, style), MARGIN, 505),
    layer(await letterLine(detail, { size: 31, colour: BRASS, maxWidth: TEXT_WIDTH }), MARGIN, 570),
  ];
}

/** A JPEG of 1200×630, at the best quality that stays under 300 KB. */
export async function drawPreview(card: PreviewCard, photo: Buffer | undefined): Promise<Buffer> {
  const ground = photo
    ? sharp(photo).resize(WIDTH, HEIGHT, { fit: 'cover' }).flatten({ background: PAPER })
    : sharp({ create: { width: WIDTH, height: HEIGHT, channels: 3, background: FOREST } });
  const { shapes, words } = await topRow(card);
  const drawing = card.isLand ? PLOT : STREET;
  // Users' text is never part of the SVG.
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">${photo ? SHADE : drawing}${shapes}</svg>`;
  const pixels = await toPixels(
    ground.composite([
      { input: Buffer.from(svg) },
      ...words,
      ...(await (card.isOneHeading ? heading : caption)(card)),
    ]),
  );
  return jpegUnder(pixels, MAX_BYTES);
}
