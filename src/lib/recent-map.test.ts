import { expect, test } from 'vitest';
import { createRecentMap } from './recent-map.ts';

test('it stays within its weight, and keeps what is in use', () => {
  const map = createRecentMap<number, string>(100, (text) => text.length);
  for (let key = 0; key < 1000; key++) {
    map.set(key, 'ten chars.');
    expect(map.get(0)).toBe('ten chars.');
  }
  expect(map.get(999)).toBeDefined();
  expect(map.get(989)).toBeUndefined();
});
