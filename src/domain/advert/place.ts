// Settles on one place from an advert's addresses, or else from weaker signs, each with a note.
import { capitalise, fold } from '../../lib/text.ts';
import { isFreeText, placesIn, readAddress } from '../places/address.ts';
import { hasCommonName, liesWithin, placeLabel, surrounds } from '../places/gazetteer.ts';
import { findState, type Place } from '../places/states.ts';
import { addressIn, placeOf, PROSE, type Address } from './addresses.ts';
import type { AdvertFacts } from './facts.ts';
import { withoutNeighbours, withoutTravel, type Statement } from './statements.ts';
import { isEveryday } from './vocabulary.ts';

const LANDMARK = /\b(?:landmarks?|nearest bus ?stop) ?[:;-](.*)/i;
const POINTER =
  /(?:\b(?:at|in|on|off|along|by|near|beside|behind|opposite|before|after|close to) |@ ?)[^.;()]{3,60}/gi;

const LOCATING = /(?:\b(?:at|in|on|off|along|location|address)\b|@)[^.;()]{3,80}/gi;

const STREET = / (?:Way|Road|Street)$/;

const cityOf = ({ state, city }: Place): Place => ({ state, city });
const placesOf = (addresses: Address[]): Place[] => addresses.flatMap(({ text }) => placeOf(text) ?? []);

/** The plainest addresses that name a place. */
function plainest(all: Address[]): Address[] {
  const labelled = all.filter((address) => address.labelled);
  const direct = all.filter(({ isPassing }) => !isPassing);
  const said = placesOf(labelled);
  if (said.length === 0) return placesOf(direct).some(({ city }) => city) ? direct : all;
  // "Location: Lekki" under "Duplex in Ikate" still leaves it in Ikate.
  const isFiner = (address: Address): boolean =>
    placesOf([address]).some((place) => said.every((wider) => liesWithin(place, wider)));
  return [...labelled, ...direct.filter(isFiner).slice(0, 2)];
}

/** The one place that holds all of these, or lies in all of them. */
function agreedPlace(places: Place[]): Place | undefined {
  const distinct = [...new Map(places.map((one) => [JSON.stringify(one), one])).values()];
  return (
    distinct.find((one) => distinct.every((other) => liesWithin(one, other))) ??
    distinct.map(cityOf).find((one) => distinct.every((other) => liesWithin(other, one)))
  );
}

/** Agents often give one address under two neighbouring cities. */
function firstOfOneState(places: Place[], notes: string[]): Place | undefined {
  const first = places.find(({ city }) => city);
  if (!first || places.some(({ state }) => state !== first.state)) return undefined;
  const names = new Set(places.flatMap(({ city }) => city ?? []));
  notes.push(`The advert names ${[...names].join(' and ')}, and the first is entered. Check the place.`);
  return first;
}

/** "Rivers State" tells that much, even at the end of directions. */
function stateNamed(statements: Statement[]): Place | undefined {
  const names = statements.flatMap(({ text }) => text.match(/\b(?:[a-z]{4,5} )?[a-z]{3,9} state\b/gi) ?? []);
  return agreedPlace(names.flatMap((name) => readAddress(name) ?? []));
}

/** A landmark may be in the next area, so it tells no more than the city. */
function landmarkPlace(statements: Statement[], notes: string[]): Place | undefined {
  const named = statements.flatMap(({ text }) => LANDMARK.exec(text)?.[1] ?? []).join(', ');
  const whole = readAddress(named);
  const parts = named.split(',').flatMap((part) => readAddress(part) ?? []);
  const place = whole && agreedPlace([whole, ...parts].map(cityOf));
  if (place) notes.push('The place is that of the landmark, since the advert names no other. Check it.');
  return place;
}

/** From a street's name, a neighbour's, or one that other towns use too: "off Pedro Road", "at Aguda". */
function hintedPlace(
  statements: Statement[],
  addresses: Address[],
  state: Place | undefined,
  notes: string[],
): Place | undefined {
  const hinted = (texts: string[]): Place | undefined => {
    const named = texts.flatMap(placesIn).filter((place) => !state || liesWithin(place, state));
    const rare = named.filter((place) => !hasCommonName(place));
    // Where its names disagree, an address is read from its end: "opposite Pedro Street Surulere".
    const closing = texts.flatMap((text) => readAddress(text, state?.state) ?? []).filter(({ city }) => city);
    return agreedPlace(rare.length > 0 ? rare : named) ?? agreedPlace(closing);
  };
  const pointed = (words: (statement: Statement) => string): string[] =>
    statements.flatMap((statement) => words(statement).match(POINTER) ?? []);
  const own = hinted([...addresses.map(({ text }) => withoutNeighbours(text)), ...pointed(({ own }) => own)]);
  const place = own ?? hinted(pointed(({ text }) => withoutTravel(text)));
  if (place)
    notes.push(`The place is taken as ${placeLabel(place)}, which the advert only hints at. Check it.`);
  return place;
}

/** No list has every town, but an address names its own just before its state: "Sampleville, Enugu State". */
function unlistedTown(addresses: Address[], state: Place | undefined, notes: string[]): Place | undefined {
  const name = addresses
    .map(({ text }) =>
      /(?:^|,) ?([a-z -]{3,30}), ?[a-z -]{3,12}(?: state)?(?:,? nigeria)?$/i.exec(text)?.[1]?.trim(),
    )
    .find(
      (part) =>
        part &&
        !isFreeText(part) &&
        !fold(part)
          .split(' ')
          .some((word) => word !== 'town' && isEveryday(word)),
    );
  if (!state || !name || readAddress(name)) return undefined;
  const city = capitalise(name.toLowerCase());
  notes.push(
    `The city is taken as ${city}, from the address. It is not one that is known here, so check it.`,
  );
  return { state: state.state, city };
}

function readPlace(statements: Statement[], addresses: Address[], notes: string[]): Place | undefined {
  const named = placesOf(addresses);
  // "Lekki" is also said of Ajah, so beside Ajah it names no second place.
  const places = named.filter((wide) => wide.area ?? !named.some((place) => surrounds(wide, place)));
  // A street is inside an area, and is named beside it: "Admiralty Way, Lekki Phase 1".
  const areas = places.filter(({ area }) => area && !STREET.test(area));
  const wider = places.filter((place) => !place.area || areas.length === 0 || areas.includes(place));
  const said = agreedPlace(places) ? agreedPlace(wider) : firstOfOneState(places, notes);
  if (said?.city) {
    const isSpelt = addresses.some(({ text }) => readAddress(text)?.city);
    if (!isSpelt)
      notes.push(`The place is taken as ${placeLabel(said)}, though it is spelt otherwise. Check it.`);
    return said;
  }
  if (!said && places.length > 0) {
    notes.push('The place is left blank: the advert names more than one.');
    return undefined;
  }
  const state = said ?? stateNamed(statements);
  const place =
    (said ? undefined : landmarkPlace(statements, notes)) ??
    hintedPlace(statements, addresses, state, notes) ??
    unlistedTown(addresses, state, notes);
  if (!place)
    notes.push(`The ${state ? 'city' : 'place'} is left blank: the advert names none that is known here.`);
  return place ?? state;
}

/** The one area of the city that the advert puts the property in. A sentence about the city itself tells none. */
function withArea(place: Place | undefined, statements: Statement[]): Place | undefined {
  if (!place?.city || place.area) return place;
  const areas = statements
    .filter(({ own }) => !PROSE.test(own) || !fold(own).startsWith(fold(place.city ?? '')))
    .flatMap(({ own }) => own.match(LOCATING) ?? [])
    .flatMap((words) => readAddress(`${words}, ${place.city}`, place.state) ?? [])
    .filter((named) => named.area && liesWithin(named, place));
  return agreedPlace(areas) ?? place;
}

/** The location is the advert's own words, so they must be in the public `description` too. */
export function readAdvertPlace(
  statements: Statement[],
  description: string,
  notes: string[],
): Pick<AdvertFacts, 'state' | 'city' | 'area' | 'location'> {
  const all = statements.flatMap(addressIn);
  const addresses = plainest(all);
  const place = withArea(readPlace(statements, addresses, notes), statements);
  const state = findState(place?.state ?? '')?.name;
  const published = fold(description);
  const isPublished = (part: string): boolean => published.includes(fold(part));
  const fullestFirst = addresses
    .filter(({ text }) => {
      const own = placeOf(text);
      return own && (own.city || !place?.city);
    })
    .sort((a, b) => b.text.length - a.text.length);
  // The form wants five characters, and "Yaba" has four.
  const written = [...all.filter(({ labelled }) => labelled), ...fullestFirst].find(
    ({ text }) => text.length >= 5 && !PROSE.test(text) && text.split(',').every(isPublished),
  );
  const named = place?.city && `${place.area ?? place.city}, ${state}`;
  return { state, city: place?.city, area: place?.area, location: written?.text ?? named };
}
