// What every document has: the letterhead, the marks of a void one or a sample, and the foot of each page.
import { buffer } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import type PdfKit from 'pdfkit';
import { formatPhone } from '../../../../domain/phone.ts';
import { loadInOwnTurn } from '../../../../lib/when-needed.server.ts';
import type { Context } from '../../../../platform/context.ts';
import type { Firm } from '../issue.server.ts';
import { printedLogo, type PrintedLogo } from './logo.server.ts';
import { COLOURS, PAGE, Sheet, WIDTH, type Style } from './sheet.server.ts';

const SAMPLE = 'SAMPLE. The buyer, the land and the money are invented.';
const NUMBERS = 'A character that cannot be printed here is given by its Unicode number, in square brackets.';

export interface Frame {
  title: string;
  /** Its number, or its sale's. */
  reference: string;
  /** Under the reference. */
  dated: string;
  firm: Firm;
  logoId: string | null;
  /** The file's own date. With it fixed, a document is the same bytes each time. */
  madeAt: Date;
  isSample: boolean;
  /** A sentence, for one that is void. */
  voidBecause?: string | null;
}

/** Drawn last, so that no box hides the watermark. */
function drawBandAndWatermark(sheet: Sheet, { isSample, voidBecause }: Frame): void {
  const { doc } = sheet;
  doc.rect(0, 0, PAGE.width, 9).fill(COLOURS.forest).rect(0, 9, PAGE.width, 2).fill(COLOURS.brass);
  if (!voidBecause && !isSample) return;
  doc.save().rotate(-35, { origin: [PAGE.width / 2, PAGE.height / 2] });
  const style: Style = { size: voidBecause ? 170 : 120, bold: true, align: 'center' };
  doc.fillOpacity(voidBecause ? 0.2 : 0.08);
  sheet.put(voidBecause ? 'VOID' : 'SAMPLE', { ...style, colour: voidBecause ? 'danger' : 'brassDeep' }, 320);
  doc.restore();
}

function drawLogo(
  { doc, y }: Sheet,
  { jpeg, width, height, isLight }: PrintedLogo,
): Record<'x' | 'y', number> {
  const padding = isLight ? 6 : 0;
  if (isLight)
    doc.roundedRect(PAGE.left, y, width + 2 * padding, height + 2 * padding, 6).fill(COLOURS.forest);
  doc.image(jpeg, PAGE.left + padding, y + padding, { width, height });
  return { x: PAGE.left + width + 2 * padding + 14, y: y + height + 2 * padding };
}

function drawLetterhead(sheet: Sheet, { name, address, phone, email }: Firm, logo: PrintedLogo | null): void {
  const corner = logo ? drawLogo(sheet, logo) : { x: PAGE.left, y: 0 };
  const span = { x: corner.x, width: PAGE.left + WIDTH - corner.x };
  sheet.write(name, { size: 17, bold: true, colour: 'forest' }, span);
  for (const line of [address, [phone && formatPhone(phone), email].filter(Boolean).join('  ·  ')])
    if (line) sheet.write(line, { size: 9.5, colour: 'muted' }, span);
  sheet.y = Math.max(sheet.y, corner.y) + 14;
  sheet.rule();
  sheet.y += 16;
}

export function drawNotice(sheet: Sheet, text: string, tone: 'danger' | 'brass'): void {
  const style: Style = { size: 11, bold: true, colour: tone === 'danger' ? 'danger' : 'brassDeep' };
  const span = { x: PAGE.left + 14, width: WIDTH - 28 };
  sheet.box(sheet.heightOf(text, style, span.width) + 18, tone === 'danger' ? 'dangerPale' : 'brassPale');
  sheet.y = sheet.put(text, style, sheet.y + 9, span) + 9 + 12;
}

function drawTitle(sheet: Sheet, { title, reference, dated }: Frame): void {
  sheet.put(title, { size: 24, bold: true }, sheet.y);
  const below = sheet.put(reference, { size: 13, bold: true, align: 'right' }, sheet.y + 1);
  sheet.y = sheet.put(dated, { size: 9.5, colour: 'muted', align: 'right' }, below) + 16;
}

function finishPages(sheet: Sheet, frame: Frame): void {
  const { title, reference, voidBecause } = frame;
  const { count } = sheet.doc.bufferedPageRange();
  const style: Style = { size: 8, colour: 'muted' };
  for (let page = 0; page < count; page++) {
    sheet.doc.switchToPage(page);
    sheet.put(`Page ${page + 1} of ${count}`, { ...style, align: 'right' }, PAGE.bottom + 14);
    const below = sheet.put(`${title} ${reference}${voidBecause ? ' (void)' : ''}`, style, PAGE.bottom + 14);
    if (sheet.hasNumbers) sheet.put(NUMBERS, style, below);
    drawBandAndWatermark(sheet, frame);
  }
}

/** Fonts are slow to lay out and embed, so visitors get a turn between the stages. */
export async function drawDocument(
  ctx: Context,
  frame: Frame,
  body: (sheet: Sheet) => Promise<void> | void,
): Promise<Buffer> {
  const { title, reference, firm, madeAt, isSample, voidBecause } = frame;
  const logo = await printedLogo(ctx, frame.logoId);
  const Title = `${voidBecause ? 'VOID: ' : ''}${title} ${reference}`;
  const Document = (await loadInOwnTurn('pdfkit')) as typeof PdfKit;
  const sheet = new Sheet(Document, { Title, Author: firm.name, CreationDate: madeAt });
  drawLetterhead(sheet, firm, logo);
  if (voidBecause) drawNotice(sheet, `VOID. ${voidBecause}`, 'danger');
  if (isSample) drawNotice(sheet, SAMPLE, 'brass');
  drawTitle(sheet, frame);
  await pause(1);
  await body(sheet);
  await pause(1);
  finishPages(sheet, frame);
  sheet.doc.end();
  return buffer(sheet.doc);
}
