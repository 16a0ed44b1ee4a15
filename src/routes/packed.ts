import { useMemo } from 'react';

/** A loader's plain data as JSON text, which is far cheaper to write than the router's own format. */
export interface Packed<T> {
  json: string;
  /** Only on the server: it is not enumerable, so it is not sent. */
  value?: T;
}

export function pack<T>(value: T): Packed<T> {
  return Object.defineProperty({ json: JSON.stringify(value) }, 'value', { value });
}

export function useUnpacked<T>(packed: Packed<T>): T {
  return useMemo(() => packed.value ?? (JSON.parse(packed.json) as T), [packed]);
}
