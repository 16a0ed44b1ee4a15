// Coordinates as people paste them. A link is only read as text, never opened.
import { accept, refuse, type Reading } from '../../lib/reading.ts';
import { isInNigeria, rounded, swapped, type Point } from './point.ts';

const MAX_LENGTH = 4000;
const HOW = 'In Google Maps, press and hold the place, then copy the two numbers that appear.';

const NUMBER = String.raw`\d{1,3}(?:\.\d+)?`;
const ANGLE = `([-+]?${NUMBER})(?: ?°(?: ?(${NUMBER}) ?'(?: ?(${NUMBER}) ?")?)?)?`;
const GAP = '(?: ?[,;/] ?| )';
/** Each has, for both angles: a leading side, degrees, minutes, seconds and a trailing side. */
const PAIRS = [`()${ANGLE}()${GAP}()${ANGLE}()`, `()${ANGLE} ?([NSEW])${GAP}?()${ANGLE} ?([NSEW])`]
  .concat(`([NSEW]) ?${ANGLE}()${GAP}?([NSEW]) ?${ANGLE}()`)
  .map((pattern) => new RegExp(`^${pattern}$`));

function readAngle([before, degrees = '', minutes, seconds, after]: (string | undefined)[]): {
  value: number;
  isLongitude?: boolean;
} {
  const side = `${before}${after}`;
  const isMalformed = Number(minutes) >= 60 || Number(seconds) >= 60 || (minutes && degrees.includes('.'));
  const size = Math.abs(Number(degrees)) + Number(minutes ?? 0) / 60 + Number(seconds ?? 0) / 3600;
  const sign = degrees.startsWith('-') || /[SW]/.test(side) ? -1 : 1;
  return { value: isMalformed ? NaN : sign * size, isLongitude: side ? /[EW]/.test(side) : undefined };
}

function readPair(typed: string): Point | undefined {
  const text = typed
    .toUpperCase()
    .replace(/[º˚]/g, '°')
    .replace(/[′’‘]/g, "'")
    .replace(/[″”“]|''/g, '"')
    .replace(/−/g, '-')
    .replace(
      /\bLAT(?:ITUDE)?\b[:= ]*([^ ,;NS]+)( ?[NS]\b)?/,
      (_, angle: string, side: string = 'N') => angle + side,
    )
    .replace(
      /\b(?:LNG|LONG?|LONGITUDE)\b[:= ]*([^ ,;EW]+)( ?[EW]\b)?/,
      (_, angle: string, side: string = 'E') => angle + side,
    )
    .replace(/[()[\]\s]+/g, ' ')
    .trim()
    .replace(/^(\d+),(\d+)[,;]? ?\b(\d+),(\d+)$/, '$1.$2 $3.$4');
  // Two whole numbers are more likely one number with a decimal comma.
  if (!/[.']/.test(text)) return undefined;
  const parts = PAIRS.map((pair) => pair.exec(text)).find(Boolean);
  if (!parts) return undefined;
  const [first, second] = [readAngle(parts.slice(1, 6)), readAngle(parts.slice(6))];
  if (Number.isNaN(first.value + second.value)) return undefined;
  if (first.isLongitude !== undefined && first.isLongitude === second.isLongitude) return undefined;
  const point = { latitude: first.value, longitude: second.value };
  return first.isLongitude ? swapped(point) : point;
}

/** The place itself comes before the middle of the view, which may be streets away from it. */
function pairsInLink(link: string): string[] {
  const text = link
    .replace(/(?:%[\da-f]{2})+/gi, (escaped) => new URLSearchParams(`v=${escaped}`).get('v') ?? '')
    .replace(/\+/g, ' ');
  const all = (pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map((match) => match.slice(1).join(',')).reverse();
  const destination = all(/[?&](?:destination|daddr)=([^&#]+)/g);
  // A route's other coordinates are its start and its middle.
  if (/\/dir\/|[?&]daddr=/.test(text))
    return [...destination, ...all(/\/dir\/[^/]*\/([^/@?]+)(?:\/@|\/data|\/?\?|\/?$)/g)];
  return [
    ...all(/!3d(-?[\d.]+)!4d(-?[\d.]+)/g),
    ...all(/[?&](?:q|query|coordinate)=(?:loc:)?([^&#(]+)/g),
    ...all(/\/(?:place|search)\/([^/?]+)/g),
    ...all(/[?&]mlat=([^&]+)&mlon=([^&#]+)/g),
    ...all(/(?:^geo:|@|[?&](?:ll|center)=)(-?[\d.]+),(-?[\d.]+)/g),
    ...all(/#map=\d+\/(-?[\d.]+)\/(-?[\d.]+)/g),
  ];
}

export function checkPin(point: Point): Reading<Point> {
  if (isInNigeria(point)) return accept(rounded(point));
  const { latitude, longitude } = rounded(swapped(point));
  return refuse(
    isInNigeria({ latitude, longitude })
      ? `The two numbers look swapped. Latitude comes first: ${latitude}, ${longitude}.`
      : 'That point is outside Nigeria, where latitude is about 4 to 14 and longitude 3 to 15.',
  );
}

export function readPin(text: string): Reading<Point> {
  if (text.length > MAX_LENGTH) return refuse('That is too long for coordinates or a map link.');
  const link = /(?:https?:\/\/|geo:|\b(?:www|maps)\.|\bgoo\.gl\/|\bgoogle\.com)\S+/i.exec(text)?.[0];
  const point = (link ? pairsInLink(link) : [text]).map(readPair).find(Boolean);
  if (point) return checkPin(point);
  if (link) {
    return refuse(
      `${/goo\.gl\/|g\.co\/|share\.google/i.test(link) ? 'A short link holds no coordinates' : 'That link does not hold the coordinates of a place'}. ${HOW}`,
    );
  }
  if (/(?:^|[^\d.,])\d{6}/.test(text)) {
    return refuse(`Those look like a survey plan’s metres, and the map needs degrees. ${HOW}`);
  }
  return refuse('Enter latitude and longitude, such as 6.4474, 3.4723, or a Google Maps link.');
}
