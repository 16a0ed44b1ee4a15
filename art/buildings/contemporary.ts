import { range } from '../engine/geometry.ts';
import { patch, whole } from '../engine/panel.ts';
import { box, rods, type Box, type Rod } from '../engine/solids.ts';
import type { Stage } from '../engine/stage.ts';
import { downlights, joints, masonry, timber, wallLamp } from '../parts/finishes.ts';
import { balustrade, glassScreen, lightPool } from '../parts/fittings.ts';
import { BOUGAINVILLEA, EVERGREEN, hedge, shrub } from '../parts/plants.ts';
import { frontDoor, glaze } from '../parts/windows.ts';
import { DEPTH, layOut, STOREY, type Bay, type Design } from './design.ts';
import type { Scheme } from './schemes.ts';

const WIDTHS = { tower: 2.8, frame: 5.6, deck: 5.4, entry: 3.4, cantilever: 4.8 };

export type ContemporaryBay = keyof typeof WIDTHS;

function core(stage: Stage, bay: Bay, colour: string, parapet: number, projection = 0): Box {
  const height = bay.storeys * STOREY + parapet;
  const sides = box(stage, [bay.x, 0, bay.z - projection], [bay.width, height, DEPTH + projection], colour);
  patch(sides.left, [projection + 3.6, 0, 2.4, height], bay.scheme.accent);
  patch(sides.top, [0.25, 0.25, bay.width - 0.5, DEPTH - 0.5], '#a9a59c');
  joints(sides.left, 1, bay.storeys * 3);
  for (const floor of range(bay.storeys)) {
    for (const u of [1.1, 4.1, 7.2]) glaze(sides.left, [projection + u, floor * STOREY + 1, 1.4, 1.6]);
  }
  return sides;
}

function tower(stage: Stage, bay: Bay): void {
  const { front } = core(stage, bay, bay.scheme.stone, 1.5, 0.9);
  masonry(front, bay.scheme.stone, whole(front), bay.storeys > 4 ? 0.4 : 0.2);
  glaze(front, [0.85, 0.8, 1.1, front.height - 1.9], { rows: bay.storeys * 3, bare: true });
  for (const u of [0.4, 2.4]) wallLamp(front, [u, front.height - 1.6]);
  box(stage, [bay.x - 0.08, front.height, bay.z - 1], [bay.width + 0.16, 0.15, DEPTH + 1], bay.scheme.trim);
}

function frame(stage: Stage, bay: Bay): void {
  const { x, z, width, storeys, scheme } = bay;
  const { front } = core(stage, bay, scheme.wall, 0.5);
  const first = Math.min(1, storeys - 1);
  const [base, top] = [first * STOREY, storeys * STOREY];
  timber(front, scheme.wood, [0, base, width, top - base]);
  for (const floor of range(storeys)) glaze(front, [0.7, floor * STOREY + 0.35, width - 2.1, 2.35]);
  wallLamp(front, [width - 0.8, 2.3]);
  for (const left of [x, x + width - 0.35])
    box(stage, [left, base + 0.25, z - 1.7], [0.35, top - base - 0.25, 1.7], scheme.trim);
  downlights(box(stage, [x, top, z - 1.7], [width, 0.5, 1.7], scheme.trim).underside);
  for (const floor of range(storeys).slice(first)) {
    const [y, inset] = [floor * STOREY, floor === first ? 0 : 0.35];
    downlights(
      box(stage, [x + inset, y - 0.2, z - 1.7], [width - inset * 2, 0.45, 1.7], scheme.trim).underside,
    );
    if (floor > 0) glassScreen(stage, [x + 0.35, y + 0.25, z - 1.65], [x + width - 0.35, y + 0.25, z - 1.65]);
    if (stage.random.chance(0.6)) shrub(stage, [x + width - 1, y + 0.25, z - 1], 0.45);
  }
}

function deck(stage: Stage, bay: Bay): void {
  const { x, z, width, storeys, scheme } = bay;
  const { front } = core(stage, bay, scheme.wall, 0);
  for (const floor of range(storeys)) {
    const y = floor * STOREY;
    glaze(front, [0.5, y + 0.3, width - 1, 2.4]);
    if (floor === 0) continue;
    downlights(box(stage, [x, y - 0.25, z - 2], [width, 0.45, 2], scheme.trim).underside);
    hedge(
      stage,
      [x + 0.6, y + 0.2, z - 1.4],
      [x + stage.random.within(1, 2.6), y + 0.2, z - 1.4],
      0.38,
      stage.random.pick([EVERGREEN, BOUGAINVILLEA]),
    );
    balustrade(stage, [x + 0.05, y + 0.2, z - 1.95], width - 0.1, 1.95, 'glass');
  }
  const roof = box(stage, [x, storeys * STOREY, z - 2.3], [width, 0.4, DEPTH + 2.3], scheme.accent);
  timber(roof.underside, scheme.wood);
  downlights(roof.underside, 1);
}

function entry(stage: Stage, bay: Bay): void {
  const { x, z, width, storeys, scheme } = bay;
  const { front } = core(stage, bay, scheme.wall, 0.8);
  frontDoor(front, width / 2, scheme.accent);
  box(stage, [x, 0, z - 1.6], [width, 0.28, 1.6], '#d5cdbd');
  downlights(box(stage, [x, 2.85, z - 2], [width, 0.22, 2], scheme.accent).underside);
  for (const floor of range(storeys).slice(1)) glaze(front, [0.4, floor * STOREY + 0.5, width - 0.8, 2.2]);
  const fins = range(7).map((i): Rod => [
    [x + 0.25 + i * 0.24, 3.07, z - 0.3],
    [x + 0.25 + i * 0.24, front.height - 0.2, z - 0.3],
  ]);
  rods(stage, fins, scheme.wood, 0.11);
  lightPool(stage, [x + width / 2, 0, z - 3], 3);
}

function cantilever(stage: Stage, bay: Bay): void {
  const { x, z, width, storeys, scheme } = bay;
  const { front } = core(stage, bay, scheme.wall, 0.9);
  masonry(front, scheme.stone, [0, 0, width, STOREY]);
  glaze(front, [0.8, 0.5, width - 1.6, 2.1]);
  const upper = box(
    stage,
    [x, STOREY - 0.2, z - 1.3],
    [width, (storeys - 1) * STOREY + 1.1, 1.3],
    scheme.wall,
  );
  downlights(upper.underside);
  for (const floor of range(storeys - 1)) {
    const y = floor * STOREY + 1;
    patch(upper.front, [0.4, y - 0.15, width - 0.8, 2.1], scheme.accent);
    timber(upper.front, scheme.wood, [floor % 2 ? 0.55 : width - 1.55, y, 1, 1.8]);
    glaze(upper.front, [floor % 2 ? 1.65 : 0.6, y, width - 2.25, 1.8]);
  }
}

const BUILDERS = { tower, frame, deck, entry, cantilever };

/** Flat-roofed buildings with glass balconies, from a bungalow to a ten-storey block. */
export function contemporary(kinds: readonly ContemporaryBay[], storeys: number, scheme: Scheme): Design {
  const bays = layOut(kinds, WIDTHS);
  return {
    scheme,
    width: bays.reduce((sum, bay) => sum + bay.width, 0),
    height: storeys * STOREY + 1.7,
    entrance: bays.find((bay) => bay.kind === 'entry')?.offset ?? 2,
    build(stage, [x, , z]): void {
      for (const { kind, offset, width } of [...bays].reverse())
        BUILDERS[kind](stage, { x: x + offset, z, width, storeys, scheme });
    },
  };
}
