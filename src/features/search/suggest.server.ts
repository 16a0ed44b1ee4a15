import { KNOWN_PLACES } from '../../lib/gazetteer.ts';
import { findState, placeKey, stateLabel, STATES } from '../../lib/places.ts';
import { fold, squash } from '../../lib/text.ts';
import type { Context } from '../../platform/context.ts';
import { TITLE_KINDS } from '../listings/title-documents.ts';
import { AMENITIES, SUB_TYPES, TYPE_LABELS } from '../listings/vocabulary.ts';
import type { Place } from './clue.ts';
import { fitsClues } from './conditions.server.ts';
import { enteredPlaces, placeCounter } from './places.server.ts';
import { MAX_QUERY_LENGTH } from './query.ts';
import { inScope } from './search.server.ts';
import type { Suggestion } from './sentence-input.tsx';
import { readSentence } from './sentence.ts';
import { all, any, countEach } from './sql.server.ts';
import { hasWords, titleHolds, understand } from './understand.server.ts';

const MAX_SUGGESTIONS = 6;
/** As in "port harcourt ro". */
const MAX_TAIL_WORDS = 3;

interface Ending {
  name: string;
  key: string;
  detail: string;
  place?: Place;
}

const things = (detail: string, names: readonly string[]): Ending[] =>
  names.map((name) => ({ name, key: squash(name), detail }));

function placeEnding(place: Place): Ending {
  const state = findState(place.state);
  const stateName = state ? stateLabel(state) : '';
  const name = place.area ?? place.city ?? (place.state === 'abuja' ? 'Abuja' : stateName);
  const detail = place.area ? `${place.city}, ${stateName}` : place.city ? stateName : 'State';
  return { name, key: squash(name), detail, place };
}

const ENDINGS = [
  ...things('Kind of property', [
    ...Object.values(TYPE_LABELS),
    'Bungalow',
    'Short let',
    ...Object.values(SUB_TYPES).map(({ label }) => label),
  ]),
  ...things('Amenity', AMENITIES),
  ...things(
    'Title document',
    Object.values(TITLE_KINDS).map(({ short }) => short),
  ),
  ...[...STATES.map(({ id }) => ({ state: id })), ...KNOWN_PLACES].map(placeEnding),
];

/** The longest run of last words that begins some name, and the sentence before it. */
function unfinished(q: string, endings: Ending[]): { head: string; found: Ending[] } | undefined {
  const words = q.split(' ');
  for (let length = Math.min(MAX_TAIL_WORDS, words.length); length > 0; length--) {
    const tail = words.slice(-length).join(' ');
    const [typed, alias] = [squash(tail), placeKey(tail)];
    // "c of" may begin "C of O", but "in a" must not run together into a name.
    const begins = ({ name, key }: Ending): boolean =>
      (key.startsWith(typed) && (length === 1 || fold(name).startsWith(fold(tail)))) || key === alias;
    const found = typed.length < 2 ? [] : endings.filter(begins);
    if (found.length > 0) return { head: words.slice(0, -length).join(' '), found };
  }
  return undefined;
}

/** Ways to finish `q` that find something a visitor may see, the fullest first. */
export async function suggest(ctx: Context, q: string): Promise<Suggestion[]> {
  const entered = await enteredPlaces(ctx);
  const open = unfinished(q, [...ENDINGS, ...entered.map(placeEnding)]);
  if (!open) return [];
  const scope = inScope(null);
  const { clues, words, dollarRate } = await understand(ctx, scope, open.head, entered);
  const among = all([scope, hasWords(ctx, words)]);

  const count = open.found.some(({ place }) => place)
    ? await placeCounter(
        ctx,
        all([
          among,
          fitsClues(
            clues.filter(({ kind }) => kind !== 'place'),
            dollarRate,
          ),
        ]),
      )
    : () => 0;
  const places = open.found
    .map((ending) => ({ ...ending, count: ending.place ? count(ending.place) : 0 }))
    .filter((ending) => ending.count > 0)
    .sort((a, b) => b.count - a.count);
  const once = (endings: Ending[]): Ending[] =>
    endings.filter(({ key }, index) => endings.findIndex((other) => other.key === key) === index);
  const candidates = once([
    ...once(places).slice(0, MAX_SUGGESTIONS),
    ...open.found.filter(({ place }) => !place),
  ])
    .map(({ name, detail }) => ({ q: `${open.head} ${name}`.trim(), detail }))
    .filter((candidate) => candidate.q.length <= MAX_QUERY_LENGTH);

  const fits = candidates.map((candidate) => {
    const sentence = readSentence(candidate.q, entered);
    // A name that is not read as a clue would be searched as words, with another count.
    return sentence.words.length > words.length
      ? any([])
      : any([fitsClues(sentence.clues, dollarRate), titleHolds(ctx, candidate.q)]);
  });
  const counts = await countEach(ctx, among, fits);
  return candidates
    .map((candidate, index) => ({ ...candidate, count: counts[index] ?? 0 }))
    .filter((suggestion) => suggestion.count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_SUGGESTIONS);
}
