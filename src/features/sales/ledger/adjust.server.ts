// What an administrator may change in a sale's account. Each change is a new entry, with its reason.
import type { z } from 'zod';
import { requireAdmin, type Actor } from '../../../domain/actor.ts';
import { mostToWriteOff, type Account, type FeeLine } from '../../../domain/ledger/account.ts';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { quote } from '../../../domain/ledger/quote.ts';
import { planName } from '../../../domain/ledger/schedule.ts';
import { formatDate } from '../../../lib/dates.ts';
import { invalid, Refusal } from '../../../lib/errors.ts';
import { parseInput, type Input } from '../../../lib/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { createOnce } from '../../../platform/idempotency.ts';
import { requireLive, withSale, type SaleWork } from '../access.server.ts';
import { describeSale, termsOf } from '../find.server.ts';
import { checkStart } from '../open.server.ts';
import { dayPaid } from '../payments/record.server.ts';
import type { Sale } from '../sale.ts';
import {
  lateFeeInput,
  planInput,
  refundInput,
  repricingInput,
  waiverInput,
  writeOffInput,
} from '../schema.server.ts';
import { accountNow, post, recordStep } from './entries.server.ts';
import { keepLess } from './kept.server.ts';

export type Adjustment = (
  ctx: Context,
  actor: Actor,
  id: unknown,
  input: Input,
  key?: string,
) => Promise<Sale>;

/** A page's form says which balance it showed, so that two people cannot each add the same fee or refund. */
export function checkBalanceShown({ balance_kobo }: Account, { shown_balance }: Input): void {
  if (shown_balance === undefined || shown_balance === String(balance_kobo)) return;
  // In words, since a minus sign is easily missed or left on the line above.
  const balance =
    balance_kobo < 0 ? `${formatKobo(-balance_kobo)} owed to the buyer` : formatKobo(balance_kobo);
  throw new Refusal(
    'conflict',
    `The balance has changed to ${balance} since you opened this page, so nothing was saved. Reload it, and check its history`,
  );
}

function adjustment<Typed>(
  name: string,
  schema: z.ZodType<Typed>,
  work: (on: SaleWork, typed: Typed, account: Account) => Promise<void>,
): Adjustment {
  return (ctx, actor, id, input, key) => {
    const admin = requireAdmin(actor);
    return withSale(ctx, admin, id, async (on) => {
      const typed = parseInput(schema, input);
      await createOnce(on.tx, { key, scope: [name, admin.id, on.sale.id, typed] }, async () => {
        const account = await accountNow(on);
        checkBalanceShown(account, input);
        await work(on, typed, account);
        return on.sale.id;
      });
      return describeSale(on.tx, on.sale);
    });
  };
}

function feeWithId({ sale }: SaleWork, { fees }: Account, id: number): FeeLine {
  requireLive(sale);
  const fee = fees.find((line) => line.id === id);
  if (!fee) throw invalid({ fee_id: 'This sale has no such fee' });
  if (fee.is_waived) throw new Refusal('conflict', `${fee.name} has been waived`);
  return fee;
}

export const addLateFee = adjustment('late fee', lateFeeInput, async (on, { amount, reason }) => {
  requireLive(on.sale);
  await post(on, { kind: 'late_fee', amount_kobo: amount, label: 'Late fee', reason });
  await recordStep(on, `Added a late fee of ${formatKobo(amount)}: ${reason}`);
});

/** Money that had gone to it moves to the next fee, or becomes credit. */
export const waiveFee = adjustment('waiver', waiverInput, async (on, { fee_id, reason }, account) => {
  const { name, amount_kobo } = feeWithId(on, account, fee_id);
  await post(on, {
    kind: 'waiver',
    amount_kobo: 0 - amount_kobo,
    label: `${name} waived`,
    about_id: fee_id,
    reason,
  });
  await recordStep(on, `Waived ${name} of ${formatKobo(amount_kobo)}: ${reason}`);
});

export const repriceFee = adjustment(
  'repricing',
  repricingInput,
  async (on, { fee_id, amount, reason }, account) => {
    const { name, amount_kobo, paid_kobo } = feeWithId(on, account, fee_id);
    if (amount === amount_kobo) return;
    if (paid_kobo > 0) throw new Refusal('conflict', `Money has gone to ${name}, so its price stands`);
    await post(on, {
      kind: 'repricing',
      amount_kobo: amount - amount_kobo,
      label: `${name} repriced`,
      about_id: fee_id,
      reason,
    });
    await recordStep(
      on,
      `Repriced ${name} from ${formatKobo(amount_kobo)} to ${formatKobo(amount)}: ${reason}`,
    );
  },
);

/** The schedule is drawn again from its start, and what is paid goes to it. Fees stay as they are. */
export const changePlan = adjustment(
  'plan',
  planInput,
  async (on, { months, price, reason, ...typed }, account) => {
    requireLive(on.sale);
    const { plots, discount_kobo } = termsOf(on.sale);
    const isSamePlan = months === account.plan.months;
    const land =
      price ?? (isSamePlan ? account.land_kobo : quote(plots, months, [], discount_kobo)?.land_kobo);
    if (!land)
      throw invalid({
        price: `There was no price for ${planName(months)} on the day of the sale, so give one`,
      });
    const starts_on = typed.starts_on ?? account.plan.starts_on;
    checkStart(on.tx, starts_on);
    if (isSamePlan && land === account.land_kobo && starts_on === account.plan.starts_on) return;
    const label = `Plan changed to ${planName(months)}`;
    await post(on, {
      kind: 'land',
      amount_kobo: land - account.land_kobo,
      label,
      plan: { ...account.plan, months, starts_on },
      reason,
    });
    await recordStep(on, `${label} from ${formatDate(starts_on)}, at ${formatKobo(land)}: ${reason}`);
  },
);

/** It comes off what the firm keeps, and then off a debt, which is a refund of money that never came. */
export const writeOff = adjustment('write-off', writeOffInput, async (on, { amount, reason }, account) => {
  if (!on.sale.cancelled_at)
    throw new Refusal('conflict', 'This sale is not cancelled, so waive a fee or change the plan instead');
  const most = mostToWriteOff(account);
  if (amount > most) throw invalid({ amount: `At most ${formatKobo(most)} can be written off` });
  const debt = Math.max(amount - account.fees_kobo, 0);
  await keepLess(on, account.fees_kobo, amount - debt, reason);
  if (debt === 0) return;
  await post(on, { kind: 'write_off', amount_kobo: -debt, label: 'Written off', reason });
  await recordStep(on, `Wrote off ${formatKobo(debt)} that the buyer owed: ${reason}`);
});

/** Only credit can be paid back: an excess, or what a cancellation left. `field` is where the amount was typed. */
export async function postRefund(
  on: SaleWork,
  { amount, paid_on, reason }: z.output<typeof refundInput>,
  field = 'amount',
): Promise<void> {
  const { credit_kobo } = await accountNow(on);
  if (amount > credit_kobo)
    throw invalid({ [field]: `The buyer is owed ${formatKobo(credit_kobo)}, and a refund cannot be more` });
  await post(on, {
    kind: 'refund',
    amount_kobo: amount,
    day: dayPaid(on.tx, paid_on),
    label: 'Refund',
    reason,
  });
  await recordStep(on, `Refunded ${formatKobo(amount)}: ${reason}`);
}

export const recordRefund = adjustment('refund', refundInput, (on, typed) => postRefund(on, typed));
