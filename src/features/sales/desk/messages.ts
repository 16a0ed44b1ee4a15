// What staff send to a buyer on WhatsApp.
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { whatsAppUrl } from '../../../domain/phone.ts';
import { formatDate } from '../../../lib/dates.ts';
import { balanceInWords } from '../balance-in-words.ts';
import { CHECK_PAGE, documentNumber } from '../documents/codes.ts';
import type { Payment, Sale } from '../sale.ts';

/** Null for a sample, whose number may be a stranger's. Without a number, WhatsApp asks whom it is for. */
function toBuyer({ is_sample, buyer }: Sale, lines: string[]): string | null {
  return is_sample ? null : whatsAppUrl(buyer.phone ?? '', [`Dear ${buyer.name},`, ...lines].join('\n\n'));
}

export function linkMessage(sale: Sale, firm: string): string | null {
  return toBuyer(sale, [
    `This is your private page for ${sale.estate}, from ${firm}. It has your balance, schedule and receipts. Please keep the link to yourself.`,
    sale.buyer_url,
  ]);
}

export function receiptMessage(sale: Sale, payment: Payment, firm: string): string | null {
  const { state, receipt, amount_kobo, paid_on } = payment;
  if (state !== 'confirmed' || !receipt) return null;
  return toBuyer(sale, [
    `${firm} has received ${formatKobo(amount_kobo)}, paid on ${formatDate(paid_on)}, for ${sale.estate}. Your receipt is ${documentNumber('receipt', receipt.number, sale.is_sample)}. ${balanceInWords(sale)}`,
    `Check the receipt: ${new URL(`${CHECK_PAGE}/${receipt.code}`, sale.buyer_url).href}`,
    `Your private page: ${sale.buyer_url}`,
  ]);
}
