// Words with no amount to account for, which still mean that moving in costs more than the total.
import type { Fee } from '../money/costs.ts';
import { feeKinds } from '../money/fee-names.ts';
import type { Amount } from './amounts.ts';
import { lowered } from './clean.ts';
import { waived } from './fees.ts';

const FEE_NAME =
  /\b(?:agency|(?:legal|agreement)(?= fee| ?[:-]| and| &)|caution|service charge|(?:other|additional) (?:charges|fees))\b(?![ -]{1,3}free)/g;
const QUOTED = 120;

/** "Service charge: call us" is held for its contact, and still names a fee. One with a figure has its own note. */
export function opensWithFee(held: string): boolean {
  return lowered(held).search(FEE_NAME) === 0 && !/\d/.test(held);
}

/** `description` is what is left once the figures have gone, so half of a misread label is found too. */
export function unpricedFeeNotes(description: string[], amounts: Amount[], fees: Fee[]): string[] {
  const known = new Set(
    [...fees, ...amounts.flatMap(({ fee }) => fee?.fees ?? []), ...waived(description.join('\n'))].map(
      ({ kind }) => kind,
    ),
  );
  const isUnpriced = ({ 0: name, index, input }: RegExpExecArray): boolean => {
    const [kind] = feeKinds(name);
    if (
      /\b(?:no|zero|without|including|includes|inclusive of) $/.test(
        input.slice(Math.max(0, index - 15), index),
      )
    )
      return false;
    return kind ? !known.has(kind) : known.size === 0;
  };
  return description
    .flatMap((line) => line.split(/(?<=[.!?]) /))
    .filter((text) => [...lowered(text).matchAll(FEE_NAME)].some(isUnpriced))
    .map((text) => `“${text.slice(0, QUOTED)}” names a fee but no amount, so the total leaves it out.`);
}

const YEARS = String.raw`(?:years?|yrs?)`;
const LONG_TERM = new RegExp(
  [
    String.raw`(?:\b|(?<=x))(?:1|one|a) ?${YEARS},? ?(?:and |& ?|n )?(?:(?:\d|six) ?(?:months?|mths?)|(?:a )?half)`,
    String.raw`\b(?:(?:1|one) ?(?:and )?(?:a )?half|1\.5|1 ?1[/⁄]2) ?${YEARS}`,
    String.raw`\b(?:18 ?months?|(?:[2-5]|two|three) ?${YEARS})['’]? (?:rent|upfront|(?:in )?advance|payment|required|minimum|lease required)`,
    String.raw`(?:x|times) ?[2-5] ?${YEARS}|(?<=\bpay (?:for )?|annum,? )[2-5] ?${YEARS}`,
  ].join('|'),
  'i',
);

/** A first payment for more than a year. */
export function advanceRentNotes(lines: string[]): string[] {
  const term = LONG_TERM.exec(lines.join('\n'))?.[0];
  return term ? [`The advert asks for “${term}”, and the total with fees covers one year.`] : [];
}
