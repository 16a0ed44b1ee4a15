// A4 pages that are filled from top to bottom.
import type PdfKit from 'pdfkit';
import { sum } from '../../../../domain/ledger/kobo.ts';
import { packagePath } from '../../../../platform/package-path.ts';
import { withBreaks } from '../../../../platform/with-breaks.ts';
import {
  BRASS,
  BRASS_DEEP,
  BRASS_PALE,
  DANGER,
  DANGER_PALE,
  FOREST,
  INK,
  LINE,
  MINT,
  MUTED,
  SAND,
  WHITE,
} from '../../../../ui/styles/colours.ts';
import { printable } from './letters.ts';

export const COLOURS = {
  white: WHITE,
  sand: SAND,
  line: LINE,
  ink: INK,
  muted: MUTED,
  forest: FOREST,
  mint: MINT,
  brass: BRASS,
  brassDeep: BRASS_DEEP,
  brassPale: BRASS_PALE,
  danger: DANGER,
  dangerPale: DANGER_PALE,
};

/** In points. */
export const PAGE = { width: 595.28, height: 841.89, left: 48, top: 44, bottom: 782 };
export const WIDTH = PAGE.width - 2 * PAGE.left;
const LEADING = 1.42;
const CELL = { across: 7, down: 4, leastWidth: 64 };

export interface Style {
  size?: number;
  bold?: boolean;
  colour?: keyof typeof COLOURS;
  align?: 'left' | 'right' | 'center';
}

/** By default, the whole width between the margins. */
export interface Span {
  x?: number;
  width?: number;
}

export interface Column {
  heading: string;
  align?: 'right';
  /** Takes the room that the others leave, and wraps. A table has one. */
  fills?: true;
}

export interface Row {
  cells: string[];
  style?: Style;
}

const lineHeight = ({ size = 10.5 }: Style): number => size * LEADING;
const fontFile = (weight: string): string => packagePath('assets', 'fonts', `NotoSans-${weight}.ttf`);

/**
 * Says what a line reads as, since a reader that copies or searches it takes a raised tone mark for another word.
 * The marking goes inside the text object. Around it, where PDFKit would put it, Poppler loses the whole line.
 */
function withActualText(doc: PDFKit.PDFDocument, actual: string, draw: () => void): void {
  const add = doc.addContent.bind(doc);
  doc.addContent = (operator): PDFKit.PDFDocument => {
    if (operator === 'ET') doc.endMarkedContent();
    add(operator);
    return operator === 'BT' ? doc.markContent('Span', { actual }) : doc;
  };
  draw();
  doc.addContent = add;
}

export class Sheet {
  readonly doc: PDFKit.PDFDocument;
  /** Where the next thing goes. */
  y = PAGE.top;
  /** Whether some character had to be printed as its number. */
  hasNumbers = false;

  constructor(Document: typeof PdfKit, info: PDFKit.DocumentInfo) {
    this.doc = new Document({
      size: 'A4',
      margin: 0,
      font: fontFile('Regular'),
      bufferPages: true,
      pdfVersion: '1.5',
      lang: 'en-NG',
      displayTitle: true,
      info,
    });
  }

  private use({ size = 10.5, bold }: Style): PDFKit.PDFDocument {
    return this.doc.font(fontFile(bold ? 'Bold' : 'Regular'), size);
  }

  /** Wrapped here, since each line is marked by itself, and PDFKit may part a long word's letter from its accent. */
  private lines(typed: string, style: Style, width: number): string[] {
    const { text, hasNumbers } = printable(typed);
    this.hasNumbers ||= hasNumbers;
    const doc = this.use(style);
    const fits = (line: string): boolean => doc.widthOfString(line.trimEnd()) <= width;
    return text.split('\n').flatMap((paragraph) => {
      if (fits(paragraph)) return paragraph.trimEnd();
      const pieces = paragraph
        .split(/(?<= )/)
        .flatMap((word) => (fits(word) ? word : (word.match(/\P{M}\p{M}*|\p{M}+/gu) ?? [])));
      const lines: string[] = [];
      let [line, used] = ['', 0];
      for (const piece of pieces) {
        if (line && used + doc.widthOfString(piece.trimEnd()) > width) {
          lines.push(line.trimEnd());
          [line, used] = ['', 0];
        }
        line += piece;
        used += doc.widthOfString(piece);
      }
      return [...lines, line.trimEnd()];
    });
  }

  private drawLine(line: string, style: Style, y: number, { x = PAGE.left, width = WIDTH }: Span): void {
    const doc = this.use(style).fillColor(COLOURS[style.colour ?? 'ink']);
    const spare = width - doc.widthOfString(line);
    const indent = { left: 0, center: spare / 2, right: spare }[style.align ?? 'left'];
    const draw = (): void => void doc.text(line, x + indent, y, { lineBreak: false });
    if (/\p{M}/u.test(line)) withActualText(doc, line, draw);
    else draw();
  }

  heightOf(text: string, style: Style, width = WIDTH): number {
    return this.lines(text, style, width).length * lineHeight(style);
  }

  /** Draws text at a place of the caller's choosing, and gives the `y` below it. */
  put(text: string, style: Style, y: number, span: Span = {}): number {
    const lines = this.lines(text, style, span.width ?? WIDTH);
    lines.forEach((line, at) => this.drawLine(line, style, y + at * lineHeight(style), span));
    return y + lines.length * lineHeight(style);
  }

  /** Turns the page unless `height` is left, and says whether it did. */
  needRoom(height: number): boolean {
    if (this.y + height <= PAGE.bottom) return false;
    this.doc.addPage();
    this.y = PAGE.top;
    return true;
  }

  /** Text that runs on to further pages. */
  write(text: string, style: Style = {}, span: Span = {}): void {
    for (const line of this.lines(text, style, span.width ?? WIDTH)) {
      this.needRoom(lineHeight(style));
      this.drawLine(line, style, this.y, span);
      this.y += lineHeight(style) * (line ? 1 : 0.6);
    }
  }

  rule(): void {
    this.doc.rect(PAGE.left, this.y, WIDTH, 0.6).fill(COLOURS.line);
  }

  /** A tinted box at `y`, on the next page if need be. The caller fills it, and moves on. */
  box(height: number, colour: keyof typeof COLOURS): void {
    this.needRoom(height);
    this.doc.roundedRect(PAGE.left, this.y, WIDTH, height, 8).fill(COLOURS[colour]);
  }

  /** Its headings are repeated on each page. */
  async table(title: string, columns: Column[], rows: Row[]): Promise<void> {
    const headings: Row = {
      cells: columns.map(({ heading }) => heading),
      style: { bold: true, colour: 'forest' },
    };
    const styleOf = ({ style }: Row, at: number): Style => ({ size: 9, ...style, align: columns[at]?.align });
    const natural = (row: Row, at: number): number =>
      Math.min(this.use(styleOf(row, at)).widthOfString(printable(row.cells[at] ?? '').text) + 1, WIDTH / 4);
    let fixed = columns.map(({ fills }) => (fills ? 0 : CELL.leastWidth));
    for await (const row of withBreaks([headings, ...rows]))
      fixed = fixed.map((widest, at) => widest && Math.max(widest, natural(row, at)));
    const widths = fixed.map((width) => width || WIDTH - sum(fixed) - 2 * CELL.across * columns.length);
    const heightOf = (row: Row): number =>
      Math.max(...row.cells.map((cell, at) => this.heightOf(cell, styleOf(row, at), widths[at]))) +
      2 * CELL.down;
    const draw = (row: Row, height: number): void => {
      if (row === headings) this.doc.rect(PAGE.left, this.y, WIDTH, height).fill(COLOURS.mint);
      row.cells.forEach((cell, at) => {
        const x = PAGE.left + sum(widths.slice(0, at)) + (2 * at + 1) * CELL.across;
        this.put(cell, styleOf(row, at), this.y + CELL.down, { x, width: widths[at] });
      });
      this.y += height;
      if (row !== headings) this.rule();
    };

    this.y += 16;
    this.needRoom(24 + sum([headings, ...rows.slice(0, 2)].map(heightOf)));
    this.y = this.put(title, { size: 12, bold: true, colour: 'forest' }, this.y) + 5;
    draw(headings, heightOf(headings));
    for await (const row of withBreaks(rows)) {
      const height = heightOf(row);
      if (this.needRoom(height)) draw(headings, heightOf(headings));
      draw(row, height);
    }
  }
}
