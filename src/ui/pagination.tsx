import { ChevronLeft, ChevronRight } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { formatNumber } from '../lib/text.ts';

/** Links to the current address with another `page`. */
export function Pagination({
  page,
  total,
  perPage,
}: {
  page: number;
  total: number;
  perPage: number;
}): ReactNode {
  const { pathname, search } = useLocation();
  const last = Math.ceil(total / perPage);
  if (last <= 1) return null;

  const to = (number: number): string => {
    const params = new URLSearchParams(search);
    if (number > 1) params.set('page', String(number));
    else params.delete('page');
    return params.toString() ? `${pathname}?${params}` : pathname;
  };
  const numbers = [...new Set([1, page - 1, page, page + 1, last])].filter(
    (number) => number >= 1 && number <= last,
  );
  return (
    <nav aria-label="Pages" className="mt-10 flex flex-wrap items-center justify-center gap-1">
      {page > 1 && (
        <Link
          to={to(Math.min(page - 1, last))}
          rel="prev"
          aria-label="Previous page"
          className="icon-button raised"
        >
          <ChevronLeft />
        </Link>
      )}
      {numbers.map((number, index) => (
        <Fragment key={number}>
          {number - (numbers[index - 1] ?? 0) > 1 && <span aria-hidden>…</span>}
          <Link
            to={to(number)}
            aria-label={`Page ${number}`}
            aria-current={number === page ? 'page' : undefined}
            className={`button min-w-11 rounded-full px-2 ${number === page ? '' : 'quiet'}`}
          >
            {formatNumber(number)}
          </Link>
        </Fragment>
      ))}
      {page < last && (
        <Link to={to(page + 1)} rel="next" aria-label="Next page" className="icon-button raised">
          <ChevronRight />
        </Link>
      )}
    </nav>
  );
}
