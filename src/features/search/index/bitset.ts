// A set of small numbers, 32 to a word. A set that is shorter than another lacks the numbers beyond its end.
export type Bitset = Int32Array;

export const createBitset = (size: number): Bitset => new Int32Array(Math.ceil(size / 32));

export function has(set: Bitset, member: number): boolean {
  return (((set[member >> 5] ?? 0) >> member) & 1) === 1;
}

export function add(set: Bitset, member: number): void {
  set[member >> 5] = (set[member >> 5] ?? 0) | (1 << member);
}

export function remove(set: Bitset, member: number): void {
  set[member >> 5] = (set[member >> 5] ?? 0) & ~(1 << member);
}

export function intersect(set: Bitset, other: Bitset): void {
  const shared = Math.min(set.length, other.length);
  for (let at = 0; at < shared; at++) set[at] = (set[at] ?? 0) & (other[at] ?? 0);
  if (shared < set.length) set.fill(0, shared);
}

/** `other` must be no longer than `set`. */
export function unite(set: Bitset, other: Bitset): void {
  for (let at = 0; at < other.length; at++) set[at] = (set[at] ?? 0) | (other[at] ?? 0);
}

export function subtract(set: Bitset, other: Bitset): void {
  for (let at = 0; at < other.length; at++) set[at] = (set[at] ?? 0) & ~(other[at] ?? 0);
}

export function isEmpty(set: Bitset): boolean {
  for (let at = 0; at < set.length; at++) if (set[at] !== 0) return false;
  return true;
}

function ones(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function sizeOf(set: Bitset): number {
  let size = 0;
  for (let at = 0; at < set.length; at++) size += ones(set[at] ?? 0);
  return size;
}

/** Counts what `set` shares with many others of its length. It lists its words in use in `spare`, to skip the rest. */
export function overlapCounter(set: Bitset, spare: Int32Array): (other: Bitset) => number {
  let used = 0;
  for (let at = 0; at < set.length; at++) if (set[at] !== 0) spare[used++] = at;
  return (other) => overlap(set, other, spare, used);
}

function overlap(set: Bitset, other: Bitset, words: Int32Array, used: number): number {
  let size = 0;
  for (let nth = 0; nth < used; nth++) {
    const at = words[nth] ?? 0;
    size += ones((set[at] ?? 0) & (other[at] ?? 0));
  }
  return size;
}

const lowest = (word: number): number => 31 - Math.clz32(word & -word);

export function forEach(set: Bitset, visit: (member: number) => void): void {
  for (let at = 0; at < set.length; at++)
    for (let rest = set[at] ?? 0; rest !== 0; rest &= rest - 1) visit(at * 32 + lowest(rest));
}

// The loops below are written out, since a call for each member would take most of their time.

/** Keeps the members whose value lies between the bounds, inclusive. NaN never does. */
export function keepBetween(set: Bitset, values: Float64Array, min: number, max: number): void {
  for (let at = 0; at < set.length; at++) {
    let kept = 0;
    for (let rest = set[at] ?? 0; rest !== 0; rest &= rest - 1) {
      const bit = lowest(rest);
      const value = values[at * 32 + bit] ?? NaN;
      kept |= (Number(value >= min) & Number(value <= max)) << bit;
    }
    set[at] = kept;
  }
}

/** Keeps the members whose code is in `wanted`, which must be long enough for every code. */
export function keepCodes(set: Bitset, codes: Int32Array, wanted: Bitset): void {
  for (let at = 0; at < set.length; at++) {
    let kept = 0;
    for (let rest = set[at] ?? 0; rest !== 0; rest &= rest - 1) {
      const bit = lowest(rest);
      const code = codes[at * 32 + bit] ?? 0;
      kept |= (((wanted[code >> 5] ?? 0) >> code) & 1) << bit;
    }
    set[at] = kept;
  }
}

/** Adds one to `totals` at each member's code. */
export function tallyCodes(set: Bitset, codes: Int32Array, totals: Int32Array): void {
  for (let at = 0; at < set.length; at++) {
    for (let rest = set[at] ?? 0; rest !== 0; rest &= rest - 1) {
      const code = codes[at * 32 + lowest(rest)] ?? 0;
      totals[code] = (totals[code] ?? 0) + 1;
    }
  }
}

/** A longer copy. */
export function widened<Values extends Int32Array | Float64Array>(values: Values, length: number): Values {
  const wider = values instanceof Int32Array ? new Int32Array(length) : new Float64Array(length);
  wider.set(values);
  return wider as Values;
}
