export interface RecentMap<Key, Value> {
  get: (key: Key) => Value | undefined;
  set: (key: Key, value: Value) => void;
}

/**
 * Keeps what was used lately, up to a total weight of `most`. It has two halves and drops the older
 * whole, which makes a hit one lookup, with no list to reorder.
 */
export function createRecentMap<Key, Value>(
  most: number,
  weigh: (value: Value) => number = () => 1,
): RecentMap<Key, Value> {
  let [newer, older] = [new Map<Key, Value>(), new Map<Key, Value>()];
  let weight = 0;
  const set = (key: Key, value: Value): void => {
    weight += weigh(value);
    if (weight > most / 2) [newer, older, weight] = [new Map<Key, Value>(), newer, weigh(value)];
    newer.set(key, value);
  };
  return {
    set,
    get(key) {
      const fresh = newer.get(key);
      if (fresh !== undefined) return fresh;
      const old = older.get(key);
      if (old !== undefined) set(key, old);
      return old;
    },
  };
}
