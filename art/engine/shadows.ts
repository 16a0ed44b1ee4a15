import { outline } from './camera.ts';
import {
  add,
  boundsOf,
  clip,
  clipInside,
  cross,
  cyclic,
  dot,
  normalOf,
  overlapInXY,
  scale,
  subtract,
  unit,
  UP,
  type Bounds,
  type Polygon,
  type Vec,
} from './geometry.ts';
import type { Stage } from './stage.ts';

export type ShadowFinder = (surface: Polygon, normal: Vec) => string;

/** Returns a function giving the path of every shadow that falls on a convex surface. */
export function shadowFinder(stage: Stage): ShadowFinder {
  const sun = unit(stage.light.towardsSun);
  const right = unit(cross(UP, sun));
  const up = cross(sun, right);
  const seenFromSun = (points: Polygon): Bounds =>
    boundsOf(points.map((point) => [dot(point, right), dot(point, up), dot(point, sun)]));
  const casters = stage.casters.map((points) => ({ points, bounds: seenFromSun(points) }));

  return (surface, normal) => {
    const incidence = dot(normal, sun);
    if (incidence < 0.02) return '';
    const bounds = seenFromSun(surface);
    const anchor = cyclic(surface, 0);
    const height = (point: Vec): number => dot(subtract(point, anchor), normal);
    return casters
      .filter((caster) => caster.bounds.max[2] > bounds.min[2] && overlapInXY(caster.bounds, bounds))
      .map(({ points }) => {
        const above = clip(points, (point) => height(point) - 0.01);
        if (above.length < 3) return '';
        const shadow = clipInside(
          above.map((point) => add(point, scale(sun, -height(point) / incidence))),
          surface,
        );
        // One winding for all, so that overlapping shadows merge and do not cancel.
        return outline(stage.camera, dot(normalOf(shadow), normal) > 0 ? shadow : [...shadow].reverse());
      })
      .join('');
  };
}
