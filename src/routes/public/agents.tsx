import { ShieldCheck, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { AgentCard } from '../../features/agents/agent-card.tsx';
import { AGENTS_PER_PAGE } from '../../features/agents/agent.ts';
import { listAgents } from '../../features/agents/find.server.ts';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { reviewCounts } from '../../features/content/testimonials.server.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { Pagination } from '../../ui/pagination.tsx';
import { page, pageNumber } from '../handlers.server.ts';
import type { Route } from './+types/agents';

const INTRO = 'The people who will show you round, explain the papers and answer your calls.';
/** More than a card's four lines can show. The rest would only cost data. */
const BIO_EXCERPT = /^.{0,300}/su;

export const loader = page('public', async ({ request, context: { ctx, actor } }: Route.LoaderArgs) => {
  const paging = { page: pageNumber(request), perPage: AGENTS_PER_PAGE };
  const { agents, total } = await listAgents(ctx, actor, paging);
  if (paging.page > 1 && agents.length === 0) throw redirect('/agents');
  const reviews = await reviewCounts(ctx);
  return {
    agents: agents.map(({ id, name, title, bio, photo, is_sample }) => ({
      ...{ id, name, title, photo, is_sample },
      bio: BIO_EXCERPT.exec(bio)?.[0] ?? '',
      reviews: reviews.get(id) ?? 0,
    })),
    paging: { ...paging, total },
  };
});

export default function Agents({ loaderData: { agents, paging } }: Route.ComponentProps): ReactElement {
  return (
    <div className="page pt-6 pb-section sm:pt-12">
      <PageMeta
        title="Agents"
        description={INTRO}
        path={paging.page > 1 ? `/agents?page=${paging.page}` : '/agents'}
      />
      <div className="mb-7 flex flex-wrap items-end justify-between gap-4">
        <PageHeading eyebrow="Our people" title="Meet our agents">
          {INTRO}
        </PageHeading>
        <Link to="/agents/check" className="button outlined">
          <ShieldCheck /> Is this agent ours?
        </Link>
      </div>
      {agents.length > 0 ? (
        <div className="card-grid">
          {agents.map((agent) => (
            <AgentCard key={agent.id} agent={agent} />
          ))}
        </div>
      ) : (
        <EmptyState
          icon={Users}
          title="No agents are listed yet"
          text="Write to us, and someone will get back to you."
        >
          <Link to="/contact" className="button">
            Contact Us
          </Link>
        </EmptyState>
      )}
      <Pagination {...paging} />
    </div>
  );
}
