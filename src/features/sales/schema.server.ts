import { z } from 'zod';
import { kobo, koboOrZero, percentage } from '../../domain/ledger/kobo.ts';
import { planMonths } from '../../domain/ledger/schedule.ts';
import { phoneCountry } from '../../domain/phone.server.ts';
import { calendarDay } from '../../domain/read-times.ts';
import { fieldSchema } from '../../lib/field-schema.ts';
import {
  choice,
  groupOf,
  line,
  listOf,
  optional,
  recordId,
  required,
  rowsOf,
  yesOrNo,
} from '../../lib/fields.ts';
import { shortName } from '../estates/schema.server.ts';
import { oneFile } from '../media/schema.ts';
import { buyerInput } from './buyers.server.ts';
import { WAYS_TO_PAY, type Channel } from './sale.ts';

export const MAX_PLOTS_IN_A_SALE = 50;

const why = line('reason', 500);
const reason = required(why, 'Give a reason');
const amount = required(kobo, 'amount is required');
const months = optional(planMonths);
const channel = choice(Object.keys(WAYS_TO_PAY) as Channel[], { banktransfer: 'transfer' });

const discountAmount = optional(koboOrZero);
/** `openSale` turns the second form into the first before it is read. */
const DISCOUNT_FORMS = {
  description: 'Only for administrators. Send an amount with `discount_reason`, or `{amount, reason}`.',
  anyOf: [fieldSchema(koboOrZero.doc, 'optional'), { type: 'object', required: ['amount'] }],
};

export const saleInput = z.object({
  property_id: optional(recordId).describe('By default, the lead’s.'),
  inquiry_id: optional(recordId).describe(
    'The lead whose name, phone and email the buyer gets. It is marked as won.',
  ),
  buyer_id: optional(recordId).describe('The buyer of an earlier sale.'),
  buyer: groupOf(buyerInput),
  plots: rowsOf(z.object({ id: optional(recordId), size: optional(shortName) }), MAX_PLOTS_IN_A_SALE),
  months,
  starts_on: optional(calendarDay).describe('Today by default.'),
  discount: discountAmount.meta(DISCOUNT_FORMS),
  discount_reason: optional(why),
  price: optional(kobo).describe('Only for a property that is no estate, which needs it.'),
  deposit_percent: optional(percentage).describe('Only for a property that is no estate.'),
  realtor_id: optional(recordId).describe('By default the lead’s realtor, or else whoever keeps the buyer.'),
  realtor_reason: optional(why).describe(
    'An administrator needs it to name another realtor than that one, or one who is suspended.',
  ),
  phone_country: optional(phoneCountry),
  expected_total: optional(kobo).describe(
    'The total that the buyer was shown. Any other is refused with 409.',
  ),
  expected_deposit_percent: optional(percentage).describe('The same, for the deposit.'),
});

export type TypedSale = z.output<typeof saleInput>;

export const paymentInput = z.object({
  amount,
  paid_on: optional(calendarDay).describe('Today by default, and never later.'),
  channel: optional(channel).describe('`transfer` by default.'),
  bank_reference: optional(line('bank reference', 100)),
  allow_repeat: optional(yesOrNo).describe(
    'Send false to refuse it while the sale has a payment with the same amount and day.',
  ),
});

export const provenPaymentInput = paymentInput.extend({
  proof: z
    .preprocess((value) => (value === '' ? undefined : value), oneFile.nullish())
    .optional()
    .describe('A PDF, or a photo or screenshot.'),
});

export const reasonInput = z.object({ reason });

export const allocationInput = z.object({
  plot_ids: listOf(recordId, MAX_PLOTS_IN_A_SALE).describe(
    'Plots that the sale already names may be left out.',
  ),
  reason: optional(why).describe(
    'Needed to move a buyer who has been allocated. The earlier letter becomes void.',
  ),
  allow_warnings: optional(yesOrNo).describe(
    'Send false to refuse while too little is paid, or a plot has other premiums than were paid for. By default it is done, with a warning.',
  ),
});

export const cancellationInput = z.object({
  reason,
  deduction: optional(koboOrZero).describe('What the firm keeps of the money paid. The rest is owed back.'),
  refund: optional(koboOrZero).describe('What is paid back now. More can be recorded later.'),
});

export const refundInput = z.object({ amount, paid_on: paymentInput.shape.paid_on, reason });
export const lateFeeInput = z.object({ amount, reason });
export const writeOffInput = z.object({ amount, reason });
export const waiverInput = z.object({ fee_id: required(recordId, 'Choose a fee'), reason });
export const repricingInput = waiverInput.extend({ amount });

export const planInput = z.object({
  months: required(planMonths, 'Choose a plan'),
  starts_on: optional(calendarDay).describe('By default it stays.'),
  price: optional(kobo).describe(
    'The whole land price. By default, that plan’s price on the day of the sale.',
  ),
  reason,
});
