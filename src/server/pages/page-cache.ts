import { LRUCache } from 'lru-cache';
import { crc32 } from 'node:zlib';
import type { VisitEvent } from '../../features/overview/events.ts';
import { MINUTE } from '../../lib/dates.ts';

const MOST_BYTES = 8 * 2 ** 20;
const LARGEST_PAGE = MOST_BYTES / 4;
/** Roughly, for its key, headers and events. */
const BYTES_BESIDE_BODY = 4096;
/** Of the addresses that were asked for once. */
const MOST_ASKED = 10_000;
/** Pages also depend on the day. */
const LONGEST_KEPT = MINUTE;

/** A 200 that is ready to send to any visitor. Headers are names and values by turns. */
export interface SharedPage {
  body: Buffer;
  etag: string;
  headers: string[];
  notModifiedHeaders: string[];
  events: readonly VisitEvent[];
}

/** Resolves to undefined if the page turns out not to be shareable. */
type Render = (willBeKept: boolean) => Promise<SharedPage | undefined>;

export interface PageCache {
  /** Whether it is worth reading the revision to `find` this page. */
  mayHave: (key: string) => boolean;
  find: (key: string, revision: number) => SharedPage | undefined;
  /** `revision` must be read before the call. Callers who miss together share the first one's `render`. */
  findOrRender: (key: string, revision: number, render: Render) => Promise<SharedPage | undefined>;
}

interface Entry {
  page: SharedPage;
  revision: number;
  renderedAt: number;
}

/** A page is kept from the second time it is asked for, so one-off searches displace nothing. */
export function createPageCache(now: () => number): PageCache {
  const entries = new LRUCache<string, Entry>({
    maxSize: MOST_BYTES,
    maxEntrySize: LARGEST_PAGE,
    sizeCalculation: ({ page }) => page.body.buffer.byteLength + BYTES_BESIDE_BODY,
  });
  const rendering = new Map<string, Promise<SharedPage | undefined>>();
  // By checksum. If two share one, a page is only kept a request early.
  const askedFor = new LRUCache<number, true>({ max: MOST_ASKED });

  const isOld = ({ renderedAt }: Entry): boolean => Math.abs(now() - renderedAt) >= LONGEST_KEPT;

  /** An old page is never sent again, and would hold its memory until the cache was full. */
  function dropOldPages(): void {
    for (const [key, entry] of [...entries]) if (isOld(entry)) entries.delete(key);
  }

  const find: PageCache['find'] = (key, revision) => {
    const entry = entries.get(key);
    return entry?.revision === revision && !isOld(entry) ? entry.page : undefined;
  };

  return {
    find,
    mayHave: (key) => entries.has(key),
    async findOrRender(key, revision, render) {
      const task = `${revision} ${key}`;
      const known = find(key, revision) ?? rendering.get(task);
      if (known) return known;
      const renderedAt = now();
      const checksum = crc32(key);
      const willBeKept = askedFor.has(checksum);
      askedFor.set(checksum, true);
      const making = render(willBeKept);
      rendering.set(task, making);
      const page = await making.finally(() => rendering.delete(task));
      if (page && willBeKept) {
        dropOldPages();
        entries.set(key, { page, revision, renderedAt });
      }
      return page;
    },
  };
}
