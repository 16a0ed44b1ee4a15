import { VISITOR } from '../../domain/actor.ts';
import { formatDate } from '../../lib/dates.ts';
import type { Context } from '../../platform/context.ts';
import { BRASS_DEEP, LEAF } from '../../ui/styles/colours.ts';
import { articlePath } from '../articles/article.ts';
import { getBySlug } from '../articles/read.server.ts';
import type { ArticleRow } from '../articles/tables.ts';
import { getBrand } from '../content/content.server.ts';
import { findMedia } from '../media/media.server.ts';
import { stillUrl, storageKey } from '../media/media.ts';
import { isOpenToAll } from '../owners/photos/guard.server.ts';
import { versionOf, type PreviewCard } from './preview-card.server.ts';
import { previewOf, type Preview } from './previews.server.ts';

/** The letters that fit a line of the picture. Capitals are wider. */
const LINE_LENGTH = { usual: 38, capitals: 30 };

/** Whole words. A title that only just overflows breaks early, so that no word is left alone below. */
function firstLineOf(title: string): string {
  const most = LINE_LENGTH[title === title.toUpperCase() ? 'capitals' : 'usual'];
  if (title.length <= most) return title;
  const space = title.lastIndexOf(' ', Math.min(most, Math.ceil(title.length * 0.6)));
  return space > 0 ? title.slice(0, space) : title;
}

async function articleCard(ctx: Context, article: ArticleRow): Promise<PreviewCard> {
  const { title, cover_id, published_at, is_sample } = article;
  const [cover] = (await findMedia(ctx, [cover_id])).values();
  const first = firstLineOf(title);
  const rest = title.slice(first.length).trim();
  const still = cover && (await isOpenToAll(ctx, cover.id)) ? stillUrl(cover, 1200) : undefined;
  return {
    firm: (await getBrand(ctx)).name,
    badges: [
      { text: 'Article', colour: LEAF },
      ...(is_sample ? [{ text: 'Sample', colour: BRASS_DEEP }] : []),
    ],
    headline: rest && first,
    unit: '',
    title: rest || first,
    detail: published_at ? formatDate(published_at) : '',
    photo: still && storageKey(still),
    isOneHeading: true,
  };
}

/** A draft has none. */
export async function articlePreviewPath(ctx: Context, article: ArticleRow): Promise<string | undefined> {
  if (article.is_published === 0) return undefined;
  return `${articlePath(article)}/preview.jpg?v=${versionOf(await articleCard(ctx, article))}`;
}

/** Always as a visitor, whoever asks. */
export async function articlePreview(ctx: Context, slug: string): Promise<Preview> {
  return previewOf(ctx, await articleCard(ctx, await getBySlug(ctx, VISITOR, slug)));
}
