// jschardet, since chardet and autodetect-decoder-stream miss UTF-16 that has no byte order mark.
// iconv-lite is large, so it loads at the first import.
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

const includeEncodings = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

// In a thread, since even a small file would keep visitors waiting while the library reads its tables.
// Source text rather than a file, so that it runs alike from `src` and from the build.
const DETECTOR = `
  const { parentPort, workerData: { library, bytes, options } } = require('node:worker_threads');
  parentPort.postMessage(require(library).chardet.detect(bytes, options).encoding);
`;

async function detectInThread(bytes: Uint8Array<ArrayBuffer>, options: object): Promise<string | null> {
  const workerData = { library: createRequire(import.meta.url).resolve('jschardet'), bytes, options };
  const worker = new Worker(DETECTOR, { eval: true, workerData, execArgv: [], transferList: [bytes.buffer] });
  const [encoding] = (await once(worker, 'message')) as [string | null];
  return encoding;
}

/** Not `Buffer.concat`, whose small results share a pool that cannot be handed to a thread. */
function afterNewLine(bytes: Buffer): Uint8Array<ArrayBuffer> {
  const longer = new Uint8Array(bytes.length + 1).fill(0x0a, 0, 1);
  longer.set(bytes, 1);
  return longer;
}

/** Judged from the whole file, since its first ₦ may come late. Null for a file that is not text. */
export async function encodingOf(path: string): Promise<string | null> {
  const bytes = await readFile(path);
  // The library takes a title such as "BM Homes" for the signature of a BMP picture: see read-csv.test.ts.
  const judged = /^[A-Z]{2}/.test(bytes.toString('latin1', 0, 2)) ? afterNewLine(bytes) : bytes;
  const options = { includeEncodings, maxBytes: bytes.length + 1 };
  return detectInThread(judged, options);
}

/** The file's text in pieces. */
export async function* readText(path: string, encoding: string): AsyncGenerator<string> {
  const { default: iconv } = await import('iconv-lite');
  const decoder = iconv.getDecoder(encoding);
  for await (const piece of createReadStream(path)) yield decoder.write(piece as Buffer);
  yield decoder.end() ?? '';
}
