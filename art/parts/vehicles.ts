import { inFrame, outline } from '../engine/camera.ts';
import {
  add,
  between,
  centreOf,
  cyclic,
  range,
  TURN,
  type Point,
  type Polygon,
  type Vec,
} from '../engine/geometry.ts';
import { addSolid, box, contactShadow, loft } from '../engine/solids.ts';
import { tint, type Face, type Stage } from '../engine/stage.ts';
import { fill } from '../engine/svg.ts';
import { joints } from './finishes.ts';
import { glaze } from './windows.ts';

/** Maps distance from the nose, height and distance from the centre line into the world. */
type Frame = (along: number, y: number, across: number) => Vec;

function plan(at: Frame, y: number, nose: number, tail: number, half: number): Polygon {
  const side: Point[] = [
    [nose, half * 0.6],
    [nose + 0.1, half * 0.88],
    [nose + 0.32, half],
    [tail - 0.25, half],
    [tail, half * 0.75],
  ];
  return [
    ...side.map(([along, across]) => at(along, y, across)),
    ...side.reverse().map(([along, across]) => at(along, y, -across)),
  ];
}

function wheel(stage: Stage, at: Frame, along: number, across: number, radius: number): string {
  const rim = (size: number, angle: number, inset = 0): Vec =>
    at(along + Math.cos(angle) * size, radius + Math.sin(angle) * size, across * (1 - inset));
  const round = (size: number, inset = 0): string =>
    outline(
      stage.camera,
      range(20).map((i) => rim(size, (i / 20) * TURN, inset)),
    );
  const spokes = range(7).map((i) =>
    outline(stage.camera, [
      rim(0, 0),
      rim(radius * 0.62, (i / 7) * TURN),
      rim(radius * 0.62, (i / 7) * TURN + 0.42),
    ]),
  );
  const alloy = tint(stage, '#c5c9cc', at(along, 0, 0));
  return (
    fill(round(radius, 0.08), '#111316') +
    fill(round(radius * 1.08), '#15171a') +
    fill(round(radius * 0.68), alloy) +
    fill(round(radius * 0.6), '#24272b') +
    fill(spokes.join(''), alloy)
  );
}

function pane(stage: Stage, face: Face, from: number, to: number): void {
  const at = (u: number, v: number): Vec =>
    between(
      between(cyclic(face.points, 0), cyclic(face.points, 1), u),
      between(cyclic(face.points, 3), cyclic(face.points, 2), u),
      v,
    );
  const path = outline(stage.camera, [at(from, 0.06), at(to, 0.06), at(to, 0.94), at(from, 0.94)]);
  face.details.push(fill(path, '#101b22'), fill(path, 'url(#glass)', 0.5));
}

/** An SUV with its nose towards the street, or towards -x when it is on the street. */
export function car(stage: Stage, nose: Vec, colour: string, axis: 'x' | 'z'): void {
  if (!inFrame(stage.camera, nose, 6)) return;
  const at: Frame = (along, y, across) => add(nose, axis === 'x' ? [along, y, across] : [across, y, along]);
  const body = loft(
    [
      plan(at, 0.26, 0.12, 4.55, 0.88),
      plan(at, 0.5, 0, 4.7, 0.95),
      plan(at, 0.92, 0.04, 4.68, 0.95),
      plan(at, 1.04, 0.22, 4.64, 0.91),
      plan(at, 1.13, 1.2, 4.6, 0.87),
    ],
    colour,
  );
  const cabin = loft(
    [plan(at, 1.13, 1.25, 4.6, 0.86), plan(at, 1.62, 2, 4.3, 0.72), plan(at, 1.7, 2.3, 4.15, 0.6)],
    colour,
  );
  cabin.slice(1, 11).forEach((face, i) => {
    if (i === 2 || i === 6) for (const from of [0.02, 0.35, 0.68]) pane(stage, face, from, from + 0.3);
    else if (i === 0 || i === 4 || i > 7) pane(stage, face, 0, 1);
  });
  for (const face of body.slice(11, 21))
    face.details.push(fill(outline(stage.camera, face.points), 'url(#gleam)', 0.35));
  const eye = stage.camera.eye;
  const near = (axis === 'x' ? eye[2] < nose[2] : eye[0] < nose[0]) ? -0.96 : 0.96;
  const fascia = (left: number, right: number, low: number, high: number, paint: string): string =>
    fill(
      outline(stage.camera, [
        at(0.02, low, left),
        at(0.02, low, right),
        at(0.04, high, right),
        at(0.04, high, left),
      ]),
      paint,
    );
  const sill = (from: number, to: number, y: number, tall: number): string =>
    outline(stage.camera, [
      at(from, y, near),
      at(to, y, near),
      at(to, y + tall, near),
      at(from, y + tall, near),
    ]);
  const noseShows = axis === 'z' || eye[0] < nose[0];
  const chrome = tint(stage, '#eef2f4', centreOf([nose]), 0.9);
  const front = [
    fascia(-0.45, 0.45, 0.6, 0.9, '#16191c'),
    fascia(-0.62, 0.62, 0.32, 0.46, '#16191c'),
    fascia(-0.45, 0.45, 0.73, 0.76, chrome),
    fascia(-0.2, 0.2, 0.44, 0.55, chrome),
    ...[-0.8, 0.5].flatMap((left) => [
      fascia(left - 0.02, left + 0.32, 0.75, 0.91, '#22272b'),
      fascia(left, left + 0.3, 0.8, 0.88, chrome),
    ]),
  ];
  addSolid(
    stage,
    [...body, ...cabin],
    [
      ...(noseShows ? front : []),
      fill(
        sill(0.5, 4.3, 0.25, 0.12) + sill(2.5, 2.515, 0.4, 0.65) + sill(1.5, 1.515, 0.4, 0.65),
        '#14171a',
        0.6,
      ),
      fill(sill(2.25, 2.42, 0.9, 0.035) + sill(3.15, 3.32, 0.9, 0.035), chrome),
      ...[0.92, 3.72].map((along) => wheel(stage, at, along, near, 0.38)),
    ].join(''),
  );
  contactShadow(stage, at(0.1, 0, -0.9), axis === 'x' ? 4.5 : 1.8, axis === 'x' ? 1.8 : 4.5, 0.8);
}

export function lorry(stage: Stage, corner: Vec, colour: string): void {
  const cab = box(stage, add(corner, [0, 0.5, 0]), [2.3, 2.2, 1.9], '#f0eee8');
  glaze(cab.front, [0.15, 1.15, 2, 0.85], { bare: true });
  glaze(cab.left, [0.2, 1.2, 1, 0.75], { bare: true });
  joints(cab.front, 1, 7, [0.5, 0.25, 1.3, 0.7], 0.07);
  joints(box(stage, add(corner, [0, 1, 2]), [2.4, 2.6, 6], colour).left, 22, 1);
  const at: Frame = (along, y, across) => add(corner, [across, y, along]);
  addSolid(
    stage,
    loft(
      [0.2, 0.5].map((y) =>
        plan((along, height, across) => at(along, height, across + 1.15), y, -0.1, 7.8, 1.1),
      ),
      '#26292c',
    ),
  );
  const tyres = [1, 5.6, 6.8].map((along) => wheel(stage, at, along, -0.03, 0.5)).join('');
  stage.solids.push({
    min: add(corner, [-0.1, 0, 0]),
    max: add(corner, [-0.02, 1, 8]),
    faces: [],
    art: tyres,
  });
  contactShadow(stage, corner, 2.4, 8, 0.7);
}
