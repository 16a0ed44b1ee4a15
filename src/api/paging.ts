import { readCount } from '../features/search/query.ts';
import type { Call } from './route.ts';

const MAX_PER_PAGE = 500;

export const PAGING_PARAMETERS = {
  page: 'From 1. The `Link` and `X-Total-Count` headers say what else there is.',
  perPage: `By default, and at most, ${MAX_PER_PAGE}.`,
};

export function readPerPage(params: URLSearchParams): number {
  return readCount(params.get('perPage'), 1, MAX_PER_PAGE) ?? MAX_PER_PAGE;
}

export function setPagingHeaders(
  { url, setHeader }: Call,
  { page, perPage, total }: { page: number; perPage: number; total: number },
): void {
  const last = Math.max(1, Math.ceil(total / perPage));
  const pages = { first: 1, prev: Math.min(page - 1, last), next: page < last ? page + 1 : 0, last };
  const links = Object.entries(pages)
    .filter(([, number]) => number > 0)
    .map(([relation, number]) => {
      const target = new URL(url);
      target.searchParams.set('page', String(number));
      return `<${target.href}>; rel="${relation}"`;
    });
  setHeader('x-total-count', String(total));
  setHeader('link', links.join(', '));
}
