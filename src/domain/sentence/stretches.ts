import type { Stretch } from './clue.ts';

export function stretchOf({ 0: words, index }: RegExpExecArray): Stretch {
  return { start: index, end: index + words.length };
}

export function overlaps(one: Stretch, other: Stretch): boolean {
  return one.start < other.end && other.start < one.end;
}

/** In order, with those that overlap or touch made one. */
export function merged(stretches: Stretch[]): Stretch[] {
  const all: Stretch[] = [];
  for (const { start, end } of stretches.toSorted((a, b) => a.start - b.start)) {
    const last = all.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else all.push({ start, end });
  }
  return all;
}
