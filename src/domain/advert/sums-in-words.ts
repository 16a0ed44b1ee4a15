// Formal adverts give a sum twice: "N1.2m (one million two hundred thousand naira only)".
import { valueOf } from '../../lib/reading.ts';
import { formatNumber } from '../../lib/text.ts';
import { parseMoney } from '../money/read-money.ts';
import { spelt } from '../number-words.ts';

const UNITS = `${spelt(0)}|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen`.split(
  '|',
);
const TENS = 'zero ten twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const SCALES = ['thousand', 'million', 'billion'];
const RESTATED =
  /(?<![\d,.])(\d[\d,.]{0,20} ?(?:[kmb]|[mb]illion)?) ?(?:\(([a-z ,-]{10,120})\)|, ?([a-z -]{10,120}? naira(?: only)?))/gi;

function sumIn(words: string): number | undefined {
  let [sum, group] = [0, 0];
  for (const word of words.toLowerCase().match(/[a-z]+/g) ?? []) {
    if (UNITS.includes(word)) group += UNITS.indexOf(word);
    else if (TENS.includes(word)) group += TENS.indexOf(word) * 10;
    else if (word === 'hundred') group *= 100;
    else if (SCALES.includes(word)) [sum, group] = [sum + group * 1000 ** (SCALES.indexOf(word) + 1), 0];
    else if (!['and', 'naira', 'only'].includes(word)) return undefined;
  }
  return sum + group;
}

const NUMBER_WORD = [...UNITS, ...TENS, 'hundred', ...SCALES].join('|');
/** Only straight after a label, where it can be nothing but the price. */
const LABELLED = new RegExp(
  String.raw`(?<=\b(?:rent|price|asking)(?: is)?[ :=-]{1,3})(?:(?:${NUMBER_WORD}|and)[ ,-]{1,2}){1,12}(?:thousand|[mb]illion)\b(?![ ,-]{1,2}(?:and )?(?:${NUMBER_WORD})| ?(?:dollar|usd|pound|euro))`,
  'gi',
);

/** Words that disagree with their figure stay, and so are quoted in a note. */
export function withoutSumsInWords(line: string): string {
  return line
    .replace(/(?<=(?:naira|only) ?\))(?=[a-z])/gi, ' ')
    .replace(LABELLED, (words) => `₦${formatNumber(sumIn(words) ?? 0)}`)
    .replace(RESTATED, (both, figure: string, bracketed?: string, plain?: string) => {
      const sum = sumIn(bracketed ?? plain ?? '');
      return sum && sum === valueOf(parseMoney(figure))?.amount ? figure.trimEnd() : both;
    });
}
