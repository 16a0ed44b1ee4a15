// A receipt or a letter keeps all that it says, so later changes to the firm or the buyer never alter it.
import { randomInt } from 'node:crypto';
import { lock, type Context } from '../../../platform/context.ts';
import { getSections } from '../../content/content.server.ts';
import type { SaleWork } from '../access.server.ts';
import { buyerWithId } from '../buyers.server.ts';
import { plotsOf } from '../find.server.ts';
import { accountNow } from '../ledger/entries.server.ts';
import type { DocumentKind, Issued, Payment, SoldPlot } from '../sale.ts';
import { CODE_LENGTH, CODE_LETTERS, groupCode } from './codes.ts';

export type Firm = Record<'name' | 'address' | 'phone' | 'email', string>;

export interface DocumentContent {
  firm: Firm;
  buyer: { name: string; address: string | null };
  sale: string;
  estate: string;
  plots: SoldPlot[];
  total_kobo: number;
  paid_kobo: number;
  refunded_kobo: number;
  balance_kobo: number;
  /** Only on a receipt for money paid after the cancellation. */
  is_cancelled?: true;
  issued_by: string;
}

export type ReceiptContent = DocumentContent &
  Pick<Payment, 'amount_kobo' | 'paid_on' | 'channel' | 'bank_reference'>;

/** With its placeholders filled in. */
export type LetterContent = DocumentContent & Record<'heading' | 'wording', string>;

/** The letterhead, as Site Content has it now. */
export async function currentFirm(ctx: Context): Promise<{ firm: Firm; logoId: string | null }> {
  const { identity, contact } = await getSections(ctx, 'identity', 'contact');
  return {
    firm: {
      name: identity.name,
      address: contact.offices[0]?.address ?? '',
      phone: contact.phones[0]?.number ?? contact.whatsapp,
      email: contact.email,
    },
    logoId: identity.logo?.id ?? null,
  };
}

/** The number is taken in the transaction that uses it, so a failure or a kill leaves no gap. */
export async function issueDocument(
  on: SaleWork,
  kind: DocumentKind,
  more: (content: DocumentContent) => object,
  payment_id?: number,
): Promise<Issued> {
  const { tx, sale, author } = on;
  const { firm, logoId } = await currentFirm(tx);
  const { name = '', address = null } = (await buyerWithId(tx, sale.buyer_id)) ?? {};
  const { total_kobo, paid_kobo, refunded_kobo, balance_kobo } = await accountNow(on);
  const content: DocumentContent = {
    firm,
    buyer: { name, address },
    sale: sale.reference,
    estate: sale.estate_name,
    plots: plotsOf(sale),
    total_kobo,
    paid_kobo,
    refunded_kobo,
    balance_kobo,
    ...(sale.cancelled_at !== null && { is_cancelled: true }),
    issued_by: author,
  };

  await lock(tx, `${kind} numbers`);
  const { last } = await tx.db
    .selectFrom('sale_documents')
    .select((eb) => eb.fn.max<number | null>('number').as('last'))
    .where('kind', '=', kind)
    .where('is_sample', '=', sale.is_sample)
    .executeTakeFirstOrThrow();
  const letters = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]);
  const issued = { number: (last ?? 0) + 1, code: groupCode(letters.join('')) };
  await tx.db
    .insertInto('sale_documents')
    .values({
      ...issued,
      sale_id: sale.id,
      payment_id,
      kind,
      is_sample: sale.is_sample,
      content: JSON.stringify({ ...content, ...more(content) }),
      logo_id: logoId,
      created_at: tx.now().toISOString(),
    })
    .execute();
  return issued;
}
