// What administrators read of articles, drafts included.
import { requireAdmin, type Actor } from '../../domain/actor.ts';
import { Refusal } from '../../lib/errors.ts';
import { parseInput, readId, type Input } from '../../lib/fields.ts';
import type { Paging } from '../../lib/paging.ts';
import type { Context } from '../../platform/context.ts';
import { countRows } from '../../platform/database/count-rows.ts';
import type { Article, ShownBody } from './article.ts';
import { previewInput } from './schema.server.ts';
import type { ArticleRow } from './tables.ts';
import { readBody } from './text/read-body.server.ts';
import { checkPlaced, showBody } from './text/show-body.server.ts';

type Listed = Omit<Article, 'body'>;

// prettier-ignore
const LISTED = ['id', 'slug', 'title', 'summary', 'is_published', 'published_at', 'updated_at', 'is_sample'] as const;

function toListed({ is_published, is_sample, ...row }: Pick<ArticleRow, (typeof LISTED)[number]>): Listed {
  return { ...row, published: is_published === 1, is_sample: is_sample === 1 };
}

/** Newest first. */
export async function listArticles(
  ctx: Context,
  actor: Actor,
  { page, perPage }: Paging,
): Promise<{ articles: Listed[]; total: number }> {
  requireAdmin(actor);
  const all = ctx.db.selectFrom('articles');
  const rows = await all
    .select(LISTED)
    .orderBy('id', 'desc')
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  return { articles: rows.map(toListed), total: await countRows(all) };
}

/** `id` may be any text from an address. */
export async function getArticle(ctx: Context, actor: Actor, id: unknown): Promise<Article> {
  requireAdmin(actor);
  const row = await ctx.db
    .selectFrom('articles')
    .select([...LISTED, 'body'])
    .where('id', '=', readId(id))
    .executeTakeFirst();
  if (!row) throw new Refusal('not_found', 'Article not found. It may have been deleted.');
  return { ...toListed(row), body: row.body };
}

export async function withWarnings(
  ctx: Context,
  article: Article,
): Promise<Article & { warnings: string[] }> {
  return { ...article, warnings: (await showBody(ctx, article.body)).warnings };
}

/** Unsaved text, as a visitor would see it. */
export function previewBody(ctx: Context, actor: Actor, input: Input): Promise<ShownBody> {
  requireAdmin(actor);
  const body = parseInput(previewInput, input).body ?? '';
  checkPlaced(readBody(body, ctx.config.publicUrl).pieces);
  return showBody(ctx, body);
}
