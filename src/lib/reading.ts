/** What a parser made of typed text: a value, or the reason it would not guess. */
export type Reading<T> = { ok: true; value: T } | { ok: false; reason: string };
export type Reader<T> = (text: string) => Reading<T>;

export function accept<T>(value: T): Reading<T> {
  return { ok: true, value };
}

export function refuse(reason: string): Reading<never> {
  return { ok: false, reason };
}

export function valueOf<T>(reading: Reading<T>): T | undefined {
  return reading.ok ? reading.value : undefined;
}
