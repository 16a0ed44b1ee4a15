import { VISITOR } from '../../domain/actor.ts';
import { HIDDEN } from '../../domain/property-kinds.ts';
import type { Context } from '../../platform/context.ts';
import { getBrand } from '../content/content.server.ts';
import type { Listing } from '../listings/model/listing.ts';
import { getListing } from '../listings/store/find.server.ts';
import { drawOnce } from '../media/drawings.server.ts';
import { drawPreview } from './draw-preview.server.ts';
import { listingCard, siteCard, versionOf, type PreviewCard } from './preview-card.server.ts';

export interface Preview {
  jpeg: Buffer;
  version: string;
}

async function firmName(ctx: Context): Promise<string> {
  return (await getBrand(ctx)).name;
}

export function sitePreviewPath(firm: string): string {
  return `/preview.jpg?v=${versionOf(siteCard(firm))}`;
}

export async function listingPreviewPath(ctx: Context, listing: Listing): Promise<string | undefined> {
  if (HIDDEN.includes(listing.availability)) return undefined;
  return `/properties/${listing.id}/preview.jpg?v=${versionOf(listingCard(listing, await firmName(ctx)))}`;
}

export async function previewOf(ctx: Context, card: PreviewCard): Promise<Preview> {
  const version = versionOf(card);
  const draw = async (): Promise<Buffer> =>
    drawPreview(card, card.photo ? await ctx.storage.read(card.photo) : undefined);
  return { version, jpeg: await drawOnce(ctx, version, draw) };
}

export async function sitePreview(ctx: Context): Promise<Preview> {
  return previewOf(ctx, siteCard(await firmName(ctx)));
}

/** Always as a visitor sees the listing, whoever asks. */
export async function listingPreview(ctx: Context, id: unknown): Promise<Preview> {
  return previewOf(ctx, listingCard(await getListing(ctx, VISITOR, id), await firmName(ctx)));
}
