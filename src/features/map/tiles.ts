import { accept, refuse, type Reading } from '../../lib/reading.ts';

export interface Tiles {
  address: string;
  /** Plain text. */
  attribution: string;
  attribution_link: string;
}

export const OPENSTREETMAP: Tiles = {
  address: 'https://tile.openstreetmap.org/{z}/{x}/{y}.png',
  attribution: '© OpenStreetMap contributors',
  attribution_link: 'https://www.openstreetmap.org/copyright',
};

const MAX_LENGTH = 500;

/** Its origin goes into the Content-Security-Policy, so the host may hold nothing but a name. */
export function readWebAddress(text: string): Reading<string> {
  if (text.length > MAX_LENGTH) return refuse(`must be at most ${MAX_LENGTH} characters`);
  if (!/^(https:\/\/|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?\/)/i.test(text)) {
    return refuse('must start with https://');
  }
  const isPlain = /^https?:\/\/[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?(\/\S*)?$/i.test(text) && URL.canParse(text);
  return isPlain ? accept(text) : refuse('must be a web address with a plain host name and no spaces');
}

export function readTileAddress(typed: string): Reading<string> {
  // A browser's address bar escapes the braces.
  const text = typed.replace(/%7B(-?\w+)%7D/gi, '{$1}');
  if (text.includes('{s}')) return refuse('must name one host: write a in place of {s}');
  const unknown = /\{[^}]*\}?|\}/.exec(text.replace(/\{(z|x|-?y|r)\}/g, ''))?.[0];
  if (unknown) return refuse(`has ${unknown.slice(0, 30)}, which must be replaced with its value`);
  if (![/\{z\}/, /\{x\}/, /\{-?y\}/].every((part) => part.test(text))) {
    return refuse('must hold {z}, {x} and {y}');
  }
  return readWebAddress(text);
}
