import { Refusal } from './errors.ts';

export type BoundedCache<T> = (key: string, make: () => Promise<T>) => Promise<T>;

/**
 * Keeps the `size` values used last. Callers of one key share one `make`, a failure is not kept,
 * and more than `mostPending` different values at once are refused rather than queued.
 */
export function createBoundedCache<T>(size: number, mostPending: number): BoundedCache<T> {
  const kept = new Map<string, T>();
  const pending = new Map<string, Promise<T>>();
  const keep = (key: string, value: T): T => {
    kept.delete(key);
    kept.set(key, value);
    const [oldest = key] = kept.keys();
    if (kept.size > size) kept.delete(oldest);
    return value;
  };
  return async (key, make) => {
    if (kept.has(key)) return keep(key, kept.get(key) as T);
    const shared = pending.get(key);
    if (shared) return shared;
    if (pending.size >= mostPending) throw new Refusal('unavailable', 'The site is busy; try again shortly');
    const making = make();
    pending.set(key, making);
    try {
      return keep(key, await making);
    } finally {
      pending.delete(key);
    }
  };
}
