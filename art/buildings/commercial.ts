import { cyclic, range } from '../engine/geometry.ts';
import { areaOn, patch, type Area, type Panel } from '../engine/panel.ts';
import { addSolid, box, faceOf, loft } from '../engine/solids.ts';
import type { Stage } from '../engine/stage.ts';
import { fill } from '../engine/svg.ts';
import { downlights, joints, masonry, timber } from '../parts/finishes.ts';
import { glassScreen, lightPool } from '../parts/fittings.ts';
import { lorry } from '../parts/vehicles.ts';
import { frontDoor, glaze } from '../parts/windows.ts';
import { DEPTH, type Design } from './design.ts';
import type { Scheme } from './schemes.ts';

const SIGNS = ['#14513c', '#b8862f', '#9c3a2c', '#264a6e', '#c9683a'];

function shopFront(panel: Panel, [u, v, w, h]: Area, sign: string): void {
  const { random } = panel.stage;
  glaze(panel, [u, v, w, h], { bare: true });
  for (const shelf of range(3)) {
    for (const i of range(7)) {
      const goods: Area = [u + 0.15 + i * 0.3, v + 0.35 + shelf * 0.55, 0.2, random.within(0.2, 0.4)];
      panel.face.glows.push(fill(areaOn(panel, goods), random.pick([...SIGNS, '#f5ecd8']), 0.6));
    }
  }
  patch(panel, [u, v + h + 0.35, w, 0.6], sign);
  patch(panel, [u + w * 0.22, v + h + 0.5, 0.3, 0.3], '#f7e6b8');
  patch(panel, [u + w * 0.36, v + h + 0.6, w * 0.4, 0.1], '#fdf8ec');
}

function awning(stage: Stage, x: number, z: number, width: number, colour: string): void {
  const stripes = range(11).flatMap((i) => {
    const [left, right, paint] = [
      x + (i * width) / 11,
      x + ((i + 1) * width) / 11,
      i % 2 ? '#f7f0e0' : colour,
    ];
    return [
      faceOf(
        [
          [left, 2.85, z],
          [right, 2.85, z],
          [right, 2.4, z - 1.2],
          [left, 2.4, z - 1.2],
        ],
        [x, 0, z],
        paint,
      ),
      faceOf(
        [
          [left, 2.2, z - 1.2],
          [right, 2.2, z - 1.2],
          [right, 2.4, z - 1.2],
          [left, 2.4, z - 1.2],
        ],
        [x, 2, z],
        paint,
      ),
    ];
  });
  addSolid(stage, stripes);
}

export function plaza(units: number, storeys: number, scheme: Scheme): Design {
  const [width, top] = [units * 4.4 + 0.6, storeys * 4.1];
  return {
    width,
    scheme,
    height: top + 1.5,
    entrance: 2,
    build(stage, [x, , z]): void {
      const { front, left } = box(stage, [x, 0, z], [width, top, DEPTH], scheme.wall);
      timber(left, scheme.wood, [1, 0, 3, top]);
      for (const floor of range(storeys)) {
        const y = floor * 4.1;
        glaze(left, [5, y + 1, 3.6, 2], { bare: true });
        for (const i of range(units))
          shopFront(front, [0.7 + i * 4.4, y + 0.2, 3.6, 2.35], cyclic(SIGNS, i + floor * 2 + units));
        for (const i of range(units + 1)) masonry(front, scheme.stone, [i * 4.4, y, 0.6, 4.1]);
        if (floor === 0) continue;
        downlights(box(stage, [x, y - 0.2, z - 1], [width, 0.3, 1], scheme.trim).underside);
        glassScreen(stage, [x, y + 0.1, z - 0.95], [x + width, y + 0.1, z - 0.95]);
      }
      for (const i of range(units)) {
        awning(stage, x + 0.6 + i * 4.4, z, 3.8, cyclic(SIGNS, i + units));
        lightPool(stage, [x + 2.5 + i * 4.4, 0, z - 2], 3);
      }
      downlights(box(stage, [x - 0.4, top, z - 1.1], [width + 0.8, 0.6, DEPTH + 1.5], scheme.trim).underside);
      timber(
        box(stage, [x + width / 2 - 3, top + 0.6, z - 1], [6, 1, 3], scheme.accent).front,
        scheme.wood,
        [0.2, 0.15, 5.6, 0.7],
      );
    },
  };
}

export function office(storeys: number, width: number, scheme: Scheme): Design {
  const top = storeys * 3.5;
  return {
    width,
    scheme,
    height: top + 2,
    entrance: 6,
    build(stage, [x, , z]): void {
      const stair = box(stage, [x + width - 4, 0, z - 1], [4, top + 2, DEPTH + 1], scheme.stone);
      masonry(stair.front, scheme.stone, undefined, 0.6, 0.07);
      glaze(stair.front, [1.5, 1, 1, top - 1], { rows: storeys * 2, bare: true });
      const { front, left } = box(stage, [x, 0, z], [width - 4, top, DEPTH], scheme.accent);
      for (const side of [front, left]) {
        for (const floor of range(storeys)) {
          for (const i of range(3))
            glaze(side, [(i * side.width) / 3 + 0.05, floor * 3.5 + 0.35, side.width / 3 - 0.1, 2.9], {
              bare: true,
            });
        }
      }
      frontDoor(front, width / 2 - 2, scheme.trim);
      for (const i of range(7))
        box(stage, [x + (i * (width - 4.25)) / 6, 3.7, z - 0.6], [0.22, top - 3.7, 0.6], scheme.trim);
      downlights(box(stage, [x - 0.3, 3.3, z - 2.4], [width - 3.7, 0.4, 2.4], scheme.trim).underside);
      downlights(box(stage, [x - 0.6, top, z - 1], [width - 3.4, 0.7, DEPTH + 1], scheme.trim).underside);
      lightPool(stage, [x + width / 2, 0, z - 3], 5);
    },
  };
}

export function warehouse(sheds: number, scheme: Scheme): Design {
  const span = sheds > 1 ? 12 : 18;
  return {
    width: sheds * span,
    scheme,
    height: 9.5,
    entrance: 4,
    build(stage, [start, , z]): void {
      for (const shed of range(sheds)) {
        const x = start + shed * span;
        const { front, left } = box(stage, [x, 0, z], [span, 6.5, 20], scheme.wall);
        for (const side of [front, left]) {
          patch(side, [0, 4.7, side.width, 1.8], scheme.accent);
          joints(side, side.width / 0.3, 1, [0, 1.4, side.width, 5.1]);
          masonry(side, scheme.stone, [0, 0, side.width, 1.4], 0.28, 0.06);
          for (const i of range(Math.floor(side.width / 6)))
            glaze(side, [1.2 + i * 6, 5.25, 3.6, 0.7], { bare: true });
        }
        for (const i of range(span / 6)) {
          patch(front, [1 + i * 6, 0, 4, 4.1], '#d9a52e');
          patch(front, [1.2 + i * 6, 0, 3.6, 3.9], '#a9b1b5');
          joints(front, 1, 20, [1.2 + i * 6, 0, 3.6, 3.9], 0.04);
        }
        downlights(box(stage, [x, 4.3, z - 1.8], [span, 0.2, 1.8], scheme.trim).underside);
        for (const edge of [x - 0.1, x + span + 0.1]) {
          addSolid(
            stage,
            loft(
              [z - 0.8, z + 20].map((depth) => [
                [edge, 6.5, depth],
                [x + span / 2, 8.7, depth],
                [x + span / 2, 9, depth],
                [edge, 6.8, depth],
              ]),
              scheme.roof,
            ),
          );
        }
        addSolid(
          stage,
          loft(
            [z - 0.4, z + 20].map((depth) => [
              [x, 6.5, depth],
              [x + span, 6.5, depth],
              [x + span / 2, 8.7, depth],
            ]),
            scheme.wall,
          ),
        );
      }
      lorry(stage, [start + 7.8, 0, z - 8.4], '#a8472f');
    },
  };
}
