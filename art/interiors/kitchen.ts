import { add, range, type Vec } from '../engine/geometry.ts';
import { areaOn, patch } from '../engine/panel.ts';
import { box, lathe, rods, type Rod } from '../engine/solids.ts';
import type { Stage } from '../engine/stage.ts';
import { fill } from '../engine/svg.ts';
import { joints, masonry, timber } from '../parts/finishes.ts';
import { pottedPalm } from '../parts/plants.ts';
import { cabinet, cushion, legs, pendant } from './furniture.ts';
import { BRASS, createRoom, gardenWindow, sideWindow, type Decor } from './room.ts';

const WORKTOP = '#f4f0e8';
const STEEL = '#b4babd';

export function tap(stage: Stage, foot: Vec, height = 0.3): void {
  const bend = (i: number): Vec =>
    add(foot, [0.08 - Math.cos((i * Math.PI) / 6) * 0.08, height + Math.sin((i * Math.PI) / 6) * 0.08, 0]);
  rods(stage, [[foot, bend(0)], ...range(6).map((i): Rod => [bend(i), bend(i + 1)])], BRASS, 0.025);
}

function appliances(stage: Stage): void {
  const fridge = box(stage, [4.2, 0, -0.7], [0.95, 1.95, 0.7], STEEL).front;
  fridge.face.details.push(fill(areaOn(fridge, [0, 0, 0.95, 1.95]), 'url(#gleam)'));
  joints(fridge, 2, 1);
  for (const u of [0.4, 0.53]) patch(fridge, [u, 0.8, 0.02, 0.7], '#44484c');
  const cooker = box(stage, [2.6, 0, -0.62], [0.8, 0.91, 0.62], STEEL).front;
  patch(cooker, [0.07, 0.18, 0.66, 0.5], '#1c2024');
  for (const i of range(5)) patch(cooker, [0.12 + i * 0.13, 0.78, 0.04, 0.04], '#1c2024');
  lathe(
    stage,
    [2.85, 0.91, -0.3],
    [
      [0.12, 0],
      [0.14, 0.14],
      [0.03, 0.18],
      [0.02, 0.21],
    ],
    '#b8502f',
  );
  box(stage, [2.6, 1.75, -0.5], [0.8, 0.08, 0.5], STEEL);
  box(stage, [2.84, 1.83, -0.3], [0.32, 1.17, 0.3], STEEL);
}

function island(stage: Stage, decor: Decor): void {
  timber(box(stage, [1.5, 0, -2.05], [2.2, 0.87, 0.7], decor.wood).front, decor.wood, undefined, 0.06);
  box(stage, [1.42, 0.87, -2.2], [2.36, 0.05, 0.9], WORKTOP);
  lathe(
    stage,
    [2, 0.92, -1.75],
    [
      [0.08, 0],
      [0.2, 0.08],
    ],
    decor.wood,
  );
  for (const i of range(3))
    cushion(stage, [1.86 + i * 0.095, 1, -1.8], [0.09, 0.09, 0.09], i === 1 ? '#9cb03c' : '#ee9a2c');
  for (const x of [1.85, 2.6, 3.35]) {
    legs(stage, [x - 0.14, 0, -2.55], [0.28, 0.6, 0.28], '#2a2622');
    cushion(stage, [x - 0.2, 0.6, -2.6], [0.4, 0.09, 0.38], decor.accent);
    pendant(stage, [x, 2.1, -1.75]);
  }
}

export function kitchen(name: string, decor: Decor): Stage {
  const room = createRoom(name, decor, 5.2, 5.3);
  const { stage, back } = room;
  masonry(back, '#f4efe4', [0, 0.9, 4.2, 0.9], 0.09, 0.03);
  gardenWindow(back, [0.45, 1.15, 1.35, 1.3]);
  sideWindow(room, [1, 0.2, 1.6, 2.3]);
  for (const [x, width] of [
    [0, 2.6],
    [3.4, 0.8],
  ] as const) {
    cabinet(stage, [x, 0, -0.6], [width, 0.87, 0.6], decor.feature);
    box(stage, [x, 0.87, -0.63], [width, 0.04, 0.63], WORKTOP);
  }
  for (const [x, width] of [
    [2, 0.58],
    [3.42, 0.78],
  ] as const) {
    cabinet(stage, [x, 1.55, -0.35], [width, 1.1, 0.35], decor.fabric);
    back.face.glows.push(fill(areaOn(back, [x, 1, width, 0.55]), 'url(#spill)'));
  }
  cabinet(stage, [4.2, 1.97, -0.65], [0.95, 0.68, 0.65], decor.fabric);
  appliances(stage);
  tap(stage, [1.05, 0.91, -0.2]);
  pottedPalm(stage, [0.35, 0.91, -0.35], 0.4, decor.accent);
  for (const i of range(3))
    lathe(
      stage,
      [3.6 + i * 0.18, 0.91, -0.25],
      [
        [0.06, 0],
        [0.06, 0.22 - i * 0.04],
      ],
      decor.accent,
    );
  island(stage, decor);
  return stage;
}
