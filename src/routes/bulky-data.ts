// A loader's large, plain data travels in a document as JSON. The router's own format is escaped
// twice there, and writing it took a quarter of the time of a results page.
import { useMemo } from 'react';

export const BULKY_DATA_ID = 'page-data';

export interface Bulky<T> {
  /** Missing in a browser that was sent a whole document. */
  bulk?: T;
}

/** At most one loader of a page may use it. In a document it is not enumerable, so the router passes it over. */
export function bulky<T>({ wantsDocument }: { wantsDocument: boolean }, value: T): Bulky<T> {
  return Object.defineProperty({}, 'bulk', { value, enumerable: !wantsDocument });
}

export function useBulky<T>({ bulk }: Bulky<T>): T {
  return useMemo(
    () => bulk ?? (JSON.parse(document.getElementById(BULKY_DATA_ID)?.textContent ?? '') as T),
    [bulk],
  );
}
