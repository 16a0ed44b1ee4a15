import { outline, pixelsPerMetre, project } from '../engine/camera.ts';
import { brighten } from '../engine/colour.ts';
import { add, cyclic, level, range, ring, TURN, type Point, type Vec } from '../engine/geometry.ts';
import { areaOn, colourOn, grow, patch, shapeOn, type Area, type Panel } from '../engine/panel.ts';
import { addArt, addSolid, box, contactShadow, lathe, loft, rods, type Rod } from '../engine/solids.ts';
import type { Stage } from '../engine/stage.ts';
import { blurred, ellipse, fill, stroke } from '../engine/svg.ts';
import { joints, timber } from '../parts/finishes.ts';
import { raised } from '../parts/fittings.ts';
import { groundColour, surface, type Patch } from '../parts/ground.ts';
import { BRASS, CEILING, type Decor, type Room } from './room.ts';

/** A box with rounded edges, for upholstery and sanitary ware. */
export function cushion(stage: Stage, corner: Vec, size: Vec, colour: string, roundness = 0.07): void {
  const [width, height, depth] = size;
  const radius = Math.min(roundness, Math.min(...size) / 2.05);
  const slice = (y: number, reach: number): Vec[] =>
    level(add(corner, [radius, y, radius]), width - radius * 2, depth - radius * 2).flatMap((centre, side) =>
      range(5).map((i) =>
        add(centre, [
          -Math.cos(((side + i / 4) * TURN) / 4) * reach,
          0,
          -Math.sin(((side + i / 4) * TURN) / 4) * reach,
        ]),
      ),
    );
  const angles = [0.1, 0.55, 1.05, Math.PI / 2];
  const lower = angles.map((angle) => slice(radius * (1 - Math.cos(angle)), radius * Math.sin(angle)));
  const upper = angles
    .map((angle) => slice(height - radius * (1 - Math.cos(angle)), radius * Math.sin(angle)))
    .reverse();
  const faces = loft([...lower, ...upper], colour);
  for (const face of faces) face.colour = brighten(colour, 0.97 + face.normal[1] * 0.07);
  addSolid(stage, faces);
  if (corner[1] < 0.2) contactShadow(stage, add(corner, [0.05, 0, 0.05]), width - 0.1, depth - 0.1, 0.3);
}

export function legs(stage: Stage, corner: Vec, [width, height, depth]: Vec, colour: string): void {
  for (const foot of level(corner, width, depth)) rods(stage, [[foot, raised(foot, height)]], colour, 0.03);
}

export function rug(stage: Stage, [x, z, width, depth]: Patch, { accent }: Decor): void {
  surface(stage, [x, z, width, depth], brighten(accent, 0.85));
  surface(stage, [x + 0.1, z + 0.1, width - 0.2, depth - 0.2], '#ddd0b8');
  const diamonds = range(48).map((i) => {
    const centre: Vec = [
      x + 0.2 + (((i % 8) + 0.5) * (width - 0.4)) / 8,
      0,
      z + 0.2 + ((Math.floor(i / 8) + 0.5) * (depth - 0.4)) / 6,
    ];
    return outline(stage.camera, ring(centre, 0.17, 4));
  });
  stage.ground.push(stroke(diamonds.join(''), groundColour(stage, accent), 2, 0.4));
}

export function artwork(wall: Panel, area: Area, decor: Decor): void {
  const [u, v, w, h] = area;
  const { random } = wall.stage;
  wall.face.details.push(blurred(fill(areaOn(wall, [u, v - 0.04, w + 0.04, h]), '#20140a', 0.4), 'softer'));
  patch(wall, grow(area, 0.025), BRASS);
  patch(wall, area, '#f6efe0');
  const sun = range(28).map((i): Point => [
    u + w * 0.68 + Math.cos((i / 28) * TURN) * h * 0.1,
    v + h * 0.76 + Math.sin((i / 28) * TURN) * h * 0.1,
  ]);
  wall.face.details.push(fill(shapeOn(wall, sun), colourOn(wall, '#d6a650')));
  ['#ddc9a4', decor.accent, '#7f9c84', '#1d4636'].forEach((colour, i) => {
    const phase = random.within(0, TURN);
    const ridge = range(25).map((step): Point => [
      u + (w * step) / 24,
      v + h * (0.6 - i * 0.14 + Math.sin(step / 4.5 + phase) * 0.09),
    ]);
    wall.face.details.push(fill(shapeOn(wall, [[u + w, v], [u, v], ...ridge]), colourOn(wall, colour)));
  });
}

export function featureWall({ back, decor }: Room, left: number, width: number): void {
  const area: Area = [left, 0.11, width, 2.75];
  patch(back, area, decor.feature);
  if (decor.variant % 2) {
    for (const u of [left, left + width - 0.8]) timber(back, decor.wood, [u, 0.11, 0.8, 2.75], 0.07);
  } else {
    const mouldings = [
      [0.03, 0.18],
      [0.24, 0.52],
      [0.79, 0.18],
    ] as const;
    for (const [from, span] of mouldings)
      back.face.details.push(
        stroke(
          areaOn(back, [left + width * from, 0.35, width * span, 2.3]),
          brighten(decor.feature, 1.22),
          3,
        ),
      );
  }
  back.face.details.push(fill(areaOn(back, [left, 2.1, width, 0.76]), 'url(#spill)', 0.45));
}

function halo(stage: Stage, at: Vec, radius: number): void {
  const size = radius * pixelsPerMetre(stage.camera, at);
  addArt(
    stage,
    [add(at, [-0.01, 0, -0.22]), add(at, [0.01, 0.01, -0.21])],
    ellipse(project(stage.camera, at), size, size, 'url(#glow)', 0.6),
  );
}

export function lamp(stage: Stage, foot: Vec, height: number): void {
  lathe(
    stage,
    foot,
    [
      [0.11, 0],
      [0.1, 0.03],
      [0.015, 0.05],
      [0.015, height],
    ],
    BRASS,
  );
  lathe(
    stage,
    raised(foot, height),
    [
      [0.19, 0],
      [0.13, 0.27],
    ],
    '#fff2d2',
  );
  halo(stage, raised(foot, height + 0.12), 0.55);
}

export function pendant(stage: Stage, at: Vec): void {
  rods(stage, [[raised(at, 0.2), [at[0], CEILING, at[2]]]], '#2a2622', 0.01);
  lathe(
    stage,
    at,
    [
      [0.17, 0],
      [0.15, 0.09],
      [0.09, 0.16],
      [0.02, 0.2],
    ],
    BRASS,
  );
  halo(stage, raised(at, -0.03), 0.25);
}

export function chandelier(stage: Stage, at: Vec): void {
  const hoop = ring(at, 0.45, 24);
  const wires = hoop.filter((_, i) => i % 8 === 2).map((point): Rod => [point, [at[0], CEILING, at[2]]]);
  rods(stage, wires, '#8a6c34', 0.006);
  rods(
    stage,
    hoop.map((point, i): Rod => [point, cyclic(hoop, i + 1)]),
    BRASS,
    0.025,
  );
  const bulbs = ring(raised(at, -0.05), 0.45, 9).map((point) => {
    const [centre, zoom] = [project(stage.camera, point), pixelsPerMetre(stage.camera, point)];
    return (
      ellipse(centre, zoom * 0.17, zoom * 0.17, 'url(#glow)') +
      ellipse(centre, zoom * 0.05, zoom * 0.05, '#fffaf0')
    );
  });
  addArt(stage, ring(raised(at, -0.05), 0.45), bulbs.join(''));
}

export function cabinet(stage: Stage, corner: Vec, size: Vec, colour: string): void {
  const { front, left, right } = box(stage, corner, size, colour);
  for (const side of [front, left, right]) {
    const doors = Math.max(1, Math.round(side.width / 0.55));
    const span = side.width / doors;
    joints(side, doors, 1, undefined, 0.014);
    for (const i of range(doors)) {
      side.face.details.push(
        stroke(areaOn(side, [i * span + 0.06, 0.07, span - 0.12, side.height - 0.14]), '#000000', 1.5, 0.12),
      );
      patch(
        side,
        [(i + 0.5) * span - 0.08, corner[1] > 1 ? 0.1 : Math.min(1.1, side.height - 0.15), 0.16, 0.018],
        BRASS,
      );
    }
  }
}
