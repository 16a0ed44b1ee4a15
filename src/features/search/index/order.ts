// An order is every slot, sorted by one amount and then by id, with the blanks last.
import { add, createBitset, has, type Bitset } from './bitset.ts';
import type { Amount, Columns } from './columns.ts';

function comparing({ amounts, codes: { id } }: Columns, by: Amount): (a: number, b: number) => number {
  const values = amounts[by];
  return (a, b) => {
    const first = values[a] ?? NaN;
    const second = values[b] ?? NaN;
    if (first < second) return -1;
    if (first > second) return 1;
    return Number(Number.isNaN(first)) - Number(Number.isNaN(second)) || (id[a] ?? 0) - (id[b] ?? 0);
  };
}

/** The first position from `low` whose slot is past, given that all later ones are too. */
function firstPast(order: Int32Array, low: number, high: number, isPast: (slot: number) => boolean): number {
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isPast(order[middle] ?? 0)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Sorts only the slots that are new or changed, and merges them in. It reuses the memory of `order`. */
export function reorder(columns: Columns, by: Amount, order: Int32Array, changed: number[]): Int32Array {
  const compare = comparing(columns, by);
  const moved = createBitset(columns.capacity);
  for (const slot of changed) add(moved, slot);
  let kept = 0;
  for (let at = 0; at < order.length; at++) {
    const slot = order[at] ?? 0;
    if (!has(moved, slot)) order[kept++] = slot;
  }
  const length = kept + changed.length;
  const fits = length * Int32Array.BYTES_PER_ELEMENT <= order.buffer.byteLength;
  const merged = new Int32Array(fits ? order.buffer : new Int32Array(columns.capacity).buffer, 0, length);
  if (!fits) merged.set(order.subarray(0, kept));

  const sorted = changed.toSorted(compare);
  for (let left = sorted.length; left > 0; left--) {
    const slot = sorted[left - 1] ?? 0;
    const at = firstPast(merged, 0, kept, (other) => compare(other, slot) > 0);
    if (at < kept) merged.copyWithin(at + left, at, kept);
    merged[at + left - 1] = slot;
    kept = at;
  }
  return merged;
}

const PRICE_STEPS = 48;

/**
 * Makes `set` the slots that come before the first price for which `isPast` holds. A set is kept at even
 * steps along the order, so only the slots since the last step are added singly.
 */
export function fillCheaper(columns: Columns, set: Bitset, isPast: (price: number) => boolean): void {
  const { orders, amounts, priceSteps } = columns;
  const order = orders.price;
  const stride = Math.ceil((order.length + 1) / PRICE_STEPS);
  const extend = (slots: Bitset, from: number, to: number): void => {
    for (let at = from; at < to; at++) add(slots, order[at] ?? 0);
  };
  const end = firstPast(order, 0, order.length, (slot) => isPast(amounts.price[slot] ?? NaN));
  const step = Math.floor(end / stride);
  for (let next = priceSteps.length; next <= step; next++) {
    const slots = priceSteps.at(-1)?.slice() ?? createBitset(columns.capacity);
    extend(slots, Math.max(0, next - 1) * stride, next * stride);
    priceSteps.push(slots);
  }
  set.set(priceSteps[step] ?? []);
  extend(set, step * stride, end);
}

export interface Stretch {
  isDescending: boolean;
  skip: number;
  take: number;
}

/** Some of `rows`, in order. The blanks come last in either direction. */
export function slotsInOrder(
  order: Int32Array,
  values: Float64Array,
  rows: Bitset,
  { isDescending, skip, take }: Stretch,
): number[] {
  const blanks = firstPast(order, 0, order.length, (slot) => Number.isNaN(values[slot]));
  const found: number[] = [];
  let passed = 0;
  for (let step = 0; step < order.length && found.length < take; step++) {
    const at = isDescending ? blanks - 1 - step + (step < blanks ? 0 : order.length) : step;
    const slot = order[at] ?? 0;
    if (has(rows, slot) && passed++ >= skip) found.push(slot);
  }
  return found;
}
