import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { Paging } from '../lib/paging.ts';
import { formatNumber } from '../lib/text.ts';
import { PathLink } from './path-link.tsx';
import { Reused } from './reused.tsx';

/** Links to the current address with another `page`. */
export function Pagination({ page, total, perPage }: Paging & { total: number }): ReactNode {
  const { pathname, search } = useLocation();
  const last = Math.ceil(total / perPage);
  if (last <= 1) return null;

  const params = new URLSearchParams(search);
  params.delete('page');
  const rest = params.toString();
  // A path that began with two slashes would be another site's address.
  const first = pathname.replace(/^\/+/, '/') + (rest && `?${rest}`);
  const to = (number: number): string => (number > 1 ? `${first}${rest ? '&' : '?'}page=${number}` : first);
  const numbers = [...new Set([1, page - 1, page, page + 1, last])].filter(
    (number) => number >= 1 && number <= last,
  );
  return (
    <nav aria-label="Pages" className="mt-10 flex flex-wrap items-center justify-center gap-1">
      {page > 1 && (
        <PathLink
          to={to(Math.min(page - 1, last))}
          rel="prev"
          aria-label="Previous page"
          className="icon-button raised"
        >
          <Reused id="previous icon">
            <ChevronLeft />
          </Reused>
        </PathLink>
      )}
      {numbers.map((number, index) => (
        <Fragment key={number}>
          {number - (numbers[index - 1] ?? 0) > 1 && <span aria-hidden>…</span>}
          <PathLink
            to={to(number)}
            aria-label={`Page ${number}`}
            aria-current={number === page ? 'page' : undefined}
            className={`button min-w-11 rounded-full px-2 ${number === page ? '' : 'quiet'}`}
          >
            {formatNumber(number)}
          </PathLink>
        </Fragment>
      ))}
      {page < last && (
        <PathLink to={to(page + 1)} rel="next" aria-label="Next page" className="icon-button raised">
          <Reused id="next icon">
            <ChevronRight />
          </Reused>
        </PathLink>
      )}
    </nav>
  );
}
