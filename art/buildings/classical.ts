import { range, type Point } from '../engine/geometry.ts';
import { patch, type Panel } from '../engine/panel.ts';
import { box, type Box } from '../engine/solids.ts';
import type { Stage } from '../engine/stage.ts';
import { downlights, joints, masonry, wallLamp } from '../parts/finishes.ts';
import { balustrade, column, lightPool } from '../parts/fittings.ts';
import { hipRoof, wingRoof } from '../parts/roofs.ts';
import { frontDoor, glaze } from '../parts/windows.ts';
import { DEPTH, layOut, STOREY, type Bay, type Design } from './design.ts';
import type { Scheme } from './schemes.ts';

const WIDTHS = { plain: 3.3, gable: 4.2, stone: 3.9, portico: 5, veranda: 4.6 };
const PROJECTIONS = { plain: 0, gable: 1.2, stone: 1, portico: 2.4, veranda: 1.8 };
/** The stepped concrete fascia under the eaves, as [overhang, height above the wall]. */
const CORNICE: readonly Point[] = [
  [0.15, 0],
  [0.35, 0.2],
  [0.6, 0.4],
];
const EAVE = 0.6;

export type ClassicalBay = keyof typeof WIDTHS;

function courses(panel: Panel, { storeys, scheme }: Bay): void {
  if (storeys > 1) joints(panel, 1, 7, [0, 0, panel.width, STOREY]);
  masonry(panel, scheme.stone, [0, 0, panel.width, 0.6]);
  for (const floor of range(storeys - 1)) {
    patch(panel, [0, (floor + 1) * STOREY - 0.17, panel.width, 0.1], '#1c1c24', 0.22);
    patch(panel, [0, (floor + 1) * STOREY - 0.1, panel.width, 0.24], scheme.trim);
  }
}

function walls(stage: Stage, bay: Bay, projection: number): Box {
  const sides = box(
    stage,
    [bay.x, 0, bay.z - projection],
    [bay.width, bay.storeys * STOREY, DEPTH + projection],
    bay.scheme.wall,
  );
  for (const side of [sides.front, sides.left]) courses(side, bay);
  for (const floor of range(bay.storeys)) {
    for (const u of [1.4, 4.4, 7.4])
      glaze(sides.left, [u + projection, floor * STOREY + 1.1, 1.2, 1.45], { surround: bay.scheme.trim });
  }
  return sides;
}

function windowBay(stage: Stage, bay: Bay, kind: ClassicalBay): void {
  const { front } = walls(stage, bay, PROJECTIONS[kind]);
  const { width, storeys, scheme } = bay;
  if (kind === 'stone') masonry(front, scheme.stone);
  if (kind === 'gable') {
    for (const i of range(storeys * 8)) {
      const length = i % 2 ? 0.32 : 0.5;
      for (const u of [0, width - length]) patch(front, [u, i * 0.4 + 0.03, length, 0.35], scheme.trim);
    }
  }
  for (const floor of range(storeys)) {
    const arched = kind === 'gable' && floor === storeys - 1;
    const wide = kind === 'stone' ? 2.1 : 1.7;
    glaze(front, [(width - wide) / 2, floor * STOREY + 0.95, wide, arched ? 1.12 : 1.7], {
      surround: scheme.trim,
      arched,
    });
  }
  if (kind === 'stone') for (const u of [0.35, width - 0.35]) wallLamp(front, [u, storeys * STOREY - 1]);
}

function porchBay(stage: Stage, bay: Bay, kind: ClassicalBay): void {
  const { x, z, width, storeys, scheme } = bay;
  const reach = PROJECTIONS[kind];
  const { front } = walls(stage, bay, 0);
  const grand = kind === 'portico';
  if (grand) frontDoor(front, width / 2, scheme.trim);
  else glaze(front, [0.9, 0.4, width - 1.8, 2.2], { surround: scheme.trim });
  box(stage, [x, 0, z - reach], [width, 0.3, reach], '#d8cdb8');
  box(stage, [x + 0.5, 0, z - reach - 0.35], [width - 1, 0.15, 0.35], '#d8cdb8');
  for (const floor of range(storeys).slice(1)) {
    const y = floor * STOREY;
    glaze(front, [1.2, y + 0.25, width - 2.4, grand ? 1.65 : 2.3], { surround: scheme.trim, arched: grand });
    downlights(
      box(stage, [x + 0.05, y - 0.2, z - reach + 0.8], [width - 0.1, 0.35, reach - 0.8], scheme.trim)
        .underside,
    );
    balustrade(
      stage,
      [x + 0.1, y + 0.15, z - reach + 0.85],
      width - 0.2,
      reach - 0.85,
      grand ? 'iron' : 'glass',
    );
  }
  const tier = storeys > 2 ? STOREY : storeys * STOREY;
  for (const u of grand ? [0.4, 1.2, width - 1.2, width - 0.4] : [0.4, width - 0.4]) {
    for (const i of range(storeys > 2 ? storeys : 1)) {
      const base = i ? i * tier : 0.3;
      column(stage, [x + u, base, z - reach + 0.4], (i + 1) * tier - base, scheme.trim);
    }
  }
  lightPool(stage, [x + width / 2, 0, z - reach - 1], 3);
}

/** Hip-roofed houses with columns: one storey makes a bungalow, two a duplex, more a block of flats. */
export function classical(kinds: readonly ClassicalBay[], storeys: number, scheme: Scheme): Design {
  const bays = layOut(kinds, WIDTHS);
  const width = bays.reduce((sum, bay) => sum + bay.width, 0);
  const top = storeys * STOREY;
  return {
    width,
    scheme,
    height: top + 3.2,
    entrance: bays.find((bay) => bay.kind === 'portico')?.offset ?? 2,
    build(stage, [x, , z]): void {
      for (const [over, y] of CORNICE)
        box(stage, [x - over, top + y, z - over], [width + over * 2, 0.2, DEPTH + over * 2], scheme.trim);
      hipRoof(stage, [x - EAVE, top + 0.6, z - EAVE], width + EAVE * 2, DEPTH + EAVE * 2, scheme.roof);
      // Right to left, because the camera stands to the left and neighbouring wing roofs overlap.
      for (const { kind, offset, width: span } of [...bays].reverse()) {
        const bay = { x: x + offset, z, width: span, storeys, scheme };
        const reach = PROJECTIONS[kind];
        (kind === 'portico' || kind === 'veranda' ? porchBay : windowBay)(stage, bay, kind);
        if (reach === 0) continue;
        for (const [over, y] of CORNICE) {
          const step = box(
            stage,
            [bay.x - over, top + y, z - reach - over],
            [span + over * 2, 0.2, reach],
            scheme.trim,
          );
          if (y === 0) downlights(step.underside, reach / 2);
        }
        const pediment = kind === 'gable' || kind === 'portico' ? scheme.trim : undefined;
        wingRoof(stage, {
          corner: [bay.x - EAVE, top + 0.6, z - reach - EAVE],
          width: span + EAVE * 2,
          depth: reach,
          colour: scheme.roof,
          pediment,
        });
      }
    },
  };
}
