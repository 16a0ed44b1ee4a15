import { depthOf, inFrame, outline, pixelsPerMetre, segment } from '../engine/camera.ts';
import { mix } from '../engine/colour.ts';
import {
  add,
  between,
  clamp,
  cyclic,
  dot,
  range,
  scale,
  subtract,
  TURN,
  unit,
  type Polygon,
  type Vec,
} from '../engine/geometry.ts';
import { addArt } from '../engine/solids.ts';
import { tint, type Stage } from '../engine/stage.ts';
import { fill, stroke } from '../engine/svg.ts';

function frond(stage: Stage, crown: Vec, bearing: number, lift: number, length: number): string {
  const out: Vec = [Math.cos(bearing), 0, Math.sin(bearing)];
  const side: Vec = [-out[2], 0, out[0]];
  const spine = (t: number): Vec =>
    add(
      crown,
      add(scale(out, Math.cos(lift) * length * t * (1.1 - t * 0.15)), [
        0,
        length * (Math.sin(lift) * t * 1.15 - 0.42 * t ** 2.4),
        0,
      ]),
    );
  const count = Math.round(clamp((pixelsPerMetre(stage.camera, crown) * length) / 5, 8, 30));
  const leaflets = (hand: number): Polygon[] =>
    range(count).map((i) => {
      const t = 0.12 + (0.88 * i) / count;
      const reach = length * 0.23 * Math.sin(0.5 + t * 2.25) * stage.random.within(0.85, 1.15);
      const heading = unit(subtract(spine(t + 0.05), spine(t)));
      const tip = add(
        spine(t),
        scale(add(add(scale(side, hand * 0.7), scale(heading, 0.55)), [0, -0.62, 0]), reach),
      );
      return [spine(t), tip, between(spine(t + 1.25 / count), tip, 0.4), spine(t + 0.8 / count)];
    });
  const sun = clamp(0.35 + dot(out, stage.light.towardsSun) * 0.4 + lift * 0.25);
  const blades = [-1, 1].map((hand) => {
    const shapes = leaflets(hand);
    const share = clamp(sun + hand * 0.14);
    stage.casters.push(...shapes);
    return fill(
      shapes.map((shape) => outline(stage.camera, shape)).join(''),
      tint(stage, mix('#17452c', '#7aa23e', share), crown, share),
    );
  });
  const rib = range(8)
    .map((i) => segment(stage.camera, spine(i / 8), spine((i + 1) / 8)))
    .join('');
  return (
    blades.join('') +
    stroke(rib, tint(stage, '#7d9a45', crown, sun), length * 0.009 * pixelsPerMetre(stage.camera, crown))
  );
}

function crownOf(stage: Stage, crown: Vec, length: number, lowest: number): string {
  const turn = stage.random.within(0, TURN);
  const away = (bearing: number): number => depthOf(stage.camera, [Math.cos(bearing), 0, Math.sin(bearing)]);
  return range(21)
    .map((i) => ({ bearing: turn + i * 2.4, lift: lowest + ((1.35 - lowest) * i) / 20 }))
    .sort((a, b) => away(b.bearing) - away(a.bearing))
    .map(({ bearing, lift }) => frond(stage, crown, bearing, lift, length * stage.random.within(0.88, 1.08)))
    .join('');
}

/** Upright it is a royal palm, with a green crownshaft; given a lean it is a coconut. */
export function palm(stage: Stage, foot: Vec, height: number, lean = 0): void {
  if (!inFrame(stage.camera, foot, 12)) return;
  const { camera } = stage;
  const across: Vec = [Math.cos(camera.yaw), 0, -Math.sin(camera.yaw)];
  const axis = (t: number): Vec => add(foot, add([0, height * t, 0], scale(across, lean * t * t)));
  const edge = (t: number, side: number): Vec =>
    add(axis(t), scale(across, side * (0.07 + height * 0.011) * (1.1 - t * 0.5 + 0.4 * (1 - t) ** 9)));
  const strip = (from: number, to: number, left: number, right: number): Vec[] => {
    const steps = range(11).map((i) => from + ((to - from) * i) / 10);
    return [...steps.map((t) => edge(t, left)), ...steps.reverse().map((t) => edge(t, right))];
  };
  const stem = (from: number, to: number, colour: string): string =>
    [0, 1, 2]
      .map((i) =>
        fill(
          outline(camera, strip(from, to, cyclic([-1, -0.3, 0.35], i), 1)),
          tint(stage, mix('#2c2820', colour, 0.6 + i * 0.2), foot, i * 0.4),
        ),
      )
      .join('');
  const scars = range(26)
    .map((i) => segment(camera, edge(i / 30, -1), edge(i / 30 + 0.003, 1)))
    .join('');
  stage.casters.push(strip(0, 1, -1, 1));
  addArt(
    stage,
    [add(foot, [-0.25, 0, -0.25]), add(foot, [0.25, height + 1, 0.25])],
    [
      stem(0, 1, lean ? '#a08462' : '#c2b8a2'),
      lean ? '' : stem(0.86, 1, '#7ea34a'),
      stroke(scars, '#2b2118', pixelsPerMetre(camera, foot) * 0.025, 0.22),
      crownOf(stage, axis(1), 1.5 + height * 0.17, -0.35),
    ].join(''),
  );
}

export function dwarfPalm(stage: Stage, foot: Vec, size: number): void {
  if (!inFrame(stage.camera, foot, size)) return;
  addArt(stage, [add(foot, [-0.2, 0, -0.2]), add(foot, [0.2, size, 0.2])], crownOf(stage, foot, size, 0.65));
}
