import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/platform/package-path.ts';
import { rephrased } from '../../vite.server.ts';

function built(extension, side = 'client') {
  const folder = packagePath('build', side, 'assets');
  const names = readdirSync(folder).filter((name) => name.endsWith(extension));
  expect(names.length).toBeGreaterThan(0);
  return names.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n');
}

// The build rewrites newer syntax, but not newer methods, and the type checker allows these.
test('scripts call no method that Chrome 97, Firefox 105 or Safari 16 lacks', () => {
  const newer =
    /\.(?:toSorted|toReversed|toSpliced|toWellFormed|isWellFormed|showPopover)\(|URL\.(?:canParse|parse)\(|AbortSignal\.(?:any|timeout)\(|\(\?<[=!]/g;
  expect(built('.js').match(newer)).toBeNull();
});

test('style sheets have nothing that makes Chrome 80 drop a whole rule of the layout', () => {
  expect(
    built('.css').match(/@layer|:where\(|\(width ?[<>]=?[^{]*\{(?=.{0,9}\.(?:sm|md|lg)\\)|oklch\(/g),
  ).toBeNull();
});

// One #id in a selector would double the steps by which that sheet's layers outrank each other.
test('every style sheet gives its layers the same ranks', () => {
  const ranks = built('.css')
    .match(/(?::not\(#\\#\))+/g)
    .map((run) => run.split(':').length - 1);
  expect(Math.max(...ranks)).toBe(6);
});

test('the server’s code is not rewritten for old browsers', () => {
  const code = built('.js', 'server');
  expect(code.includes('this.#props')).toBe(true);
  expect(code.match(/_classPrivateField\w+/)?.[0]).toBeUndefined();
});

test('the server’s code has its quick spreads, and no raw text that takes two bytes a letter', () => {
  const code = built('.js', 'server');
  expect(code.match(/\.\.\.null,/g).length).toBeGreaterThan(100);
  expect(code.match(/String\.raw`[^`]*[\u0100-\uffff]/)?.[0]).toBeUndefined();
});

test.for([
  ['({ ...{ a: 1, b: 2 }, a: 3 })', { a: 3, b: 2 }],
  [
    "['₦😀', { ...{ ...{ a: 1 }, b: 2 }, ...{ c: { ...[7], d: 4 } } }]",
    ['₦😀', { a: 1, b: 2, c: { 0: 7, d: 4 } }],
  ],
  ['(({ a, ...rest }) => ({ ...rest, z: a }))({ a: 1, b: 2 })', { b: 2, z: 1 }],
  ['String.raw`\\d[₦"]\\’${{ ...{ a: 1 }, b: 2 }.b}\\`$’`', '\\d[₦"]\\’2\\`$’'],
  ['[String.raw`₦`, ((texts, ...values) => [texts.raw[0], values])`₦\\n`]', ['₦', ['₦\\n', []]]],
])('%s is rephrased, and means the same', ([code, value]) => {
  expect(rephrased(code)).not.toBe(code);
  expect([runInNewContext(code), runInNewContext(rephrased(code))]).toEqual([value, value]);
});
