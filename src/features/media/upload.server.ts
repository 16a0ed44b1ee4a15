import { parseInput, type Input } from '../../lib/fields.ts';
import type { Context } from '../../platform/context.ts';
import { requireStaff, type Actor } from '../accounts/actor.ts';
import { keepUploads } from './media.server.ts';
import type { Media } from './media.ts';
import { mediaInput } from './schema.ts';

/** One file, sent ahead of the form that will name it. The same content gives the same record. */
export async function uploadMedia(ctx: Context, actor: Actor, input: Input): Promise<Media> {
  requireStaff(actor);
  const { file } = parseInput(mediaInput, input);
  const [media] = await keepUploads(ctx, [file], { field: 'file' });
  if (!media) throw new Error('An upload was stored without a record');
  return media;
}
