// Where a sale stands. Every figure is worked out from its entries, and none is stored.
import { arrearsOn, dayIndex, packDated, type Timeline } from './arrears.ts';
import { sumOfLines } from './quote.ts';
import { scheduleFor, type Instalment, type Plan } from './schedule.ts';

export const ENTRY_KINDS = {
  land: 'Land',
  fee: 'Fee',
  late_fee: 'Late fee',
  repricing: 'Fee repriced',
  waiver: 'Fee waived',
  payment: 'Payment',
  reversal: 'Payment reversed',
  cancellation: 'Sale cancelled',
  deduction: 'Kept on cancellation',
  refund: 'Refund',
  write_off: 'Written off',
} as const;
export type EntryKind = keyof typeof ENTRY_KINDS;

/**
 * A line of the ledger. What raises the buyer's balance is positive, so the balance is the sum of them all.
 * A later `land` entry changes the plan, and its amount is the difference in price.
 */
export interface Entry {
  id: number;
  kind: EntryKind;
  amount_kobo: number;
  /** For a payment, the day on which it was paid. */
  day: string;
  label: string;
  /** The fee or the deduction that it changes, or the payment's entry that a reversal takes back. */
  about_id: number | null;
  /** Only on `land`. */
  plan: Plan | null;
}

export interface FeeLine {
  /** That of its first entry. */
  id: number;
  kind: EntryKind;
  name: string;
  amount_kobo: number;
  paid_kobo: number;
  is_waived: boolean;
}

export interface Account {
  plan: Plan;
  land_kobo: number;
  /** Of a cancelled sale, what the firm keeps. */
  fees_kobo: number;
  /** Negative only when a cancelled sale's debt was written off. */
  total_kobo: number;
  /** Confirmed, and not reversed. */
  paid_kobo: number;
  refunded_kobo: number;
  /** Negative when the buyer is in credit. */
  balance_kobo: number;
  credit_kobo: number;
  land_paid_kobo: number;
  late_kobo: number;
  days_late: number;
  /** The land's. `payInOrder(schedule, land_paid_kobo)` says what is paid of each. */
  schedule: Instalment[];
  fees: FeeLine[];
  /** What is left of the oldest instalment that is not paid in full. */
  next: Instalment | null;
}

const ofKinds = (entries: Entry[], ...kinds: EntryKind[]): Entry[] =>
  entries.filter(({ kind }) => kinds.includes(kind));

/** Gives money to each line in turn. */
export function payInOrder<Line extends { amount_kobo: number }>(
  lines: Line[],
  kobo: number,
): (Line & { paid_kobo: number })[] {
  let left = Math.max(kobo, 0);
  return lines.map((line) => {
    const paid_kobo = Math.min(left, line.amount_kobo);
    left -= paid_kobo;
    return { ...line, paid_kobo };
  });
}

function feeLines(entries: Entry[], charges: Entry[]): Omit<FeeLine, 'paid_kobo'>[] {
  const changes = ofKinds(entries, 'repricing', 'waiver', 'deduction');
  return charges.map(({ id, kind, label, amount_kobo }) => {
    const own = changes.filter(({ about_id }) => about_id === id);
    const is_waived = ofKinds(own, 'waiver').length > 0;
    return { id, kind, name: label, amount_kobo: amount_kobo + sumOfLines(own), is_waived };
  });
}

/** Payments and refunds. A payment that was reversed is as if it had never been made. */
function movesOf(entries: Entry[]): Entry[] {
  const reversed = new Set(ofKinds(entries, 'reversal').map(({ about_id }) => about_id));
  return ofKinds(entries, 'payment', 'refund').filter(({ id }) => !reversed.has(id));
}

/** All that lateness depends on. `schedule` is that of the entries' account. */
export function timelineOf(entries: Entry[], schedule: Instalment[]): Timeline {
  return {
    due: packDated(schedule.map(({ due_on, amount_kobo }) => [due_on, amount_kobo])),
    moves: packDated(movesOf(entries).map(({ day, amount_kobo }) => [day, 0 - amount_kobo])),
  };
}

type Cancelled = Pick<Account, 'fees_kobo' | 'balance_kobo'>;

/** The part of what the firm keeps of a cancelled sale that it does not hold. */
export function keptBeyondHeld({ fees_kobo, balance_kobo }: Cancelled): number {
  return Math.min(fees_kobo, Math.max(balance_kobo, 0));
}

/** The most that the firm can give up of a cancelled sale: what it keeps, and what the buyer owes beyond that. */
export function mostToWriteOff({ fees_kobo, balance_kobo }: Cancelled): number {
  return Math.max(fees_kobo, balance_kobo);
}

/** `entries` are all of one sale's, oldest first. Lateness is as on the day `on`, and counts no later payment. */
export function accountOf(entries: Entry[], on: string): Account {
  const land = ofKinds(entries, 'land');
  const plan = land.at(-1)?.plan;
  if (!plan) throw new Error('A sale has no land entry');
  const isCancelled = ofKinds(entries, 'cancellation').length > 0;
  const land_kobo = isCancelled ? 0 : sumOfLines(land);
  const schedule = isCancelled ? [] : scheduleFor(land_kobo, plan);
  const charges = isCancelled
    ? ofKinds(entries, 'deduction').slice(0, 1)
    : ofKinds(entries, 'fee', 'late_fee');

  const payments = ofKinds(movesOf(entries), 'payment');
  const refunds = ofKinds(entries, 'refund');
  const heldOf = (moves: Entry[]): number => 0 - sumOfLines(moves);
  const held = heldOf([...payments, ...refunds]);
  const fees = payInOrder(feeLines(entries, charges), held - land_kobo);
  const fees_kobo = sumOfLines(fees);
  const total_kobo = land_kobo + fees_kobo + sumOfLines(ofKinds(entries, 'write_off'));
  const balance_kobo = total_kobo - held;

  const unpaid = (paid: number): Instalment[] =>
    payInOrder(schedule, paid)
      .map(({ due_on, amount_kobo, paid_kobo }) => ({ due_on, amount_kobo: amount_kobo - paid_kobo }))
      .filter(({ amount_kobo }) => amount_kobo > 0);

  return {
    plan,
    land_kobo,
    fees_kobo,
    total_kobo,
    paid_kobo: heldOf(payments),
    refunded_kobo: sumOfLines(refunds),
    balance_kobo,
    credit_kobo: Math.max(0 - balance_kobo, 0),
    land_paid_kobo: Math.min(Math.max(held, 0), land_kobo),
    ...arrearsOn(timelineOf(entries, schedule), dayIndex(on)),
    schedule,
    fees,
    next: unpaid(held)[0] ?? null,
  };
}
