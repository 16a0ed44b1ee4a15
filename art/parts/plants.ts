import { inFrame, pixelsPerMetre, project } from '../engine/camera.ts';
import { mix } from '../engine/colour.ts';
import {
  add,
  between,
  clamp,
  range,
  ring,
  subtract,
  TURN,
  type Point,
  type Vec,
} from '../engine/geometry.ts';
import { addArt, contactShadow, lathe } from '../engine/solids.ts';
import { tint, type Stage } from '../engine/stage.ts';
import { closedPath, disc, fill, short } from '../engine/svg.ts';
import { dwarfPalm } from './palms.ts';

export type Foliage = readonly [dark: string, light: string, flower?: string];

export const EVERGREEN: Foliage = ['#153c2a', '#6f9c42'];
export const GOLDEN_DURANTA: Foliage = ['#38601f', '#bcc648'];
export const BOUGAINVILLEA: Foliage = ['#1a432b', '#5f9040', '#dc3f88'];
export const IXORA: Foliage = ['#173f28', '#5c8f3a', '#ee5e34'];
export const FLAMBOYANT: Foliage = ['#23472a', '#7b9c3e', '#e8542a'];

export function leaf([x, y]: Point, length: number, angle: number, plump = 0.45): string {
  const [dx, dy] = [Math.cos(angle) * length, Math.sin(angle) * length];
  const half = (sign: number): string =>
    `q${[dx / 2 - dy * plump, dy / 2 + dx * plump, dx, dy].map((n) => short(n * sign)).join(' ')}`;
  return `M${short(x)} ${short(y)}${half(1)}${half(-1)}Z`;
}

/** A mass of leaves in four tones, each tone smaller and nearer the sun than the last. */
function clump(
  stage: Stage,
  centre: Vec,
  radius: number,
  [dark, light, flower]: Foliage,
  exposure = 1,
): string {
  const { camera, random } = stage;
  const [x, y] = project(camera, centre);
  const zoom = pixelsPerMetre(camera, centre);
  const size = radius * zoom;
  const leafLength = clamp(zoom * (0.075 + radius * 0.11), 4, 17);
  const scatter = (tone: number, density: number, length: number, plump?: number): string => {
    const reach = size * (1 - tone * 0.42);
    return range(Math.round(clamp((reach / leafLength) ** 2 * density, 5, 260)))
      .map(() => {
        const [angle, distance] = [
          random.within(0, TURN),
          reach * random.within(0, 1) ** (tone ? 0.5 : 0.12),
        ];
        const at: Point = [
          x + tone * size * 0.24 + Math.cos(angle) * distance,
          y - tone * size * 0.34 + Math.sin(angle) * distance * 0.85,
        ];
        return leaf(at, length, random.within(0, TURN), plump);
      })
      .join('');
  };
  const paint = (tone: number): string =>
    tint(stage, mix(dark, light, tone * exposure), centre, tone * exposure);
  return [
    fill(disc([x, y], size * 0.92, size * 0.8), paint(0.08)),
    ...[0, 0.35, 0.68, 1].map((tone) => fill(scatter(tone, 9 - tone * 3, leafLength), paint(tone || 0.08))),
    flower ? fill(scatter(0.3, 3.5, leafLength * 0.55, 0.9), tint(stage, flower, centre, 0.7)) : '',
  ].join('');
}

export function shrub(stage: Stage, foot: Vec, radius: number, foliage = EVERGREEN): void {
  if (!inFrame(stage.camera, foot, radius * 3)) return;
  const centre = add(foot, [0, radius * 0.72, 0]);
  const core = radius * 0.4;
  stage.casters.push(ring(centre, radius * 0.9));
  if (foot[1] === 0)
    contactShadow(stage, add(foot, [-radius * 0.7, 0, -radius * 0.7]), radius * 1.4, radius * 1.4);
  addArt(
    stage,
    [add(foot, [-core, 0, -core]), add(foot, [core, radius * 1.6, core])],
    clump(stage, centre, radius, foliage),
  );
}

export function hedge(stage: Stage, from: Vec, to: Vec, radius: number, foliage: Foliage): void {
  const count = Math.max(1, Math.round(Math.hypot(...subtract(to, from)) / (radius * 1.25)));
  for (const i of range(count + 1))
    shrub(stage, between(from, to, i / count), radius * stage.random.within(0.88, 1.12), foliage);
}

export function tree(stage: Stage, foot: Vec, height: number, foliage = EVERGREEN): void {
  const { camera, random } = stage;
  if (!inFrame(camera, foot, height * 1.5)) return;
  const girth = height * 0.022 * pixelsPerMetre(camera, foot);
  const fork = add(foot, [0, height * 0.28, 0]);
  const boughs = range(22).map((i) => {
    const rise = 1 - i / 21;
    const reach = height * 0.42 * Math.sqrt(1.03 - rise ** 2) * random.within(0.6, 1);
    return {
      rise,
      centre: add(foot, [
        Math.cos(i * 2.4) * reach,
        height * (0.46 + rise * 0.42),
        Math.sin(i * 2.4) * reach,
      ]),
    };
  });
  const limb = (from: Vec, to: Vec, thick: number): string => {
    const [[x1, y1], [x2, y2]] = [project(camera, from), project(camera, to)];
    return fill(
      closedPath([
        [x1 - thick, y1],
        [x1 + thick, y1],
        [x2 + thick * 0.6, y2],
        [x2 - thick * 0.6, y2],
      ]),
      tint(stage, '#54422f', foot, 0.2),
    );
  };
  stage.casters.push(...boughs.map(({ centre }) => ring(centre, height * 0.13, 9)));
  addArt(
    stage,
    [add(foot, [-0.6, 0, -0.6]), add(foot, [0.6, height, 0.6])],
    [
      limb(foot, fork, girth * 1.3),
      ...boughs.slice(-6).map(({ centre }) => limb(fork, centre, girth * 0.55)),
      ...boughs.map(({ centre, rise }) =>
        clump(stage, centre, height * random.within(0.11, 0.16), foliage, 0.55 + rise * 0.45),
      ),
    ].join(''),
  );
}

/** The narrow masquerade tree that lines Nigerian compounds. */
export function masqueradeTree(stage: Stage, foot: Vec, height: number): void {
  if (!inFrame(stage.camera, foot, 3)) return;
  const tiers = range(14).map((i) => ({
    centre: add(foot, [0, 0.5 + (height * i) / 14, 0]),
    radius: height * 0.105 * (1.2 - (i / 14) ** 1.7),
  }));
  stage.casters.push([add(foot, [-0.5, 0, -0.5]), add(foot, [0.5, 0, 0.5]), add(foot, [0, height, 0])]);
  addArt(
    stage,
    [add(foot, [-0.3, 0, -0.3]), add(foot, [0.3, height, 0.3])],
    tiers.map(({ centre, radius }) => clump(stage, centre, radius, EVERGREEN, 0.85)).join(''),
  );
}

export function pottedPalm(stage: Stage, foot: Vec, size: number, pot: string): void {
  lathe(
    stage,
    foot,
    [
      [size * 0.13, 0],
      [size * 0.2, size * 0.3],
      [size * 0.18, size * 0.45],
    ],
    pot,
  );
  dwarfPalm(stage, add(foot, [0, size * 0.45, 0]), size);
}
