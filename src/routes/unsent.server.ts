import type { Input } from '../lib/fields.ts';
import { isUpload } from '../lib/upload.ts';
import type { Unsent } from './load-context.ts';

function entriesOf(name: string, value: unknown): [string, unknown][] {
  if (typeof value !== 'object' || value === null || isUpload(value)) return [[name, value]];
  const isRepeated =
    Array.isArray(value) && value.every((item) => typeof item !== 'object' || isUpload(item));
  return Object.entries(value).flatMap(([key, item]) =>
    entriesOf(isRepeated ? name : `${name}[${key}]`, item),
  );
}

/** A form's input as the fields that would send it again. Passwords are never sent back. */
export function toUnsent(input: Input): Unsent {
  const entries = Object.entries(input)
    .flatMap(([name, value]) => entriesOf(name, value))
    .filter(([name]) => !/password/i.test(name));
  return {
    fields: entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'),
    fileFields: [...new Set(entries.filter(([, value]) => isUpload(value)).map(([name]) => name))],
  };
}
