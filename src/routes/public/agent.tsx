import { ChevronLeft, House, Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { AgentProfile } from '../../features/agents/agent-profile.tsx';
import { getAgent } from '../../features/agents/find.server.ts';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { TestimonialWords } from '../../features/content/display/testimonial-words.tsx';
import { CurrencyChoice } from '../../features/content/rates/currency-choice.tsx';
import { testimonialsOf } from '../../features/content/testimonials.server.ts';
import { ListingGrid } from '../../features/listings/display/listing-card.tsx';
import { summarise } from '../../features/listings/model/listing.ts';
import { DEFAULT_QUERY, PAGE_SIZE, searchPath } from '../../features/search/query.ts';
import { searchListings } from '../../features/search/search.server.ts';
import { plural } from '../../lib/text.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Pagination } from '../../ui/pagination.tsx';
import { page, pageNumber } from '../handlers.server.ts';
import type { Route } from './+types/agent';

export const loader = page(
  'public',
  async ({ request, params, context: { ctx, actor } }: Route.LoaderArgs) => {
    const agent = await getAgent(ctx, actor, params.agentId);
    const query = { ...DEFAULT_QUERY, page: pageNumber(request) };
    const { listings, total } = await searchListings(ctx, actor, query, PAGE_SIZE, { agentId: agent.id });
    if (query.page > 1 && listings.length === 0) throw redirect(`/agents/${agent.id}`);
    return {
      agent,
      testimonials: await testimonialsOf(ctx, agent.id),
      listings: listings.map(summarise),
      paging: { page: query.page, perPage: PAGE_SIZE, total },
    };
  },
);

export default function AgentPage({ loaderData }: Route.ComponentProps): ReactElement {
  const { agent, testimonials, listings, paging } = loaderData;
  return (
    <div className="page pb-section">
      <PageMeta
        title={agent.name}
        path={searchPath({ page: paging.page }, `/agents/${agent.id}`)}
        noindex={agent.is_sample}
        description={`${agent.name}, ${agent.title}. ${[...agent.bio].slice(0, 140).join('')}`.trim()}
      />
      <div className="flex items-center justify-between gap-3 py-1 sm:py-3">
        <Link to="/agents" className="flex min-h-11 items-center gap-1 text-sm text-muted hover:underline">
          <ChevronLeft className="size-4" /> All agents
        </Link>
        {agent.editable && (
          <Link to={`/settings/agents/${agent.id}`} className="button quiet text-leaf">
            <Pencil className="size-4" /> Edit
          </Link>
        )}
      </div>
      {agent.retired && <p className="notice mb-4">This agent is retired, so only staff see this page.</p>}
      <AgentProfile agent={agent} reviews={testimonials.length} />
      {paging.page === 1 && testimonials.length > 0 && (
        <section className="mt-10">
          <h2 className="subtitle mb-4">What clients say</h2>
          <ul className="grid grid-cols-1 gap-5 md:grid-cols-2">
            {testimonials.map((testimonial, index) => (
              <li key={index} className="panel flex flex-col">
                <TestimonialWords testimonial={testimonial} />
              </li>
            ))}
          </ul>
        </section>
      )}
      <section className="mt-10">
        <h2 className="subtitle mb-4">
          {paging.total > 0 ? plural(paging.total, 'property', 'properties') : 'Properties'}
        </h2>
        {paging.total > 0 && <CurrencyChoice className="mb-3" />}
        {paging.total > 0 ? (
          <ListingGrid listings={listings} />
        ) : (
          <EmptyState icon={House} title="None on the market just now" text="See what our other agents have.">
            <Link to="/properties" className="button">
              Find Property
            </Link>
          </EmptyState>
        )}
        <Pagination {...paging} />
      </section>
    </div>
  );
}
