import type { ReactElement } from 'react';

export function AgentSkeletons({ count }: { count: number }): ReactElement {
  return (
    <div aria-hidden className="card-grid">
      {Array.from({ length: count }, (_, index) => (
        <div key={index} data-skeleton="agent" className="card gap-4 p-5 sm:p-6">
          <div className="flex items-center gap-4 sm:flex-col">
            <div className="skeleton size-20 shrink-0 rounded-full sm:size-28" />
            <div className="skeleton h-16 w-36" />
          </div>
          <div className="skeleton h-24" />
        </div>
      ))}
    </div>
  );
}
