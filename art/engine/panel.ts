import { outline, pixelsPerMetre, project, segment } from './camera.ts';
import { add, scale, type Point, type Vec } from './geometry.ts';
import { shade, type Face, type Stage } from './stage.ts';
import { ellipse, fill, stroke } from './svg.ts';

/** A rectangular face with its own coordinates in metres, for drawing windows and cladding on. */
export interface Panel {
  stage: Stage;
  face: Face;
  origin: Vec;
  across: Vec;
  up: Vec;
  width: number;
  height: number;
}

export type Area = readonly [left: number, bottom: number, width: number, height: number];

export const whole = (panel: Panel): Area => [0, 0, panel.width, panel.height];
export const grow = ([u, v, w, h]: Area, by: number): Area => [u - by, v - by, w + by * 2, h + by * 2];
export const corners = ([u, v, w, h]: Area): Point[] => [
  [u, v],
  [u + w, v],
  [u + w, v + h],
  [u, v + h],
];

export function pointOn(panel: Panel, [u, v]: Point): Vec {
  return add(panel.origin, add(scale(panel.across, u), scale(panel.up, v)));
}

export function shapeOn(panel: Panel, points: readonly Point[]): string {
  return outline(
    panel.stage.camera,
    points.map((point) => pointOn(panel, point)),
  );
}

export const areaOn = (panel: Panel, area: Area): string => shapeOn(panel, corners(area));

export function colourOn(panel: Panel, colour: string): string {
  return shade(panel.stage, colour, panel.face.normal, pointOn(panel, [panel.width / 2, 0]));
}

export function patch(panel: Panel, area: Area, colour: string, opacity = 1): void {
  panel.face.details.push(fill(areaOn(panel, area), colourOn(panel, colour), opacity));
}

export function linesOn(
  panel: Panel,
  lines: readonly (readonly [Point, Point])[],
  colour: string,
  thickness: number,
  opacity = 1,
): string {
  const { camera } = panel.stage;
  const path = lines.map(([from, to]) => segment(camera, pointOn(panel, from), pointOn(panel, to))).join('');
  const zoom = pixelsPerMetre(camera, pointOn(panel, lines[0]?.[0] ?? [0, 0]));
  return stroke(path, colourOn(panel, colour), thickness * zoom, opacity);
}

export function glowOn(panel: Panel, at: Point, radius: number, opacity = 1): void {
  const { camera } = panel.stage;
  const point = pointOn(panel, at);
  const size = radius * pixelsPerMetre(camera, point);
  panel.face.glows.push(ellipse(project(camera, point), size, size, 'url(#glow)', opacity));
}
