import { depthOf, onScreen, type Camera } from './camera.ts';
import { between, boundsOf, level, overlapInXY, subtract, type Bounds, type Vec } from './geometry.ts';
import type { Solid } from './stage.ts';

interface Placed {
  solid: Solid;
  index: number;
  screen: Bounds;
}

const TOUCHING = 0.011;

function screenBounds(camera: Camera, { min, max }: Bounds): Bounds | undefined {
  const [width, , depth] = subtract(max, min);
  const points = [min[1], max[1]].flatMap((y) => onScreen(camera, level([min[0], y, min[2]], width, depth)));
  return points.length > 0 ? boundsOf(points.map(([x, y]) => [x, y, 0])) : undefined;
}

/** Solids that interpenetrate have no separating plane, and are painted in the order they were built. */
function isBehind(eye: Vec, a: Placed, b: Placed): boolean {
  let separated = false;
  for (const axis of [0, 1, 2] as const) {
    if (a.solid.max[axis] <= b.solid.min[axis] + TOUCHING) {
      if (eye[axis] < b.solid.min[axis]) return false;
      separated = true;
    } else if (b.solid.max[axis] <= a.solid.min[axis] + TOUCHING) {
      if (eye[axis] > b.solid.max[axis]) return false;
      separated = true;
    }
  }
  return separated || a.index < b.index;
}

export function backToFront(camera: Camera, solids: readonly Solid[]): Solid[] {
  const frame: Bounds = { min: [-300, -300, 0], max: [camera.width + 300, camera.height + 300, 0] };
  const distance = ({ solid }: Placed): number => depthOf(camera, between(solid.min, solid.max, 0.5));
  const placed = solids
    .flatMap((solid, index): Placed[] => {
      const screen = screenBounds(camera, solid);
      return screen && overlapInXY(screen, frame) ? [{ solid, index, screen }] : [];
    })
    .sort((a, b) => distance(b) - distance(a));
  const visited = new Set<Placed>();
  const ordered: Solid[] = [];
  const visit = (item: Placed): void => {
    if (visited.has(item)) return;
    visited.add(item);
    for (const other of placed) {
      if (overlapInXY(other.screen, item.screen) && isBehind(camera.eye, other, item)) visit(other);
    }
    ordered.push(item.solid);
  };
  placed.forEach(visit);
  return ordered;
}
