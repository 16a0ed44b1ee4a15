import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

/** Waits for the file to close. `pipeline` alone can fail before it is opened, and it would appear after its removal. */
export async function saveStream(content: AsyncIterable<unknown>, path: string): Promise<void> {
  const file = createWriteStream(path);
  const closed = new Promise<void>((resolve) => file.once('close', resolve));
  await pipeline(content, file).finally(() => closed);
}
