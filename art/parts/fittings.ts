import { outline, pixelsPerMetre, project, segment } from '../engine/camera.ts';
import { add, between, cyclic, level, range, subtract, type Vec } from '../engine/geometry.ts';
import { isDark } from '../engine/light.ts';
import { addArt, box, lathe, rods, type Rod } from '../engine/solids.ts';
import { tint, type Stage } from '../engine/stage.ts';
import { ellipse, fill, stroke } from '../engine/svg.ts';

export const IRON = '#202426';
export const raised = (point: Vec, by: number): Vec => add(point, [0, by, 0]);

export function column(stage: Stage, foot: Vec, height: number, colour: string): void {
  const radius = 0.12 + height * 0.024;
  const block = (y: number, tall: number): void => {
    box(stage, add(foot, [-radius * 1.4, y, -radius * 1.4]), [radius * 2.8, tall, radius * 2.8], colour);
  };
  block(0, 0.55);
  lathe(
    stage,
    foot,
    [
      [radius * 1.3, 0.55],
      [radius, 0.7],
      [radius * 0.82, height - 0.4],
      [radius * 1.3, height - 0.15],
    ],
    colour,
  );
  block(height - 0.15, 0.15);
}

export function railing(
  stage: Stage,
  from: Vec,
  to: Vec,
  height: number,
  colour = IRON,
  spacing = 0.15,
): void {
  const count = Math.round(Math.hypot(...subtract(to, from)) / spacing);
  const bars = range(count + 1).map((i): Rod => [
    between(from, to, i / count),
    raised(between(from, to, i / count), height),
  ]);
  const rails = [0.08, 0.84, 1].map((t): Rod => [raised(from, height * t), raised(to, height * t)]);
  rods(stage, [...bars, ...rails], colour, 0.032);
}

export function glassScreen(stage: Stage, from: Vec, to: Vec, height = 1): void {
  const { camera } = stage;
  const pane = [from, to, raised(to, height), raised(from, height)];
  const count = Math.ceil(Math.hypot(...subtract(to, from)) / 1.2);
  const posts = range(count + 1).map((i) => between(from, to, i / count));
  const steel =
    posts.map((post) => segment(camera, post, raised(post, height))).join('') +
    segment(camera, raised(from, height), raised(to, height));
  addArt(
    stage,
    pane,
    fill(outline(camera, pane), tint(stage, '#8cc3c6', from), 0.34) +
      fill(outline(camera, pane), 'url(#gleam)', 0.3) +
      stroke(steel, tint(stage, '#cfd6d8', from), pixelsPerMetre(camera, from) * 0.03),
  );
}

export function balustrade(
  stage: Stage,
  corner: Vec,
  width: number,
  depth: number,
  kind: 'glass' | 'iron',
): void {
  const edge = level(corner, width, depth);
  for (const i of [3, 1, 0])
    (kind === 'glass' ? glassScreen : railing)(stage, cyclic(edge, i), cyclic(edge, i + 1), 1);
}

export function waterTower(stage: Stage, corner: Vec, height: number, colour: string): void {
  const feet = level(corner, 1.7, 1.7);
  const lift = height / 3;
  const frame = feet.flatMap((foot, i) => {
    const next = cyclic(feet, i + 1);
    return range(3).flatMap((tier): Rod[] => [
      [raised(foot, tier * lift), raised(foot, (tier + 1) * lift)],
      [raised(foot, tier * lift), raised(next, (tier + 1) * lift)],
      [raised(foot, tier * lift), raised(next, tier * lift)],
    ]);
  });
  rods(stage, frame, '#3d4245', 0.06);
  box(stage, add(corner, [-0.15, height, -0.15]), [2, 0.1, 2], '#3d4245');
  lathe(
    stage,
    add(corner, [0.85, height + 0.1, 0.85]),
    [
      [0.75, 0],
      [0.75, 0.4],
      [0.7, 0.46],
      [0.75, 0.52],
      [0.75, 0.9],
      [0.7, 0.96],
      [0.75, 1.02],
      [0.75, 1.35],
      [0.28, 1.68],
      [0.28, 1.8],
    ],
    colour,
  );
}

export function lantern(stage: Stage, foot: Vec): void {
  const lit = stage.light.lamps > 0;
  const zoom = pixelsPerMetre(stage.camera, foot);
  const centre = project(stage.camera, raised(foot, 0.24));
  lathe(
    stage,
    foot,
    [
      [0.1, 0],
      [0.05, 0.1],
    ],
    IRON,
  );
  addArt(
    stage,
    [raised(foot, 0.1), ...level(add(foot, [-0.15, 0.4, -0.15]), 0.3, 0.3)],
    (isDark(stage.light) ? ellipse(centre, zoom * 0.9, zoom * 0.9, 'url(#glow)') : '') +
      ellipse(centre, zoom * 0.15, zoom * 0.15, lit ? '#fff2cc' : tint(stage, '#f6f2e6', foot)),
  );
}

export function lightPool(stage: Stage, centre: Vec, radius: number, opacity = 0.55): void {
  if (!isDark(stage.light)) return;
  const [, near] = project(stage.camera, add(centre, [0, 0, -radius]));
  const middle = project(stage.camera, centre);
  stage.groundGlows.push(
    ellipse(
      middle,
      radius * 1.3 * pixelsPerMetre(stage.camera, centre),
      Math.abs(near - middle[1]),
      'url(#glow)',
      opacity,
    ),
  );
}

export function streetLamp(stage: Stage, foot: Vec): void {
  lathe(
    stage,
    foot,
    [
      [0.12, 0],
      [0.09, 0.7],
      [0.05, 0.8],
      [0.04, 3.8],
    ],
    IRON,
  );
  lantern(stage, raised(foot, 3.8));
  lightPool(stage, foot, 3);
}
