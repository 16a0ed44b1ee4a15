import { range, type Point } from '../engine/geometry.ts';
import type { Stage } from '../engine/stage.ts';
import { disc, fill, linear, rectangle, stroke } from '../engine/svg.ts';
import { bushes, tone } from './vista.ts';
import { placed } from './waterworks.ts';

export function nationalMosque(stage: Stage, at: Point, size: number): string {
  const [lit, shaded] = [tone(stage, '#fbf5e6', 0.8), tone(stage, '#e0d8c8', 0)];
  const minaret = (x: number, k: number): string =>
    placed(
      [x, 0],
      k,
      fill('M-4 0V-132h8V0ZM-7-96h14v4h-14ZM-7-122h14v4h-14Z', lit) +
        fill(rectangle(-4, -132, 3, 132), shaded) +
        fill('M-4.5-132L0-158L4.5-132Z', '#d9a538'),
    );
  const arcade = range(9)
    .map((i) => `M${-58 + i * 13.4} -4v-15q4.5-10 9 0v15Z`)
    .join('');
  return placed(
    at,
    size,
    [
      linear(
        'gilt',
        [
          [0, '#8f5f1c'],
          [0.7, '#ffdc78'],
          [1, '#d9a23a'],
        ],
        [1, 0],
      ),
      minaret(-54, 0.88),
      minaret(54, 0.88),
      fill('M-35-46C-42-80-14-94 0-104C14-94 42-80 35-46ZM-1-116h2v14h-2Z', 'url(#gilt)'),
      stroke('M0-104Q-26-80-20-46M0-104V-46M0-104Q26-80 20-46', '#8f5f1c', 0.7, 0.5),
      fill(rectangle(-38, -47, 76, 15), shaded),
      fill(rectangle(-64, -33, 128, 33), lit),
      fill(arcade, tone(stage, '#3c5058', 0)),
      minaret(-76, 1),
      minaret(76, 1),
    ].join(''),
  );
}

export function cityGate(stage: Stage): string {
  const clay = (share: number): string => tone(stage, '#c4844e', share);
  const merlons = (left: number, count: number, y: number): string =>
    range(count)
      .map((i) => `M${left + i * 20} ${y + 1}q1-17 8-17t8 17Z`)
      .join('');
  const relief = (x: number, y: number): string =>
    `M${x} ${y - 15}l15 15-15 15-15-15ZM${x} ${y - 7}l7 7-7 7-7-7Z`;
  const tower = (x: number): string =>
    [
      fill(`M${x - 24} 358l8-196 18-10v210Z`, tone(stage, '#9c6238', 0)),
      fill(`M${x - 6} 362l7-210q-2-24 5-36 5 20 14 32h40q9-12 14-32 7 12 5 36l7 210Z`, clay(0.85)),
      stroke(
        [200, 240, 280].map((y) => relief(x + 40, y)).join('') + `M${x + 2} 172h76M${x - 2} 308h84`,
        tone(stage, '#f2dab0'),
        2.4,
      ),
      fill(`M${x + 31} 150q3-14 9-26 6 12 9 26Z`, clay(0.85)),
    ].join('');
  const archway = 'M272 360V280q0-50 48-62 48 12 48 62v80';
  return [
    fill(
      rectangle(0, 252, 200, 100) + rectangle(440, 252, 200, 100) + merlons(0, 9, 252) + merlons(462, 9, 252),
      clay(0.55),
    ),
    fill(rectangle(0, 252, 200, 100) + rectangle(440, 252, 200, 100), 'url(#wall)'),
    fill('M170 352V236l-60 30-24 86Z', '#3a1e10', 0.22),
    fill('M272 360L180 480H480L368 360Z', tone(stage, '#dcb684')),
    fill('M346 348V280q0-44-34-60l60 0v140Z', tone(stage, '#84502c', 0)),
    fill(`${archway}h40V180H232v180Z${merlons(252, 7, 180)}`, clay(0.65)),
    stroke(archway + [284, 320, 356].map((x) => relief(x, 199)).join(''), tone(stage, '#f2dab0'), 2.4),
    tower(168),
    tower(396),
    ...(
      [
        [304, 362],
        [322, 368],
      ] as const
    ).map((foot, i) =>
      placed(
        foot,
        1,
        fill('M-7 0l2-24q5-5 10 0l2 24Z', i ? '#f5efe2' : '#27487a') +
          fill(disc([0, -30], 3.2, 4), '#43291c'),
      ),
    ),
  ].join('');
}

export function beninMoat(stage: Stage): string {
  const earth = (share: number): string => tone(stage, '#b4502a', share);
  const flutes = range(11)
    .map((i) => `M640 ${226 + i * 10}L170 ${272 + i * 3}`)
    .join('');
  return [
    fill('M0 316L170 298Q120 330 0 372Z', earth(0.6)),
    fill('M170 302L640 336V480H210Q120 380 170 302Z', earth(0.3)),
    fill('M170 302L640 336V372Q380 330 170 310Z', tone(stage, '#6a9440')),
    stroke(
      range(9)
        .map((i) => `M${210 + i * 52} ${322 + i * 6}q-10 ${20 + i * 4} ${-36 - i * 4} ${40 + i * 12}`)
        .join(''),
      '#4a1c0e',
      3,
      0.25,
    ),
    linear('moat', [
      [0, stage.light.sky[2]],
      [1, '#24554e'],
    ]),
    fill('M160 308Q110 350 0 392V480H400Q170 390 172 308Z', 'url(#moat)'),
    bushes(
      stage,
      range(16).map((i) => [200 + i * 30, 284 - i * 5]),
      30,
    ),
    fill('M170 268L640 212V340L170 304Z', earth(0.9)),
    stroke(flutes, '#5a2210', 1.8, 0.4),
    fill('M164 270l8-10L640 186v32Z', tone(stage, '#6a4a32', 0.5)),
    fill('M340 322V214l30-4v118Z', earth(0)),
    fill('M370 328V210l92-6v130Z', earth(1)),
    fill('M396 330v-62q20-26 40-2v66Z', '#2e170e'),
    stroke('M390 330v-64q26-34 52-2v68M376 226l80-5', '#d9a845', 3),
    fill('M322 218l34-12 40-116 4 116-34 8Z', tone(stage, '#4a3426', 0)),
    fill('M360 214l36-124 50 106 36 12Z', tone(stage, '#8a6240', 0.8)),
    stroke('M385 130h30M376 160l53-2M368 188l73-3', '#3a2416', 1.5, 0.4),
    stroke('M396 92v-14m-13-6q8-1 13 6 5-7 13-6', '#c9993c', 3),
    bushes(
      stage,
      [
        [204, 310],
        [240, 314],
        [290, 322],
        [318, 326],
        [490, 340],
        [524, 346],
        [590, 352],
        [626, 358],
        [30, 312],
        [90, 305],
      ],
      16,
    ),
    bushes(
      stage,
      [
        [400, 478],
        [470, 462],
        [550, 470],
        [620, 446],
      ],
      50,
    ),
  ].join('');
}
