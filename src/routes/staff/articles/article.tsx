import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { VISITOR } from '../../../domain/actor.ts';
import { articlePath, ARTICLES_DESK, type Article } from '../../../features/articles/article.ts';
import { getArticle, previewBody, withWarnings } from '../../../features/articles/desk.server.ts';
import { ArticleForm } from '../../../features/articles/editor/article-form.tsx';
import type { FoundProperties } from '../../../features/articles/editor/property-dialog.tsx';
import { Warnings } from '../../../features/articles/editor/warnings.tsx';
import { createArticle, deleteArticle, updateArticle } from '../../../features/articles/write.server.ts';
import { summarise } from '../../../features/listings/model/listing.ts';
import { parseQuery } from '../../../features/search/query.ts';
import { searchListings } from '../../../features/search/search.server.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../../ui/dialog.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { keyOf } from '../../repeats.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/article';

/** Stands for the id of an article that is not saved yet. */
const NEW = 'new';
const MOST_FOUND = 5;

export const loader = page('admin', async ({ params, context: { ctx, actor } }: Route.LoaderArgs) => ({
  article:
    params.articleId === NEW ? null : await withWarnings(ctx, await getArticle(ctx, actor, params.articleId)),
}));

function savedInWords({ published }: Article, isStatusSet: boolean): string {
  if (isStatusSet) return published ? 'Published' : 'Unpublished, and kept as a draft';
  return published ? 'Saved, and visitors see it now' : 'Draft saved';
}

export const action = actions<Route.ActionArgs>('admin', {
  async save(form, { params: { articleId }, context: { ctx, actor } }) {
    // A post that has lost its fields is refused for its title, and not called saved.
    const isNew = articleId === NEW;
    const article = await (isNew
      ? createArticle(ctx, actor, form, { key: keyOf(form) })
      : updateArticle(ctx, actor, articleId, { title: '', ...form }));
    const toast = savedInWords(article, form.published !== undefined);
    return { to: isNew ? `${ARTICLES_DESK}/${article.id}` : undefined, toast };
  },
  async delete(_, { params, context: { ctx, actor } }) {
    await deleteArticle(ctx, actor, params.articleId);
    return { to: ARTICLES_DESK, toast: 'Article deleted' };
  },
  preview: async (form, { context: { ctx, actor } }) => ({
    stay: { values: { ...(await previewBody(ctx, actor, form)) } },
  }),
  async findProperty({ q }, { context: { ctx } }) {
    const query = parseQuery(new URLSearchParams({ q: typeof q === 'string' ? q : '' }));
    const { listings, total } = await searchListings(ctx, VISITOR, query, MOST_FOUND);
    const found = listings.map((listing) => ({ ...summarise(listing), reference: listing.reference }));
    return { stay: { values: { found, total } satisfies FoundProperties } };
  },
});

export const clientAction = keepPageOnFault;

export default function EditArticle({ loaderData: { article } }: Route.ComponentProps): ReactElement {
  return (
    <div className="max-w-3xl">
      <BackLink to={ARTICLES_DESK}>Back to articles</BackLink>
      <Heading
        title={article ? 'Edit Article' : 'New Article'}
        intro={
          article && (
            <>
              {article.published ? 'Published. ' : 'A draft, which visitors cannot see. '}
              <Link to={articlePath(article)} className="link">
                Open its page
              </Link>
            </>
          )
        }
      />
      {article?.is_sample && (
        <p className="notice mb-5">This is a sample. Once you change its words, it is yours and stays.</p>
      )}
      <Warnings warnings={article?.warnings ?? []} />
      <ArticleForm key={article?.id} article={article} />
      {article && (
        <>
          <OpenDialog dialog="delete-article" className="button quiet mt-3 -ml-3 text-danger">
            Delete this article
          </OpenDialog>
          <ConfirmDialog
            id="delete-article"
            title="Delete this article?"
            question="It goes for good, and links to it stop working. To hide it for a while, unpublish it instead."
            confirmLabel="Yes, Delete"
            busyLabel="Deleting..."
            intent="delete"
          />
        </>
      )}
    </div>
  );
}
