// What the words beside a figure say that it is, when they name no fee.

/** `bare` has no label, `unknown` has one that we cannot place, and `odd` may not be money at all. */
export type Role = 'price' | 'bare' | 'fee' | 'total' | 'deposit' | 'plan' | 'unknown' | 'odd';

export const TERM = String.raw`(?:\d{1,2} ?(?:-|to) ?)?(?:\d{1,3}|two|three) ?(?:months?|mths?|years?|yrs?)\b`;
export const DURATION = new RegExp(String.raw`\b${TERM}`);
/** In "2m, 2 years upfront" the years are paid first, and are no plan. */
const PAID_FIRST = String.raw`rents? (?:is )?(?:required|needed|payable|upfront)|upfront|(?:rent )?(?:in )?advance|minimum|min\b|payment|required`;
export const TERM_AFTER = new RegExp(
  String.raw`^ ?\(?(?:(?:spread |payable )?(?:for|over|in|within|x) ?)?${TERM}(?! (?:${PAID_FIRST}))\)?`,
);
/** "500k x 2 years" is a yearly rent, of which two years are paid first. */
export const TIMES_YEARS = /^ ?(?:x|times) ?[1-5a] ?y/;
const TOTAL =
  /\b(?:total|package|all[ -]in(?:clusive)?|move[ -]in|(?:first|1st) (?:year|payment)|altogether|t[./]p)\b/;
/** "Rent + service charge 2.5m" is one sum for both. */
export const WITH_FEES =
  /(?<!for )\b(?:rent|price) ?(?:\+|&|plus |and |with |incl[a-z. ]{0,9} ) ?(?:serv|agen|agree|legal|caution|all |fees|charges)/;
const PRICE_WORD =
  /\b(?:price|rent(?:al)?|asking|going|selling|cost|outright|rate|lease|amount|now|rentage|(?:yearly|annual) payment)\b/;
export const PRICE_LABEL = /\b(?:price|rent|asking)(?: is)?[ :;=@.-]{0,4}$/;
/** Words before a figure that make it some other sum than today's asking price. */
const OTHER_SUMS = {
  earlier:
    'was|old(?= price| rent| ten)|former(?:ly)?|previous|actual|instead of|sold|rented|bought|paid|spent|(?:normal|original|regular|market)(?= price)',
  earnings: String.raw`current(?= rent| ten)|expected|potential|rents? (?:in|around|here)|income|yields?|roi|generat(?:e[sd]?|ing)|fetch\w*|returns?|paying|pays`,
  estimate: String.raw`from|worth|valued?|valuation|budget|i\.?e`,
  part: 'save|discount|balance|subsequent|renewal|by(?= $)|(?:half|part)(?= pay)',
  extra:
    'diesel|electricity|bill|dues?|levy|fees?|charges?|form|inspection|party|parties|renovation|repairs?|finishing cost',
  bargaining:
    'negotiable(?=.{0,40} to $)|take|collect|accept|settle for|bring|wants?|offer(?:ed)? of|last(?! floor)|lowest|bottom|reserve',
};
const OF_A_STREET = String.raw` ?\w{0,9} ?(?:road|street|estate|bus)`;
const THEN_THE_PRICE = String.raw`.*\b(?:now|asking)\b|.{2,}\b(?:price|rent)\b`;
const NOT_THE_PRICE = new RegExp(
  String.raw`\b(?:${Object.values(OTHER_SUMS).join('|')})\b(?!${OF_A_STREET})(?!${THEN_THE_PRICE})`,
);
/** The same, after the figure: "2m off", "2.7m might fly", "900k renewal". */
const NOT_THE_PRICE_AFTER =
  /^ ?(?:off\b|discount|(?:\w+ )?if (?:you |u )?pay|(?:might|may|can|could|will) (?:fly|work)\b|(?:\w+ ){0,2}(?:income|renewal|subsequent|deposit))/;

/** `after` is the text up to the next figure or comma. */
export function roleOf(label: string, after: string, isLast: boolean): Role {
  const near = label.split(' ').slice(-7).join(' ');
  const isLabelled = PRICE_LABEL.test(label);
  if (TOTAL.test(near) && !(isLabelled && /\b(?:area|size|land|of \d|package ?:)/.test(near))) return 'total';
  if (WITH_FEES.test(label)) return 'total';
  if (/\b(?:deposit|down ?payment|initial|upfront)\b/.test(near) && !isLabelled) return 'deposit';
  if (/outright/.test(near)) return 'price';
  const isRent = /\brent\b/.test(label + after);
  // In "price 5m 6 months 5.5m" the term is the next figure's.
  const isNextLabel = !isLast && isLabelled && /^ ?\d[\d -]{0,8}[a-z]{3,6}[ :=-]{0,3}$/.test(after);
  const term = DURATION.exec(near)?.[0] ?? (isNextLabel ? undefined : TERM_AFTER.exec(after)?.[0]);
  // "500k 1yr" is a year's rent, where a plan would say "over 1 year".
  const isOneYear = (isRent || /^ ?(?:[x/] ?)?1 ?y/.test(after)) && /(?<!\d)1 ?y/.test(term ?? '');
  if (
    (term && !isOneYear && !TIMES_YEARS.test(after) && !/\bold\b/.test(near)) ||
    /instal(?!led|lation)|spread/.test(near) ||
    /^ ?monthly for/.test(after)
  )
    return 'plan';
  if (/\b(?:slashed|reduced|dropped) to $/.test(label)) return 'price';
  if (NOT_THE_PRICE.test(near) || NOT_THE_PRICE_AFTER.test(after)) return 'unknown';
  return PRICE_WORD.test(label) ? 'price' : 'bare';
}
