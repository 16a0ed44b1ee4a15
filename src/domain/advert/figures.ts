// Finds each sum of money and each percentage in lower-case text, and passes over distances and house numbers.
import type { Stretch } from '../sentence/clue.ts';
import { stretchOf } from '../sentence/stretches.ts';

const NUMBER = String.raw`\d(?:[\d,.]{0,24}\d)?(?:,? \d{3}(?![\da-z%]|,(?!000)\d| (?:sq|bed))){0,4}`;
const SCALE = 'k|thousand|mil{1,2}(?:i?o{1,2}|oi)ns?|mill?|mln|mn|m|billions?|bill?(?![a-z ])|bn|b';
/** What may be typed straight after a figure: "200,000agency", "10%each", "700kx1yr". */
const JOINED = String.raw`(?<=%)|(?<=,\d{3})(?=[a-z]{3})(?!sq|lit|ltr)|(?<=\d[km]|lion)(?=x ?\d ?y|per|p[./]?a\b|each|net|only|year|ask|rent|agen|legal|caution)`;
const FIGURE = new RegExp(
  String.raw`(?:(?<sign>(?:₦|=n=|#|us\$|\$|£|€|(?<![a-z])(?:ngn|usd|n)|(?<=price|rent)n)[ :]?)|(?<![a-z\d]|\d[.,])|(?<=price|rent|agency|legal|caution|fee|charge|total))(?<digits>(?:(?<![a-z\d])\.)?${NUMBER})(?: ?(?<unit>%|per ?cent|${SCALE}))?(?<money> ?(?:naira|ngn|(?:usd|dollars?|pounds|euros?)(?!s?(?: payments?)?(?: is| are)?(?: also)? (?:accept|allow))))?(?:(?![a-z\d]|(?<=\d)[.,]\d)|${JOINED})`,
  'g',
);
const AREA =
  /^\+? ?(?:x ?\d{2}|by \d|\/q|sq|square|m2|acres?|hect|lit(?:re|er)|ltr|kva|watts?|capacity|seat)/;
/** A tank farm of "30 million litres". */
const VOLUME = /^ ?(?:lit(?:re|er)|ltr|gallon|ton(?:ne)?s?\b)/;
const DISTANCE =
  /^ ?(?:away|wide|width|long|high|(?:clear |ceiling )?height|headroom|deep|walk|drive|frontage|road|setback|(?:off|from|to) (?!let\b|me\b|us\b|pay|mov|clos|buy)[a-z])/;
const LABELLED = /(?:price|rent|asking)(?: is)?[ :=@-]{0,4}$/;
/** "100% dry land" is praise: nobody charges all of the price again. */
const PAID_WHOLE = /^ ?(?:pay|upfront|down|deposit|refund|of |roi|return|profit|apprec)/;
const PROGRESS = /^ ?(?:occup|complet|finished|done|built|sold|ready|developed|dry|residential|commercial)/;

function isFigure({ 0: text, index, input, groups = {} }: RegExpExecArray): boolean {
  const { sign, unit, money, digits = '' } = groups;
  if (/^[₦$£€]/.test(sign ?? '') || money) return true;
  const before = input.slice(Math.max(0, index - 30), index);
  const after = input.slice(index + text.length, index + text.length + 50);
  if (unit === '%')
    return (
      !PROGRESS.test(after) &&
      !/complet\w{1,3}[ :@]{1,3}$/.test(before) &&
      (digits !== '100' || PAID_WHOLE.test(after))
    );
  if (unit ? !sign && VOLUME.test(after) : AREA.test(after)) return false;
  const isLabelled = LABELLED.test(before);
  if (isLabelled && (unit || !/\bfor rent/.test(before)))
    return !!unit || digits.length > 2 || !/^ ?(?:bed|y(?:ea)?r|month|unit|plot)/.test(after);
  const isMeasure =
    AREA.test(after) || DISTANCE.test(after) || /(?:\dm? ?(?:x|by)|frontage:?) ?$/.test(before);
  if (!sign && (!unit || unit === 'm') && isMeasure) return false;
  if (unit === 'b' && !sign && !digits.includes('.')) {
    const isAddress =
      /\b(?:plot|block|flat|no|house|road|phase|unit|suite|zone)\.? ?$/.test(before) ||
      /^,?(?: [a-z]+){1,3} (?:street|st|road|rd|close|avenue|crescent|way|drive)\b/.test(after);
    return !isAddress && !/\d ?t[ ,/&]{0,3}$/.test(before) && !/^[ ,/&]{0,3}\d ?t\b/.test(after);
  }
  if (unit) return !(unit === 'k' && /^ (?:tv|uhd|smart)/.test(after));
  // "Going at N35" has lost its "m", and must not leave another figure to pass for the price.
  if (sign?.startsWith('n') && /\b(?:at|for) $/.test(before) && !/^,? [a-z]/.test(after)) return true;
  if (/\bplots?(?: nos?)?[.:]? $/.test(before) && /^\d{1,4}(?:, (?!00)\d{3})+$/.test(digits)) return false;
  const count = digits.replace(/\D/g, '').length;
  return /,\d00/.test(digits) || (!digits.startsWith('0') && count > (sign ? 3 : 4));
}

export function figuresIn(text: string): Stretch[] {
  return [...text.matchAll(FIGURE)].filter(isFigure).map(stretchOf);
}

/** Numbers that a description may hold: sizes, years, addresses and ratings. */
const HARMLESS_NUMBERS = {
  sides: String.raw`\d[\d,.]{0,12}(?: ?(?:ft|feet|m))? ?(?:x|by|/) ?\d{1,4}(?!\d)`,
  measure: String.raw`(?<!\d[,.]?)\d[\d,.]{0,8}(?: \d{3})?\+? ?(?:sq|square|m2|m\b|km|met|ft|feet|acre|hect|ha\b|lit|ltr|l\b|kva|kw|watt|%|unit|plots?|room|bed|car|seat|guest|capacity|people|resident|famil|homes|houses|days|degree|mt|h(?:ou)?rs?)`,
  // "150 to 200 people", "100 bags".
  count: String.raw`(?<![\d,.] ?|[₦#$])\d{2,4}(?: ?(?:-|to) ?\d{2,4})? (?!(?:thousand|[mb]illion|dollar|pound|naira|year|month|include|exclude|cover|work|open|let|doe|plu|les|thi)s)(?:[a-z]{3,20}s|people)\b`,
  plotNumbers: String.raw`\bplots?(?: nos?)?[.:]? \d{1,4}(?:(?:,|,? and| &) \d{1,4}(?![\d%km])){1,9}`,
  door: String.raw`(?<!(?:price|rent) (?:of|for) [a-z\d ]{0,20})\b(?:plot|block|no|km|house|road|close|flat|suite|size|area)[.:]? ?(?:[a-z] ?)?\d{1,4}(?![\d,]\d|\d)(?!(?: ?(?:ft|feet|m))? ?(?:x|by) ?\d|\d)`,
  year: String.raw`\b(?:built|in|since|by|from|of|year|completion|delivery|q\d|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,7}[,:.]? (?:19|20)\d\d\b`,
  yearOrSpan: String.raw`\(20[0-3]\d\)|\b\d{1,2} ?- ?\d{1,2} ?(?:months?|mths?|years?|min|h(?:ou)?rs?|cars)`,
  streetNumber: String.raw`\b\d{3,4}[a-z]?,?(?: [a-z]{1,20}){0,3} (?:street|road|close|avenue|crescent|way|estate|island)\b`,
  hoursOfTheDay: String.raw`\b(?:247 (?:power|light|elec|security|water)|\d\d-\d\d (?:h|min))`,
};
const HARMLESS = new RegExp(Object.values(HARMLESS_NUMBERS).join('|'), 'g');

const ODD_NUMBERS = {
  // A number straight after a word for money is money, however it is mistyped: "Agency 6ok", "VAT: 7.5".
  mistyped:
    /(?<=\b(?:price|(?<!for |to )rent|agency|legal|caution|fee|charge|vat)(?: is)?[ :=-]{1,3}[₦#n]?)\d[\d.]{0,6}(?:(?!bed|bd|br|y|mon|mth|unit|no|st\b|nd\b|rd\b|th\b|plot|sq|room|flat)[a-z]{1,12}|(?<=\.\d{1,2})$)/,
  rentWithNoScale: /\b\d{1,2}(?= per annum)/,
  threeDigitsOrMore: /\d(?:[ ,.-]?\d){2,40}[a-z]{0,9}/,
  scaledOrSigned: /\d[\d.]{0,6} ?(?:%|k\b|mill|bn\b)|[₦$£€] ?\d/,
  feeWithNoScale:
    /\d\d(?<=(?:agency|legal|ment|ution|ssion|fee|charge|[/&] ?[cl])(?: is)?[ :;=-]{1,3}\d\d)(?=\.?$|[,;]| (?:ag|le|ca|each))/,
  inWords: /\b(?:million|billion|thousand|naira|dollars|per ?cent)\b/,
};
const ODD = new RegExp(
  Object.values(ODD_NUMBERS)
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** What is left that may be a code, an account or a sum in words. `known` are the text's figures. */
export function oddNumbersIn(text: string, known: Stretch[]): Stretch[] {
  const letters = text.split('');
  for (const { start, end } of known) letters.fill('_', start, end);
  const rest = letters.join('').replace(HARMLESS, (words) => '_'.repeat(words.length));
  return [...rest.matchAll(ODD)]
    .filter(([words]) => !/^\d, ?\d/.test(words) || /\d{3}/.test(words))
    .map(stretchOf);
}
