import { valueOf } from '../../lib/reading.ts';
import { type Currency, type PriceBasis } from '../money/money.ts';
import { isPriceBasis, rateIn, type Rate } from '../money/rates.ts';
import { parseMoney } from '../money/read-money.ts';
import { readAddress } from '../places/address.ts';
import { BASES_BY_STATUS, type PropertyType, type Status } from '../property-kinds.ts';
import type { Amount, Verdicts } from './amounts.ts';
import { PRICE_LABEL, TIMES_YEARS } from './roles.ts';

export interface AskingPrice {
  amount: number;
  currency: Currency;
  basis?: PriceBasis;
}

/** Less than these is a slip, such as "Price: 85" for 85m. */
const LEAST: Record<Currency, number> = { NGN: 1000, USD: 20 };
const ABOUT_THE_PROPERTY =
  /\b(?:bed|\dbed|flat|duplex|detached|bungalow|terrace|land|plot|acre|house|apartment|self|shop|office|warehouse|sale|let|only|just|in |at )|\dsqm/;

/** A headline often ends with its place, and then its price: "Anthony, Lagos ₦160m". */
function isAboutTheProperty(label: string): boolean {
  return ABOUT_THE_PROPERTY.test(label) || !!readAddress(/[a-z]{3,20}(?=[ .-]{0,3}$)/.exec(label)?.[0] ?? '');
}

/** Words that tell one unit from another. */
const VARIANT =
  /\b(?:floor|up|down|upstairs?|downstairs?|front|back|(?:un)?furnished|carcass|(?:un)?finished|with(?:out)? bq|corner|\d ?bed\w*|half|\d+ ?sqm)\b/;

export function basisOf({ label, after }: Pick<Amount, 'label' | 'after'>): Rate | undefined {
  const next = after.split(/\b(?:with|plus|and|service)\b|\+|\d ?pm/)[0] ?? '';
  if (TIMES_YEARS.test(next) || /^ ?(?:\/ ?|for |\()?(?:1|one) ?(?:year|yr?)\b(?! old)/.test(next))
    return 'year';
  // "Daily" in "2m in an estate with daily cleaning" is no rate.
  return (
    rateIn(
      next
        .split(' ')
        .slice(0, 7)
        .join(' ')
        .split(/ in | at /)[0] ?? '',
    ) ?? rateIn(label.slice(-25))
  );
}

/** The word in "500,000k" and "1,250,000 million" only repeats the zeros. */
const REPEATED_SCALE = /(?<=\d\d,000) ?(?:k|thousand)\b|(?<=\d,\d{3},\d{3}(?:\.00)?) ?(?:m|million)\b/;

/** The figure in a spelling that the readers of typed values take. */
export function spelled({ text }: Amount): string {
  return text
    .replace(/mil{1,2}(?:i?o{1,2}|oi)ns?/, 'million')
    .replace(/, | ?:/g, (mark) => (mark === ', ' ? ',' : ''))
    .replace(REPEATED_SCALE, '');
}

export function sumOf(found: Amount): number | undefined {
  return valueOf(parseMoney(spelled(found)))?.amount;
}

/** Amounts that may be the price. One with no label counts only if none has one, or if it reads as a second price. */
export function priceCandidates(amounts: Amount[]): Amount[] {
  const sums = amounts.filter(({ text }) => !/%|cent/.test(text));
  const labelled = sums.filter(({ role }) => role === 'price');
  // In "worth 500k 450k" the second figure is whatever the first is.
  const bare = sums.filter(
    ({ role, follows }) => role === 'bare' && ['price', 'bare', 'odd'].includes(follows?.role ?? 'bare'),
  );
  // A figure alone under the fees is their total, as often as not.
  const feesFrom = sums.findIndex(({ role }) => role === 'fee');
  const underFees = new Set(feesFrom < 0 ? [] : sums.slice(feesFrom));
  const needsNoLabel = (found: Amount): boolean =>
    !!basisOf(found) ||
    (!underFees.has(found) && (!/[a-z]{3}/.test(found.label) || isAboutTheProperty(found.label)));
  // After "price 4m for 17 years" no unlabelled figure may stand in for the price.
  const isNamed =
    labelled.length > 0 || sums.some(({ role, label }) => role === 'plan' && PRICE_LABEL.test(label));
  const likely = isNamed ? labelled : bare.filter(needsNoLabel);
  const [first] = likely;
  if (!first) return [];
  const isRival = (found: Amount): boolean => {
    const ratio = (sumOf(found) ?? 0) / (sumOf(first) ?? Infinity);
    const isAlike =
      found.follows?.role === 'price' ||
      first.follows === found ||
      VARIANT.test(`${found.label} ${found.after}`) ||
      basisOf(found) === (basisOf(first) ?? 'year') ||
      ((labelled.length === 0 || (ratio > 0.5 && ratio < 2)) && !underFees.has(found));
    return ratio > 0.3 && ratio < 3 && isAlike;
  };
  return [...new Set([...likely, ...bare.filter(isRival)])];
}

const FOR_LONGER =
  /^ ?(?:(?:for )?(?:1|one)|for a) ?(?:(?:year|yr) ?)?(?:and |& ?)?(?:(?<=r |r|and |& )(?:\d|six) ?m(?:on)?th|(?:a )?half)(?![a-z ]{0,12} required)/;

const ANOTHER =
  /\b(?:also available|available (?:\w{1,6} )?(?:too|also)|another (?:one|flat|unit|\d)|also (?:have|has) (?:an?|\d))\b/;

export function priceOf(found: Amount): AskingPrice | string {
  const { text, after, label } = found;
  if (
    /^ ?(?:-|to|\/) ?[₦#$n]?\d(?! ?(?:bed|y))/.test(after) ||
    /^ ?(?:-|to|\/|or) ?$/.test(after) ||
    /\d ?(?:-|to) ?$/.test(label.replace(/(?:phase|ph|zone|wuse) \d+ ?-/, ''))
  )
    return 'the advert gives a range';
  // In "N1 2m", "#3:5m" and "1,200m" a decimal point may have been mistyped.
  if (
    (/(?:[₦#]|\bn|(?:rent|price)[ :.-]{1,3})\d{1,3}[ :;'’]$/.test(label) && /^\d{1,3} ?m/.test(text)) ||
    /(?<![\d,])\d,\d{3} ?m/.test(text)
  )
    return 'it is not a clear amount';
  if (ANOTHER.test(label)) return 'it may be the price of another property';
  if (FOR_LONGER.test(after)) return 'it may be for more than a year';
  if (/£|€|pound|euro/.test(text)) return 'it is in neither naira nor dollars';
  const money = valueOf(parseMoney(spelled(found)));
  const currency = money?.currency ?? (/^ ?\$|\(usd\)/.test(after) || /usd|\$/.test(label) ? 'USD' : 'NGN');
  if (!money || money.amount < LEAST[currency]) return 'it is not a clear amount';
  // With no label or sign, "2b" may be two bathrooms, and a row of digits may be an account.
  const isLabelled = /\b(?:price|asking|going|selling|(?<!for )rent)\b/.test(label);
  if (!isLabelled && /^(?:\d+ ?b|\d+)$/.test(text) && !(/000$/.test(text) && text.length < 10))
    return 'it may not be money';
  const basis = basisOf(found);
  if (basis && !isPriceBasis(basis)) return `the form has no price per ${basis}`;
  return { amount: money.amount, currency, basis };
}

/** Two years' rent and all the fees come to less than this many times the rent. */
const MOST_TOTAL = 4;

/** A check on the labels: a fee that was taken for the price is far below the total. */
function isDwarfed(price: AskingPrice | undefined, amounts: Amount[]): boolean {
  if (price?.currency !== 'NGN' || (price.basis ?? 'year') !== 'year') return false;
  return amounts.some((found) => found.role === 'total' && (sumOf(found) ?? 0) > price.amount * MOST_TOTAL);
}

/** "11m per bay" is a rate that the form does not have. */
export function unitPriceNotes(amounts: Amount[], verdicts: Verdicts): string[] {
  return amounts.flatMap((found) => {
    const isPrice = verdicts.get(found) === true && (found.role === 'price' || found.role === 'bare');
    const unit = /^ ?(?:per |\/ ?)(bay|wing|floor|room|shop|block|head|person|bed ?space)/.exec(
      found.after,
    )?.[1];
    return isPrice && unit ? `The price is for one ${unit}. Say so in the description.` : [];
  });
}

/** No building is sold for less, so its zeros were left off or it is a rent. */
const LEAST_FOR_A_BUILDING = 1_000_000;

export function lowPriceNotes(price: AskingPrice | undefined, type: PropertyType | undefined): string[] {
  const isBuildingSold = price?.basis === 'total' && price.currency === 'NGN' && !!type && type !== 'land';
  return isBuildingSold && price.amount < LEAST_FOR_A_BUILDING
    ? ['The price is very low for the sale of a building. Check it and the status.']
    : [];
}

/** The one price of the advert. `text` is the advert's, to tell what "each" means. */
export function readPrice(amounts: Amount[], text: string, verdicts: Verdicts): AskingPrice | undefined {
  const candidates = priceCandidates(amounts);
  const readings = candidates.map(priceOf);
  const prices = readings.filter((reading) => typeof reading !== 'string');
  const isSeveral = new Set(prices.map(({ amount, currency }) => currency + String(amount))).size > 1;
  const reason =
    readings.find((reading) => typeof reading === 'string') ??
    (isSeveral ? 'the advert gives more than one price' : undefined) ??
    (isDwarfed(prices[0], amounts) ? 'it is too far below the total to be the price' : undefined);
  for (const found of candidates) verdicts.set(found, reason ?? true);
  const price = reason ? undefined : (prices.find(({ basis }) => basis) ?? prices[0]);
  if (!price) return undefined;
  for (const found of amounts)
    if (found.role === 'bare' && sumOf(found) === price.amount) verdicts.set(found, true);
  const isEach = candidates.some(
    ({ after, label }) => /^[ (]{0,2}each\b/.test(after) || /\beach\b/.test(label),
  );
  return isEach && !price.basis && /\bplots\b/i.test(text) ? { ...price, basis: 'plot' } : price;
}

/** Why a listing of this status cannot have this price, if it cannot. */
export function misfit(
  { amount, currency, basis }: AskingPrice,
  status: Status | undefined,
): string | undefined {
  if (status && basis && !BASES_BY_STATUS[status].includes(basis))
    return `an amount per ${basis} is not a price for a sale`;
  const isWhole = basis === 'total' || basis === 'year';
  return isWhole && amount < LEAST[currency] * 20 ? 'it is too small to be the price' : undefined;
}
