import { cyclic } from './geometry.ts';

export interface Random {
  within(low: number, high: number): number;
  spread(reach: number): number;
  chance(probability: number): boolean;
  pick<T>(items: readonly T[]): T;
}

/** Seeded by a picture's name, so redrawing one picture never changes another. */
export function seededRandom(seed: string): Random {
  let state = [...seed].reduce(
    (hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619),
    2166136261,
  );
  const next = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), 2246822519);
    return ((mixed ^ (mixed >>> 13)) >>> 0) / 2 ** 32;
  };
  return {
    within: (low, high) => low + next() * (high - low),
    spread: (reach) => (next() * 2 - 1) * reach,
    chance: (probability) => next() < probability,
    pick: (items) => cyclic(items, Math.floor(next() * items.length)),
  };
}
