import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { formatNumber } from '../../lib/text.ts';

export interface PartProps {
  /** For a link from the top of the page. */
  id: string;
  title: string;
  total: number;
  shown: number;
  /** The page that has them all. */
  to: string;
  children: ReactNode;
}

export function Part({ id, title, total, shown, to, children }: PartProps): ReactElement {
  return (
    <section id={id} aria-label={title} className="grid scroll-mt-20 grid-cols-1 gap-3">
      <h2 className="subtitle flex items-center gap-2">
        {title} <span className="badge">{formatNumber(total)}</span>
      </h2>
      {children}
      {total > shown && (
        <Link to={to} className="button outlined sm:justify-self-start">
          {`See the other ${formatNumber(total - shown)}`}
        </Link>
      )}
    </section>
  );
}

/** With several parts, a phone's first screen would otherwise tell of only one. */
export function PartLinks({ parts }: { parts: PartProps[] }): ReactNode {
  if (parts.length < 2) return null;
  return (
    <nav aria-label="What is due" className="flex flex-wrap gap-1.5 sm:gap-2">
      {parts.map(({ id, title, total }) => (
        <a key={id} href={`#${id}`} className="chip px-3 max-sm:px-2.5 max-sm:text-xs">
          {title} <b className="text-leaf">{formatNumber(total)}</b>
        </a>
      ))}
    </nav>
  );
}
