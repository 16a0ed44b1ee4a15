import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  text: ReactNode;
  /** What to do next. */
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, text, children }: EmptyStateProps): ReactElement {
  return (
    <div className="panel flex flex-col items-center py-12 text-center text-balance sm:py-16">
      <span className="mb-4 grid size-16 place-items-center rounded-full bg-mint text-forest">
        <Icon className="size-7" />
      </span>
      <p className="subtitle">{title}</p>
      <p className="mt-2 w-full max-w-md text-muted">{text}</p>
      {children && <div className="mt-6 flex flex-wrap justify-center gap-3 max-sm:flex-col">{children}</div>}
    </div>
  );
}
