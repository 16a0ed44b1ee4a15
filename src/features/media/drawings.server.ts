import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { Refusal } from '../../lib/errors.ts';
import type { Context } from '../../platform/context.ts';

/** Each is under 400 KB. */
const MOST_KEPT = 100;
const MOST_UNDER_WAY = 16;

type Draw = () => Promise<Buffer>;
type Drawings = LRUCache<string, Buffer, Draw>;

declare module '../../platform/context.ts' {
  interface ProcessCache {
    drawings?: Drawings;
  }
}

function createDrawings({ decoding }: Context): Drawings {
  const underWay = pLimit(MOST_UNDER_WAY);
  return new LRUCache({
    max: MOST_KEPT,
    // Whoever waits for a drawing gets it, even if it has lost its place meanwhile.
    ignoreFetchAbort: true,
    async fetchMethod(_version, _stale, { context: draw }) {
      if (underWay.activeCount >= MOST_UNDER_WAY)
        throw new Refusal('unavailable', 'The site is busy; try again shortly');
      return underWay(() => decoding(draw));
    },
  });
}

/** A picture is kept by what it shows and never by its address, so no request can force a second drawing. */
export function drawOnce(ctx: Context, version: string, draw: Draw): Promise<Buffer> {
  return (ctx.processCache.drawings ??= createDrawings(ctx)).forceFetch(version, { context: draw });
}
