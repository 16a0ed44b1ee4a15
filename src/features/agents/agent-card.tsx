import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatNumber } from '../../lib/text.ts';
import { Avatar } from '../../ui/avatar.tsx';
import type { Agent } from './agent.ts';

export type AgentSummary = Pick<Agent, 'id' | 'name' | 'title' | 'bio' | 'photo' | 'is_sample'> & {
  reviews: number;
};

export function reviewsLabel(count: number): string {
  return `(${formatNumber(count)} ${count === 1 ? 'Review' : 'Reviews'})`;
}

export function AgentCard({ agent }: { agent: AgentSummary }): ReactElement {
  return (
    <article className="card group p-5 sm:items-center sm:p-6 sm:text-center">
      <div className="flex w-full items-center gap-4 sm:flex-col">
        <Avatar name={agent.name} src={agent.photo} className="size-20 text-2xl sm:size-28 sm:text-4xl" />
        <div className="max-w-full min-w-0">
          <h2 className="text-lg leading-tight font-bold">
            <Link to={`/agents/${agent.id}`} className="after:absolute after:inset-0 after:rounded-card">
              {agent.name}
            </Link>
          </h2>
          <p className="mt-1 text-sm font-semibold text-brass-deep">{agent.title}</p>
          <p className="mt-1 text-sm text-muted">
            {reviewsLabel(agent.reviews)} {agent.is_sample && <span className="badge ml-1">Sample</span>}
          </p>
        </div>
      </div>
      {agent.bio && <p className="mt-4 line-clamp-4 max-w-full text-[0.9375rem] text-muted">{agent.bio}</p>}
      <p
        aria-hidden
        className="mt-auto flex items-center gap-1.5 pt-4 text-sm font-semibold text-leaf group-hover:underline"
      >
        Contact and properties <ArrowRight className="size-4" />
      </p>
    </article>
  );
}
