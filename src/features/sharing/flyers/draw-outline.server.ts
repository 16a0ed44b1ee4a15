import { BRASS, FOREST_DEEP, LEAF, PAPER } from '../../../ui/styles/colours.ts';
import { fittedLine } from '../lettering.server.ts';
import { PLOT, STREET } from '../outlines.ts';
import type { FlyerCard } from './flyer-card.server.ts';
import { LAYOUTS, WIDTH } from './layouts.ts';
import { fill, write, type Sheet } from './sheet.server.ts';

const SKY = `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${FOREST_DEEP}"/><stop offset="1" stop-color="${LEAF}"/></linearGradient>`;
const GROUND = 28;
/** Of the outlines: where they stand, and how tall they are. */
const [HORIZON, TALLEST] = [353, 265];
const BANNER = 170;

/** In place of photos, down to `height`. Above `clear` are the firm's name and the badges. */
export async function drawOutline(
  sheet: Sheet,
  { isLand, banner, shape }: FlyerCard,
  { height, clear }: Record<'height' | 'clear', number>,
): Promise<void> {
  const { margin } = LAYOUTS[shape];
  const horizon = height - GROUND;
  const hasBanner = horizon - clear > BANNER + TALLEST;
  const zoom = Math.min(isLand ? 1.1 : 0.92, (horizon - clear - (hasBanner ? BANNER : 0)) / TALLEST);
  const place = `translate(${WIDTH / 2 - (isLand ? 650 : 600) * zoom} ${horizon - HORIZON * zoom}) scale(${zoom})`;
  sheet.shapes.push(SKY);
  fill(sheet, { left: 0, top: 0, width: WIDTH, height }, 'url(#sky)');
  sheet.shapes.push(
    `<svg width="${WIDTH}" height="${height}"><g transform="${place}">${isLand ? PLOT : STREET}</g></svg>`,
  );
  fill(sheet, { left: 0, top: horizon + 2, width: WIDTH, height: GROUND - 2 }, FOREST_DEEP);
  if (!hasBanner) return;
  const maxWidth = WIDTH - 2 * margin;
  write(sheet, await fittedLine(banner.kind, { size: 84, colour: PAPER, maxWidth }), margin, clear + 108);
  write(
    sheet,
    await fittedLine(banner.town, { size: 48, colour: BRASS, maxWidth: 520 }, 0.7),
    margin,
    clear + 172,
  );
}
