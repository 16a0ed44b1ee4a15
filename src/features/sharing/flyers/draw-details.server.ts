// The words between the photos and the band. Each part moves the pen down, so their height is known only at the end.
import { Bath, BedDouble, FileText, House, LandPlot, MapPin, Scan, type LucideIcon } from 'lucide-react';
import {
  BRASS_DEEP,
  FOREST,
  INK,
  LEAF,
  LINE,
  MUTED,
  PAPER,
  SAND,
  WHITE,
} from '../../../ui/styles/colours.ts';
import { fittedLine, letterLine, letterLines } from '../lettering.server.ts';
import type { FactIcon, FlyerCard } from './flyer-card.server.ts';
import { LAYOUTS, WIDTH } from './layouts.ts';
import type { PriceTable } from './price-table.ts';
import { fill, mark, newSheet, write, type Sheet } from './sheet.server.ts';

const ICONS: Record<FactIcon, LucideIcon> = {
  bedrooms: BedDouble,
  bathrooms: Bath,
  size: Scan,
  home: House,
  land: LandPlot,
};

interface Pen {
  sheet: Sheet;
  left: number;
  right: number;
  /** The last baseline or edge. */
  y: number;
  /** A length of the status shape, in this one. */
  px: (length: number) => number;
}

async function drawPrice(pen: Pen, { price, costs, table }: FlyerCard): Promise<void> {
  const { sheet, left, right, px } = pen;
  const small = { size: px(38), colour: MUTED, maxWidth: 480 };
  const [before, after] = [await letterLine(price.before, small), await letterLine(price.after, small)];
  const size = px(table ? 88 : 108);
  const maxWidth = right - left - before.width - after.width - px(24);
  const amount = await fittedLine(price.amount, { size, colour: FOREST, maxWidth });
  pen.y += Math.round(size * 0.76);
  const start = price.before ? write(sheet, before, left, pen.y) + px(16) : left;
  write(sheet, after, write(sheet, amount, start, pen.y) + px(18), pen.y);
  pen.y += px(8);
  for (const cost of costs) {
    const line = await fittedLine(cost, { size: px(33), colour: BRASS_DEEP, maxWidth: right - left });
    write(sheet, line, left, (pen.y += px(46)));
  }
}

async function drawTitle(pen: Pen, { title, place, table, shape }: FlyerCard): Promise<void> {
  const { sheet, left, right, px } = pen;
  const most = table && shape === 'square' ? 1 : 2;
  const style = { size: px(title.length > 60 || table ? 44 : 52), colour: INK, maxWidth: right - left };
  pen.y += px(16);
  for (const line of await letterLines(title, style, most))
    write(sheet, line, left, (pen.y += Math.round(style.size * 1.27)));
  pen.y += px(54);
  mark(sheet, MapPin, LEAF, { left: left - 3, baseline: pen.y, size: px(36) });
  const start = left + px(46);
  write(
    sheet,
    await letterLine(place, { size: px(35), colour: MUTED, maxWidth: right - start, face: 'plain' }),
    start,
    pen.y,
  );
}

/** On one line. Those that do not fit are left out whole. */
async function drawFacts(pen: Pen, { facts }: FlyerCard): Promise<void> {
  const { sheet, right, px } = pen;
  const [top, height] = [pen.y + px(32), px(68)];
  const baseline = top + px(45);
  let { left } = pen;
  for (const { icon, text } of facts) {
    const line = await letterLine(text, {
      size: px(30),
      colour: FOREST,
      maxWidth: right - pen.left - px(90),
    });
    const width = line.inkWidth + px(88);
    if (left + width > right) continue;
    fill(sheet, { left, top, width, height }, SAND, px(16));
    mark(sheet, ICONS[icon], LEAF, { left: left + px(20), baseline, size: px(34) });
    write(sheet, line, left + px(66), baseline);
    left += width + px(12);
  }
  pen.y = top + height;
}

async function drawTable(pen: Pen, { plans, rows, notes }: PriceTable, aside: string): Promise<void> {
  const { sheet, left, right, px } = pen;
  const [height, inset, column] = [px(56), px(22), plans.length > 2 ? 208 : 260];
  // One size for every cell, at which the longest price fits. A figure is at most 0.66 of an em wide.
  const longest = Math.max(...rows.flatMap(({ prices }) => prices.map(({ length }) => length)));
  const type = Math.min(px(28), Math.floor((column - 14) / (0.66 * longest)));
  const box = { left, top: pen.y + px(28), width: right - left, height: height * (rows.length + 1) };
  fill(sheet, box, WHITE, px(16), `stroke="${LINE}" stroke-width="2"`);
  fill(sheet, { ...box, height }, FOREST, px(16));
  fill(sheet, { ...box, top: box.top + height / 2, height: height / 2 }, FOREST);
  for (const [index, { size, prices }] of [{ size: aside, prices: plans }, ...rows].entries()) {
    const top = box.top + index * height;
    const baseline = top + px(38);
    if (index > 1) fill(sheet, { ...box, top, height: 2 }, LINE);
    const style = { size: index === 0 ? px(26) : type, colour: index === 0 ? PAPER : INK };
    const maxWidth = box.width - 2 * inset - plans.length * column;
    write(sheet, await fittedLine(size, { ...style, maxWidth }, 0.88), left + inset, baseline);
    for (const [at, price] of prices.entries()) {
      const line = await fittedLine(price, { ...style, maxWidth: column - 12 });
      write(sheet, line, right - inset - (plans.length - 1 - at) * column - line.inkWidth, baseline);
    }
  }
  pen.y = box.top + box.height + px(38);
  const note = { size: px(26), colour: MUTED, maxWidth: box.width, face: 'plain' } as const;
  write(sheet, await fittedLine(notes.join(' '), note), left, pen.y);
}

async function drawDocuments(pen: Pen, { documents }: FlyerCard): Promise<void> {
  const { sheet, left, right, px } = pen;
  if (documents.length > 0) pen.y += px(12);
  for (const { status, names } of documents) {
    pen.y += px(44);
    mark(sheet, FileText, LEAF, { left: left - 3, baseline: pen.y, size: px(32) });
    const label = await letterLine(status, { size: px(29), colour: MUTED, maxWidth: 500, face: 'plain' });
    const start = write(sheet, label, left + px(44), pen.y) + px(12);
    write(
      sheet,
      await fittedLine(names, { size: px(29), colour: INK, maxWidth: right - start }, 0.85),
      start,
      pen.y,
    );
  }
}

/** Its height ends at the band. */
export async function drawDetails(card: FlyerCard): Promise<{ sheet: Sheet; height: number }> {
  const { margin, scale, qr, band, bottom } = LAYOUTS[card.shape];
  const px = (length: number): number => Math.round(length * scale);
  const pen = { sheet: newSheet(), left: margin, right: WIDTH - margin, y: px(46), px };
  await drawPrice(pen, card);
  await drawTitle(pen, card);
  if (card.table) await drawTable(pen, card.table, card.facts[0]?.text ?? '');
  else await drawFacts(pen, card);

  // The QR code's card rises beside the last lines. On a square it reaches the documents too.
  const besideCode = pen.right - qr - 24;
  if (card.shape === 'square') pen.right = besideCode;
  const least = pen.y + band - (bottom - qr) + 16;
  await drawDocuments(pen, card);
  const style = {
    size: Math.max(px(23), 19),
    colour: MUTED,
    maxWidth: besideCode - margin,
    face: 'plain',
  } as const;
  const leading = Math.round(style.size * 1.35);
  const height = Math.max(pen.y + px(50) + Math.max(card.smallPrint.length, 2) * leading, least);
  for (const [index, text] of card.smallPrint.toReversed().entries())
    write(pen.sheet, await fittedLine(text, style), margin, height - px(26) - index * leading);
  return { sheet: pen.sheet, height };
}
