// Photos are kept as WebP, which Meta does not read.
import pLimit, { type LimitFunction } from 'p-limit';
import { VISITOR } from '../../../domain/actor.ts';
import { Refusal } from '../../../lib/errors.ts';
import type { Context } from '../../../platform/context.ts';
import { WHITE } from '../../../ui/styles/colours.ts';
import { getListing } from '../../listings/store/find.server.ts';
import type { Media } from '../../media/media.ts';
import { sharp } from '../../media/photos/sharp.server.ts';

/** Meta advises 1,024 for a square advert and 1,200 across for a wide one. */
const SHORT_SIDE = 1200;
/** Enough for every photo of three listings. Those that wait hold no picture in memory. */
const MOST_WAITING = 60;

declare module '../../../platform/context.ts' {
  interface ProcessCache {
    cataloguePhotos?: LimitFunction;
  }
}

/** A photo's id changes with its content, so Meta fetches a new one. */
export function photoPath(listingId: number, { id }: Media): string {
  return `/properties/${listingId}/photos/${id}.jpg`;
}

/** Only of a listing that a visitor may see, whoever asks. Both names may be any text from an address. */
export async function photoAsJpeg(ctx: Context, listingId: unknown, file: unknown): Promise<Buffer> {
  const { media } = await getListing(ctx, VISITOR, listingId);
  const photo = media.find(({ id, type }) => type === 'image' && `${id}.jpg` === file);
  if (!photo) throw new Refusal('not_found', 'The property has no such photo');
  // One at a time, which leaves the other place at `decoding` to uploads and previews.
  const queue = (ctx.processCache.cataloguePhotos ??= pLimit(1));
  if (queue.pendingCount >= MOST_WAITING)
    throw new Refusal('unavailable', 'The site is busy; try again shortly');
  return queue(async () => {
    const stored = await ctx.storage.read(`${photo.id}/${photo.file}`);
    return ctx.decoding(() =>
      sharp(stored)
        .resize(SHORT_SIDE, SHORT_SIDE, { fit: 'outside', withoutEnlargement: true })
        .flatten({ background: WHITE })
        .jpeg({ quality: 82 })
        .toBuffer(),
    );
  });
}
