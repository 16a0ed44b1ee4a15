import { between, clamp, scale, type Vec } from './geometry.ts';

export function channels(hex: string): Vec {
  const value = Number.parseInt(hex.slice(1), 16);
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255];
}

export function toHex(colour: Vec): string {
  const byte = (channel: number): string =>
    Math.round(clamp(channel) * 255)
      .toString(16)
      .padStart(2, '0');
  return `#${colour.map(byte).join('')}`;
}

export const mix = (from: string, to: string, t: number): string =>
  toHex(between(channels(from), channels(to), t));
export const brighten = (hex: string, factor: number): string => toHex(scale(channels(hex), factor));
export const multiply = (a: Vec, b: Vec): Vec => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
