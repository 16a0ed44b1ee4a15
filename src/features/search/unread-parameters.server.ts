// Finds what `parseQuery` dropped.
import { squash } from '../../lib/text.ts';
import { isAbroad } from './bounds-abroad.ts';
import { DEFAULT_QUERY, parseQuery, queryToParams, type Query } from './query.ts';

export type Parameter = Exclude<keyof Query, 'q' | 'keepsOrder' | 'view'>;
const PARAMETERS = Object.keys(DEFAULT_QUERY).filter((name) => name !== 'q') as Parameter[];

/** Of one parameter. */
const MAX_VALUES = 40;
const NO_FILTER = /^(?:all|any|false|off|no|[₦n]?0{1,9})?$/i;

export const isAmount = (name: Parameter): boolean => /Price|Total/.test(name);

const written = (name: Parameter, value: string): string | null =>
  queryToParams(parseQuery(new URLSearchParams({ [name]: value }))).get(name);

/** `applied` is the parameter as the search has it. */
function unreadValues(name: Parameter, values: string[], applied: string | null): string[] {
  const given = values.map((value) => value.trim()).filter((value) => !NO_FILTER.test(value));
  if (!Array.isArray(DEFAULT_QUERY[name])) {
    // Only the first of a repeated parameter is read.
    return given.filter((value) =>
      applied === null
        ? value !== String(DEFAULT_QUERY[name])
        : value !== values[0]?.trim() && written(name, value) !== applied,
    );
  }
  const isRead = (value: string): boolean =>
    squash(applied ?? '').includes(squash(value)) || !!written(name, value);
  return given
    .flatMap((value) => value.split(','))
    .flatMap((value) => (squash(written(name, value) ?? '') === squash(value) ? [] : value.split('-')))
    .slice(0, MAX_VALUES)
    .filter((value) => !isRead(value));
}

/** `query` is what `parseQuery` made of `params`. */
export function unreadParameters(
  params: URLSearchParams,
  query: Query,
): { name: Parameter; values: string[] }[] {
  const applied = queryToParams(query);
  const isInSentence = (value: string): boolean => isAbroad(value) && query.q.includes(value.trim());
  return PARAMETERS.flatMap((name) => {
    const given = params
      .getAll(name)
      .slice(0, MAX_VALUES)
      .filter((value) => !(isAmount(name) && isInSentence(value)));
    if (given.length === 0 || (given.length === 1 && given[0] === applied.get(name))) return [];
    const values = [...new Set(unreadValues(name, given, applied.get(name)))];
    return values.length > 0 ? { name, values } : [];
  });
}
