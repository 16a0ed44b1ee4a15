import { parseQuery, readCount } from '../features/search/query.ts';
import type { Paging } from '../lib/paging.ts';
import type { Call } from './route.ts';

const MAX_PER_PAGE = 500;
/** By default, nginx takes 4 kB of headers in all. */
const MAX_LINK_LENGTH = 2500;

export const PAGING_PARAMETERS = {
  page: 'From 1. The `Link` and `X-Total-Count` headers say what else there is.',
  perPage: `By default, and at most, ${MAX_PER_PAGE}.`,
};

export const PAGING_HEADERS = {
  'X-Total-Count': {
    description: 'How many there are on all pages.',
    required: true,
    schema: { type: 'integer', minimum: 0 },
  },
  Link: {
    description:
      'The `first`, `prev`, `next` and `last` pages, as in RFC 8288. For a very long search, only `next`, if there is one.',
    schema: { type: 'string' },
  },
};

export function readPaging({ url: { searchParams } }: Call): Paging {
  return {
    page: parseQuery(searchParams).page,
    perPage: readCount(searchParams.get('perPage'), 1, MAX_PER_PAGE) ?? MAX_PER_PAGE,
  };
}

function linksTo(url: URL, pages: Record<string, number>): string {
  return Object.entries(pages)
    .filter(([, number]) => number > 0)
    .map(([relation, number]) => {
      const target = new URL(url);
      target.searchParams.set('page', String(number));
      return `<${target.href}>; rel="${relation}"`;
    })
    .join(', ');
}

/**
 * `Link` repeats the address up to four times. A long one is cut down to `filters`, the parameters as
 * they were read, and if that is still too long only the next page is named.
 */
export function setPagingHeaders(
  { url, setHeader }: Call,
  { page, perPage, total }: Paging & { total: number },
  filters: URLSearchParams | Record<string, string> = {},
): void {
  const last = Math.max(1, Math.ceil(total / perPage));
  const pages = { first: 1, prev: Math.min(page - 1, last), next: page < last ? page + 1 : 0, last };
  const asRead = new URL(`?${new URLSearchParams(filters)}`, url);
  asRead.searchParams.set('perPage', String(perPage));
  const links =
    [url, asRead].map((address) => linksTo(address, pages)).find(({ length }) => length <= MAX_LINK_LENGTH) ??
    linksTo(asRead, { next: pages.next });
  setHeader('x-total-count', String(total));
  if (links) setHeader('link', links);
}
