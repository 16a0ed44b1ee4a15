import { mix } from '../engine/colour.ts';
import { range, type Point } from '../engine/geometry.ts';
import { HARMATTAN, isDark } from '../engine/light.ts';
import { tint, type Stage } from '../engine/stage.ts';
import { blurred, disc, ellipse, fill, rectangle, stroke } from '../engine/svg.ts';

function cumulus({ random }: Stage, [x, y]: Point, width: number): string {
  const puffs = range(46).map(() => {
    const offset = random.spread(1);
    const swell = 1 - Math.abs(offset) ** 1.2;
    const radius = width * (0.018 + swell * random.within(0.03, 0.08));
    return disc(
      [x + (offset * width) / 2, y - radius * 0.7 - swell * width * random.within(0, 0.15)],
      radius * 1.45,
      radius,
    );
  });
  return fill(
    puffs.join('') + disc([x, y - width * 0.015], width * 0.62, width * 0.022),
    'url(#cloud)',
    random.within(0.7, 0.92),
  );
}

function streaks({ random, light }: Stage, [x, y]: Point, width: number): string {
  return range(7)
    .map((i) => {
      const centre: Point = [x + random.spread(width * 0.5), y + random.spread(width * 0.06)];
      return ellipse(
        centre,
        width * random.within(0.2, 0.55),
        width * random.within(0.005, 0.018),
        light.cloud[i % 6 ? 0 : 1],
        0.28,
      );
    })
    .join('');
}

function birds({ random, camera, light }: Stage): string {
  const [x, y] = [camera.width * random.within(0.6, 0.85), camera.horizon * random.within(0.12, 0.25)];
  const wings = range(5).map(() => `M${x + random.spread(70)} ${y + random.spread(30)}q5 -4 8 2q4 -6 9 -4`);
  return stroke(wings.join(''), mix(light.sky[0], '#101820', 0.6), 1.3, 0.7);
}

/** `cloudsFrom` keeps the upper sky clear where a headline will lie over it. */
export function sky(stage: Stage, cloudsFrom = 0.15): string {
  const { camera, light, random } = stage;
  const { width, horizon } = camera;
  const lowSun = light.lamps > 0 || light.haze === HARMATTAN.haze;
  const clouds = range(6).map((i) => {
    const at: Point = [(width * (i + random.within(0, 1))) / 6, horizon * random.within(cloudsFrom, 0.8)];
    return (lowSun || i % 3 === 1 ? streaks : cumulus)(stage, at, width * random.within(0.17, 0.34));
  });
  return [
    fill(rectangle(0, 0, width, horizon + 4), 'url(#sky)'),
    ellipse(
      [width * 0.92, horizon * 0.92],
      width * 0.55,
      horizon * (isDark(light) ? 0.4 : 0.6),
      'url(#sun)',
      lowSun ? 0.85 : 0.4,
    ),
    blurred(clouds.join(''), lowSun ? 'softer' : 'soft'),
    random.chance(0.4) ? birds(stage) : '',
  ].join('');
}

export function treeLine(stage: Stage, height: number): string {
  const { camera, light, random } = stage;
  const green = tint(stage, '#2f5c3c', camera.eye, 0.3);
  return [0.78, 0.6]
    .map((haze, layer) => {
      const phase = random.within(0, 6);
      const crowns = range(420).map((i) => {
        const top =
          height *
          (1 - layer * 0.35) *
          (0.65 + 0.2 * Math.sin(i / 17 + phase) + 0.15 * Math.sin(i / 5 + phase));
        return disc(
          [(camera.width * i) / 419, camera.horizon - top * (i % 3 ? random.within(0.6, 1) : 0.3)],
          height * random.within(0.1, 0.24),
        );
      });
      const paint = mix(green, light.haze, haze);
      return (
        fill(rectangle(0, camera.horizon - height * 0.4, camera.width, height * 0.4 + 3), paint) +
        fill(crowns.join(''), paint)
      );
    })
    .join('');
}
