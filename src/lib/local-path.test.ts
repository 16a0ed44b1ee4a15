import fc from 'fast-check';
import { expect, test } from 'vitest';
import { localPath } from './local-path.ts';

test('keeps a path on this site', () => {
  expect(localPath('/properties?state=edo')).toBe('/properties?state=edo');
});

test.each(['https://example.com', '//example.com', '/\\example.com', '/.//example.com', '//', '', null])(
  'falls back for %s',
  (wanted) => expect(localPath(wanted, '/home')).toBe('/home'),
);

test('no path leads off the site', () => {
  const site = 'https://ulo.example';
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'/\\.\t:@a?#') }),
      (text) => new URL(localPath(`/${text}`), site).origin === site,
    ),
  );
});
