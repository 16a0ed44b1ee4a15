import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromFormEntries, MAX_FIELDS } from './form-entries.ts';

const read = (text) => fromFormEntries(new URLSearchParams(text));

test('shapes lists and nested fields, in the order of their numbers', () => {
  expect(read('a=1&a=2&links[x]=y&faqs[10][q]=late&faqs[2][q]=early')).toEqual({
    a: ['1', '2'],
    links: { x: 'y' },
    faqs: [{ q: 'early' }, { q: 'late' }],
  });
});

test('refuses clashing names, deep nesting and too many fields', () => {
  expect(() => read('a=1&a[b]=2')).toThrow('both as a value and as a group');
  expect(() => read('a[b]=2&a=1')).toThrow('both as a value and as a group');
  expect(() => read('a[b][c][d][e]=1')).toThrow('at most 4 deep');
  expect(read('a=1&'.repeat(MAX_FIELDS)).a).toHaveLength(MAX_FIELDS);
  expect(() => read('a=1&'.repeat(MAX_FIELDS + 1))).toThrow('at most 2000 fields');
});

test('a field named __proto__ is only a field', () => {
  expect(read('__proto__[role]=admin').role).toBeUndefined();
  expect({}.role).toBeUndefined();
});

test('plain fields come through unchanged', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.stringMatching(/^[a-z_]{1,8}$/), fc.string()), (fields) => {
      expect(fromFormEntries(Object.entries(fields))).toEqual(fields);
    }),
  );
});
