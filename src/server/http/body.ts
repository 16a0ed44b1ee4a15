import multipart, { type Multipart, type MultipartFile } from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_FILES, MAX_VIDEO_BYTES } from '../../features/media/limits.ts';
import { kindOrSizeProblem, type FileKind } from '../../features/media/receiving/file-kind.server.ts';
import { errorCode, invalid, isRefusal, Refusal } from '../../lib/errors.ts';
import { cleanText, type Input } from '../../lib/fields.ts';
import { fromFormEntries, MAX_FIELDS } from '../../lib/form-entries.ts';
import { upload, type SizeCheck, type Upload } from '../../lib/upload.ts';
import { refusingExcess, withinLimit } from './file-limit.ts';
import { receiveInto } from './scratch-file.ts';

/** For all of a request's text. Files have their own limits. */
export const MAX_TEXT_BYTES = 1024 * 1024;
export const TEXT_TOO_LARGE = 'The text in a request can be at most 1 MB';
const MAX_DEPTH = 20;
const MAX_VALUES = 10_000;

export async function registerBodyParsers(app: FastifyInstance): Promise<void> {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  // Clients send a JSON content type on every call, even those with no body.
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) =>
    text.trim() === '' ? done(null, {}) : parseJson(request, text, done),
  );
  app.addContentTypeParser<string>(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_, text, done) => done(null, new URLSearchParams(text)),
  );
  await app.register(multipart, {
    throwFileSizeLimit: false,
    limits: {
      // One over, so that `withinLimit` sees the excess and can name the file.
      fileSize: MAX_VIDEO_BYTES + 1,
      fieldSize: MAX_TEXT_BYTES,
      // A form without scripts also sends its empty file inputs.
      files: MAX_FILES + 10,
      parts: MAX_FIELDS + 1,
    },
  });
}

export interface Body {
  /** Reads the request once, however often it is called. Files arrive as `Upload`s. */
  read: () => Promise<Input>;
  /** What was sent, even if a fault made `read` fail. Its files may be missing. */
  received: () => Input;
  /** From now on it takes one file, and keeps no more of it than this. */
  acceptOneFile: (maxBytes: number) => void;
  /**
   * As above, for up to `count` files. Further ones are dropped and arrive with no path, so the text is not lost.
   * `check` takes the place of the limits for photos and videos.
   */
  acceptSomeFiles: (count: number, maxBytes: number, check?: SizeCheck) => void;
  /** Removes the received files. */
  discard: () => Promise<void>;
}

interface BodyOptions {
  scratchDir: string;
  acceptFiles: boolean;
  /** The request is already lost to this fault, so its files are dropped and `read` fails. */
  fault?: unknown;
}

function multipartRefusal(error: unknown, takesOneFile: boolean): unknown {
  const code = errorCode(error) ?? '';
  if (code === 'FST_FILES_LIMIT' && takesOneFile) return new Refusal('invalid', 'Send one file at a time');
  if (code === 'FST_FILES_LIMIT') return new Refusal('too_large', `Send at most ${MAX_FILES} files at once`);
  if (code === 'FST_PARTS_LIMIT' || code === 'FST_FIELDS_LIMIT') {
    return new Refusal('too_large', `A form can have at most ${MAX_FIELDS} fields`);
  }
  const isOurDisk = error instanceof Error && 'syscall' in error && code !== 'ECONNRESET';
  if (isRefusal(error) || isOurDisk) return error;
  return new Refusal('invalid', 'The multipart body is malformed or was cut off; send it again');
}

/** Counts JSON's values. Deeper would overflow the stack of whatever walks it, and each may cost a message. */
function checkShape(value: unknown, depth = 0): number {
  if (typeof value !== 'object' || value === null) return 1;
  if (depth >= MAX_DEPTH) throw new Refusal('invalid', `JSON can be nested at most ${MAX_DEPTH} deep`);
  let count = 1;
  for (const child of Object.values(value)) {
    count += checkShape(child, depth + 1);
    if (count > MAX_VALUES) throw new Refusal('too_large', `JSON can hold at most ${MAX_VALUES} values`);
  }
  return count;
}

function textBytesOf(part: Multipart): number {
  const name = Buffer.byteLength(part.fieldname ?? '');
  if (part.type === 'file') return name;
  if (part.valueTruncated) return Infinity;
  // A part that says it is JSON arrives parsed.
  return name + Buffer.byteLength(typeof part.value === 'string' ? part.value : JSON.stringify(part.value));
}

export function openBody(request: FastifyRequest, options: BodyOptions): Body {
  const { scratchDir } = options;
  let { fault, acceptFiles } = options;
  let oneFile: { files: 1; fileSize: number } | undefined;
  let someFiles: { files: number; fileSize: number } | undefined;
  let room = Infinity;
  let checkSize: SizeCheck | undefined;
  let received: Input = {};
  const paths: string[] = [];

  async function receive(part: MultipartFile): Promise<Upload | undefined> {
    if (fault || paths.length >= room) {
      part.file.resume();
      return part.filename ? upload({ path: '', name: '', bytes: 0 }) : undefined;
    }
    if (part.filename && !acceptFiles) throw new Refusal('invalid', 'This form takes no files');
    if (!acceptFiles) return void part.file.resume();
    const path = join(scratchDir, randomUUID());
    paths.push(path);
    const name = cleanText(part.filename || 'file').slice(0, 200);
    const onExcess = (kind: FileKind, bytes: number): void => {
      // A page reads on, since it must show the form again with the fields that follow.
      if (!request.routeOptions.url?.startsWith('/api/')) return;
      const field = part.fieldname.replace(/\[.*/, '');
      throw invalid({ [field]: `"${name}" ${kindOrSizeProblem(kind, bytes)}` });
    };
    const bytes = await receiveInto(
      path,
      checkSize
        ? refusingExcess(part.file, (soFar) => checkSize?.(part.fieldname, name, soFar))
        : withinLimit(part.file, onExcess),
      (error) => void (fault ??= error),
    );
    // An untouched file input is sent as a part with no name and no content.
    if (!part.filename && bytes === 0) return undefined;
    return upload({ path, name, bytes, truncated: part.file.truncated });
  }

  async function readParts(): Promise<Input> {
    const entries: [string, unknown][] = [];
    const limits = oneFile ?? someFiles;
    let textBytes = 0;
    try {
      for await (const part of request.parts(limits ? { limits } : {})) {
        if (part.type === 'field') checkShape(part.value);
        textBytes += textBytesOf(part);
        if (textBytes > MAX_TEXT_BYTES) throw new Refusal('too_large', TEXT_TOO_LARGE);
        const value = part.type === 'file' ? await receive(part) : part.value;
        if (value !== undefined) entries.push([part.fieldname ?? '', value]);
      }
    } catch (error) {
      // A browser shows the answer only once it has sent everything.
      request.raw.unpipe().resume();
      throw multipartRefusal(error, oneFile !== undefined);
    }
    return fromFormEntries(entries);
  }

  async function read(): Promise<Input> {
    if (request.isMultipart()) return readParts();
    const { body = {} } = request;
    if (body instanceof URLSearchParams) return fromFormEntries(body);
    checkShape(body);
    if (typeof body === 'object' && body !== null && !Array.isArray(body)) return body as Input;
    throw new Refusal('invalid', 'The body must be a JSON object');
  }

  async function readWhole(): Promise<Input> {
    const input = await read();
    // A copy, since a handler may add to its input.
    received = { ...input };
    if (fault) throw fault as Error;
    return input;
  }

  let reading: Promise<Input> | undefined;
  return {
    read: () => (reading ??= readWhole()),
    received: () => received,
    acceptOneFile(maxBytes) {
      acceptFiles = true;
      oneFile = { files: 1, fileSize: maxBytes + 1 };
    },
    acceptSomeFiles(count, maxBytes, check) {
      [acceptFiles, room, checkSize] = [true, count, check];
      someFiles = { files: MAX_FIELDS, fileSize: maxBytes + 1 };
    },
    discard: async () => void (await Promise.all(paths.map((path) => rm(path, { force: true })))),
  };
}
