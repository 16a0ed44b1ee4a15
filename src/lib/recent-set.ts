import { MINUTE } from './dates.ts';

const GENERATION = 30 * MINUTE;
const MOST_IN_A_GENERATION = 100_000;

/** FNV-1a. It only has to be quick and to spread well: its values never leave memory. */
export function mix(seed: number, text: string): number {
  let hash = seed;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 16777619);
  return hash;
}

/** Says whether a key is new. It remembers each for 30 to 60 minutes, or less in a flood. */
export function createRecentSet(): (key: number, now: number) => boolean {
  let [current, earlier] = [new Set<number>(), new Set<number>()];
  let generation = 0;
  return (key, now) => {
    const age = Math.floor(now / GENERATION) - generation;
    if (age !== 0 || current.size >= MOST_IN_A_GENERATION) {
      [current, earlier] = [new Set(), age > 1 ? new Set() : current];
      generation += age;
    }
    if (current.has(key) || earlier.has(key)) return false;
    current.add(key);
    return true;
  };
}
