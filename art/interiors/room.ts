import { groundAt, outline, project, type Camera } from '../engine/camera.ts';
import { brighten } from '../engine/colour.ts';
import { boundsOf, level, range, type Vec } from '../engine/geometry.ts';
import { INDOORS, MORNING } from '../engine/light.ts';
import { paintSolids } from '../engine/paint.ts';
import {
  areaOn,
  corners,
  glowOn,
  grow,
  linesOn,
  patch,
  pointOn,
  whole,
  type Area,
  type Panel,
} from '../engine/panel.ts';
import { panelOf } from '../engine/solids.ts';
import { createStage, type Stage } from '../engine/stage.ts';
import { blurred, clipped, fill, rectangle, stroke } from '../engine/svg.ts';
import { gridLines } from '../parts/finishes.ts';
import { surface } from '../parts/ground.ts';
import { palm } from '../parts/palms.ts';
import { BOUGAINVILLEA, EVERGREEN, shrub } from '../parts/plants.ts';

export interface Decor {
  wall: string;
  feature: string;
  floor: string;
  fabric: string;
  accent: string;
  wood: string;
  /** Chooses between furniture layouts, wall treatments and camera positions. */
  variant: number;
}

export interface Room {
  stage: Stage;
  decor: Decor;
  back: Panel;
  left: Panel;
  right: Panel;
}

export const CEILING = 3;
export const BRASS = '#c99c48';
/** The back wall is at z = 0 and the room runs towards the viewer. */
const LENGTH = 7;

function ceiling(panel: Panel): void {
  const tray: Area = [0.6, 2.6, panel.width - 1.2, LENGTH - 3.2];
  panel.face.details.push(
    fill(areaOn(panel, whole(panel)), '#ece6dc'),
    fill(areaOn(panel, grow(tray, 0.1)), '#fbf7ee'),
    fill(areaOn(panel, tray), '#d9c9ac'),
    fill(areaOn(panel, grow(tray, -0.12)), '#f8f2e6'),
    blurred(stroke(areaOn(panel, grow(tray, -0.16)), '#ffdf9e', 12, 0.9), 'softer'),
    stroke(areaOn(panel, grow(tray, -0.6)), '#ddd2be', 3),
  );
  for (const u of [0.28, panel.width / 2, panel.width - 0.28]) {
    for (const v of u === panel.width / 2 ? [6.72] : [4.3, 5.5, 6.72]) {
      glowOn(panel, [u, v], 0.14, 0.6);
      panel.face.glows.push(fill(areaOn(panel, [u - 0.045, v - 0.045, 0.09, 0.09]), '#ffffff'));
    }
  }
}

function tiledFloor(stage: Stage, width: number, colour: string): void {
  const columns = Math.round(width / 0.8);
  const size = width / columns;
  surface(stage, [-0.1, -LENGTH, width + 0.2, LENGTH + 0.1], brighten(colour, 0.8));
  for (const i of range(columns)) {
    for (const row of range(8))
      surface(
        stage,
        [i * size, -(row + 1) * size, size - 0.01, size - 0.012],
        brighten(colour, 1 + stage.random.spread(0.025)),
      );
  }
  stage.ground.push(fill(outline(stage.camera, level([0, 0, -1.2], width, 1.2)), 'url(#gloom)', 0.5));
}

export function createRoom(name: string, decor: Decor, width: number, distance: number): Room {
  const eye: Vec = [width * (decor.variant % 2 ? 0.58 : 0.5), 1.45, -distance];
  const camera: Camera = { eye, yaw: 0, focal: 860, width: 1280, height: 960, horizon: 440 };
  const stage = createStage(name, camera, INDOORS);
  const surfaceOf = (origin: Vec, across: Vec, up: Vec): Panel => {
    const panel = panelOf(stage, origin, across, up, [0, 0, 0], decor.wall);
    const { normal } = panelOf(stage, origin, across, up, eye, decor.wall).face;
    panel.face.normal = [-normal[0], -normal[1], -normal[2]];
    stage.solids.push({ ...boundsOf(panel.face.points), faces: [panel.face], art: '' });
    return panel;
  };
  const rise: Vec = [0, CEILING, 0];
  const back = surfaceOf([0, 0, 0], [width, 0, 0], rise);
  const left = surfaceOf([0, 0, 0], [0, 0, -LENGTH], rise);
  const right = surfaceOf([width, 0, 0], [0, 0, -LENGTH], rise);
  ceiling(surfaceOf([0, CEILING, -LENGTH], [width, 0, 0], [0, 0, LENGTH]));
  for (const wall of [back, left, right]) {
    patch(wall, [0, 0, wall.width, 0.11], '#faf6ee');
    patch(wall, [0, CEILING - 0.14, wall.width, 0.14], '#7a6a54', 0.3);
    patch(wall, [0, CEILING - 0.12, wall.width, 0.12], '#fffcf5');
  }
  tiledFloor(stage, width, decor.floor);
  return { stage, decor, back, left, right };
}

function garden(stage: Stage, from: number, to: number): string {
  const outside = createStage(
    'garden',
    { ...stage.camera, eye: [0, 2.2, 0] },
    { ...MORNING, visibility: 40 },
  );
  const at = (t: number, depth: number): Vec =>
    groundAt(outside.camera, (from + (to - from) * t) / stage.camera.width, depth);
  for (const i of range(7))
    shrub(outside, at(i / 6, 26 + (i % 2) * 6), 1.7, i % 3 ? EVERGREEN : BOUGAINVILLEA);
  palm(outside, at(0.35, 30), 6, 0.6);
  palm(outside, at(0.85, 44), 6.5);
  return (
    fill(rectangle(0, 0, 1280, 480), 'url(#sky)') +
    fill(rectangle(0, 470, 1280, 500), '#a3bd70') +
    paintSolids(outside)
  );
}

export function gardenWindow(wall: Panel, area: Area): void {
  const columns = corners(area).map((corner) => project(wall.stage.camera, pointOn(wall, corner))[0]);
  const view = garden(wall.stage, Math.max(0, Math.min(...columns)), Math.max(...columns));
  const opening = areaOn(wall, area);
  patch(wall, grow(area, 0.07), '#fffdf8');
  wall.face.glows.push(
    clipped(`view-${Math.round(Math.max(...columns))}`, opening, view),
    fill(opening, '#fffdf2', 0.2),
    linesOn(wall, gridLines(area, Math.max(2, Math.round(area[2] / 0.8)), 1), '#33302c', 0.03),
    stroke(opening, '#33302c', 5),
  );
}

export function drapes(wall: Panel, [u, , width]: Area, colour: string): void {
  for (const start of [u - 0.35, u + width - 0.1]) {
    for (const i of range(12)) {
      const fold = brighten(colour, 0.9 + 0.12 * Math.sin(i * 2.1));
      wall.face.glows.push(fill(areaOn(wall, [start + i * 0.04, 0.04, 0.045, 2.72]), fold));
    }
  }
  wall.face.glows.push(
    linesOn(
      wall,
      [
        [
          [u - 0.45, 2.77],
          [u + width + 0.45, 2.77],
        ],
      ],
      BRASS,
      0.03,
    ),
  );
}

/** A window in the left wall, with the sun it lets in lying across the floor. */
export function sideWindow({ stage, left }: Room, area: Area): void {
  const [u, , width] = area;
  gardenWindow(left, area);
  const panes = range(3).map((i) => {
    const [far, near] = [-u - (i * width) / 3, -u - ((i + 0.9) * width) / 3];
    return outline(stage.camera, [
      [0.3, 0, far],
      [2.5, 0, far - 0.9],
      [2.5, 0, near - 0.9],
      [0.3, 0, near],
    ]);
  });
  stage.groundGlows.push(blurred(fill(panes.join(''), '#fff4d4', 0.42), 'softer'));
}
