import { z } from 'zod';
import { VISITOR, type Actor } from '../../../domain/actor.ts';
import { choice, optional, parseInput } from '../../../lib/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { getBrand } from '../../content/content.server.ts';
import { findEstate } from '../../estates/find.server.ts';
import { SHAPE_NAMES } from '../../listings/flyer/flyer.ts';
import { getListing } from '../../listings/store/find.server.ts';
import { drawOnce } from '../../media/drawings.server.ts';
import { versionOf } from '../preview-card.server.ts';
import { drawFlyer } from './draw-flyer.server.ts';
import { captionOf, flyerCard } from './flyer-card.server.ts';
import { findSharer } from './sharer.server.ts';

export interface Flyer {
  /** Changes exactly when the picture or its link does. */
  version: string;
  fileName: string;
  caption: string;
  isOwnNumber: boolean;
  draw: () => Promise<Buffer>;
}

const flyerInput = z.object({ shape: optional(choice(SHAPE_NAMES)) });

/** Always as a visitor sees the listing, whoever asks. `code` is a realtor's. */
export async function getFlyer(
  ctx: Context,
  actor: Actor,
  { id, code, ...input }: { id: unknown; shape: string | null; code: string | null },
): Promise<Flyer> {
  const listing = await getListing(ctx, VISITOR, id);
  const shape = parseInput(flyerInput, input).shape ?? 'status';
  const brand = await getBrand(ctx);
  const estate = listing.stock && (await findEstate(ctx, listing.id));
  const sharer = await findSharer(ctx, actor, { listing, brand, code });
  const card = flyerCard({ listing, estate, brand, sharer, now: ctx.now() }, shape);
  const version = versionOf(card);
  return {
    version,
    fileName: `${listing.reference}-${shape}.jpg`,
    caption: captionOf(card),
    isOwnNumber: sharer.isOwnNumber,
    draw: () => drawOnce(ctx, version, () => drawFlyer(card, (key) => ctx.storage.read(key))),
  };
}
