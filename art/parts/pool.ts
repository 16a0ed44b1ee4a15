import { outline, segment } from '../engine/camera.ts';
import { level, range, type Vec } from '../engine/geometry.ts';
import { isDark } from '../engine/light.ts';
import { shade, type Stage } from '../engine/stage.ts';
import { blurred, clipped, fill, linear, stroke } from '../engine/svg.ts';
import { surface, type Patch } from './ground.ts';

/** Reflects whatever already stands on the stage, so build the house first. */
export function pool(stage: Stage, [x, z, width, depth]: Patch): void {
  const { camera, random, light } = stage;
  const water = outline(camera, level([x, 0, z], width, depth));
  const mirrored = stage.solids
    .flatMap((solid) => solid.faces)
    .filter(
      (face) => face.normal[2] < -0.5 && face.points.every((point) => point[2] > z + depth && point[2] < 0.5),
    )
    .map((face) => {
      const image = face.points.map(([px, py, pz]): Vec => [px, -py, pz]);
      return fill(outline(camera, image), shade(stage, face.colour, face.normal, camera.eye), 0.3);
    });
  const ripples = range(170).map(() => {
    const [px, pz] = [x + random.within(0, width), z + random.within(0, depth)];
    return segment(camera, [px, 0, pz], [px + random.within(0.2, 0.8), 0, pz - 0.08]);
  });
  surface(stage, [x - 0.7, z - 0.7, width + 1.4, depth + 1.7], '#e6dcc6');
  stage.groundGlows.push(
    linear('pool', [
      [0, isDark(light) ? '#3cb4c0' : '#5fc6cf'],
      [1, '#12688c'],
    ]),
    fill(water, 'url(#pool)'),
    clipped(
      'pool-edge',
      water,
      blurred(mirrored.join(''), 'softer') +
        stroke(ripples.join(''), '#ffffff', 1.2, 0.35) +
        stroke(water, '#0b4a60', 7, 0.5),
    ),
  );
}
