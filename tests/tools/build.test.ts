import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/platform/package-path.ts';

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
