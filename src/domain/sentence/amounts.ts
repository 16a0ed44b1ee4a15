import { valueOf } from '../../lib/reading.ts';
import { formatNumber } from '../../lib/text.ts';
import { FOREIGN, foreignCurrencyOf } from '../money/foreign.ts';
import { formatMoneyShort, isPeriod, yearly } from '../money/money.ts';
import { RATE, rateIn } from '../money/rates.ts';
import { parseMoney } from '../money/read-money.ts';
import { digitsOf, spelt } from '../number-words.ts';
import { ROOM_WORDS } from '../room-words.ts';
import { parseSize, SIZE_UNIT } from '../size.ts';
import type { Range } from './clue.ts';
import { matchAt, phrase, type Match } from './text.ts';

const SPELT = spelt();
const NUMBER = String.raw`(?:\d{1,3}(?: \d{3}){2,4}|\d{1,14}(?:[.,]\d{1,3}){0,5}|\.\d{1,2}|${SPELT})`;

const NOT = 'not?|nothing';
const BOUNDS = {
  most: `(?:${NOT}) (?:more than|above|over|exceeding)|at most|up ?to|max(?:imum)?(?: of)?|within|<=|≤`,
  least: `(?:${NOT}) (?:less than|below|under)|at ?least|min(?:imum)?(?: of)?|(?:starting )?from|starting at|>=|≥`,
  below: 'under|below|(?:less|lower|cheaper|fewer|smaller) th[ae]n|<',
  above: 'over|above|(?:more|bigger|larger|greater|higher) th[ae]n|>',
  about: 'about|around|roughly|approx(?:imately)?',
};
const BEFORE = `(?:(?:${Object.entries(BOUNDS)
  .map(([name, source]) => `(?<${name}>${source})`)
  .join('|')}|(?<between>between|btw|btwn))[ :.]{0,2})?`;
// "3 bed max 5m" and "5m and above 3 beds": a bound that leads into a number belongs to that number.
const AFTER = String.raw`(?:(?<orMore>\+(?! ?bq)(?![a-z])| \+$| (?:(?:or|and|&) (?:more|above|over|up)|upwards?)(?! ?(?:than |to )?[₦$£€#n]?\d)| min(?:imum)?$)|(?<orLess> (?:(?:or|and|&) (?:less|below|under|fewer)|max(?:imum)?|at most)(?! ?(?:than |of )?[₦$£€#n]?\d)))?`;
const TO = '(?<joint> ?- ?| ?to ?| and | or | ?/ ?)';

type Parts = Partial<Record<string, string>>;

/** `step` is what "more than" adds: a whole room, but nothing for money or land. */
function rangeOf(parts: Parts, low: number | undefined, high: number, bare: Range, step = 0): Range {
  if (low !== undefined) return { min: Math.min(low, high), max: Math.max(low, high) };
  if (parts.least ?? parts.orMore ?? parts.plus) return { min: high, max: null };
  if (parts.most ?? parts.orLess) return { min: null, max: high };
  if (parts.above) return { min: high + step, max: null };
  if (parts.below) return { min: null, max: Math.max(high - step, 0) };
  return bare;
}

function rangeLabel({ min, max }: Range, show: (value: number) => string): string {
  if (min === null) return `Up to ${show(max ?? 0)}`;
  if (max === null) return `From ${show(min)}`;
  return min === max ? show(min) : `${show(min)} to ${show(max)}`;
}

function near(value: number, share: number): Range {
  return { min: Math.floor(value - value * share), max: Math.ceil(value + value * share) };
}

const COUNT = String.raw`\d{1,3}|${SPELT}|single`;
const ROOMS = phrase(
  String.raw`${BEFORE}(?:(?<low>${COUNT})${TO})?(?<high>${COUNT})(?: ?\((?:${COUNT})\))?\)?(?<plus> ?\+| plus| or more)?[ -]{0,2}` +
    `(?:(?<bath>${ROOM_WORDS.bathrooms}|ba)|(?<other>${ROOM_WORDS.toilets}|parking spaces?)|` +
    `${ROOM_WORDS.bedrooms}|rooms?(?! ?(?:bq|boys)))${AFTER}`,
);
/** "4+" with no noun. */
const ROOMS_PLUS = phrase(String.raw`(?<high>[1-9])(?<plus>\+)`);

const count = (word = ''): number => (word === 'single' ? 1 : Number(digitsOf(word)));

const ONE_COUNT = String.raw`(?:[1-9]|${SPELT})`;
const ROOM_CHOICE = new RegExp(
  `(?:${ONE_COUNT}, ?){0,4}${ONE_COUNT}(?:,? or | and | ?[&/] ?)(?=${ONE_COUNT})`,
  'y',
);

/** "1, 2 & 3 bedrooms" and "2 or 4 bed". */
export function readRoomChoice(text: string, at: number): Match | undefined {
  const head = matchAt(ROOM_CHOICE, text, at)?.[0];
  const last = head ? readRooms(text, at + head.length) : undefined;
  if (
    !head ||
    last?.meaning?.kind !== 'bedrooms' ||
    !last.meaning.max ||
    last.meaning.min !== last.meaning.max
  )
    return undefined;
  const earlier = head.match(new RegExp(ONE_COUNT, 'g')) ?? [];
  const only = [...new Set([...earlier.map((word) => count(word)), last.meaning.max])].sort((a, b) => a - b);
  const range = { min: Math.min(...only), max: Math.max(...only) };
  const counted = range.max - range.min < only.length ? rangeLabel(range, String) : only.join(' or ');
  return { end: last.end, meaning: { kind: 'bedrooms', ...range, only, label: `${counted} bedrooms` } };
}

function readRooms(text: string, at: number): Match | undefined {
  const found = matchAt(ROOMS, text, at) ?? matchAt(ROOMS_PLUS, text, at);
  if (!found?.groups) return undefined;
  const parts: Parts = found.groups;
  const end = at + found[0].length;
  if (parts.other) return { end };
  const high = count(parts.high);
  const range = rangeOf(parts, parts.low ? count(parts.low) : undefined, high, { min: high, max: high }, 1);
  const noun = parts.bath ? 'bathroom' : 'bedroom';
  const counted = range.max === null ? `${range.min}+` : rangeLabel(range, String);
  const label = `${counted} ${noun}${range.max === 1 ? '' : 's'}`;
  return { end, meaning: { kind: `${noun}s`, ...range, label } };
}

const SIDE = String.raw`\d{1,4}(?:\.\d{1,2})? ?(?:ft|feet|m)?`;
const SIZE = phrase(
  `${BEFORE}(?:(?<sides>${SIDE} ?(?:x|\\*|by) ?${SIDE})(?<! )|` +
    `(?:(?<low>${NUMBER}) ?(?<lowUnit>${SIZE_UNIT})?${TO})?(?<high>${NUMBER}|half an|an)[ -]?(?<unit>${SIZE_UNIT}))${AFTER}`,
);
/** Adverts round their sizes, so "650 sqm" also finds 648. */
const SIZE_LEEWAY = 0.1;

function readSize(text: string, at: number): Match | undefined {
  const found = matchAt(SIZE, text, at);
  if (!found?.groups) return undefined;
  const parts: Parts = found.groups;
  const read = (size: string): number | undefined => valueOf(parseSize(size, 'sqm'))?.sqm;
  const digits = digitsOf(parts.high ?? '')
    .replace('half an', '0.5')
    .replace('an', '1');
  const high = read(parts.sides ?? `${digits} ${parts.unit}`);
  const low = parts.low ? read(`${digitsOf(parts.low)} ${parts.lowUnit ?? parts.unit}`) : undefined;
  const end = at + found[0].length;
  if (high === undefined || (parts.low && low === undefined)) return { end };
  const about = near(high, SIZE_LEEWAY);
  const range = rangeOf(parts, low, high, about);
  const label = `${range === about ? `About ${formatNumber(high)}` : rangeLabel(range, formatNumber)} sqm`;
  return { end, meaning: { kind: 'sqm', ...range, label } };
}

const SCALE = 'k|thousand|mil{1,2}ions?|mill?|mln|mn|m|bil{1,2}ions?|bill?|bn|b';
const amount = (name: string): string =>
  `(?<${name}Sign>(?:₦|ngn|#|(?:us|cad?) ?\\$|c\\$|usd|cad|gbp|eur|\\$|£|€) ?|n(?=\\d))?(?<${name}>${NUMBER})(?: ?(?<${name}Scale>${SCALE}))?` +
  `(?<${name}Money> ?(?:naira|ngn|usd|cad|gbp|eur|quid|(?:us |canadian )?dollars?|(?:british )?pounds?(?: sterling)?|euros?|[£€])(?! ?\\d)|[$₦](?!\\d))?`;
const BASIS = `(?: ?(?<rate>${RATE}))?`;
const price = (lower: string): RegExp =>
  phrase(`(?:budget(?: of| is)?:? )?${BEFORE}${lower}${amount('high')}${BASIS}${AFTER}(?![.,]\\d)`);
const PRICES = [price(amount('low') + TO), price('')];
const DISTANCE = phrase(' (?:away|off|wide|long|walk|from (?:the )?[a-z]{3,}|to the)');
/** A smaller number with no sign or scale is more likely a year or a house number. */
const SMALLEST_BARE = 10_000;

function amountOf(number: string, scale = ''): number | undefined {
  return valueOf(parseMoney(digitsOf(number) + scale.charAt(0).replace('t', 'k')))?.amount;
}

/** "2-5m" shares its scale, but "500-2m" starts at 500k. */
function lowerAmount({ low = '', lowScale, highScale }: Parts, high: number): number | undefined {
  const alone = amountOf(low, lowScale);
  if (lowScale ?? (!highScale || (alone ?? 0) >= SMALLEST_BARE)) return alone;
  const shared = amountOf(low, highScale);
  return shared !== undefined && shared > high && Number(low) >= 100 ? shared / 1000 : shared;
}

function priceOf(parts: Parts, end: number): Match | undefined {
  const marks = [parts.lowSign, parts.lowMoney, parts.highSign, parts.highMoney].flatMap(
    (mark) => mark?.replaceAll(' ', '') ?? [],
  );
  const money = marks.join('');
  const scaled = {
    ...parts,
    highScale: parts.highScale ?? (Number(parts.high) < 1000 ? parts.lowScale : undefined),
  };
  const high = amountOf(parts.high ?? '', scaled.highScale);
  if (!high || /^0\d/.test(parts.high ?? '') || (!money && !scaled.highScale && high < SMALLEST_BARE))
    return undefined;
  const low = parts.low ? lowerAmount(scaled, high) : undefined;
  if (parts.low && (low === undefined || (parts.joint === ' and ' && !parts.between && !parts.lowScale)))
    return undefined;
  // In "5m and 3 bedrooms" the second number is no amount.
  if (parts.low && !parts.highScale && high < (low ?? 0)) return undefined;
  // "$5,000 CAD" is in one currency.
  const named = new Set(marks.map((mark) => foreignCurrencyOf(mark) ?? 'NGN'));
  if (named.has('CAD') && !money.includes('us')) named.delete('USD');
  const [currency = 'NGN', another] = named;
  // A price per sqm cannot be compared with a whole price.
  const rate = rateIn(parts.rate ?? '');
  const period = isPeriod(rate) ? rate : undefined;
  if ((rate && !period && rate !== 'plot') || another) return { end };

  const sign = currency === 'NGN' ? '₦' : FOREIGN[currency].sign;
  const range = rangeOf(parts, low, high, parts.about ? near(high, 0.2) : { min: null, max: high });
  const label =
    rangeLabel(range, (value) => sign + formatMoneyShort(value).slice(1)) + (period ? ` per ${period}` : '');
  const [min, max] = [range.min && yearly(range.min, period), range.max && yearly(range.max, period)];
  return { end, meaning: { kind: 'price', currency, min, max, per: period, label } };
}

const STREET_NEXT = phrase(',? (?:[a-z]{2,20} ){1,3}(?:street|st|close|crescent|avenue|lane)');

const UNIT_NEXT = phrase('[ *]{1,2}(?:sq[a-z]{0,9}|lit(?:re|er)s?|capacity)');

/** With no sign or bound, "15B" is a door, "106104" a postcode, and "7K Sample Close" an address. */
function isNoPrice(amount: string, text: string, at: number): boolean {
  const end = at + amount.length;
  if (/^\d{1,4}b$/.test(amount) || matchAt(UNIT_NEXT, text, end)) return true;
  if (/\d,$/.test(text.slice(Math.max(0, at - 2), at)) && /^\d{3}/.test(amount)) return true;
  if (/^[\d,]{5,20}$/.test(amount)) {
    return !amount.endsWith('000') || text.startsWith(' of ', end);
  }
  const opens = /(?:^|\bno\.? ?)$/.test(text.slice(Math.max(0, at - 5), at));
  return opens && /^\d{1,2}[km]$/.test(amount) && !!matchAt(STREET_NEXT, text, end);
}

function readPrice(text: string, at: number): Match | undefined {
  for (const pattern of PRICES) {
    const found = matchAt(pattern, text, at);
    if (!found?.groups) continue;
    const parts: Parts = found.groups;
    const end = at + found[0].length;
    const last = at + found[0].lastIndexOf(parts.high ?? '');
    if (parts.low && !parts.highScale && (readRooms(text, last) ?? readSize(text, last))) continue;
    if (isNoPrice(found[0], text, at)) return undefined;
    // "500m from the beach"
    if (/^(?:(?:within|about) )?\d+ ?m$/.test(found[0]) && matchAt(DISTANCE, text, end)) return { end };
    const match = priceOf(parts, end);
    if (match) return match;
  }
  return undefined;
}

/** Rooms, a size or a price, with its bounds. */
export function readAmount(text: string, at: number): Match | undefined {
  return readRooms(text, at) ?? readSize(text, at) ?? readPrice(text, at);
}
