import type { Point } from './geometry.ts';

export type Stop = readonly [offset: number, colour: string, opacity?: number];

export const short = (value: number): string => value.toFixed(1);
export const openPath = (points: readonly Point[]): string =>
  points.length < 2 ? '' : `M${points.map(([x, y]) => `${short(x)} ${short(y)}`).join('L')}`;
export const closedPath = (points: readonly Point[]): string =>
  points.length < 3 ? '' : `${openPath(points)}Z`;

export function fill(path: string, paint: string, opacity = 1): string {
  return path && `<path d="${path}" fill="${paint}" fill-opacity="${opacity.toFixed(2)}"/>`;
}

export function stroke(path: string, paint: string, width: number, opacity = 1): string {
  const pen = `stroke="${paint}" stroke-width="${width.toFixed(2)}" stroke-opacity="${opacity.toFixed(2)}"`;
  return path && `<path d="${path}" fill="none" ${pen} stroke-linejoin="round"/>`;
}

export function ellipse([x, y]: Point, rx: number, ry: number, paint: string, opacity = 1): string {
  const size = `rx="${short(rx)}" ry="${short(ry)}"`;
  return `<ellipse cx="${short(x)}" cy="${short(y)}" ${size} fill="${paint}" fill-opacity="${opacity.toFixed(2)}"/>`;
}

export function rectangle(x: number, y: number, width: number, height: number): string {
  return `M${short(x)} ${short(y)}h${short(width)}v${short(height)}h${short(-width)}Z`;
}

export function disc([x, y]: Point, rx: number, ry = rx): string {
  const arc = `a${short(rx)} ${short(ry)} 0 1 0`;
  return `M${short(x - rx)} ${short(y)}${arc} ${short(rx * 2)} 0${arc} ${short(-rx * 2)} 0Z`;
}

export const blurred = (content: string, filter: 'soft' | 'softer' | 'misty'): string =>
  content && `<g filter="url(#${filter})">${content}</g>`;

export function clipped(id: string, path: string, content: string): string {
  return `<clipPath id="${id}"><path d="${path}"/></clipPath><g clip-path="url(#${id})">${content}</g>`;
}

function stops(list: readonly Stop[]): string {
  return list
    .map(
      ([offset, colour, opacity = 1]) =>
        `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity}"/>`,
    )
    .join('');
}

export function linear(id: string, list: readonly Stop[], [x, y]: Point = [0, 1]): string {
  return `<linearGradient id="${id}" x1="0" y1="0" x2="${x}" y2="${y}">${stops(list)}</linearGradient>`;
}

export const radial = (id: string, list: readonly Stop[]): string =>
  `<radialGradient id="${id}">${stops(list)}</radialGradient>`;
