import { outline } from '../engine/camera.ts';
import { range, ring, TURN, type Point, type Vec } from '../engine/geometry.ts';
import { glowOn, patch, shapeOn } from '../engine/panel.ts';
import { addSolid, box, contactShadow, lathe, loft, rods } from '../engine/solids.ts';
import type { Stage } from '../engine/stage.ts';
import { fill, stroke } from '../engine/svg.ts';
import { joints, masonry } from '../parts/finishes.ts';
import { glassScreen } from '../parts/fittings.ts';
import { pottedPalm } from '../parts/plants.ts';
import { cabinet, cushion, rug } from './furniture.ts';
import { tap } from './kitchen.ts';
import { BRASS, createRoom, gardenWindow, sideWindow, type Decor } from './room.ts';

const PORCELAIN = '#fbfaf6';

function bath(stage: Stage, x: number, z: number): void {
  const oval = (radius: number, y: number): Vec[] =>
    ring([0, y, 0], radius, 36).map(([dx, , dz]) => [x + dx * 2.1, y, z + dz]);
  const hollow = outline(stage.camera, oval(0.37, 0.6));
  addSolid(
    stage,
    loft([oval(0.28, 0), oval(0.36, 0.18), oval(0.41, 0.6)], PORCELAIN),
    fill(hollow, '#dfe4e0') + fill(hollow, 'url(#gloom)', 0.6),
  );
  contactShadow(stage, [x - 0.55, 0, z - 0.2], 1.1, 0.4);
  tap(stage, [x - 0.9, 0, z + 0.42], 0.85);
}

export function bathroom(name: string, decor: Decor): Stage {
  const room = createRoom(name, decor, 4.4, 4.1);
  const { stage, back, left, right } = room;
  for (const wall of [back, left, right]) joints(wall, wall.width / 1.1, 5, undefined, 0.008);
  masonry(back, decor.feature, [2.1, 0, 2.3, 2.86], 0.11, 0.08);
  if (decor.variant % 2) sideWindow(room, [0.4, 0.9, 1.4, 1.6]);
  gardenWindow(back, [0.35, 1, 1.45, 1.5]);
  bath(stage, 1.1, -0.7);
  const mirror = shapeOn(
    back,
    range(40).map((i): Point => [
      2.75 + Math.cos((i / 40) * TURN) * 0.44,
      1.8 + Math.sin((i / 40) * TURN) * 0.44,
    ]),
  );
  glowOn(back, [2.75, 1.8], 0.85, 0.8);
  back.face.glows.push(fill(mirror, '#bfd0cf'), fill(mirror, 'url(#gleam)'), stroke(mirror, BRASS, 5));
  cabinet(stage, [2.2, 0.3, -0.5], [1.1, 0.5, 0.5], decor.wood);
  box(stage, [2.18, 0.8, -0.52], [1.14, 0.04, 0.52], PORCELAIN);
  lathe(
    stage,
    [2.75, 0.84, -0.3],
    [
      [0.1, 0],
      [0.18, 0.06],
      [0.2, 0.14],
    ],
    PORCELAIN,
  );
  tap(stage, [2.62, 0.84, -0.06], 0.26);
  pottedPalm(stage, [3.15, 0.84, -0.25], 0.26, decor.accent);
  rods(
    stage,
    [
      [
        [3.95, 1, -0.03],
        [3.95, 2.3, -0.03],
      ],
      [
        [3.95, 2.3, -0.03],
        [3.95, 2.3, -0.4],
      ],
      [
        [3.83, 1.1, -0.03],
        [4.07, 1.1, -0.03],
      ],
    ],
    BRASS,
    0.028,
  );
  lathe(
    stage,
    [3.95, 2.25, -0.42],
    [
      [0.16, 0],
      [0.15, 0.03],
    ],
    BRASS,
  );
  glassScreen(stage, [3.45, 0, -1], [3.45, 0, 0], 2.2);
  glassScreen(stage, [3.45, 0, -1], [4.4, 0, -1], 2.2);
  patch(right, [1.15, 1.5, 0.75, 0.025], BRASS);
  for (const z of [-1.5, -1.85])
    cushion(stage, [4.32, 0.85, z], [0.07, 0.7, 0.3], z < -1.6 ? decor.accent : PORCELAIN);
  rug(stage, [1.4, -1.85, 1.9, 0.75], decor);
  pottedPalm(stage, [0.4, 0, -1.45], 0.8, decor.accent);
  return stage;
}
