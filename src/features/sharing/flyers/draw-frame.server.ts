// What frames the property: the firm and the badges above it, and the sharer's number and QR code below.
import { readFile } from 'node:fs/promises';
import { qrCode } from '../../../lib/qr-code.server.ts';
import { packagePath } from '../../../platform/package-path.ts';
import { BRASS, FOREST, FOREST_DEEP, LEAF, LINE, PAPER, WHITE } from '../../../ui/styles/colours.ts';
import { toPixels } from '../../media/photos/pixels.server.ts';
import { sharp } from '../../media/photos/sharp.server.ts';
import { fittedLine, letterLine, letterLines, type Line, type Style } from '../lettering.server.ts';
import type { ReadFile } from './draw-photos.server.ts';
import type { FlyerCard } from './flyer-card.server.ts';
import { LAYOUTS, WIDTH } from './layouts.ts';
import { fill, newSheet, write, type Sheet } from './sheet.server.ts';

/** Diamonds, as on adire cloth, for the strip that WhatsApp covers. */
const CLOTH = `<pattern id="cloth" width="72" height="72" y="1704" patternUnits="userSpaceOnUse">
  <path d="M36 0l36 36-36 36L0 36zM36 20l16 16-16 16-16-16z" fill="none" stroke="${LEAF}" stroke-width="2"/>
  <circle cx="36" cy="36" r="3" fill="${BRASS}" opacity=".6"/></pattern>`;

async function firmLines(firm: string, style: Style): Promise<Line[]> {
  const lines = await letterLines(firm, style, 2);
  return lines.length > 1 ? letterLines(firm, { ...style, size: Math.round(style.size * 0.72) }, 2) : lines;
}

/** The firm's logo and name on the left, and the badges on the right. */
export async function drawHeading(
  { shape, firm, logo, badges }: FlyerCard,
  read: ReadFile,
): Promise<{ sheet: Sheet; height: number }> {
  const { margin, scale } = LAYOUTS[shape];
  const px = (length: number): number => Math.round(length * scale);
  const [sheet, height, inset] = [newSheet(), px(92), px(14)];

  let right = WIDTH - margin;
  for (const { text, colour } of badges.toReversed()) {
    const label = await letterLine(text.toUpperCase(), { size: px(28), colour: WHITE, maxWidth: 220 });
    const width = label.inkWidth + px(48);
    const pill = { left: right - width, top: px(15), width, height: px(62) };
    fill(sheet, pill, colour, px(31), `stroke="${WHITE}" stroke-width="3"`);
    write(sheet, label, pill.left + px(24), pill.top + px(42));
    right = pill.left - px(12);
  }

  // The default mark is beside the pages' other files, and is there only once they are built.
  const file = await (logo ? read(logo.key) : readFile(packagePath('build', 'client', 'favicon.svg')));
  const emblem = await toPixels(sharp(file).resize(px(260), height - 2 * inset, { fit: 'inside' }));
  const start = margin + inset + emblem.width + inset;
  const style = {
    size: px(36),
    colour: logo?.isLight ? PAPER : FOREST,
    maxWidth: Math.min(right - start - px(36), px(460)),
  };
  // A wide logo usually spells the name.
  const name = emblem.width > emblem.height * 1.5 ? [] : await firmLines(firm, style);
  const baselines = name.length > 1 ? [px(40), px(71)] : [px(58)];
  const ends = name.map((line, index) => write(sheet, line, start, baselines[index] ?? 0) + px(24));
  const plate = { left: margin, top: 0, width: Math.max(start, ...ends) - margin, height };
  fill(sheet, plate, logo?.isLight ? FOREST_DEEP : WHITE, px(22));
  sheet.words.push({ pixels: emblem, left: margin + inset, top: (height - emblem.height) / 2 });
  return { sheet, height };
}

/** Each module is a whole number of pixels, so that its edges stay sharp. */
function drawCode(sheet: Sheet, link: string, left: number, top: number, side: number): void {
  const { size, path } = qrCode(link, 'screen');
  const module = Math.floor(side / size);
  const inset = Math.floor((side - module * size) / 2);
  fill(sheet, { left, top, width: side, height: side }, WHITE, 20, `stroke="${LINE}" stroke-width="2"`);
  sheet.shapes.push(
    `<path transform="translate(${left + inset} ${top + inset}) scale(${module})" d="${path}"/>`,
  );
}

export async function drawBand(sheet: Sheet, { shape, invitation, sharer, firm }: FlyerCard): Promise<void> {
  const { margin, band, bottom, height, qr, scale } = LAYOUTS[shape];
  const px = (length: number): number => Math.round(length * scale);
  fill(sheet, { left: 0, top: band, width: WIDTH, height: height - band }, FOREST);
  fill(sheet, { left: 0, top: band, width: WIDTH, height: 6 }, BRASS);
  if (shape === 'status') {
    sheet.shapes.push(CLOTH);
    fill(sheet, { left: 0, top: 1704, width: WIDTH, height: height - 1704 }, 'url(#cloth)');
  }
  drawCode(sheet, sharer.link, WIDTH - margin - qr, bottom - qr, qr);

  const maxWidth = WIDTH - 2 * margin - qr - 28;
  const call = await fittedLine(invitation.toUpperCase(), { size: px(27), colour: BRASS, maxWidth });
  write(sheet, call, margin, band + px(64));
  const main = sharer.phone || new URL(sharer.link).host;
  write(sheet, await fittedLine(main, { size: px(72), colour: WHITE, maxWidth }), margin, band + px(140));

  const style = { size: px(32), colour: PAPER, maxWidth, face: 'plain' } as const;
  // The code is drawn apart, so that a long name cannot push it out.
  const code = await letterLine(sharer.code ? `· Quote ${sharer.code}` : '', { ...style, colour: BRASS });
  const name = await letterLine(sharer.phone ? sharer.name : firm, {
    ...style,
    maxWidth: maxWidth - code.width,
  });
  write(sheet, code, write(sheet, name, margin, band + px(194)) + px(12), band + px(194));
}
