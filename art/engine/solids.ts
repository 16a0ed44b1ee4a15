import { outline, pixelsPerMetre, segment } from './camera.ts';
import {
  add,
  boundsOf,
  centreOf,
  cyclic,
  dot,
  level,
  normalOf,
  ring,
  scale,
  subtract,
  unit,
  type Point,
  type Polygon,
  type Vec,
} from './geometry.ts';
import type { Panel } from './panel.ts';
import { tint, type Face, type Stage } from './stage.ts';
import { fill, stroke } from './svg.ts';

export interface Box {
  front: Panel;
  left: Panel;
  right: Panel;
  top: Panel;
  underside: Panel;
}

export function faceOf(points: Polygon, inside: Vec, colour: string, smooth = false): Face {
  const normal = normalOf(points);
  const outward = dot(normal, subtract(centreOf(points), inside)) >= 0;
  return { points, normal: outward ? normal : scale(normal, -1), colour, smooth, details: [], glows: [] };
}

export function addSolid(stage: Stage, faces: Face[], art = ''): void {
  stage.solids.push({ ...boundsOf(faces.flatMap((face) => face.points)), faces, art });
  stage.casters.push(
    ...faces.filter((face) => dot(face.normal, stage.light.towardsSun) > 0).map((face) => face.points),
  );
}

export function addArt(stage: Stage, extent: Polygon, art: string): void {
  stage.solids.push({ ...boundsOf(extent), faces: [], art });
}

export function panelOf(stage: Stage, origin: Vec, across: Vec, up: Vec, inside: Vec, colour: string): Panel {
  const points = [origin, add(origin, across), add(origin, add(across, up)), add(origin, up)];
  const face = faceOf(points, inside, colour);
  return {
    stage,
    face,
    origin,
    across: unit(across),
    up: unit(up),
    width: Math.hypot(...across),
    height: Math.hypot(...up),
  };
}

export function contactShadow(
  stage: Stage,
  [x, , z]: Vec,
  width: number,
  depth: number,
  opacity = 0.35,
): void {
  stage.contactShadows.push(
    fill(
      outline(stage.camera, level([x - 0.08, 0, z - 0.08], width + 0.16, depth + 0.16)),
      '#0c1418',
      opacity,
    ),
  );
}

export function box(stage: Stage, corner: Vec, size: Vec, colour: string): Box {
  const [width, height, depth] = size;
  const [x, y, z]: [Vec, Vec, Vec] = [
    [width, 0, 0],
    [0, height, 0],
    [0, 0, depth],
  ];
  const inside = add(corner, scale(size, 0.5));
  const side = (origin: Vec, across: Vec, up: Vec): Panel =>
    panelOf(stage, origin, across, up, inside, colour);
  const sides = {
    front: side(corner, x, y),
    left: side(corner, z, y),
    right: side(add(corner, x), z, y),
    top: side(add(corner, y), x, z),
    underside: side(corner, x, z),
  };
  addSolid(
    stage,
    [...Object.values(sides), side(add(corner, z), x, y)].map((panel) => panel.face),
  );
  if (corner[1] === 0) contactShadow(stage, corner, width, depth);
  return sides;
}

/** Skins a stack of rings with equal numbers of corners, and caps both ends. */
export function loft(rings: readonly Polygon[], colour: string): Face[] {
  const inside = centreOf(rings.flat());
  const skin = rings.slice(1).flatMap((upper, row) => {
    const lower = cyclic(rings, row);
    const axis = centreOf([...lower, ...upper]);
    return upper.map((point, i) =>
      faceOf([cyclic(lower, i), cyclic(lower, i + 1), cyclic(upper, i + 1), point], axis, colour, true),
    );
  });
  return [
    faceOf(cyclic(rings, 0), inside, colour, true),
    ...skin,
    faceOf(cyclic(rings, -1), inside, colour, true),
  ];
}

/** A turned shape, from a profile of [radius, height] pairs. */
export function lathe(stage: Stage, foot: Vec, profile: readonly Point[], colour: string): void {
  const faces = loft(
    profile.map(([radius, y]) => ring(add(foot, [0, y, 0]), radius, 24)),
    colour,
  );
  const fromEye = (face: Face): number => Math.abs(centreOf(face.points)[1] - stage.camera.eye[1]);
  addSolid(
    stage,
    faces.sort((a, b) => fromEye(b) - fromEye(a)),
  );
}

export type Rod = readonly [Vec, Vec];

/** Railings, legs and wires: too thin to be worth faces, but they still cast shadows. */
export function rods(stage: Stage, lines: readonly Rod[], colour: string, thickness: number): void {
  const ends = lines.flat();
  const centre = centreOf(ends);
  const path = lines.map(([from, to]) => segment(stage.camera, from, to)).join('');
  addArt(
    stage,
    ends,
    stroke(path, tint(stage, colour, centre), thickness * pixelsPerMetre(stage.camera, centre)),
  );
  const girth: Vec = [thickness, thickness, 0];
  stage.casters.push(...lines.map(([from, to]) => [from, to, add(to, girth), add(from, girth)]));
}
