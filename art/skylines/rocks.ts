import { range } from '../engine/geometry.ts';
import type { Stage } from '../engine/stage.ts';
import { blurred, clipped, fill, linear, rectangle, stroke } from '../engine/svg.ts';
import { bushes, tone } from './vista.ts';

/** Weathered granite, lit from the right and streaked by rain. `extent` is its left, top, width and height. */
export function granite(
  stage: Stage,
  id: string,
  path: string,
  extent: readonly [number, number, number, number],
  haze = 0,
): string {
  const { random } = stage;
  const [left, top, width, height] = extent;
  const stains = range(Math.round(width / 7)).map(() => {
    const t = random.within(0, 1);
    const [drift, drop] = [(t - 0.5) * width * 0.16, height * random.within(0.4, 1)];
    return fill(
      `M${left + t * width - drift} ${top}q${drift} ${drop * 0.3} ${drift} ${drop}q${random.within(2, 9)} ${-drop * 0.7} ${8 - drift} ${-drop}Z`,
      random.pick(['#2a2624', '#2a2624', '#f4e2c4']),
      0.15,
    );
  });
  return [
    linear(
      id,
      [
        [0, tone(stage, '#57545a', 0, haze)],
        [0.45, tone(stage, '#86796c', 0.4, haze)],
        [1, tone(stage, '#bca68a', 1, haze)],
      ],
      [1, 0],
    ),
    fill(path, `url(#${id})`),
    clipped(`${id}-edge`, path, stains.join('') + blurred(stroke(path, '#241c18', 7, 0.25), 'softer')),
  ].join('');
}

export function olumoRock(stage: Stage): string {
  return [
    granite(stage, 'base', 'M90 330Q110 236 190 214Q330 180 450 222Q520 250 540 330Z', [90, 196, 450, 134]),
    granite(
      stage,
      'west',
      'M146 240L152 186Q170 156 204 146L254 158Q284 190 276 222L210 232Z',
      [140, 138, 150, 100],
    ),
    granite(
      stage,
      'crown',
      'M262 214L240 168Q244 128 278 112L330 84Q372 74 410 92L446 128Q468 170 448 206L392 224Z',
      [245, 76, 215, 146],
    ),
    stroke('M344 82q-16 50 4 84t-4 52', '#2a221e', 2.5, 0.5),
    granite(stage, 'east', 'M396 330L408 232Q420 200 452 194L492 212Q520 260 548 330Z', [400, 190, 140, 140]),
    bushes(
      stage,
      [
        [200, 238],
        [226, 234],
        [272, 226],
        [296, 226],
        [384, 230],
        [404, 240],
        [392, 290],
        [250, 300],
      ],
      15,
    ),
    ...(
      [
        [96, 208],
        [122, 172],
      ] as const
    ).map(
      ([x, y]) =>
        fill(rectangle(x, y, 22, 330 - y), tone(stage, '#e6d6b8')) +
        fill(rectangle(x, y, 7, 330 - y), tone(stage, '#bba888', 0)) +
        fill(rectangle(x + 11, y + 8, 7, 310 - y), 'url(#glass)') +
        fill(`M${x - 4} ${y}l15-11 15 11Z`, tone(stage, '#8b3a2c')),
    ),
    stroke('M144 190h26M118 236h50', tone(stage, '#e6d6b8'), 4),
  ].join('');
}
