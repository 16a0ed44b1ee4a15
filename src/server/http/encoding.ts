import { negotiate } from '@fastify/accept-negotiator';
import { promisify } from 'node:util';
import { brotliCompress, brotliCompressSync, constants, gzip } from 'node:zlib';

export type Encoding = 'br' | 'gzip' | 'identity';
/** `thorough` is for bytes that will be sent many times, or that hold the style sheet. */
export type Effort = 'quick' | 'thorough';

/**
 * At 1, a results page often passes `LARGEST_QUICK`, and compressing it twice costs more than 3 does.
 * At 7, the encoder takes much more memory.
 */
const BROTLI_QUALITY = { quick: 3, thorough: 6 };
/** With the style sheet, a page must stay under 25 KB. Past this, the tenth that thorough saves is worth its time. */
const LARGEST_QUICK = 15_000;
const GZIP_LEVEL = { quick: 4, thorough: 9 };
/** 256 KB spans a whole page. The default of 4 MB only costs memory. */
const WINDOW_BITS = 18;
/** A page takes a few milliseconds. In the thread pool, each thread would keep its encoder's memory: 15 MB in all. */
const LARGEST_AT_ONCE = 2 ** WINDOW_BITS;
/** Holds a whole compressed page. */
const CHUNK_SIZE = 24 * 1024;

/** For API answers, which may be a megabyte long and are sent once. */
export const API_COMPRESSION = {
  syncThreshold: LARGEST_AT_ONCE,
  brotliOptions: {
    chunkSize: CHUNK_SIZE,
    params: {
      [constants.BROTLI_PARAM_QUALITY]: 1,
      [constants.BROTLI_PARAM_LGWIN]: WINDOW_BITS,
    },
  },
};

const [toBrotli, toGzip] = [promisify(brotliCompress), promisify(gzip)];

/** The one that an Accept-Encoding header prefers, or the smallest of equals. */
export function chooseEncoding(accepted = ''): Encoding {
  return negotiate(accepted.toLowerCase(), ['br', 'gzip']) ?? 'identity';
}

export async function encode(body: Buffer, encoding: Encoding, effort: Effort): Promise<Buffer> {
  if (encoding === 'identity') return body;
  if (encoding === 'gzip') return toGzip(body, { chunkSize: CHUNK_SIZE, level: GZIP_LEVEL[effort] });
  const options = {
    chunkSize: CHUNK_SIZE,
    params: {
      [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY[effort],
      [constants.BROTLI_PARAM_LGWIN]: WINDOW_BITS,
      [constants.BROTLI_PARAM_SIZE_HINT]: body.length,
    },
  };
  const encoded =
    body.length <= LARGEST_AT_ONCE ? brotliCompressSync(body, options) : await toBrotli(body, options);
  return effort === 'quick' && encoded.length > LARGEST_QUICK ? encode(body, encoding, 'thorough') : encoded;
}
