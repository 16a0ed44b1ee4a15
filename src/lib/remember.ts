const MOST_REMEMBERED = 10_000;
const LONGEST_REMEMBERED = 400;

/** `read` with a memory, for a batch whose texts recur. Forgetting all at once bounds the memory. */
export function remembering<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    if (known.has(text)) return known.get(text) as T;
    const value = read(text);
    if (known.size >= MOST_REMEMBERED) known.clear();
    if (text.length <= LONGEST_REMEMBERED) known.set(text, value);
    return value;
  };
}
