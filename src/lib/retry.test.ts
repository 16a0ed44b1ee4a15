import { expect, test } from 'vitest';
import { withReadRetries } from './retry.ts';

const ADDRESS = 'https://ulo.example/';

/** A fetch that gives these statuses in turn; 0 is a lost connection. */
function answering(...statuses) {
  const waits = [];
  const send = () => {
    const status = statuses.shift();
    return status ? Promise.resolve(new Response(null, { status })) : Promise.reject(new Error('offline'));
  };
  return { waits, send: withReadRetries(send, (time) => Promise.resolve(void waits.push(time))) };
}

test('a read is tried twice more, with growing waits', async () => {
  const { send, waits } = answering(0, 502, 503, 200);
  expect((await send(ADDRESS)).status).toBe(503);
  expect(waits).toEqual([1000, 2000]);
});

test('a real answer is not retried', async () => {
  expect((await answering(404, 200).send(ADDRESS)).status).toBe(404);
});

test.each([{ method: 'POST' }, { signal: AbortSignal.abort() }])(
  'a write or a cancelled read is sent once',
  async (init) => {
    await expect(answering(0, 200).send(ADDRESS, init)).rejects.toThrow('offline');
    await expect(answering(0, 200).send(new Request(ADDRESS, init))).rejects.toThrow('offline');
  },
);
