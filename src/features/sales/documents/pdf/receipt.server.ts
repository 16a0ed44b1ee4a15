import { formatDate } from '../../../../lib/dates.ts';
import type { Context } from '../../../../platform/context.ts';
import { CHANNELS } from '../../sale.ts';
import type { IssuedDocument } from '../find.server.ts';
import type { ReceiptContent } from '../issue.server.ts';
import { koboInWords, plotsInWords } from '../words.server.ts';
import { drawDocument } from './frame.server.ts';
import { drawCheck, drawFact, drawTotals, frameOf, money } from './parts.server.ts';
import { PAGE, WIDTH, type Sheet, type Style } from './sheet.server.ts';

function drawAmount(sheet: Sheet, kobo: number, isVoid: boolean): void {
  const span = { x: PAGE.left + 18, width: WIDTH - 36 };
  const texts: [string, Style][] = [
    [isVoid ? 'Amount, no longer counted' : 'Amount received', { size: 9.5, colour: 'muted' }],
    [money(kobo), { size: 30, bold: true, colour: isVoid ? 'muted' : 'forest' }],
    [koboInWords(kobo), { size: 11 }],
  ];
  const height = texts.reduce((all, [text, style]) => all + sheet.heightOf(text, style, span.width), 28);
  sheet.box(height, isVoid ? 'sand' : 'mint');
  sheet.y += 14;
  for (const [text, style] of texts) sheet.write(text, style, span);
  sheet.y += 24;
}

export function drawReceipt(ctx: Context, receipt: IssuedDocument<ReceiptContent>): Promise<Buffer> {
  const { content } = receipt;
  return drawDocument(ctx, frameOf('Receipt', receipt), (sheet) => {
    drawAmount(sheet, content.amount_kobo, receipt.void_because !== null);
    drawFact(sheet, 'Received from', content.buyer.name, { bold: true });
    drawFact(sheet, 'For', [content.estate, plotsInWords(content.plots)].join('\n').trim());
    drawFact(sheet, 'Sale', content.is_cancelled ? `${content.sale} (cancelled)` : content.sale);
    drawFact(sheet, 'Paid on', formatDate(content.paid_on));
    drawFact(sheet, 'Paid by', CHANNELS[content.channel]);
    drawFact(sheet, 'Bank reference', content.bank_reference);
    drawFact(sheet, 'Confirmed by', content.issued_by);
    drawTotals(
      sheet,
      'The account when this receipt was issued, with this payment counted',
      content,
      content.is_cancelled,
    );
    drawCheck(ctx, sheet, receipt);
  });
}
