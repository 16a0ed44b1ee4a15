import fc from 'fast-check';
import { expect, test } from 'vitest';
import { capitalise, fold, formatNumber, initials, plural, squash } from './text.ts';

test.each([
  ['Abẹ́òkúta', 'abeokuta'],
  [' Ijebu-Ode, ', 'ijebu ode'],
  ['Jama’are', 'jamaare'],
  ['Ɗambatta', 'dambatta'],
])('folds %s', (text, folded) => expect(fold(text)).toBe(folded));

test('folding twice changes nothing', () => {
  fc.assert(fc.property(fc.string({ unit: 'grapheme' }), (text) => fold(fold(text)) === fold(text)));
});

test.each([
  ['ada obi eze', 'AO'],
  ['Bọ́lá Adé', 'BA'],
  ['Mary-Jane Obi', 'MO'],
  ["Sa'id Bello", 'SB'],
  ['', ''],
])('initials of "%s"', (name, letters) => expect(initials(name)).toBe(letters));

test('numbers are grouped as in English', () => {
  const english = new Intl.NumberFormat('en');
  fc.assert(fc.property(fc.maxSafeInteger(), (value) => formatNumber(value) === english.format(value)));
  expect(formatNumber(1234.5678, 2)).toBe('1,234.57');
});

test('words are squashed, capitalised and counted', () => {
  expect(squash('Port Harcourt')).toBe('portharcourt');
  expect(capitalise('ado-odo ota')).toBe('Ado-Odo Ota');
  expect([0, 1, 1200].map((count) => plural(count, 'bed'))).toEqual(['0 beds', '1 bed', '1,200 beds']);
});
