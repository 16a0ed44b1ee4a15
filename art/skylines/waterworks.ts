import { cyclic, range, type Point } from '../engine/geometry.ts';
import type { Stage } from '../engine/stage.ts';
import { closedPath, disc, ellipse, fill, openPath, rectangle, stroke } from '../engine/svg.ts';
import { tone } from './vista.ts';

export const placed = ([x, y]: Point, size: number, content: string): string =>
  `<g transform="translate(${x} ${y}) scale(${size})">${content}</g>`;

export function linkBridge(stage: Stage): string {
  const deck = (x: number): number => 318 - x * 0.028;
  const stays = range(9).flatMap((i) =>
    [-1, 1].map((side) => {
      const x = 250 + side * (36 + i * (side < 0 ? 22 : 27));
      return openPath([
        [250, 160 - i * 10],
        [x, deck(x)],
      ]);
    }),
  );
  const stations = range(9).map((i) => 20 + i * 76);
  return [
    fill(stations.map((x) => rectangle(x, deck(x), 9, 32 - x * 0.008)).join(''), tone(stage, '#b8b4ac', 0.1)),
    stroke(stays.join(''), '#ffe9c0', 1.1, 0.85),
    fill('M246 52h8l2 130 22 168h-13l-15-140-15 140h-13l22-168Z', '#f8e6c8'),
    fill('M250 52h4l2 130 22 168h-13l-15-140Z', '#c9ae9c'),
    fill(
      closedPath([
        [0, 318],
        [640, 300],
        [640, 307],
        [0, 330],
      ]),
      tone(stage, '#8d8a8c', 0.1),
    ),
    stroke('M0 318L640 300', '#ffdc9c', 2.4),
    ...stations.map(
      (x) =>
        stroke(`M${x + 30} ${deck(x + 30)}v-14`, '#e6d8c4', 1) +
        ellipse([x + 30, deck(x + 30) - 14], 8, 8, 'url(#glow)'),
    ),
  ].join('');
}

/** Spans shrink towards the far bank. */
function spans(count: number): { x: number; next: number; zoom: number; nextZoom: number }[] {
  const zoom = (i: number): number => 1 / (1 + i * 0.24);
  const x = (i: number): number => 960 - 1010 * zoom(i);
  return range(count).map((i) => ({ x: x(i), next: x(i + 1), zoom: zoom(i), nextZoom: zoom(i + 1) }));
}

export function trussBridge(stage: Stage): string {
  return spans(10)
    .reverse()
    .map(({ x, next, zoom, nextZoom }) => {
      const at = (t: number, lift: number, shift = 0): Point => {
        const size = zoom + (nextZoom - zoom) * t;
        return [x + (next - x) * t + shift * size, 280 + (22 - lift) * size];
      };
      const truss = (shift: number): string => {
        const top = range(7).map((i) => at((i + 1) / 8, 92 + Math.sin((i / 6) * Math.PI) * 30, shift));
        const web = top.map((point, i) =>
          openPath([at((i + 1) / 8, 0, shift), point, at((i + (i < 3 ? 2 : 0)) / 8, 0, shift)]),
        );
        return openPath([at(0, 0, shift), ...top, at(1, 0, shift)]) + web.join('');
      };
      const [px, py] = at(1, -10);
      return [
        stroke(truss(-22), tone(stage, '#59636a', 0.1, 0.25), 2.6 * zoom),
        fill(rectangle(px - 30 * zoom, py, 40 * zoom, 68 * nextZoom), tone(stage, '#a2988a', 0)),
        fill(rectangle(px - 4 * zoom, py, 14 * zoom, 68 * nextZoom), tone(stage, '#cfc4b0', 0.8)),
        fill(closedPath([at(0, 2), at(1, 2), at(1, -12), at(0, -12)]), tone(stage, '#4a5258', 0.2)),
        stroke(truss(0), tone(stage, '#46525a', 0.3), 3.6 * zoom),
      ].join('');
    })
    .join('');
}

export function archBridge(stage: Stage): string {
  return spans(10)
    .map(({ x, next, zoom, nextZoom }) => {
      const [top, nextTop, foot, nextFoot] = [
        280 - 36 * zoom,
        280 - 36 * nextZoom,
        280 + 84 * zoom,
        280 + 84 * nextZoom,
      ];
      const pier = 13 * zoom;
      const arch = (shift: number): string =>
        `M${x - 1} ${top}L${next} ${nextTop}V${nextFoot}h${-pier - shift}C${next - pier - shift} ${nextTop - 6} ${x + pier} ${top - 6} ${x + pier} ${foot}H${x - 1}Z`;
      const posts = range(8).map(
        (i) => `M${x + ((next - x) * i) / 8} ${top + ((nextTop - top) * i) / 8}v${-11 * zoom}`,
      );
      return [
        fill(arch(22 * zoom), tone(stage, '#8f8170', 0)),
        fill(arch(0), tone(stage, '#dcc9a6', 0.7)),
        stroke(`M${x} ${top}L${next} ${nextTop}`, tone(stage, '#f8f0de'), 6 * zoom),
        stroke(
          `${posts.join('')}M${x} ${top - 11 * zoom}L${next} ${nextTop - 11 * nextZoom}M${x} ${top}v${-46 * zoom}h${9 * zoom}`,
          tone(stage, '#39443f'),
          1.8 * zoom,
        ),
      ].join('');
    })
    .join('');
}

export function crane(stage: Stage, foot: Point, size: number, colour: string, boomRaised: boolean): string {
  const tip = boomRaised ? '-84 -196' : '-122 -92';
  return placed(
    foot,
    size,
    [
      stroke('M-8 0V-92M36 0V-92', tone(stage, colour, 0), 4),
      stroke(
        `M0 -148L${tip}M0 -148L66 -94${boomRaised ? '' : 'M0 -148L-66 -92M-74 -90v34m8 0v-34'}`,
        tone(stage, '#3a3f44'),
        1.1,
      ),
      stroke(`M-20 0V-92L0 -148L26 -92V0M-20 -42H26L-20 -88M-20 -8H26`, tone(stage, colour), 4.5),
      stroke(`M70 -92H-20L${tip}`, tone(stage, colour), 7),
      fill(rectangle(28, -110, 30, 15), tone(stage, '#f3efe6')),
    ].join(''),
  );
}

export function containerShip(stage: Stage, at: Point): string {
  const colours = ['#b8452f', '#2c6288', '#d9a338', '#e8e2d4', '#2f6b50'];
  const cargo = range(8).flatMap((i) =>
    range(cyclic([2, 3, 4, 3, 4], i)).map((tier) =>
      fill(rectangle(40 + i * 27, -34 - tier * 10, 26, 9.2), tone(stage, stage.random.pick(colours))),
    ),
  );
  return placed(
    at,
    1,
    [
      ...cargo,
      fill('M262-24v-52h-5v-8h40v8h-5v52ZM274-84v-16h3v16Z', tone(stage, '#f5f2ea')),
      stroke('M260-80h34M266-66h22M266-54h22M266-42h22', tone(stage, '#27404e'), 3),
      fill('M-6-32h38l6 8H312L306 0H18Z', tone(stage, '#1d3040')),
      fill('M14-5H307L306 0H18Z', tone(stage, '#a5382a')),
    ].join(''),
  );
}

export function canoe(stage: Stage, at: Point, size: number, colour: string, canopy = false): string {
  const awning =
    stroke('M-30-6v-24M0-5v-26M28-6v-24', tone(stage, '#4a382a'), 1.3) +
    fill('M-36-28q35-14 70 0Z', tone(stage, '#f2e6c8'));
  return placed(
    at,
    size,
    [
      ellipse([0, 6], 54, 5, '#0c2428', 0.35),
      canopy ? awning + fill(disc([-14, -9], 8, 6) + disc([10, -9], 9, 7), tone(stage, '#c89a4a')) : '',
      fill(`${disc([41, -37], 3, 3.4)}M38-18h2.4v12h-2.4ZM42-18h2.4v12h-2.4Z`, tone(stage, '#3a251b')),
      fill('M37-33h8l1 16h-9Z', tone(stage, '#f3ecdc')),
      stroke('M30-44L60 10', tone(stage, '#3a2a1e'), 1.2),
      fill('M-66-14Q0 0 66-14Q54 4 36 5H-36Q-54 4-66-14Z', tone(stage, '#4a2f1f')),
      stroke('M-62-11Q0 2 62-11', tone(stage, colour), 3),
    ].join(''),
  );
}
