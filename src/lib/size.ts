import { isAmbiguousDecimal, plainDecimal } from './decimal.ts';
import { accept, refuse, type Reading } from './reading.ts';
import { formatNumber } from './text.ts';

export const SIZE_UNITS = ['sqm', 'sqft', 'acres', 'hectares'] as const;
export type SizeUnit = (typeof SIZE_UNITS)[number];

export interface Size {
  sqm: number;
  /** Tidied, in the unit that was typed. Parsing it again gives the same size. */
  text: string;
}

const SQM_PER: Record<SizeUnit, number> = { sqm: 1, sqft: 0.09290304, acres: 4046.8564224, hectares: 10_000 };
const MAX_SQM = 1_000_000_000;

const UNIT_WORDS: [RegExp, SizeUnit][] = [
  [/^(sq(uare)?m(et(re|er)|tr)?s?|m2)$/, 'sqm'],
  [/^(sq(uare)?(ft|feet|foot)|ft2|sf)$/, 'sqft'],
  [/^acres?$/, 'acres'],
  [/^(ha|hectares?)$/, 'hectares'],
];

const SIDE = String.raw`(\d+(?:\.\d{1,2})?) ?(ft|feet|'|m|met(?:re|er)s?)?`;
const SIDES = new RegExp(`^${SIDE} ?(?:x|×|\\*|by) ?${SIDE}$`);
const UNREADABLE = 'must be an area, such as 650 sqm, 2 acres or 50x100';

function bounded(sqm: number, text: string): Reading<Size> {
  if (sqm <= 0) return refuse('must be greater than 0');
  return sqm > MAX_SQM ? refuse('must be at most 100,000 hectares') : accept({ sqm, text });
}

function readSides([, width, firstUnit, depth, secondUnit]: string[]): Reading<Size> {
  const inMetres = [firstUnit, secondUnit].filter(Boolean).map((unit) => unit?.startsWith('m'));
  if (new Set(inMetres).size > 1) return refuse('must give both sides in the same unit');
  // Plots are spoken of in feet.
  const [scale, unit] = inMetres[0] ? [1, 'm'] : [SQM_PER.sqft, 'ft'];
  return bounded(Number(width) * Number(depth) * scale, `${Number(width)} × ${Number(depth)} ${unit}`);
}

/** Reads "650 m²", "2 acres" or a plot's sides, "50x100". A bare number is in `bareUnit`. */
export function parseSize(typed: string, bareUnit: SizeUnit): Reading<Size> {
  if (typed.length > 100) return refuse(UNREADABLE);
  const text = typed.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
  if (/^-\s*\d/.test(text)) return refuse('must be greater than 0');
  const sides = SIDES.exec(text);
  if (sides) return readSides(sides);
  if (/plot/.test(text))
    return refuse('cannot be counted in plots, which differ by region; give sqm or sides');

  const [, digits = '', word = ''] = /^([\d.][\d., ]*?) ?([a-z][a-z2. ]*)?$/.exec(text) ?? [];
  const letters = word.replace(/[. ]/g, '');
  const unit = letters ? UNIT_WORDS.find(([pattern]) => pattern.test(letters))?.[1] : bareUnit;
  const decimal = plainDecimal(digits);
  if (!unit || !decimal) return refuse(UNREADABLE);
  // Surveys give "648.125 sqm"; no property is 1.250 sqm, so that may be a thousand.
  if (isAmbiguousDecimal(digits) && unit.startsWith('sq') && Number(decimal) < 10) {
    return refuse(`is unclear: write ${digits.replace('.', '')} without the dot`);
  }
  const value = Number(Number(decimal).toFixed(4));
  return bounded(value * SQM_PER[unit], `${formatNumber(value, 4)} ${unit}`);
}

export function toSquareFeet(sqm: number): number {
  return Math.round((sqm / SQM_PER.sqft) * 100) / 100;
}
