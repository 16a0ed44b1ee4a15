import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from './random.ts';

test('a seed repeats its numbers, within their bounds', () => {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const draw = () => seededRandom(seed).between(3, 5);
      expect([3, 4, 5]).toContain(draw());
      expect(draw()).toBe(draw());
      expect(seededRandom(seed).weighted([0, 1, 0], (weight) => weight)).toBe(1);
    }),
  );
});

test('there is nothing to pick from an empty list', () => {
  expect(() => seededRandom(1).pick([])).toThrow('Nothing to pick from');
});
