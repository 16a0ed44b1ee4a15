import { formatDate } from '../../lib/dates.ts';
import { formatNumber, plural } from '../../lib/text.ts';

/** "5 Mar". */
export function shortDate(day: string): string {
  return formatDate(day).replace(/ \d+$/, '');
}

export function daysLabel({ from, to }: { from: string; to: string }): string {
  if (from.slice(0, 7) === to.slice(0, 7)) return `${Number(from.slice(8))}–${shortDate(to)}`;
  return `${shortDate(from)} – ${shortDate(to)}`;
}

/** A percentage of a small number says more than it means. */
export function changeLabel(now: number, before: number): string {
  if (now === before) return 'No change';
  const size = Math.abs(now - before);
  const percent = Math.round((100 * size) / before);
  return `${now > before ? 'Up' : 'Down'} ${before < 20 || percent === 0 ? formatNumber(size) : `${formatNumber(percent)}%`}`;
}

export function waitLabel(minutes: number): string {
  if (minutes < 60) return `${Math.max(1, minutes)} min`;
  if (minutes < 48 * 60) return `${formatNumber(minutes / 60, 1)} h`;
  return plural(Math.round(minutes / (24 * 60)), 'day');
}
