import { fieldInWords, fieldKeys, Refusal } from './errors.ts';
import type { Input } from './fields.ts';

export const MAX_FIELDS = 2000;
const MAX_DEPTH = 4;

/** Values by field name, or the fields nested under a name. */
type Tree = Map<string, unknown[] | Tree>;

function plant(tree: Tree, name: string, value: unknown): void {
  const keys = /^[^[\]]+(\[[^[\]]*\])*$/.test(name) ? fieldKeys(name) : [name];
  if (keys.length > MAX_DEPTH)
    throw new Refusal('invalid', `A field can be nested at most ${MAX_DEPTH} deep`);
  let node: unknown[] | Tree = tree;
  for (const [depth, key] of keys.entries()) {
    if (!(node instanceof Map)) break;
    const child: unknown[] | Tree = node.get(key) ?? (depth === keys.length - 1 ? [] : new Map());
    node.set(key, child);
    node = child;
    if (depth === keys.length - 1 && Array.isArray(node)) return void node.push(value);
  }
  throw new Refusal(
    'invalid',
    `The field ${fieldInWords(keys[0] ?? '')} is sent both as a value and as a group of values`,
  );
}

function harvest(node: unknown[] | Tree): unknown {
  if (Array.isArray(node)) return node.length === 1 ? node[0] : node;
  const entries = [...node].map(([key, child]) => [key, harvest(child)] as const);
  if (!entries.every(([key]) => /^\d{1,6}$/.test(key))) return Object.fromEntries(entries);
  return entries.sort(([a], [b]) => Number(a) - Number(b)).map(([, value]) => value);
}

/** Shapes form fields as JSON would: a repeated name is a list, and `faqs[0][answer]` is nested. */
export function fromFormEntries(entries: Iterable<readonly [string, unknown]>): Input {
  const tree: Tree = new Map();
  let count = 0;
  for (const [name, value] of entries) {
    if (++count > MAX_FIELDS) throw new Refusal('too_large', `A form can have at most ${MAX_FIELDS} fields`);
    plant(tree, name, value);
  }
  return Object.fromEntries([...tree].map(([name, node]) => [name, harvest(node)]));
}
