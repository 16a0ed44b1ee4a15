import type { Vec } from '../engine/geometry.ts';
import type { Stage } from '../engine/stage.ts';
import type { Scheme } from './schemes.ts';

export const STOREY = 3.2;
export const DEPTH = 10;

/** One vertical slice of a facade. A building is a row of them. */
export interface Bay {
  x: number;
  z: number;
  width: number;
  storeys: number;
  scheme: Scheme;
}

export interface Design {
  width: number;
  height: number;
  scheme: Scheme;
  /** How far along the facade the gate and drive should be. */
  entrance: number;
  build(stage: Stage, corner: Vec): void;
}

export function layOut<Kind extends string>(
  kinds: readonly Kind[],
  widths: Record<Kind, number>,
): { kind: Kind; offset: number; width: number }[] {
  return kinds.map((kind, i) => ({
    kind,
    width: widths[kind],
    offset: kinds.slice(0, i).reduce((sum, before) => sum + widths[before], 0),
  }));
}
