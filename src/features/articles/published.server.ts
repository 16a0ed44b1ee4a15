// What visitors may see of articles. Nothing here gives a draft.
import type { Context } from '../../platform/context.ts';
import { countRows } from '../../platform/database/count-rows.ts';
import { untilChanged } from '../../platform/database/revision.ts';
import { findMedia } from '../media/media.server.ts';
import type { ArticleSummary } from './article.ts';

interface Choice {
  ids?: number[];
  limit: number;
  offset?: number;
}

async function summaries(ctx: Context, { ids, limit, offset = 0 }: Choice): Promise<ArticleSummary[]> {
  const rows = await ctx.db
    .selectFrom('articles')
    .select(['id', 'slug', 'title', 'summary', 'opening', 'cover_id'])
    .select(['published_at', 'updated_at', 'is_sample'])
    .where('is_published', '=', 1)
    .$if(ids !== undefined, (query) => query.where('id', 'in', ids ?? []))
    .orderBy('published_at', 'desc')
    .orderBy('id', 'desc')
    .limit(limit)
    .offset(offset)
    .execute();
  const covers = await findMedia(
    ctx,
    rows.map(({ cover_id }) => cover_id),
  );
  return rows.map(({ opening, cover_id, ...row }) => ({
    ...row,
    summary: row.summary || opening,
    cover: covers.get(cover_id ?? '') ?? null,
    published_at: row.published_at ?? row.updated_at,
    is_sample: row.is_sample === 1,
  }));
}

/** Newest first. */
export function listPublishedArticles(ctx: Context, limit: number, offset = 0): Promise<ArticleSummary[]> {
  return summaries(ctx, { limit, offset });
}

/** Those of `ids` that are published, in the order asked for. */
export async function findPublishedArticles(ctx: Context, ids: number[]): Promise<ArticleSummary[]> {
  const found = ids.length > 0 ? await summaries(ctx, { ids, limit: ids.length }) : [];
  return ids.flatMap((id) => found.find((article) => article.id === id) ?? []);
}

export function countPublishedArticles(ctx: Context): Promise<number> {
  return untilChanged(ctx, 'published articles', () =>
    countRows(ctx.db.selectFrom('articles').where('is_published', '=', 1)),
  );
}
