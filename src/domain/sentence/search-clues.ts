// What the clues of a search mean together, which none says alone.
import { yearly } from '../money/money.ts';
import { SUB_TYPES, subTypesAmong, type SubType } from '../property-kinds.ts';
import type { Clue, Meaning, Stretch } from './clue.ts';
import { joinClues } from './joins.ts';
import type { Scanned } from './scan.ts';

const PLOT_COUNT = /^(?:\d{1,3}|two|three|four|five|half)[ .-]{0,2}(?:a )?(?=plot)/;
const OR = /^ ?(?:,? ?or|\/) ?(?:(?:an?|with|with an?) )?$/;

/** Takes out the clues that are not the thing sought, and the parts of others that no filter applies. */
export function withoutAsides(clues: Clue[], text: string): { clues: Clue[]; unused: Stretch[] } {
  const unused: Stretch[] = [];
  const subject = clues.find(({ kind }) => kind === 'type' || kind === 'bedrooms');
  const kept = clues.flatMap((clue, at): Clue | [] => {
    const last = clues[at - 1];
    const gap = text.slice(last?.end ?? 0, clue.start);
    // "Duplex with a gym and an office" asks for no office.
    const isExtra =
      (clue.kind === 'type' || clue.kind === 'bedrooms') &&
      clues.slice(0, at).some(({ kind }) => kind === clue.kind) &&
      /\b(?:with|plus)\b|\+/.test(text.slice(subject?.end, clue.start)) &&
      !/\bor\b/.test(text.slice(subject?.end, clue.start));
    // Land has no bedrooms, whatever stands on it or is planned for it.
    const isOnLand =
      clue.kind === 'bedrooms' &&
      subject?.kind === 'type' &&
      subject.types.includes('land') &&
      !/\b(?:or|and)\b/.test(text.slice(subject.end, clue.start));
    if (isExtra || isOnLand) {
      unused.push(clue);
      return [];
    }
    if (clue.kind !== 'type') return clue;
    const count = PLOT_COUNT.exec(text.slice(clue.start, clue.end))?.[0];
    if (count) unused.push({ start: clue.start, end: clue.start + count.trimEnd().length });
    if (count) return { ...clue, start: clue.start + count.length };
    // Portals call one flat a "2 bedroom block of flats".
    if (clue.subTypes.includes('block_of_flats') && last?.kind === 'bedrooms' && gap === ' ')
      return { ...clue, types: ['apartment'], label: 'Apartment or block of flats' };
    return clue;
  });
  return { clues: kept, unused };
}

type TypeClue = Extract<Clue, { kind: 'type' }>;

const subTypesOf = ({ types, subTypes }: TypeClue): SubType[] => subTypesAmong(types, subTypes);

/** Types are alternatives, but "detached 5 bedroom duplex" names one in two parts. Both then mean that one. */
export function withOneType(clues: Clue[], text: string): Clue[] {
  const [first, second] = clues.filter((clue) => clue.kind === 'type');
  if (!first || !second || /\b(?:or|and)\b|[,&/]/.test(text.slice(first.end, second.start))) return clues;
  const shared = subTypesOf(first).filter((name) => subTypesOf(second).includes(name));
  if (!shared[0]) return clues;
  const { types, subTypes, label } = [first, second].find(
    (clue) => subTypesOf(clue).length === shared.length,
  ) ?? {
    types: [],
    subTypes: shared,
    label: SUB_TYPES[shared[0]].label,
  };
  return clues.map((clue) =>
    clue === first || clue === second ? { ...clue, types, subTypes, label } : clue,
  );
}

/** Gives "c of o, gazette or excision" one `choice`. */
export function withChoices(clues: Clue[], text: string): Clue[] {
  const marked = [...clues];
  for (let at = marked.length - 1; at > 0; at--) {
    const [before, clue] = [marked[at - 1], marked[at]];
    if (!before || !clue || before.kind !== clue.kind) continue;
    const gap = text.slice(before.end, clue.start);
    if (!OR.test(gap) && !(clue.choice !== undefined && /^, ?$/.test(gap))) continue;
    const choice = clue.choice ?? at;
    marked.splice(at - 1, 2, { ...before, choice }, { ...clue, choice });
  }
  return marked;
}

/** A short let's price is by the night, unless it says otherwise or the short let is for sale. */
export function byTheNight(clues: Clue[]): Clue[] {
  const isForSale = clues.some((clue) => clue.kind === 'status' && clue.status === 'For Sale');
  if (isForSale || !clues.some(({ kind }) => kind === 'short let')) return clues;
  return clues.map((clue) => {
    if (clue.kind !== 'price' || clue.per || clue.isTotal) return clue;
    const [min, max] = [clue.min && yearly(clue.min, 'night'), clue.max && yearly(clue.max, 'night')];
    return { ...clue, min, max, per: 'night', label: `${clue.label} per night` };
  });
}

/** The clues with the price beside "total package" made a move-in total. Nothing, if there is no such price. */
export function withTotal(clues: Clue[], words: Stretch, text: string): Clue[] | undefined {
  const price = clues.find(
    (clue) =>
      clue.kind === 'price' &&
      /^[ ,:(-]{0,3}(?:(?:of|is|in|as|for) )?$/.test(
        text.slice(Math.min(clue.end, words.end), Math.max(clue.start, words.start)),
      ),
  );
  if (price?.kind !== 'price') return undefined;
  const total: Clue = {
    ...price,
    isTotal: true,
    label: price.isTotal ? price.label : `Move-in total: ${price.label}`,
    start: Math.min(price.start, words.start),
    end: Math.max(price.end, words.end),
  };
  return clues.map((clue) => (clue === price ? total : clue));
}

function negated(meaning: Meaning): string {
  if (meaning.kind === 'place') return 'Not in';
  const isQuality = meaning.kind === 'amenity' && /^(?:Furnished|Serviced)$/.test(meaning.amenity);
  return !isQuality && ['amenity', 'title', 'instalments'].includes(meaning.kind) ? 'Without' : 'Not';
}

/** One clue for all that a negation rules out, so that removing it leaves no part to be read as a wish. */
export function leftOutClue(
  { clues, start, end }: Scanned['leftOut'][number],
  text: string,
): Clue | undefined {
  const [first] = clues;
  // "Not 5m" is no bound, and a reference is not looked up.
  if (!first || clues.some(({ kind }) => kind === 'price' || kind === 'reference')) return undefined;
  const joined = clues.every(({ kind }) => kind === 'place') ? joinClues(clues, text) : { clues, unread: [] };
  const of = [...joined.clues, ...joined.unread];
  const names = of.map(({ label }) => label).join(' or ');
  return { kind: 'not', of, label: `${negated(first)} ${names}`, start, end };
}
