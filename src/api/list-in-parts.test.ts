import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { listInParts } from './list-in-parts.ts';

const ids = Array.from({ length: 160 }, (_, id) => id);

test.each([
  ['the first parts', (id) => id >= 100],
  ['a middle part', (id) => id < 50 || id >= 100],
  ['the last parts', (id) => id < 70],
  ['every part', () => false],
])('a list stays sound with %s gone meanwhile', async (_, stays) => {
  const list = await listInParts(ids, async (some) => some.filter(stays));
  expect(await json(list)).toEqual(ids.filter(stays));
});
