import { expect, test } from 'vitest';
import { createLimiter } from './limiter.ts';

test('work starts in order, two at a time, and a failure frees its slot', async () => {
  const limit = createLimiter(2);
  const started = [];
  let running = 0;
  let most = 0;
  const job = async (id) => {
    started.push(id);
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running -= 1;
    if (id < 2) throw new Error('failed');
    return id;
  };
  const results = await Promise.allSettled([0, 1, 2, 3, 4].map((id) => limit(() => job(id))));
  expect(results.map(({ value }) => value)).toEqual([undefined, undefined, 2, 3, 4]);
  expect({ started, most }).toEqual({ started: [0, 1, 2, 3, 4], most: 2 });
});
