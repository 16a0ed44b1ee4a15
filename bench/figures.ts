export interface Figure {
  name: string;
  value: number;
  unit: string;
  /** The benchmark fails unless the value is below this. */
  under?: number;
  /** The benchmark fails if the value is below this. */
  atLeast?: number;
}

export function positiveNumber(option: string, text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new Error(`${option} takes a number from 1 to 9999, not "${text}"`);
  return Number(text);
}

/** By nearest rank. `share` is from 0 to 1. */
export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? NaN;
}

export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Returns whether every target was met. */
export function printTable(figures: Figure[]): boolean {
  const met = ({ value, under = Infinity, atLeast = -Infinity }: Figure): boolean =>
    value < under && value >= atLeast;
  const width = Math.max(...figures.map(({ name }) => name.length));
  for (const figure of figures) {
    const { name, value, unit, under, atLeast } = figure;
    const bound = under === undefined ? atLeast !== undefined && `at least ${atLeast}` : `under ${under}`;
    const target = bound ? `${bound}: ${met(figure) ? 'met' : 'MISSED'}` : '';
    console.log(
      `  ${name.padEnd(width)} ${value.toFixed(0).padStart(7)} ${unit.padEnd(3)} ${target}`.trimEnd(),
    );
  }
  return figures.every(met);
}
