// In a line with no commas, a rate may be the amount's before it or the label's after it:
// "Rent 2m monthly service charge 20k".
import { valueOf } from '../../lib/reading.ts';
import { isPeriod } from '../money/money.ts';
import { ONE_RATE, rateIn } from '../money/rates.ts';
import { parseMoney } from '../money/read-money.ts';
import { UPKEEP, type FeeLabel } from './fee-labels.ts';

/** An amount, and what follows it. All text is in lower case. */
interface Claimant {
  figure: string;
  fee?: FeeLabel;
  label: string;
  /** From the end of the figure, or of a label after it, to the next figure or comma. */
  rest: string;
  /** The figure that ends `rest`, and the words after that. */
  next?: { figure: string; after: string };
}

interface Ruling {
  isOwn: boolean;
  /** Whether the other reading is possible too, so that the agent must be told. */
  isGuess: boolean;
}

const OWN: Ruling = { isOwn: true, isGuess: false };
const NOT_OWN: Ruling = { isOwn: false, isGuess: false };
const guess = (isOwn: boolean): Ruling => ({ isOwn, isGuess: true });

const EACH_RATE = new RegExp(String.raw`(?:(?<![a-z])|(?=/))${ONE_RATE}(?![a-z])`, 'g');
const RUNNING_COST = String.raw`(?:serv(?:ices?|\.)? ?ch[a-z]{2,5}|s[/.]?c|${UPKEEP}|housekeeping|dues|bills?|levy)\b(?! deposit)`;
const NAMES_A_COST = new RegExp(String.raw`\b(?:${RUNNING_COST}|no\b|survey|deed|fees?\b)`);
const OPENS_WITH_COST = new RegExp(`^ ${RUNNING_COST}`);
const OPENS_WITH_RENT = /^ (?:rent(?:al)?|instal{1,2}ments?)\b/;
const OWN_RATE_NEXT = new RegExp(`^[ (]{0,2}${ONE_RATE}(?![a-z])`);
const ATTACHED = new RegExp(
  String.raw`^(?:[ (/-]{0,3}(?:net|only|asking|(?:slightly )?negotiable|rent|each|${ONE_RATE})){0,3}[ (/-]{0,3}$`,
);
const PAID_ONCE = String.raw`agen|legal|agree|comm|caution|damage|refund|total|security deposit`;
const TAKES_NO_RATE = new RegExp(
  String.raw`^ (?:${PAID_ONCE}|(?:all|only|net|very|with|and|plus|in|at|for|or|no|negotiable|payment|basis|a ?[&/] ?[lc])\b|(?:in|ex)clu)`,
);
const NEXT_LABEL = new RegExp(
  String.raw`^ (?:(?!${PAID_ONCE})[a-z]{2,20} ){1,2}(?:fees?|charges?|dues?|bills?|levy)[ :=-]{1,3}$`,
);
/** A rate after one of these is never taken for the amount's, so it needs no ruling. */
const NEW_SUBJECT = /\b(?:with|plus|and|service|in|at)\b|\+/;

/** Few short lets cost more by the day, few running costs by the month, and few rents by the month. */
const MOST_USUAL = { dailyPrice: 500_000, monthlyFee: 100_000, monthlyRent: 1_000_000 };

const sizeOf = (figure = ''): number => valueOf(parseMoney(figure))?.amount ?? NaN;

const isUsualAt = (rate: string, figure: string): boolean =>
  sizeOf(figure) < (rateIn(rate) === 'night' ? MOST_USUAL.dailyPrice : MOST_USUAL.monthlyRent);

/** Who has a period that stands right between an amount and the name of something else that recurs. */
function betweenTwo({ figure, fee, next }: Claimant, rate: string, mark: string, then: string): Ruling {
  const isPaidOnce = figure.endsWith('%') || fee?.fees.every(({ kind }) => !/service|other/.test(kind));
  const isAdjective = rate.endsWith('ly');
  if (isAdjective && (isPaidOnce || /\(| - /.test(mark))) return NOT_OWN;
  const nextRate = rateIn(then) ?? rateIn(OWN_RATE_NEXT.exec(next?.after ?? '')?.[0] ?? '');
  const [size, nextSize] = [sizeOf(figure), sizeOf(next?.figure)];
  if (rate.includes('night') || (nextRate && (fee || nextRate !== rateIn(rate)))) return OWN;
  // "Monthly service charge 20k per month" may say one thing twice.
  if (nextRate) return isAdjective ? guess(isUsualAt(rate, figure)) : OWN;
  // "Per month" follows what it is said of.
  if (!isAdjective) return next ? guess(true) : OWN;
  // Rents are by the year unless an advert plainly says otherwise.
  if (!fee) return guess(rate === 'daily' && isUsualAt(rate, figure));
  if (!next) return OWN;
  if (OPENS_WITH_RENT.test(then)) return guess(!(size * 12 > nextSize));
  return guess(!(size >= MOST_USUAL.monthlyFee && nextSize < size));
}

/** Who has a rate that other words part from the amount: "2m close to daily market". */
function apart({ figure, fee }: Claimant, rate: string, before: string): Ruling {
  if (NEW_SUBJECT.test(before) && !(fee && before.startsWith(' for '))) return OWN;
  if (/^[ (]{0,2}(?:(?:can|may|to) be |is )?pa(?:id|y|yable) $/.test(before)) {
    const isSmall = fee ? sizeOf(figure) < MOST_USUAL.monthlyFee : isUsualAt(rate, figure);
    if (/can|may/.test(before) || !isSmall) return guess(false);
    return fee ? OWN : guess(true);
  }
  if (fee && before.startsWith(' for ')) return OWN;
  if (NAMES_A_COST.test(before) || rate.endsWith('ly')) return guess(rate === 'nightly');
  return OWN;
}

function rule(claimant: Claimant, { 0: rate, index }: RegExpExecArray, hasPeriod: boolean): Ruling {
  const { figure, fee, rest, next } = claimant;
  const [before, then] = [rest.slice(0, index), rest.slice(index + rate.length)];
  const kind = rateIn(rate);
  const isContested = OPENS_WITH_COST.test(then) || OPENS_WITH_RENT.test(then);
  if (hasPeriod && isPeriod(kind) && isContested) return NOT_OWN;
  // Whatever has no period is taken as yearly, so that word changes nothing.
  if (kind === 'year') return OWN;
  if (rate.startsWith('a ') && /^ (?:free|away|from|off)\b/.test(then)) return NOT_OWN;
  if (rate.startsWith('each ') && /^ (?:is|has|measur\w+)\b/.test(then)) return guess(true);
  const endsAtFigure = !!next && /^[ :=)-]{0,4}$/.test(then);
  if (endsAtFigure && NAMES_A_COST.test(before)) return NOT_OWN;
  if (!ATTACHED.test(before)) return apart(claimant, rate, before);
  if (!isPeriod(kind)) return OWN;
  if (!fee && /^ payments? (?:is |are )?(?:not|a[cl]|avail|poss|plan|option)/.test(then)) return guess(false);
  const isAdjective = rate.endsWith('ly');
  const opensNext = endsAtFigure && isAdjective && OPENS_WITH_COST.test(next.after.replace(/^ for/, ''));
  // No list has every cost, so any word that is not known to be harmless may be one.
  const mayBeCost = isAdjective && /^ [a-z]/.test(then) && !TAKES_NO_RATE.test(then);
  if (isContested || opensNext || (mayBeCost && next)) return betweenTwo(claimant, rate, before, then);
  return mayBeCost && !fee ? guess(isUsualAt(rate, figure)) : OWN;
}

interface GuessedRate {
  rate: string;
  isOwn: boolean;
}

interface SettledRates {
  /** With each word that is not the amount's blanked out, so that positions are kept. */
  rest: string;
  /** A rate that is the next figure's. */
  passedOn?: string;
  /** A rate whose owner was guessed. */
  guessed?: GuessedRate;
}

/** "Each" shares out a fee, except where it opens a new statement. */
const EACH_OF_SOMETHING = /\beach(?= (?:bed)?rooms? (?:is|has|en|with)| (?:flat|unit) (?:is|has|comes)\b)/;

export function settleRates(claimant: Claimant): SettledRates {
  const settled: SettledRates = { rest: claimant.rest.replace(EACH_OF_SOMETHING, '____') };
  let hasPeriod = isPeriod(rateIn(claimant.label.slice(-25)));
  for (const found of claimant.rest.matchAll(EACH_RATE)) {
    const { 0: rate, index } = found;
    const end = index + rate.length;
    const { isOwn, isGuess } = rule(claimant, found, hasPeriod);
    if (isGuess) settled.guessed = { rate, isOwn };
    if (isOwn) hasPeriod ||= isPeriod(rateIn(rate));
    else {
      settled.rest = settled.rest.slice(0, index) + '_'.repeat(rate.length) + settled.rest.slice(end);
      const then = claimant.rest.slice(end);
      if (then === ' ' || (rate.endsWith('ly') && NEXT_LABEL.test(then))) settled.passedOn = rate;
    }
  }
  return settled;
}

const BILLED = new RegExp(
  String.raw`\b(?:${RUNNING_COST}(?: is| are| paid| payable| billed){1,2}|bills?|dues|charges?|no) (${ONE_RATE})(?= (?:rent|price)\b)|\b((?:dai|week|month|quarter)ly) (?!rent|price|rate|short|book|stay|or |and )[a-z]{3,20}(?: [a-z]{2,20})?(?= (?:rent|price)\b)`,
);

/** The rate in "light bill is paid monthly rent 2m" or "daily cleaning rent 2m", and where the price's own label starts after it. */
export function rateOfEarlierCost(lead: string): { rate: string; end: number } | undefined {
  const found = BILLED.exec(lead);
  const rate = found?.[1] ?? found?.[2];
  return found && rate && rateIn(rate) !== 'year' ? { rate, end: found.index + found[0].length } : undefined;
}

export function doubtNote(quote: string, figure: string, { rate, isOwn }: GuessedRate): string {
  return `“${quote.trim()}” can be read in two ways. “${rate}” is ${isOwn ? '' : 'not '}applied to ${figure}, so check it.`;
}
