import { range, type Point } from '../engine/geometry.ts';
import { isDark } from '../engine/light.ts';
import {
  areaOn,
  colourOn,
  corners,
  glowOn,
  grow,
  linesOn,
  patch,
  shapeOn,
  type Area,
  type Panel,
} from '../engine/panel.ts';
import { facesCamera } from '../engine/stage.ts';
import { fill } from '../engine/svg.ts';
import { gridLines, timber, wallLamp } from './finishes.ts';

export interface Glazing {
  surround?: string;
  arched?: boolean;
  rows?: number;
  bare?: boolean;
}

const FRAME = '#25282a';

function arch([u, v, w, h]: Area): Point[] {
  const curve = range(13).map((i): Point => {
    const angle = (i / 12) * Math.PI;
    return [u + w / 2 + (Math.cos(angle) * w) / 2, v + h + Math.sin(angle) * w * 0.38];
  });
  return [[u, v], [u + w, v], ...curve];
}

function reflections(panel: Panel, [u, v, w, h]: Area): string {
  const { random } = panel.stage;
  const start = random.within(0, 0.3);
  const treeTops = range(11).map((i): Point => [
    u + (w * i) / 10,
    v + Math.min(h, 2.6) * random.within(0.24, 0.38),
  ]);
  const streak: Point[] = [
    [u + w * start, v],
    [u + w * (start + 0.25), v],
    [u + w * (start + 0.65), v + h],
    [u + w * (start + 0.4), v + h],
  ];
  return (
    fill(shapeOn(panel, [[u + w, v], [u, v], ...treeTops]), '#0e2a26', 0.3) +
    fill(shapeOn(panel, streak), '#ffffff', 0.13)
  );
}

function curtains(panel: Panel, [u, v, w, h]: Area, lit: boolean): string {
  const folds = range(3).flatMap((i) => [u + i * w * 0.06, u + w - (i + 0.85) * w * 0.06]);
  return fill(
    folds.map((left) => areaOn(panel, [left, v, w * 0.05, h])).join(''),
    lit ? '#a9602a' : '#f2ead8',
    lit ? 0.4 : 0.3,
  );
}

function roomBeyond(panel: Panel, [u, v, w, h]: Area): string {
  const furniture = areaOn(panel, [u + w * 0.25, v, w * 0.42, Math.min(0.55, h * 0.2)]);
  const picture = areaOn(panel, [
    u + w * panel.stage.random.within(0.25, 0.55),
    v + h * 0.45,
    w * 0.18,
    Math.min(0.6, h * 0.25),
  ]);
  return fill(furniture + picture, '#7a4420', 0.3);
}

export function glaze(panel: Panel, area: Area, { surround, arched, rows = 1, bare }: Glazing = {}): void {
  const { stage, face } = panel;
  if (!facesCamera(stage, panel.origin, face.normal)) return;
  const [u, v, w, h] = area;
  const opening = (by: number): string => shapeOn(panel, (arched ? arch : corners)(grow(area, by)));
  const lit = stage.random.chance(stage.light.lamps);
  if (surround) {
    patch(panel, [u - 0.24, v - 0.32, w + 0.44, 0.16], '#141820', 0.25);
    face.details.push(fill(opening(0.22), '#141820', 0.14), fill(opening(0.19), colourOn(panel, surround)));
    patch(panel, [u - 0.28, v - 0.22, w + 0.56, 0.14], surround);
  }
  const transom: [Point, Point] = [
    [u, v + h * (arched ? 1 : 0.76)],
    [u + w, v + h * (arched ? 1 : 0.76)],
  ];
  const bars = [...gridLines(area, Math.max(1, Math.round(w / 0.85)), rows), ...(surround ? [transom] : [])];
  if (lit && isDark(stage.light)) glowOn(panel, [u + w / 2, v + h / 2], Math.min(w, h) * 1.15, 0.4);
  (lit ? face.glows : face.details).push(
    fill(opening(0.055), colourOn(panel, FRAME)),
    fill(opening(0), lit ? 'url(#lit)' : 'url(#glass)'),
    bare ? '' : curtains(panel, area, lit),
    lit ? roomBeyond(panel, area) : reflections(panel, area),
    arched ? '' : fill(areaOn(panel, [u, v + h - 0.14, w, 0.14]), '#0a1018', 0.3),
    fill(areaOn(panel, [u + w - 0.08, v, 0.08, h]), '#0a1018', 0.3),
    linesOn(panel, bars, FRAME, 0.05),
  );
}

export function frontDoor(panel: Panel, centre: number, surround: string): void {
  const leaves: Area = [centre - 0.75, 0.3, 1.5, 2.3];
  patch(panel, grow(leaves, 0.18), surround);
  timber(panel, '#6b3f22', leaves, 0.75);
  for (const offset of [-0.2, 0.08]) patch(panel, [centre + offset, 1, 0.04, 0.8], '#e2b659');
  for (const offset of [-1.25, 1.25]) wallLamp(panel, [centre + offset, 2.2]);
}
