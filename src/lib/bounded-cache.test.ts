import { expect, test } from 'vitest';
import { createBoundedCache } from './bounded-cache.ts';

test('makes a value once, and forgets the one used longest ago', async () => {
  const [cache, made] = [createBoundedCache(2, 5), []];
  const get = (key) => cache(key, async () => made.push(key));
  await Promise.all([get('a'), get('a')]);
  for (const key of 'bacab') await get(key);
  expect(made.join('')).toBe('abcb');
});

test('refuses to queue without limit, and keeps no failure', async () => {
  const cache = createBoundedCache(2, 1);
  const failing = cache('a', () => Promise.reject(new Error('broken')));
  const results = await Promise.allSettled([failing, cache('b', async () => 1)]);
  expect(results.map(({ reason }) => reason.message)).toEqual([
    'broken',
    'The site is busy; try again shortly',
  ]);
  expect(await cache('a', async () => 2)).toBe(2);
});
