// What fees are called, in adverts, headings and cells alike.
import { nearly } from '../../lib/slips.ts';
import { fold } from '../../lib/text.ts';
import type { FeeKind } from './costs.ts';

const FEE_WORDS: [FeeKind, string][] = [
  ['agency', `${nearly('agency', 'commission')}|agent(?:['’]?s)?|comm?|brokerage`],
  ['legal', `${nearly('legal', 'agreement')}|agrt?|agmt|lawyer(?:['’]?s)?|solicitors?(?= fee)`],
  [
    'caution',
    `cautionary|cautious|${nearly('caution')}|damages?|(?:security|refundable) ${nearly('deposit')}|refundable(?: fee|(?![ a-z]{2}))|c/[fd]`,
  ],
  [
    'service_charge',
    `${nearly('service')}[ -]?${nearly('charge')}|s[/ .]?c|(?:s[/.]|serv\\.?) ?${nearly('charge')}|services?`,
  ],
  ['survey', 'survey(?: plan)?'],
  ['deed', 'deed(?: of assignment)?'],
  ['development_levy', `(?:dev|devt|developmental|${nearly('development')})\\.? (?:levy|fee)`],
  ['other', 'documentation|estate (?:dues?|levy)|stamp duty'],
];
const KINDS = FEE_WORDS.map(([kind, words]) => ({ kind, pattern: new RegExp(`\\b(?:${words})\\b`) }));
/** Agency and legal, or agreement, or commission. */
const BOTH = String.raw`a ?[&/+] ?[alc]|a and [alc]|l ?[&/+] ?a`;
/** Agency, legal and caution. */
const ALL_THREE = String.raw`a[/,. ]{0,2}l[/,.& ]{0,3}c`;
const STARTS_WITH_ALL = new RegExp(`^${ALL_THREE}\\b`);
const STARTS_WITH_BOTH = new RegExp(`^(?:${BOTH})\\b`);

/** The source of a pattern for one fee's name in lower-case text. */
export const FEE = `(?:${ALL_THREE}|${BOTH}|${FEE_WORDS.map(([, words]) => words).join('|')})(?: (?:fees?|deposit))?`;

export function feeKinds(label: string): FeeKind[] {
  if (STARTS_WITH_ALL.test(label)) return ['agency', 'legal', 'caution'];
  if (STARTS_WITH_BOTH.test(label)) return ['agency', 'legal'];
  return KINDS.filter(({ pattern }) => pattern.test(label)).map(({ kind }) => kind);
}

/** Beside an amount these name a fee. As a heading they are as often a person, or what an owner pays. */
const NEEDS_AN_AMOUNT = /^(?:agents?|com[a-z]*|brokerage|agrt?|caption|alc|lawyers?$|services?(?! ch)|sc)\b/;
const NAME = new RegExp(`^(?:refundable |annual )?${FEE}\\b`);

/** The fee that a heading or a cell's entry starts with. */
export function feeNamed(name: string): FeeKind | undefined {
  const words = fold(name);
  // "Agency and legal 20%" is two fees, and the text does not say how they divide.
  if (/^other\b|\band\b/.test(words) || /[&+]/.test(name)) return 'other';
  return NEEDS_AN_AMOUNT.test(words) ? undefined : feeKinds(NAME.exec(words)?.[0] ?? '')[0];
}

const CHARGED =
  /^[ :-]*(?:(?:and|&) [a-z]{1,20}[ :]{0,3})?(?:fees?|levy|deposit|bill|costs?|[₦#n]?\d[\d,.]* ?(?:[k%]|,000)|(?:is )?\d{2,3}(?:\/\d\d| each))/i;

/** Whether the words after a thing's name make it a fee, as in "Survey: 300k" and "generator levy". */
export function isCharged(after: string): boolean {
  return CHARGED.test(after);
}
