import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { Refusal } from '../lib/errors.ts';

/** Asks twice at a terminal, showing nothing. From a pipe, it is the first line. */
export async function readPassword(): Promise<string> {
  const terminal = process.stdin.isTTY === true;
  const hidden = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output: hidden, terminal, historySize: 0 });
  reader.once('SIGINT', () => process.exit(130));
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (prompt: string): Promise<string> => {
    if (terminal) process.stderr.write(prompt);
    const next = await lines.next();
    if (terminal) process.stderr.write('\n');
    return next.done ? '' : next.value.replace(/^\uFEFF/, '');
  };
  try {
    const password = await ask('Password: ');
    if (terminal && password !== (await ask('Password again: ')))
      throw new Refusal('invalid', 'Passwords must match');
    return password;
  } finally {
    reader.close();
  }
}
