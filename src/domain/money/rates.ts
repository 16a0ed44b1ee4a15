// What an amount is charged by: "per annum", "/sqm", "nightly". The form, sheets, adverts and search all read it here.
import { SIZE_UNIT_WORDS } from '../size-words.ts';
import { isPeriod, PRICE_BASES, type PriceBasis } from './money.ts';

/** Each rate's nouns, which follow "per", and its words that stand alone. A listing can hold only the first five. */
const WORDS = {
  year: ['ann?um|ann?ual|year|yr', 'p[./]? ?a|yearly|ann?ual(?:ly)?'],
  month: ['(?:calendar )?month|mth|mo', 'monthly|pc?m'],
  night: ['night|day', 'nightly|daily'],
  sqm: [SIZE_UNIT_WORDS.sqm],
  plot: ['plot'],
  week: ['week|wk', 'weekly'],
  quarter: ['quarter', 'quarterly'],
  hour: ['hour|hr', 'hourly'],
  session: ['session|semester'],
  'half plot': ['half(?: plot)?'],
  sqft: [SIZE_UNIT_WORDS.sqft],
  acre: [SIZE_UNIT_WORDS.acres],
  hectare: [SIZE_UNIT_WORDS.hectares],
} as const satisfies Record<string, [nouns: string, alone?: string]>;

type OneRate = keyof typeof WORDS;
export type Rate = OneRate | `${OneRate} per ${OneRate}`;

const PER = String.raw`(?:(?:/ ?)?per ?|/ ?|(?:an?|each|every) )`;
const RATES = Object.entries(WORDS).map(([rate, [nouns, alone]]) => ({
  rate: rate as OneRate,
  nouns,
  phrase: `${PER}(?:${nouns})${alone ? `|${alone}` : ''}`,
}));
export const ONE_RATE = `(?:${RATES.map(({ phrase }) => phrase).join('|')})`;

/** The source of a pattern for lower-case text. It takes "per sqm per annum" whole. */
export const RATE = `${ONE_RATE}(?:[ ,]{0,2}${ONE_RATE})?`;

const word = (source: string): RegExp => new RegExp(`(?:^|[^a-z]|(?=/))(?:${source})(?![a-z])`);
const PATTERNS = RATES.map(({ rate, nouns, phrase }) => ({ rate, phrase: word(phrase), noun: word(nouns) }));

/** The rate that lower-case text names. In a heading or a cell of its own, a `bare` noun names one too. */
export function rateIn(text: string, { bare = false } = {}): Rate | undefined {
  if (!text) return undefined;
  const named = PATTERNS.filter(({ phrase, noun }) => phrase.test(text) || (bare && noun.test(text)));
  const period = named.findLast(({ rate }) => isPeriod(rate))?.rate;
  const measure = named.find(({ rate }) => !isPeriod(rate))?.rate;
  // A rent per sqm or per plot is yearly, so no other period can be left unsaid.
  return measure && period && period !== 'year' ? `${measure} per ${period}` : (measure ?? period);
}

export function isPriceBasis(rate: string): rate is PriceBasis {
  return PRICE_BASES.some((basis) => basis === rate);
}
