import { formatMoneyShort } from '../../domain/money/money.ts';
import { cityName, findState, stateLabel } from '../../domain/places/states.ts';
import { SUB_TYPES, TYPE_LABELS } from '../../domain/property-kinds.ts';
import { DEFAULT_KM } from '../../domain/sentence/clue.ts';
import { TITLE_KINDS } from '../../domain/title-documents.ts';
import { CATEGORIES, ROOMS_TOP, type Query, type TypeChoice } from './query.ts';

/** One active filter, and the change that removes it. */
export interface Chip {
  label: string;
  without: Partial<Query>;
}

export function typeChoiceLabel(type: TypeChoice): string {
  return type === 'townhouse' ? 'Town house' : TYPE_LABELS[type];
}

/** A part of `q` that was read as one thing. */
export interface Span {
  label: string;
  start: number;
  end: number;
}

/** `q` with each span replaced by its `text`, or else cut out. */
export function rewrite(q: string, spans: { start: number; end: number; text?: string }[]): string {
  return [...spans]
    .sort((a, b) => b.start - a.start)
    .reduce((rest, { start, end, text = '' }) => `${rest.slice(0, start)} ${text} ${rest.slice(end)}`, q)
    .replace(/\s+/g, ' ')
    .replace(/^[ ,]{1,200}|[ ,]{1,200}$/g, '');
}

/** Removing the last one also clears the filler around it. */
function sentenceChips(q: string, spans: Span[] | undefined): Chip[] {
  if (!spans) return q ? [{ label: `“${q}”`, without: { q: '' } }] : [];
  return [...new Set(spans.map(({ label }) => label))].map((label) => {
    const own = spans.filter((span) => span.label === label);
    return { label, without: { q: own.length === spans.length ? '' : rewrite(q, own) } };
  });
}

function roomsLabel(min: number, max: number, noun: string): string | undefined {
  if (max === ROOMS_TOP) return min > 0 ? `${min}+ ${noun}s` : undefined;
  if (min === max) return `${min} ${noun}${min === 1 ? '' : 's'}`;
  return min === 0 ? `Up to ${max} ${noun}${max === 1 ? '' : 's'}` : `${min}–${max} ${noun}s`;
}

function eachOf<Name>(
  names: Name[],
  parameter: keyof Query,
  label: (name: Name) => string,
): [string, Partial<Query>][] {
  return names.map((name) => [label(name), { [parameter]: names.filter((other) => other !== name) }]);
}

/** A position is not shown, since its figures mean nothing to a reader. */
export const nearName = (near: string): string => (near.includes(',') ? 'the chosen spot' : cityName(near));

/** `spans` are how the server read `query.q`. Without them it is quoted whole. */
export function activeChips(query: Query, spans?: Span[]): Chip[] {
  const state = findState(query.state);
  const chips: [label: string | false | null | undefined, without: Partial<Query>][] = [
    [
      query.category !== 'all' && CATEGORIES[query.category],
      { category: 'all', minPrice: null, maxPrice: null },
    ],
    [state && stateLabel(state), { state: '', city: '', area: '' }],
    ...eachOf(query.propertyTypes, 'propertyTypes', typeChoiceLabel),
    [query.city && cityName(query.city), { city: '', area: '' }],
    [query.area && cityName(query.area), { area: '' }],
    [query.near && `Within ${query.within} km of ${nearName(query.near)}`, { near: '', within: DEFAULT_KM }],
    [query.bounds && 'Part of the map', { bounds: '' }],
    [query.polygon && 'Drawn area', { polygon: '' }],
    [!query.placed && 'Not on the map', { placed: true }],
    ...eachOf(query.subTypes, 'subTypes', (name) => SUB_TYPES[name].label),
    ...eachOf(query.amenities, 'amenities', String),
    ...eachOf(query.titles, 'titles', (name) => TITLE_KINDS[name].short),
    [query.featured && 'Featured', { featured: false }],
    [query.instalments && 'Instalments', { instalments: false }],
    [query.maxTotal !== null && `Move in for up to ${formatMoneyShort(query.maxTotal)}`, { maxTotal: null }],
    [query.maxPrice !== null && `Up to ${formatMoneyShort(query.maxPrice)}`, { maxPrice: null }],
    [roomsLabel(query.minBedroom, query.maxBedroom, 'bedroom'), { minBedroom: 0, maxBedroom: ROOMS_TOP }],
    [query.minPrice !== null && `From ${formatMoneyShort(query.minPrice)}`, { minPrice: null }],
    [
      roomsLabel(query.minBathroom, query.maxBathroom, 'bathroom'),
      { minBathroom: 0, maxBathroom: ROOMS_TOP },
    ],
  ];
  return [
    ...sentenceChips(query.q, spans),
    ...chips.flatMap(([label, without]) => (label ? { label, without } : [])),
  ];
}
