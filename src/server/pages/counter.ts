import { isbot } from 'isbot';
import { LRUCache } from 'lru-cache';
import { randomInt } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { dayNumber } from '../../features/overview/days.ts';
import type { VisitEvent } from '../../features/overview/events.ts';
import { saveTally } from '../../features/overview/save.server.ts';
import { addToTally, mergeTally, type Tally } from '../../features/overview/tally.server.ts';
import { MINUTE } from '../../lib/dates.ts';
import type { Context } from '../../platform/context.ts';

const SAVE_EVERY = 10_000;
const USER_AGENT_READ = 400;
/** What a visitor does again within this time counts once, unless a flood has pushed it out. */
const SAME_VISIT = 30 * MINUTE;
const MOST_REMEMBERED = 100_000;
/** Each is at most `USER_AGENT_READ` long. Telling a forgotten one from a robot again only costs time. */
const MOST_BROWSERS = 5000;

/** What is needed of a request. Fastify's has it all. */
interface Visit {
  method: string;
  url: string;
  headers: IncomingHttpHeaders;
  ip: string;
}

export interface Counter {
  /** Decides which of a request's events count. It touches only memory, and never changes `events`. */
  count: (events: readonly VisitEvent[], visit: Visit, isStaff: boolean) => void;
  /** Writes what has been counted. It never fails: what cannot be written waits for the next time. */
  save: () => Promise<void>;
  close: () => Promise<void>;
}

/** FNV-1a, so that no address is kept. It only has to be quick and to spread well: its values never leave memory. */
function mix(seed: number, text: string): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 16777619);
  return hash;
}

/** After a form post, a page asks for itself again, or with scripts for its ".data". */
function isFromSamePage({ url, headers: { referer } }: Visit): boolean {
  return referer?.endsWith(url.replace(/[?&]_routes=[^&]*/, '').replace('.data', '')) ?? false;
}

function isWanted({ kind }: VisitEvent, visit: Visit): boolean {
  return kind === 'whatsapp' || kind === 'calls' || (visit.method === 'GET' && !isFromSamePage(visit));
}

export function startCounter(ctx: Context): Counter {
  const salt = randomInt(2 ** 31);
  const browsers = new LRUCache<string, number | false>({
    max: MOST_BROWSERS,
    memoMethod: (agent) => agent !== '' && !isbot(agent) && mix(salt, agent),
  });
  // With `max`, it would take all its room at the start.
  const countedAt = new LRUCache<number, number>({ maxSize: MOST_REMEMBERED, sizeCalculation: () => 1 });
  let tally: Tally = new Map();
  let saving = Promise.resolve();

  async function write(): Promise<void> {
    if (tally.size === 0) return;
    const taken = tally;
    tally = new Map();
    try {
      await saveTally(ctx, taken);
    } catch (error) {
      ctx.log.warn({ err: error }, 'Could not save the counts of views and taps');
      mergeTally(taken, tally);
      tally = taken;
    }
  }
  const save = (): Promise<void> => (saving = saving.then(write));
  const timer = setInterval(() => void save(), SAVE_EVERY).unref();

  return {
    count(events, visit, isStaff) {
      if (events.length === 0 || isStaff) return;
      const { headers } = visit;
      if (headers['sec-purpose'] ?? headers.purpose ?? headers['x-purpose'] ?? headers['x-moz']) return;
      const browser = browsers.memo(headers['user-agent']?.slice(0, USER_AGENT_READ) ?? '');
      if (browser === false) return;
      const visitor = mix(browser, visit.ip);
      const now = ctx.now().getTime();
      for (const event of events) {
        if (!isWanted(event, visit)) continue;
        const key = mix(visitor, event.kind === 'fruitless' ? event.search : event.kind + event.listingId);
        if (now - (countedAt.get(key) ?? -Infinity) < SAME_VISIT) continue;
        countedAt.set(key, now);
        addToTally(tally, dayNumber(now), event);
      }
    },
    save,
    close() {
      clearInterval(timer);
      return save();
    },
  };
}
