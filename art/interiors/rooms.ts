import { compose, paintGround, paintSolids } from '../engine/paint.ts';
import type { Stage } from '../engine/stage.ts';
import { bathroom } from './bathroom.ts';
import { bedroom } from './bedroom.ts';
import { kitchen } from './kitchen.ts';
import { livingRoom } from './living.ts';
import type { Decor } from './room.ts';

type Palette = Omit<Decor, 'variant'>;

export interface Interior {
  decor: Decor;
  furnish: (name: string, decor: Decor) => Stage;
}

const FOREST: Palette = {
  wall: '#f2ebdd',
  feature: '#27503f',
  floor: '#e4dccc',
  fabric: '#e2d6c0',
  accent: '#c28a34',
  wood: '#8a5a36',
};
const INDIGO: Palette = {
  wall: '#f0ede6',
  feature: '#d2c8b8',
  floor: '#dedcd8',
  fabric: '#36507a',
  accent: '#c9773f',
  wood: '#a06e42',
};
const LINEN: Palette = {
  wall: '#f5eee2',
  feature: '#b9a584',
  floor: '#dccab0',
  fabric: '#3f6c58',
  accent: '#d0a04a',
  wood: '#7a4e30',
};
const CLAY: Palette = {
  wall: '#f4e9da',
  feature: '#b46a48',
  floor: '#e8dfd0',
  fabric: '#ece2d0',
  accent: '#2f5a4a',
  wood: '#6e472e',
};
const INK: Palette = {
  wall: '#ecebe6',
  feature: '#384a5c',
  floor: '#d2d0cc',
  fabric: '#b47c4c',
  accent: '#2c4258',
  wood: '#946640',
};

function set(furnish: Interior['furnish'], palettes: readonly Palette[]): Interior[] {
  return palettes.map((palette, variant) => ({ furnish, decor: { ...palette, variant } }));
}

export const INTERIORS: Readonly<Record<string, readonly Interior[]>> = {
  living: set(livingRoom, [FOREST, INDIGO, LINEN, CLAY, INK]),
  bedroom: set(bedroom, [INDIGO, FOREST, CLAY, INK]),
  kitchen: set(kitchen, [FOREST, { ...INK, fabric: '#f1eee6' }, { ...CLAY, feature: '#d8ccb6' }]),
  bathroom: set(bathroom, [FOREST, LINEN]),
};

export function drawInterior(name: string, { decor, furnish }: Interior): string {
  const furnished = furnish(name, decor);
  // Daylight from a window does not reach the light fittings, so they cast no shadows.
  const stage = {
    ...furnished,
    casters: furnished.casters.filter((shape) => shape.every(([, y]) => y < 1.3)),
  };
  return compose(stage, [paintGround(stage), paintSolids(stage)], decor.variant % 2 === 1);
}
