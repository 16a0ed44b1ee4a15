import { inFrame } from '../engine/camera.ts';
import { add, range, type Vec } from '../engine/geometry.ts';
import { box } from '../engine/solids.ts';
import type { Stage } from '../engine/stage.ts';
import { hipRoof } from '../parts/roofs.ts';
import { glaze } from '../parts/windows.ts';
import { SCHEMES } from './schemes.ts';

export function distantHouse(stage: Stage, corner: Vec, storeys: number, roof?: string): void {
  if (!inFrame(stage.camera, corner, 16)) return;
  const scheme = stage.random.pick(SCHEMES);
  const width = stage.random.within(9, 13);
  const { front, left, right } = box(stage, corner, [width, storeys * 3.1, 8], scheme.wall);
  for (const side of [front, left, right]) {
    const count = Math.floor(side.width / 2.8);
    for (const floor of range(storeys)) {
      for (const i of range(count))
        glaze(side, [((i + 0.5) * side.width) / count - 0.65, floor * 3.1 + 1, 1.3, 1.3], {
          surround: scheme.trim,
          bare: true,
        });
    }
  }
  box(stage, add(corner, [-0.5, storeys * 3.1, -0.5]), [width + 1, 0.3, 9], scheme.trim);
  hipRoof(stage, add(corner, [-0.6, storeys * 3.1 + 0.3, -0.6]), width + 1.2, 9.2, roof ?? scheme.roof);
}
