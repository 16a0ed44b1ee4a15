import type { Readable } from 'node:stream';

/**
 * Reads a piece only when asked. Node 20's `Readable.toWeb` counts pieces as bytes, and so reads far ahead.
 * `ReadableStream.from` leaves the source open if it is cancelled before the first read.
 */
export function webStream(source: Readable): ReadableStream<Uint8Array> {
  const pieces: AsyncIterator<Uint8Array, undefined> = source[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await pieces.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
    cancel: () => void source.destroy(),
  });
}
