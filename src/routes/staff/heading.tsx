import type { ReactElement, ReactNode } from 'react';
import { PageMeta } from '../../features/content/display/page-meta.tsx';

interface HeadingProps {
  title: string;
  intro?: ReactNode;
  /** Buttons beside the title. */
  children?: ReactNode;
}

export function Heading({ title, intro, children }: HeadingProps): ReactElement {
  return (
    <div className={`mb-5 flex flex-wrap justify-between gap-3 ${intro ? 'items-end' : 'items-center'}`}>
      <PageMeta title={title} />
      <div className="min-w-0">
        <h1 className="title text-[clamp(1.5rem,2.5vw,2rem)]">{title}</h1>
        {intro && <p className="mt-1 text-muted">{intro}</p>}
      </div>
      {children}
    </div>
  );
}
