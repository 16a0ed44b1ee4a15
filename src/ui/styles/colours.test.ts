import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as colours from './colours.ts';

test('each colour is the token of its name', () => {
  const sheet = readFileSync(new URL('tokens.css', import.meta.url), 'utf8');
  const tokenOf = (name: string): string | undefined =>
    new RegExp(`--color-${name.toLowerCase().replace('_', '-')}: (#\\w+);`)
      .exec(sheet)?.[1]
      ?.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  const tokens = Object.keys(colours).map((name) => [name, tokenOf(name)]);
  expect({ ...colours }).toEqual(Object.fromEntries(tokens));
});
