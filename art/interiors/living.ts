import { brighten } from '../engine/colour.ts';
import { add, range, type Vec } from '../engine/geometry.ts';
import { areaOn, patch, type Area } from '../engine/panel.ts';
import { box, contactShadow, lathe } from '../engine/solids.ts';
import type { Stage } from '../engine/stage.ts';
import { fill } from '../engine/svg.ts';
import { timber } from '../parts/finishes.ts';
import { pottedPalm } from '../parts/plants.ts';
import { artwork, cabinet, chandelier, cushion, featureWall, lamp, legs, rug } from './furniture.ts';
import { BRASS, createRoom, drapes, gardenWindow, sideWindow, type Decor, type Room } from './room.ts';

/** Seats that face the viewer, or with `sideways` face the window on the left. */
function sofa(
  stage: Stage,
  corner: Vec,
  seats: number,
  fabric: string,
  accent: string,
  sideways = false,
): void {
  const turn = ([along, y, deep]: Vec): Vec => (sideways ? [deep, y, along] : [along, y, deep]);
  const part = (at: Vec, size: Vec, colour: string): void =>
    cushion(stage, add(corner, turn(at)), turn(size), colour);
  const length = seats * 0.8;
  legs(stage, add(corner, [0.08, 0, 0.08]), turn([length + 0.24, 0.12, 0.75]), BRASS);
  part([0.2, 0.12, 0.02], [length, 0.17, 0.9], brighten(fabric, 0.85));
  for (const along of [0, length + 0.2]) part([along, 0.12, 0], [0.2, 0.52, 0.92], brighten(fabric, 0.94));
  for (const i of range(seats)) {
    part([0.2 + i * 0.8, 0.29, 0], [0.8, 0.18, 0.68], fabric);
    part([0.2 + i * 0.8, 0.29, 0.68], [0.8, 0.64, 0.24], fabric);
    if (i === 0 || i === seats - 1)
      part([0.3 + i * 0.88, 0.47, 0.53], [0.44, 0.38, 0.15], i ? '#efe4cc' : accent);
  }
}

function coffeeTable({ stage, decor }: Room, [x, , z]: Vec): void {
  if (decor.variant % 2) {
    lathe(
      stage,
      [x, 0, z],
      [
        [0.3, 0],
        [0.24, 0.35],
      ],
      decor.wood,
    );
    lathe(
      stage,
      [x, 0.35, z],
      [
        [0.55, 0],
        [0.55, 0.05],
      ],
      '#f2eee6',
    );
  } else {
    legs(stage, [x - 0.55, 0, z - 0.3], [1.1, 0.35, 0.6], BRASS);
    box(stage, [x - 0.6, 0.35, z - 0.35], [1.2, 0.05, 0.7], decor.wood);
  }
  contactShadow(stage, [x - 0.3, 0, z - 0.2], 0.6, 0.4, 0.2);
  box(stage, [x - 0.38, 0.4, z - 0.15], [0.32, 0.035, 0.24], '#1d4636');
  box(stage, [x - 0.35, 0.435, z - 0.13], [0.27, 0.03, 0.2], '#e6d8bc');
  pottedPalm(stage, [x + 0.22, 0.4, z], 0.3, decor.accent);
}

export function livingRoom(name: string, decor: Decor): Stage {
  const room = createRoom(name, decor, 5.6, 5.3);
  const { stage, back, left, right } = room;
  const side: Area = [0.55, 0.25, 2.1, 2.3];
  sideWindow(room, side);
  drapes(left, side, '#e4d6bc');
  if (decor.variant % 3 === 2) {
    const doors: Area = [1.1, 0.15, 3.4, 2.45];
    gardenWindow(back, doors);
    drapes(back, doors, decor.feature);
  } else {
    featureWall(room, 0.7, 4.2);
    if (decor.variant % 2) for (const u of [1.85, 2.9]) artwork(back, [u, 1.25, 0.85, 1.15], decor);
    else artwork(back, [1.95, 1.3, 1.7, 1.05], decor);
  }
  rug(stage, [1.1, -3, 3.3, 2.3], decor);
  sofa(stage, [1.4, 0, -1.15], 3, decor.fabric, decor.accent);
  coffeeTable(room, [2.7, 0, -2.1]);
  if (decor.variant % 2) {
    sofa(stage, [4.45, 0, -3.2], 2, decor.fabric, decor.accent, true);
    artwork(right, [0.9, 1.25, 1.2, 1.1], decor);
  } else {
    timber(right, decor.wood, [0.5, 0.11, 2.2, 2.75], 0.08);
    patch(right, [0.8, 1.05, 1.5, 0.86], '#14181c');
    right.face.details.push(fill(areaOn(right, [0.83, 1.08, 1.44, 0.8]), 'url(#gleam)', 0.25));
    cabinet(stage, [5.2, 0.15, -2.7], [0.4, 0.42, 2.2], '#f1ebdf');
    lathe(
      stage,
      [3.9, 0, -2],
      [
        [0.22, 0],
        [0.29, 0.08],
        [0.31, 0.2],
        [0.29, 0.33],
        [0.22, 0.4],
      ],
      decor.accent,
    );
  }
  pottedPalm(stage, [0.75, 0, -0.75], 1.05, '#e6dcc8');
  lamp(stage, [4.65, 0, -0.5], 1.4);
  chandelier(stage, [2.8, 2.5, -1.9]);
  return stage;
}
