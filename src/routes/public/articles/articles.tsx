import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { ArticleCard } from '../../../features/articles/display/article-card.tsx';
import { FeedLink } from '../../../features/articles/display/feed-link.tsx';
import {
  countPublishedArticles,
  listPublishedArticles,
} from '../../../features/articles/published.server.ts';
import { PageMeta } from '../../../features/content/display/page-meta.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { page, pageNumber } from '../../handlers.server.ts';
import type { Route } from './+types/articles';

const INTRO = 'Guides and advice on buying, renting and investing in property.';
const PER_PAGE = 12;

export const loader = page('public', async ({ request, context: { ctx } }: Route.LoaderArgs) => {
  const paging = { page: pageNumber(request), perPage: PER_PAGE, total: await countPublishedArticles(ctx) };
  const articles = await listPublishedArticles(ctx, PER_PAGE, (paging.page - 1) * PER_PAGE);
  if (paging.page > 1 && articles.length === 0) throw redirect('/articles');
  return { articles, paging };
});

export default function Articles({ loaderData: { articles, paging } }: Route.ComponentProps): ReactElement {
  return (
    <div className="page pt-6 pb-section sm:pt-12">
      <PageMeta
        title="Articles"
        description={INTRO}
        path={paging.page > 1 ? `/articles?page=${paging.page}` : '/articles'}
        noindex={articles.length === 0}
      />
      <FeedLink />
      <PageHeading eyebrow="Learn with us" title="Articles" className="mb-7">
        {INTRO}
      </PageHeading>
      {articles.length > 0 ? (
        <div className="grid grid-cols-1 gap-5 sm:grid-cols-2 lg:grid-cols-3 lg:gap-7">
          <h2 className="sr-only">Newest first</h2>
          {articles.map((article, index) => (
            <ArticleCard key={article.id} article={article} priority={index === 0} />
          ))}
        </div>
      ) : (
        <EmptyState icon={BookOpen} title="There are no articles yet" text="If you have a question, ask us.">
          <Link to="/contact" className="button">
            Contact Us
          </Link>
        </EmptyState>
      )}
      <Pagination {...paging} />
    </div>
  );
}
