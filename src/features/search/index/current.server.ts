// One index for each process, loaded when it is first needed and then kept up with the database's revision.
import { sql } from 'kysely';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Context } from '../../../platform/context.ts';
import { countRows } from '../../../platform/database/count-rows.ts';
import { clearSlot, createColumns, nothingWorkedOut, putRow, slotOf, type Columns } from './columns.ts';
import { reorder } from './order.ts';
import { allRows, changedRows, gather, staffPositions, type Row } from './rows.server.ts';
import { createWords, noteChange, type Words } from './words.server.ts';

/** Small enough that a chunk's values die young. */
const CHUNK = 500;
const SORTED_AT_ONCE = 5000;
const ORDERS = ['listedAt', 'price'] as const;

/** It changes in place, but only between turns: keep no array or set of it across an `await`. */
export interface SearchIndex extends Columns {
  revision: number;
  words: Words;
  derived: Map<string, unknown>;
}

declare module '../../../platform/context.ts' {
  interface ProcessCache {
    searchIndex?: SearchIndex;
    searchIndexUpdate?: Promise<SearchIndex>;
  }
}

/** Read before the rows, so that a change made meanwhile is applied again and never missed. */
async function readRevision({ db }: Context): Promise<number> {
  return (await db.selectFrom('site_revision').select('revision').executeTakeFirstOrThrow()).revision;
}

function sortIn(index: SearchIndex, slots: number[]): void {
  for (const by of ORDERS) index.orders[by] = reorder(index, by, index.orders[by], slots);
}

async function load(ctx: Context): Promise<SearchIndex> {
  const revision = await readRevision(ctx);
  const count = await countRows(ctx.db.selectFrom('listings'));
  const index: SearchIndex = {
    ...createColumns(count),
    positions: await staffPositions(ctx),
    revision,
    words: createWords(),
    derived: new Map(),
  };
  const slots: number[] = [];
  for await (const rows of allRows(ctx, CHUNK)) {
    for (const row of rows) slots.push(putRow(index, row));
    if (slots.length >= SORTED_AT_ONCE) sortIn(index, slots.splice(0));
  }
  sortIn(index, slots);
  return index;
}

/** An id without a row has been purged. */
function apply(index: SearchIndex, ids: number[], rows: Row[]): void {
  const present = new Set(rows.map(([id]) => id));
  for (const id of ids) if (!present.has(id) && slotOf(index, id) >= 0) clearSlot(index, slotOf(index, id));
  const slots = rows.map((row) => {
    const slot = putRow(index, row);
    const [titleKey, searchText = ''] = [row[24], row[29]];
    noteChange(index.words, slot, searchText, titleKey);
    return slot;
  });
  sortIn(index, slots);
  Object.assign(index, nothingWorkedOut(), { derived: new Map() });
}

async function update(ctx: Context, index: SearchIndex | undefined): Promise<SearchIndex> {
  const revision = await readRevision(ctx);
  // A revision falls only when the database is restored from a backup.
  if (!index || revision < index.revision) return load(ctx);
  const ids = await gather<number>(
    ctx,
    sql`listing_id`,
    sql`listing_revisions where revision > ${index.revision}`,
  );
  for (let at = 0; at < ids.length; at += CHUNK) {
    if (at > 0) await letOthersRun();
    const some = ids.slice(at, at + CHUNK);
    apply(index, some, await changedRows(ctx, some));
  }
  const positions = await staffPositions(ctx);
  if (!isDeepStrictEqual(positions, index.positions)) Object.assign(index, nothingWorkedOut(), { positions });
  index.revision = revision;
  return index;
}

/** Holds every change made before the call. A transaction may have changes of its own, so it loads a whole index. */
export async function currentIndex(ctx: Context): Promise<SearchIndex> {
  if (ctx.db.isTransaction) return load(ctx);
  const cache = ctx.processCache;
  const revision = await ctx.revision();
  // An update that is under way may have begun before the change, so it is only waited for.
  if (cache.searchIndexUpdate) await cache.searchIndexUpdate;
  if (cache.searchIndex?.revision === revision) return cache.searchIndex;
  return (cache.searchIndexUpdate ??= update(ctx, cache.searchIndex)
    .then((index) => (cache.searchIndex = index))
    .finally(() => delete cache.searchIndexUpdate));
}

/** Makes a value once, until a listing changes. It is shared, so never change it. `name` must come from a small set. */
export function derive<T>({ derived }: SearchIndex, name: string, make: () => T): T {
  if (derived.has(name)) return derived.get(name) as T;
  const value = make();
  derived.set(name, value);
  if (value instanceof Promise) value.catch(() => derived.delete(name));
  return value;
}
