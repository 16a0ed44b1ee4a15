import { randomBytes } from 'node:crypto';
import { Refusal } from '../../../lib/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { saveStream } from '../../../platform/save-stream.ts';
import type { UploadRow } from '../tables.ts';
import { discardPieces, findPending, NO_SUCH_UPLOAD, piecesOf } from './resumable.server.ts';

/** What a request holds in memory, and the most that a server's death costs the sender. */
const PIECE_BYTES = 2 * 1024 * 1024;
const MOST_PIECES = 20_000;

export async function requirePending(ctx: Context, id: string): Promise<UploadRow> {
  const pending = await findPending(ctx, id);
  if (!pending) throw new Refusal('not_found', NO_SUCH_UPLOAD);
  return pending;
}

/** Of two requests that write at one offset, on whichever servers, the first to record its piece wins. */
async function addPiece(ctx: Context, id: string, offset: number, bytes: Buffer): Promise<void> {
  const pending = await requirePending(ctx, id);
  const overtaken = new Refusal('conflict', 'Another request has added to this upload; ask for its offset');
  if (pending.received !== offset) throw overtaken;
  const pieces = piecesOf(pending);
  if (pieces.length >= MOST_PIECES)
    throw new Refusal('too_large', `"${pending.name}" must be sent in at most 20,000 pieces`);
  const key = `${id}.${offset}-${randomBytes(4).toString('hex')}`;
  await ctx.incoming.uploads.put(key, bytes);
  const { numUpdatedRows } = await ctx.db
    .updateTable('uploads')
    .set({
      received: offset + bytes.length,
      pieces: JSON.stringify([...pieces, key]),
      updated_at: ctx.now().toISOString(),
    })
    .where((eb) => eb.and({ id, received: offset }))
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) return;
  await discardPieces(ctx, [key]);
  throw overtaken;
}

/** Gives the new offset. What arrived before a connection broke is kept. */
export async function receivePieces(
  ctx: Context,
  id: string,
  start: number,
  chunks: AsyncIterable<Buffer>,
): Promise<number> {
  const held: Buffer[] = [];
  let [saved, arrived] = [start, start];
  async function save(): Promise<void> {
    if (held.length > 0) await addPiece(ctx, id, saved, Buffer.concat(held.splice(0)));
    saved = arrived;
  }
  try {
    for await (const chunk of chunks) {
      held.push(chunk);
      arrived += chunk.length;
      if (arrived - saved >= PIECE_BYTES) await save();
    }
  } finally {
    await save();
  }
  return saved;
}

export function joinPieces(ctx: Context, pending: UploadRow, path: string): Promise<void> {
  async function* pieces(): AsyncGenerator<unknown> {
    for (const key of piecesOf(pending)) yield* await ctx.incoming.uploads.open(key);
  }
  return saveStream(pieces(), path);
}
