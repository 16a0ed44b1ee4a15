// The site keeps its pictures as WebP, which Outlook cannot show. A mailing's are made again as JPEG.
import { LRUCache } from 'lru-cache';
import { Refusal } from '../../../../lib/errors.ts';
import type { Context } from '../../../../platform/context.ts';
import { FOREST, WHITE } from '../../../../ui/styles/colours.ts';
import { MEDIA_COLUMNS, SHOWN_TYPES, stillUrl, storageKey } from '../../../media/media.ts';
import { hasLightOutline } from '../../../media/photos/light-outline.server.ts';
import { sharp } from '../../../media/photos/sharp.server.ts';
import { LOGO_ROOM, type PictureShape } from './picture.ts';

const PHOTO = { width: 840, height: 504 };
const LOGO_DENSITY = 3;
const MOST_KEPT = 60;
/** More than the pictures of one mailing, which a mail program asks for together. */
const MOST_WAITING = 40;

type Pictures = LRUCache<string, Buffer, { key: string; shape: PictureShape }>;

declare module '../../../../platform/context.ts' {
  interface ProcessCache {
    mailPictures?: Pictures;
  }
}

async function convert(picture: Buffer, shape: PictureShape): Promise<Buffer> {
  if (shape === 'photo')
    return sharp(picture).resize(PHOTO).flatten({ background: WHITE }).jpeg({ quality: 72 }).toBuffer();
  // The masthead behind it is green or white by the same test.
  const background = (await hasLightOutline(picture)) ? FOREST : WHITE;
  return sharp(picture)
    .resize(LOGO_ROOM.width * LOGO_DENSITY, LOGO_ROOM.height * LOGO_DENSITY, { fit: 'inside' })
    .flatten({ background })
    .jpeg({ quality: 90, chromaSubsampling: '4:4:4' })
    .toBuffer();
}

function createPictures({ storage, decoding }: Context): Pictures {
  return new LRUCache({
    max: MOST_KEPT,
    ignoreFetchAbort: true,
    async fetchMethod(_file, _stale, { context: { key, shape } }) {
      if (decoding.pendingCount >= MOST_WAITING)
        throw new Refusal('unavailable', 'The site is busy; try again shortly');
      return decoding(async () => convert(await storage.read(key), shape));
    },
  });
}

/** `file` may be any text from an address. Only what `/media` gives anyone is converted, as `isOpenToAll` says. */
export async function mailPicture(
  ctx: Context,
  file: string,
  isOpenToAll: (ctx: Context, mediaId: string) => Promise<boolean>,
): Promise<Buffer> {
  const [, id = '', shape] = /^([\da-f]{20})-(photo|logo)\.jpg$/.exec(file) ?? [];
  const media = await ctx.db
    .selectFrom('media')
    .select(MEDIA_COLUMNS)
    .where('id', '=', id)
    .where('type', 'in', SHOWN_TYPES)
    .executeTakeFirst();
  const still = media && stillUrl(media, PHOTO.width);
  if (!still || !(await isOpenToAll(ctx, id))) throw new Refusal('not_found', 'There is no such picture');
  const context = { key: storageKey(still), shape: shape as PictureShape };
  return (ctx.processCache.mailPictures ??= createPictures(ctx)).forceFetch(file, { context });
}
