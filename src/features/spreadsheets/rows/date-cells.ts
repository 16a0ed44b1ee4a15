import { DAY, HOUR, WAT_OFFSET } from '../../../lib/dates.ts';
import { accept, refuse, type Reader } from '../../../lib/reading.ts';
import { EPOCH_1900 } from '../../../platform/sheets/xlsx-numbers.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const TIME =
  /[ t,]{1,5}(?:at )?(\d{1,2}):(\d\d)(?::(\d\d)(\.\d{1,3})?\d*)? ?(am|pm)? ?(z|utc|gmt|wat|[+-]\d\d:?\d\d)?$/;
const IN_DIGITS = /^(\d{1,2})[/. -](\d{1,2})[/. -](\d{4}|\d\d)\b/;

type Day = [year: number, month: number, day: number];

function dayOf(text: string, monthFirst: boolean): Day | undefined {
  const parts = text
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*/, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b( of)?/, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .match(/\d+|[a-z]+/g);
  if (parts?.length !== 3) return undefined;
  const [a = '', b = '', c = ''] = parts;
  const named = /^\D/.test(a) || /^\D/.test(b);
  const [year, month, day] = /^\d{4}$/.test(a)
    ? [a, b, c]
    : /^\D/.test(a) || (monthFirst && !named)
      ? [c, a, b]
      : [c, b, a];
  const number = month.length < 3 ? Number(month) : MONTHS.findIndex((name) => name.startsWith(month)) + 1;
  return [Number(year) + (year.length === 2 ? 2000 : 0), number, Number(day)];
}

/** A time with no zone is West Africa's. */
function sinceMidnight([, hours, minutes, seconds, fraction, half, zone]: RegExpExecArray): number {
  const hour = half ? (Number(hours) % 12) + (half === 'pm' ? 12 : 0) : Number(hours);
  if (hour > 23 || Number(minutes) > 59) return NaN;
  const ahead =
    !zone || zone === 'wat'
      ? WAT_OFFSET / HOUR
      : /\d/.test(zone)
        ? Number(zone.slice(0, 3)) + Number(`${zone[0]}${zone.slice(-2)}`) / 60
        : 0;
  return (
    (hour - ahead) * HOUR +
    Math.round((Number(minutes) * 60 + Number(seconds ?? 0) + Number(fraction ?? 0)) * 1000)
  );
}

/** Reads a column's dates into ISO 8601: day first, unless `sample` holds one such as 10/25/2025. */
export function dateReader(sample: string[]): Reader<string> {
  const over12 = (text: string, part: number): boolean => Number(IN_DIGITS.exec(text)?.[part]) > 12;
  const provesDay = (text: string): boolean => over12(text, 1) && !over12(text, 2);
  const provesMonth = (text: string): boolean => over12(text, 2) && !over12(text, 1);
  const monthFirst = sample.some(provesMonth);
  const mixed = monthFirst && sample.some(provesDay);

  return (typed) => {
    const text = typed.slice(0, 80).toLowerCase();
    // A spreadsheet's count of days, for the years 2000 to 2064.
    if (/^\d{5}(\.\d+)?$/.test(text) && Number(text) > 36_525 && Number(text) < 60_000)
      return accept(new Date(EPOCH_1900 + Math.floor(Number(text)) * DAY).toISOString());
    const digits = IN_DIGITS.exec(text);
    if (mixed && digits && !provesDay(text) && !provesMonth(text) && Number(digits[1]) !== Number(digits[2]))
      return refuse('could be day first or month first, since its column has both');
    if (!mixed && (monthFirst ? provesDay(text) : provesMonth(text)))
      return refuse(`is not ${monthFirst ? 'month' : 'day'} first, as the dates above it were taken to be`);

    const time = TIME.exec(text);
    const [year, month, day] = dayOf(text.slice(0, time?.index), mixed ? provesMonth(text) : monthFirst) ?? [
      0, 0, 0,
    ];
    const date = new Date(Date.UTC(year, month - 1, day));
    const moment = date.getTime() + (time ? sinceMidnight(time) : 0);
    const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day && !Number.isNaN(moment);
    return exists && year >= 1990 && year <= 2100
      ? accept(new Date(moment).toISOString())
      : refuse('is not a date such as 25/10/2025 or 25 Oct 2025');
  };
}
