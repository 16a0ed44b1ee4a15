// Parts that more than one document has.
import { formatKobo, type AmountLine } from '../../../../domain/ledger/kobo.ts';
import { formatDate } from '../../../../lib/dates.ts';
import { qrCode } from '../../../../lib/qr-code.server.ts';
import type { Context } from '../../../../platform/context.ts';
import { balanceLines, type Totals } from '../../balance-in-words.ts';
import { CHECK_PAGE, NOT_A_TITLE } from '../codes.ts';
import type { IssuedDocument } from '../find.server.ts';
import type { Frame } from './frame.server.ts';
import { COLOURS, PAGE, WIDTH, type Sheet, type Style } from './sheet.server.ts';

const LABEL_WIDTH = 112;
const QR_SIZE = 108;

export const money = (kobo: number): string => formatKobo(kobo, 'always');

export function frameOf(title: string, document: IssuedDocument): Frame {
  return {
    title,
    reference: document.reference,
    dated: `Issued ${formatDate(document.created_at)}`,
    firm: document.content.firm,
    logoId: document.logo_id,
    madeAt: new Date(document.created_at),
    isSample: document.is_sample,
    voidBecause: document.void_because,
  };
}

/** A label and its value, which is left out if it is blank. */
export function drawFact(sheet: Sheet, label: string, value: string | null, style: Style = {}): void {
  if (!value) return;
  sheet.needRoom(28);
  sheet.put(label, { size: 9.5, colour: 'muted' }, sheet.y + 7);
  sheet.y += 6;
  sheet.write(value, style, { x: PAGE.left + LABEL_WIDTH, width: WIDTH - LABEL_WIDTH });
  sheet.y += 6;
  sheet.rule();
}

export function drawTotals(sheet: Sheet, heading: string, totals: Totals, isCancelled = false): void {
  const { lines, balance } = balanceLines(totals, isCancelled);
  drawSum(sheet, heading, lines, balance);
}

/** Figures, with their result under a rule. */
export function drawSum(sheet: Sheet, heading: string, lines: AmountLine[], result: AmountLine): void {
  const span = { x: PAGE.left + WIDTH / 2 - 30, width: WIDTH / 2 + 30 };
  const drawLine = (label: string, kobo: number, style: Style): void => {
    sheet.put(label, style, sheet.y, span);
    sheet.y = sheet.put(money(kobo), { ...style, align: 'right' }, sheet.y, span) + 4;
  };
  sheet.y += 16;
  sheet.needRoom(lines.length * 19 + 28);
  sheet.put(heading, { size: 9.5, colour: 'muted' }, sheet.y + 1, { width: WIDTH / 2 - 50 });
  for (const [label, kobo] of lines) drawLine(label, kobo, {});
  sheet.doc.rect(span.x, sheet.y + 1, span.width, 1).fill(COLOURS.forest);
  sheet.y += 6;
  drawLine(...result, { size: 12.5, bold: true });
}

/** The check code and the QR code of its page, at the foot of the last page. */
export function drawCheck(ctx: Context, sheet: Sheet, { kind, code }: IssuedDocument): void {
  const { doc } = sheet;
  const page = new URL(CHECK_PAGE, ctx.config.publicUrl);
  const url = `${page.href}/${code}`;
  const span = { x: PAGE.left + QR_SIZE + 12, width: WIDTH - QR_SIZE - 24 };
  const texts: [string, Style][] = [
    [`Check this ${kind}`, { bold: true, colour: 'forest' }],
    [`Scan the code, or go to ${page.host}${page.pathname} and type:`, { size: 9.5 }],
    [code, { size: 17, bold: true }],
    [NOT_A_TITLE, { size: 9, colour: 'muted' }],
  ];
  const textHeight = texts.reduce(
    (all, [text, style]) => all + sheet.heightOf(text, style, span.width) + 3,
    0,
  );
  const height = Math.max(QR_SIZE, textHeight) + 8;
  if (!sheet.needRoom(height + 8)) sheet.y = PAGE.bottom - height;
  const top = sheet.y;
  doc.roundedRect(PAGE.left, top, WIDTH, height, 8).lineWidth(0.8).stroke(COLOURS.line);
  doc.link(PAGE.left, top, WIDTH, height, url);

  const { size, path } = qrCode(url);
  doc.save().translate(PAGE.left + 4, top + (height - QR_SIZE) / 2);
  doc
    .scale(QR_SIZE / size)
    .rect(0, 0, size, size)
    .fill(COLOURS.white);
  doc.path(path).fill('black').restore();
  sheet.y += (height - textHeight) / 2;
  for (const [text, style] of texts) sheet.y = sheet.put(text, style, sheet.y, span) + 3;
}
