// What a page says about the parts of a search that it did not apply, or that cannot all be met.
import { formatMoneyShort } from '../../domain/money/money.ts';
import { WITHIN } from '../../domain/sentence/clue.ts';
import { fold } from '../../lib/text.ts';
import { MAX_QUERY_LENGTH, ROOMS_TOP, splitAtLimit, type Query } from './query.ts';
import { quote, shortened, unusedParts } from './reading.server.ts';
import { originsOf, type PreparedSearch } from './search.server.ts';
import { MAX_CORNERS } from './shapes.ts';
import type { Understood } from './understand.server.ts';
import { isAmount, unreadParameters, type Parameter } from './unread-parameters.server.ts';

const LABELS: Record<Parameter, string> = {
  category: 'category',
  state: 'state',
  city: 'city',
  area: 'area',
  near: 'place to be near',
  within: 'distance',
  bounds: 'part of the map',
  polygon: 'drawn area',
  placed: 'choice of properties that are not on the map',
  propertyTypes: 'property type',
  subTypes: 'kind of property',
  amenities: 'amenity',
  titles: 'title document',
  featured: 'choice of featured properties',
  instalments: 'choice of instalments',
  maxTotal: 'move-in total',
  minPrice: 'minimum price',
  maxPrice: 'maximum price',
  minBedroom: 'minimum of bedrooms',
  maxBedroom: 'maximum of bedrooms',
  minBathroom: 'minimum of bathrooms',
  maxBathroom: 'maximum of bathrooms',
  sortBy: 'order',
  page: 'page number',
};

const HELP: Partial<Record<Parameter, string>> = {
  near: ' Give a town or an area, or a position such as 6.2,6.73.',
  within: ` It needs a place to be near, and must be from ${WITHIN.least} to ${WITHIN.most} km.`,
  bounds: ' It needs four numbers: south, west, north and east.',
  polygon: ` It needs 3 to ${MAX_CORNERS} corners, each a latitude and a longitude.`,
};

const MAX_NOTICES = 10;

const quoted = (parts: string[]): string => parts.map((part) => `“${shortened(part)}”`).join(', ');

function parameterNotices(params: URLSearchParams, query: Query): string[] {
  return unreadParameters(params, query).map(({ name, values }) => {
    const help = isAmount(name) ? ' Write it in naira, like 5.5m or 5,500,000.' : (HELP[name] ?? '');
    return `The ${LABELS[name]} ${quoted(values)} was not used.${help}`;
  });
}

function crossedBounds(query: Query, { clues }: Understood): string[] {
  const prices = clues.flatMap((clue) =>
    clue.kind === 'price' && clue.currency === 'NGN' && !clue.isTotal && clue.choice === undefined
      ? clue
      : [],
  );
  const least = Math.max(query.minPrice ?? 0, ...prices.map(({ min }) => min ?? 0));
  const most = Math.min(query.maxPrice ?? Infinity, ...prices.map(({ max }) => max ?? Infinity));
  const bounds = (['Bedroom', 'Bathroom'] as const)
    .map((room) => ({ room, min: query[`min${room}`], max: query[`max${room}`] }))
    .filter(({ min, max }) => max !== ROOMS_TOP && min > max)
    .map(({ room, min, max }) => `minimum of ${min} ${room.toLowerCase()}s is above the maximum of ${max}`);
  if (least > most)
    bounds.unshift(
      `minimum price, ${formatMoneyShort(least)}, is above the maximum, ${formatMoneyShort(most)}`,
    );
  return bounds.map((bound) => `The ${bound}, so nothing can match. Change or remove one of them.`);
}

function originNotices(search: PreparedSearch): string[] {
  const { near, placed } = search.query;
  if (!placed)
    return ['These have no pin, and we do not know where their town is, so no distance or shape applies.'];
  return originsOf(search).flatMap(({ name, places, points }) => {
    if (points.length === 0)
      return `We do not know where ${quoted([name])} is${places.length > 0 ? ', so only its own properties are shown' : '. Try a larger town nearby'}.`;
    if (places.length > 1 && new Set(places.map(({ city, area }) => area ?? city)).size === 1)
      return `Several places are called ${name}, and all are used. Add the town or state to choose one.`;
    // The chip has the name as it was typed, which may have been corrected.
    return near && name && !fold(name).startsWith(near) ? `Distances are from ${name}.` : [];
  });
}

/** The search's `query` is what `parseQuery` made of `params`. */
export function noticesOf(params: URLSearchParams, search: PreparedSearch): string[] {
  const { query, understood } = search;
  const { unmet, rateNotices = [] } = understood;
  const unused = unusedParts(query, understood);
  const [, rest] = splitAtLimit(params.get('q') ?? '');
  return [
    ...crossedBounds(query, understood),
    unused.length > 0 && `Not used in this search: ${quoted(unused)}.`,
    unmet.length > 0 && `Not used, since no match mentions it: ${quoted(quote(query.q, unmet))}.`,
    rest && `Not used, since a search can have ${MAX_QUERY_LENGTH} characters: ${quoted([rest])}.`,
    ...rateNotices,
    ...originNotices(search),
    ...parameterNotices(params, query),
  ]
    .filter((notice): notice is string => !!notice)
    .slice(0, MAX_NOTICES);
}
