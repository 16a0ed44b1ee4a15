import { expect, test } from 'vitest';
import { DEFAULT_QUERY } from '../search/query.ts';
import { fruitlessSearch } from './fruitless.ts';

test.each([
  ['flat 08031234567', 'flat'],
  ['flat +234 (0) 803-123-4567 yaba', 'flat yaba'],
  ['flat 803 123 4000', 'flat'],
  ['flat 0803 000 0000', 'flat'],
  ['flat 2348031000000', 'flat'],
  ['flat 0803 12', 'flat'],
  ['Ada.Obi@example.com duplex', 'duplex'],
  ['duplex ada @ example.com', 'duplex'],
  ['land under 45000000', 'land under 45000000'],
  ['land 5000000-12500000', 'land 5000000-12500000'],
  ['land 1,250,000,000', 'land 1,250,000,000'],
  ['a'.repeat(200), 'a'.repeat(80)],
  ['08031234567', null],
])('%s is kept as %s', (q, kept) => {
  const event = fruitlessSearch({ ...DEFAULT_QUERY, q });
  expect(new URLSearchParams(event?.search).get('q')).toBe(kept);
});
