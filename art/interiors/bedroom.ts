import { range } from '../engine/geometry.ts';
import type { Area } from '../engine/panel.ts';
import type { Stage } from '../engine/stage.ts';
import { pottedPalm } from '../parts/plants.ts';
import { artwork, cabinet, chandelier, cushion, featureWall, lamp, legs, pendant, rug } from './furniture.ts';
import { BRASS, createRoom, drapes, sideWindow, type Decor } from './room.ts';

export function bedroom(name: string, decor: Decor): Stage {
  const room = createRoom(name, decor, 5.2, 5.1);
  const { stage, back, left } = room;
  const side: Area = [0.55, 0.5, 1.9, 2.05];
  sideWindow(room, side);
  drapes(left, side, decor.variant % 2 ? '#e4d6bc' : decor.fabric);
  featureWall(room, 0.6, 3.9);
  artwork(back, [1.9, 1.68, 1.3, 0.8], decor);
  rug(stage, [0.9, -2.9, 3.3, 2.2], decor);
  for (const i of range(8)) cushion(stage, [1.39 + i * 0.29, 0.05, -0.14], [0.29, 1.4, 0.14], decor.fabric);
  cushion(stage, [1.52, 0.05, -2.15], [2.06, 0.27, 2], decor.fabric);
  cushion(stage, [1.55, 0.32, -1.3], [2, 0.3, 1.15], '#f7f3ea', 0.09);
  cushion(stage, [1.51, 0.32, -1.85], [2.08, 0.33, 0.55], decor.accent);
  cushion(stage, [1.55, 0.32, -2.15], [2, 0.3, 0.3], '#f7f3ea', 0.09);
  for (const x of [1.68, 2.6]) {
    cushion(stage, [x, 0.62, -0.4], [0.82, 0.44, 0.24], '#fbf8f0', 0.12);
    cushion(stage, [x + 0.16, 0.62, -0.58], [0.5, 0.32, 0.17], decor.accent, 0.09);
  }
  for (const x of [0.75, 3.8]) {
    cabinet(stage, [x, 0, -0.48], [0.55, 0.52, 0.45], decor.wood);
    if (decor.variant % 2) pendant(stage, [x + 0.27, 1.35, -0.3]);
    else lamp(stage, [x + 0.27, 0.52, -0.26], 0.32);
  }
  if (decor.variant < 2) {
    legs(stage, [1.95, 0, -2.6], [1.2, 0.28, 0.3], BRASS);
    cushion(stage, [1.85, 0.28, -2.65], [1.4, 0.15, 0.4], decor.fabric);
  }
  cabinet(stage, [4.75, 0, -3.2], [0.45, 2.6, 2.5], decor.variant % 2 ? decor.wood : '#ece4d4');
  pottedPalm(stage, [0.5, 0, -1.5], 0.9, '#d9cdb6');
  if (decor.variant % 2 === 0) chandelier(stage, [2.55, 2.62, -1.9]);
  return stage;
}
