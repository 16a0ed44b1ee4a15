// Each figure of a sentence, with the words that belong to it.
import { RATE } from '../money/rates.ts';
import type { Stretch } from '../sentence/clue.ts';
import { lowered } from './clean.ts';
import { feeLabelAfter, feeLabelBefore, type FeeLabel } from './fee-labels.ts';
import { figuresIn, oddNumbersIn } from './figures.ts';
import { doubtNote, rateOfEarlierCost, settleRates } from './loose-rates.ts';
import { DURATION, PRICE_LABEL, roleOf, TERM, TERM_AFTER, type Role } from './roles.ts';

/** Its text is in lower case, and its positions are in its sentence. */
export interface Amount extends Stretch {
  role: Role;
  text: string;
  fee?: FeeLabel;
  /** The words that give its role, on either side. */
  label: string;
  /** The words up to the next amount or comma. */
  after: string;
  /** The figure with the words that were understood: "Rent: 2m per annum". */
  phrase: Stretch;
  /** The figure with every word that may be about it. */
  clause: Stretch;
  /** The amount before, when only a bracket, a slash or a joining word lies between. */
  follows?: Amount;
  /** What to tell the agent if it fills a field, where a rate beside it can be read in two ways. */
  doubt?: string;
}

/** What became of each amount: `true` if it filled a field, or else the reason. One with no entry filled none. */
export type Verdicts = Map<Amount, true | string>;

/** How far from a figure its words are looked for. */
const REACH = 100;
/** One inside a number or a bracket parts nothing. */
const COMMA = /,(?!\d|[^()]{0,200}\))|;/g;
const ONE_YEAR = String.raw`(?:[x/] ?|for |\()?(?:1|one|a) ?(?:year|yr?)\b(?! ?\d ?m(?:on)?th)\)?`;
const PER_HOME = 'each|apiece|respectively|per (?:unit|flat|house|duplex|apartment|tenant)';
const OF_THE_PRICE = 'o[fn] (?:the )?(?:annual |total )?(?:(?:rental )?consideration|rent|price)';
const QUALIFIER =
  '(?:pay(?:ment)?|last|flat)(?= ?$)|as well|net|only|asking(?: price)?|outright|refundable|one[ -]off|/[=-]';
/** The words after a figure that leave the description with it. */
const TAIL = new RegExp(
  String.raw`^(?:[ (]{0,2}(?:${RATE}|${ONE_YEAR}|${PER_HOME}|${OF_THE_PRICE}|${QUALIFIER})(?![a-z]| payments? (?:is |are )?a[cl])\)?){0,4}`,
);
const ROLE_AFTER =
  /^ ?\(?(?:for |as |is the )?(?:ann?ual |yearly )?(rent|asking price|total(?: package)?|all[ -]in(?:clusive)?|(?:for the )?(?:1st|first) year|(?:initial )?deposit|down ?payment)\b\)?/;
const LABEL_PARTS = {
  links: String.raw`the|it['’]?s|it|is|are|at|of|a|an|for(?! (?:rent|lease))|per \w+|just|only|with(?= only| just)`,
  adjectives: 'now|new|our|annual|yearly|monthly|net|(?:sales?|distress)(?= price)|promo|prelaunch|outright',
  price:
    'value|renting|rentage|price|(?<!for )(?:rent(?:al)?|lease)|asking|going|goes|selling|cost|rate|amount|(?:slashed|reduced|dropped) to',
  total: 'total|package|all in|move in',
  plan: `initial|deposit|down ?payment|payment|plan|instal{1,2}ments?|${TERM}`,
};
/** The words before a figure that leave the description with it. */
const LABEL_WORDS = new RegExp(
  String.raw`(?:\b(?:${Object.values(LABEL_PARTS).join('|')})\b[ :;=@().-]{0,5}){1,8}$`,
);

interface TrailingLabel {
  /** Where it ends, counted from the figure's end. */
  to: number;
  fee?: FeeLabel;
  words: string;
}

/** Whether the label after a figure says more than the words before it, which give it the role `own`. */
function yieldsTo(label: TrailingLabel | undefined, own: Role, lead: string, figure: string): boolean {
  if (!label) return false;
  if (own === 'unknown') return label.words !== 'rent';
  if (own !== 'price') return own === 'bare';
  return !PRICE_LABEL.test(lead) || figure.endsWith('%') || /total|deposit|down/.test(label.words);
}

/** In "10% agency 5% legal" each label follows its figure. In "2m agency 10%" it does not. */
function trailingLabels(gaps: string[]): (TrailingLabel | undefined)[] {
  const labels: ReturnType<typeof trailingLabels> = [];
  for (const [at, whole] of [...gaps.entries()].reverse()) {
    const gap = whole.slice(0, REACH);
    const skip = /each/.test(gap) ? 0 : (TAIL.exec(gap)?.[0].length ?? 0);
    const reachesNext = (to: number): boolean =>
      at + 1 < gaps.length && /^(?: is| of|[ :;=@(.-]){0,5}$/.test(whole.slice(to));
    const list = feeLabelAfter(gap);
    // In "10% legal, caution 50k" the comma parts two labels.
    const isShared = list && reachesNext(list.to) && !labels[at + 1] && gap.includes(',');
    const fee = isShared ? feeLabelAfter(gap.slice(0, gap.indexOf(','))) : list;
    const other = ROLE_AFTER.exec(gap.slice(skip));
    const to = fee?.to ?? (other ? skip + other[0].length : 0);
    if (to > 0 && (!reachesNext(to) || labels[at + 1])) labels[at] = { to, fee, words: other?.[1] ?? '' };
  }
  return labels;
}

function lastCommaEnd(text: string): number {
  return ([...text.replace(/; ?$/, '').matchAll(COMMA)].at(-1)?.index ?? -1) + 1;
}

export function amountsIn(sentence: string): Amount[] {
  const text = lowered(sentence);
  const figures = figuresIn(text);
  const odd = new Set(oddNumbersIn(text, figures));
  const spans = [...figures, ...odd].sort((a, b) => a.start - b.start);
  const gaps = spans.map(({ end }, at) => text.slice(end, spans[at + 1]?.start));
  const trailing = trailingLabels(gaps);
  const amounts: Amount[] = [];
  let passedOn: string | undefined;
  for (const [at, span] of spans.entries()) {
    const { start, end } = span;
    const last = amounts.at(-1);
    const free = Math.min(last?.phrase.end ?? 0, start);
    const from = Math.max(free, start - REACH);
    const before = text.slice(from, start);
    const gap = gaps[at] ?? '';
    const after = gap.split(COMMA, 1)[0] ?? '';
    const opening = before.slice(lastCommaEnd(before));
    const earlier = rateOfEarlierCost(opening);
    const lead = opening.slice(earlier?.end ?? 0);
    const figure = text.slice(start, end);
    // "Water 5000" is a fee, though 5000 alone need not be money.
    const isOdd = odd.has(span);
    // In "other fees: 10% agency" the words before only introduce the list.
    const isIntroduced =
      !!trailing[at]?.fee && /\b(?:other|additional|extra) (?:fees|charges)[ :-]{0,3}$/.test(lead);
    const named =
      isIntroduced || (isOdd && !/^\d{2,4}$/.test(figure)) ? undefined : feeLabelBefore(before, figure);
    // "30%: 9m" is a part of the price.
    const isShare = !!last?.text.endsWith('%') && before.trim() === ':';
    const plain = isShare ? 'unknown' : roleOf(lead, after.slice(0, REACH), at + 1 === spans.length);
    const unnamed = isOdd ? 'odd' : plain;
    const own = named ? 'fee' : unnamed;
    const next = yieldsTo(trailing[at], own, lead, figure) ? trailing[at] : undefined;
    const labelled = next ? (next.fee ? 'fee' : roleOf(next.words, '', true)) : own;
    // "Service charge 60k (30k for security)" gives a part of the fee, and no second one.
    const isPart = last?.role === 'fee' && /^ ?\([^)]*$/.test(before) && !figure.endsWith('%');
    const role = isPart && labelled === 'fee' ? 'unknown' : labelled;

    const term = role === 'plan' && !DURATION.test(lead) ? TERM_AFTER.exec(gap)?.[0].length : undefined;
    const taken = next?.to ?? term ?? 0;
    const fee = named ?? next?.fee;
    const words = named ? before.slice(named.at) : next?.words || lead;
    const label = passedOn && !words.includes(passedOn) ? `${passedOn} ${words}` : words;
    const following = after === gap && gap.length <= REACH ? spans[at + 1] : undefined;
    const rates = settleRates({
      figure,
      fee,
      label,
      rest: after.slice(taken, REACH),
      next: following && { figure: text.slice(following.start, following.end), after: gaps[at + 1] ?? '' },
    });
    passedOn = following && rates.passedOn;
    const ownGap = gap.slice(0, taken) + rates.rest + gap.slice(taken + rates.rest.length, taken + REACH);
    const phrase = {
      start: named ? from + named.at : start - (LABEL_WORDS.exec(lead)?.[0].length ?? 0),
      end: end + taken + (TAIL.exec(ownGap.slice(taken))?.[0].length ?? 0),
    };
    const clause = {
      start: Math.min(phrase.start, free + lastCommaEnd(text.slice(free, start))),
      end: Math.max(phrase.end, end + after.length),
    };
    // The words between two figures belong to the second, if it has a label there.
    if (last && last.clause.end > phrase.start) last.clause.end = Math.max(last.phrase.end, phrase.start);
    const isSequel = /^ ?(?:[()/&,=-]|and|or|to|i\.?e\.?|approx\.?)? ?$/.test(before);
    const guessed = rates.guessed ?? (earlier && { rate: earlier.rate, isOwn: false });
    const quote = sentence.slice(
      earlier ? start - opening.length : phrase.start,
      following?.end ?? end + Math.min(after.length, REACH),
    );
    amounts.push({
      ...span,
      role,
      text: figure,
      fee,
      label,
      after: ownGap.slice(0, Math.min(after.length, REACH)),
      phrase,
      clause,
      follows: isSequel ? last : undefined,
      doubt: guessed && doubtNote(quote, figure, guessed),
    });
  }
  return amounts;
}
