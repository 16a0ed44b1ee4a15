// Counts that wait in memory to be written.
import type { Counts, VisitEvent } from './events.ts';

/** For each day. Past these, events about anything not yet in the tally are dropped. */
const MOST_LISTINGS = 100_000;
export const MOST_SEARCHES_A_DAY = 200;
/** Only a database that stays down for this long makes the tally drop its oldest day. */
const MOST_DAYS = 3;

export interface DayTally {
  listings: Map<number, Counts>;
  searches: Map<string, number>;
}

/** By day number. */
export type Tally = Map<number, DayTally>;

export function addToTally(tally: Tally, day: number, event: VisitEvent, times = 1): void {
  let ofDay = tally.get(day);
  if (!ofDay) {
    tally.set(day, (ofDay = { listings: new Map(), searches: new Map() }));
    if (tally.size > MOST_DAYS) tally.delete(Math.min(...tally.keys()));
  }
  const { listings, searches } = ofDay;
  if (event.kind === 'fruitless') {
    const before = searches.get(event.search) ?? 0;
    if (before > 0 || searches.size < MOST_SEARCHES_A_DAY) searches.set(event.search, before + times);
    return;
  }
  const counts = listings.get(event.listingId);
  if (counts) counts[event.kind] += times;
  else if (listings.size < MOST_LISTINGS)
    listings.set(event.listingId, { views: 0, whatsapp: 0, calls: 0, [event.kind]: times });
}

export function mergeTally(into: Tally, from: Tally): void {
  for (const [day, { listings, searches }] of from) {
    for (const [search, times] of searches) addToTally(into, day, { kind: 'fruitless', search }, times);
    for (const [listingId, counts] of listings) {
      for (const kind of Object.keys(counts) as (keyof Counts)[])
        addToTally(into, day, { kind, listingId }, counts[kind]);
    }
  }
}
