import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { saveStream } from './save-stream.ts';

test('a file is there to be removed by the time that its content fails', async ({ onTestFinished }) => {
  const folder = await mkdtemp(join(tmpdir(), 'ulo-save-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (let round = 0; round < 50; round++) {
    const path = join(folder, String(round));
    const failing = new Readable({ read: () => failing.destroy(new Error('Damaged')) });
    const outcome = await saveStream(failing, path).catch((error) => [error.message, existsSync(path)]);
    expect(outcome).toEqual(['Damaged', true]);
  }
  await saveStream(Readable.from(['a', 'b']), join(folder, 'whole'));
  expect(await readFile(join(folder, 'whole'), 'utf8')).toBe('ab');
  await expect(saveStream(Readable.from(['a']), join(folder, 'no', 'folder'))).rejects.toThrow('ENOENT');
});
