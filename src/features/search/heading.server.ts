// Says what a search found, from its filters and its sentence. It names only what every result was asked to fit.
import { cityName, findState, stateLabel } from '../../domain/places/states.ts';
import { SUB_TYPES } from '../../domain/property-kinds.ts';
import type { Clue } from '../../domain/sentence/clue.ts';
import { nearName, typeChoiceLabel } from './chips.ts';
import { groupClues } from './conditions.server.ts';
import { CATEGORIES, type Query } from './query.ts';

/** A longer choice is left to the chips. */
const MOST_NAMED = 2;

const PLURALS: [ending: RegExp, plural: string][] = [
  [/^Commercial$/, 'Commercial properties'],
  [/^Block\b/, 'Blocks'],
  [/ed$/, 'ed houses'],
  [/x$/, 'xes'],
  [/(?:land|s)$/i, '$&'],
  [/$/, 's'],
];

function inPlural(kind: string): string {
  const rule = PLURALS.find(([ending]) => ending.test(kind));
  return rule ? kind.replace(...rule) : kind;
}

/** The first choice in the sentence that is wholly of these kinds. "For sale or with a pool" is of neither. */
function choiceOf(clues: Clue[], ...kinds: Clue['kind'][]): Clue[] {
  return groupClues(clues).find((group) => group.every(({ kind }) => kinds.includes(kind))) ?? [];
}

function kindsOf({ subTypes, propertyTypes }: Query, clues: Clue[]): string {
  const filtered =
    subTypes.length > 0 ? subTypes.map((name) => SUB_TYPES[name].label) : propertyTypes.map(typeChoiceLabel);
  if (filtered.length === 1) return filtered.map(inPlural).join();
  const typed = [...new Set(choiceOf(clues, 'type').map(({ label }) => inPlural(label)))];
  if (typed.length === 0 || typed.length > MOST_NAMED) return 'Properties';
  return typed.map((kind, at) => (at === 0 ? kind : kind.toLowerCase())).join(' or ');
}

function dealOf({ category }: Query, clues: Clue[]): string {
  if (choiceOf(clues, 'short let').length > 0) return 'for short let';
  if (category !== 'all') return CATEGORIES[category].toLowerCase();
  const deals = new Set(
    choiceOf(clues, 'status').flatMap((clue) => (clue.kind === 'status' ? clue.status : [])),
  );
  return deals.size === 1 ? [...deals].join().toLowerCase() : '';
}

/** "in Lekki or Ajah", "in Lekki or near Ajah". */
function typedPlaces(clues: Clue[]): string | undefined {
  const places = choiceOf(clues, 'place', 'near').filter(
    (clue, at, all) => all.findIndex(({ label }) => label === clue.label) === at,
  );
  if (places.length === 0 || places.length > MOST_NAMED) return undefined;
  const named = places.map((clue, at) => {
    const [word, name] = clue.kind === 'near' ? ['near', clue.name] : ['in', clue.label];
    return places[at - 1]?.kind === clue.kind ? name : `${word} ${name}`;
  });
  return named.join(' or ');
}

function placeOf({ area, city, near, placed, state }: Query, clues: Clue[]): string {
  if (area || city) return `in ${cityName(area || city)}`;
  if (near && placed) return `near ${nearName(near)}`;
  // No distance is asked of listings that cannot be placed.
  const applied = clues.filter(({ kind }) => placed || kind !== 'near');
  const found = findState(state);
  return typedPlaces(applied) ?? `in ${found ? stateLabel(found) : 'Nigeria'}`;
}

/** "Duplexes for sale in Lekki". `clues` are what was understood of `query.q`. */
export function searchHeading(query: Query, clues: Clue[]): string {
  return [kindsOf(query, clues), dealOf(query, clues), placeOf(query, clues)].filter(Boolean).join(' ');
}
