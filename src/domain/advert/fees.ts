import { valueOf } from '../../lib/reading.ts';
import { feeAmount, MAX_FEE_NAME, MAX_FEES, type Fee, type FeeKind } from '../money/costs.ts';
import { formatMoney } from '../money/money.ts';
import type { Rate } from '../money/rates.ts';
import { paymentsInAYear } from '../money/recurring-fees.ts';
import { parseCharge, type Charge } from '../money/typed-costs.ts';
import type { Amount, Verdicts } from './amounts.ts';
import { lowered } from './clean.ts';
import { basisOf, spelled, sumOf, type AskingPrice } from './price.ts';

/** Two fees are often 10% each, so a shared figure is surely their sum only from here up. */
const LEAST_SHARED_PERCENT = 15;

interface Stated {
  kind: FeeKind;
  words: string;
  charge: Charge;
  sources: Amount[];
  /** How the figure was taken, where the advert leaves room for another reading. */
  note?: string;
}

/** In the advert's own letters, unless it shouts. */
function nameOf(words: string, text: string): string {
  if (/^[al] ?(?:[&/+]|and) ?[alc]$/.test(words)) return 'Agency and legal';
  if (/^a[/,. ]{0,2}l[/,.& ]{0,3}c$/.test(words)) return 'Agency, legal and caution';
  const at = lowered(text).indexOf(words);
  const written = at < 0 ? words : text.slice(at, at + words.length);
  const name = (/[a-z]/.test(written) ? written : words)
    .slice(0, MAX_FEE_NAME)
    .replace(/\b(?:vat|lawma)\b/g, (short) => short.toUpperCase());
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** What a fee pays for, before its rate: "20k for security and cleaning monthly". */
const COVERED = /^ for [a-z &]{1,40}?(?= (?:per |monthly|quarterly))/;

function rateOf({ after, label, fee }: Amount): Rate | undefined {
  // The rate follows the name in "30k service charge per month (quarterly payments accepted)".
  const rest = after
    .replace(fee?.words ?? '', '')
    .replace(/\w{5,9} payments?\b.*/, '')
    .replace(COVERED, '');
  // It is part of the name in "45k monthly service charge".
  const named = /per \w+|monthly|quarterly|weekly|daily/.exec(`${label} ${fee?.words ?? ''}`)?.[0];
  return basisOf({ after: rest, label: named ?? '' });
}

/** How many times a year the fee is paid, if it is paid by the month or the quarter. */
function paymentsOf(found: Amount, price: AskingPrice | undefined): number | undefined {
  const [fee, second] = found.fee?.fees ?? [];
  return fee && !second ? paymentsInAYear(fee.kind, rateOf(found), price?.basis) : undefined;
}

/** A smaller number may be a percentage without its sign. */
const LEAST_THOUSANDS = 25;

/** "Agency 100" under a rent of 550k is 100k. */
function thousandsOf({ text, fee }: Amount, price: AskingPrice | undefined): number | undefined {
  const amount = Number(text) * 1000;
  const isRent = price?.currency === 'NGN' && price.basis === 'year';
  const isUsual = fee?.fees.every(({ kind }) => kind !== 'other');
  return isRent && isUsual && Number(text) >= LEAST_THOUSANDS && amount <= price.amount / 2
    ? amount
    : undefined;
}

const isShort = ({ text }: Amount): boolean => /^\d{2,3}$/.test(text);

const OTHER_PERIOD =
  /^[ (]{0,2}(?:(?:paid |payable )?(?:twice|thrice|bi-?ann?ual|half[ -]?year|every (?:[2-9]|two|three|four|six) )|(?:for|per) (?:[2-9]|two|three|six) ?(?:months?|y(?:ea)?rs?)\b)/;

function chargeOf(found: Amount, price: AskingPrice | undefined): Charge | string {
  const { text, after, label } = found;
  const thousands = isShort(found) && thousandsOf(found, price);
  if (isShort(found) && !thousands) return 'it is not a clear amount';
  // Beside a dollar rent, fees without a sign may be in either currency.
  const currency = price?.currency ?? 'NGN';
  const charge = valueOf(parseCharge(thousands ? String(thousands) : spelled(found), currency));
  if (!charge || (currency === 'USD' && 'amount' in charge && !/\$|usd|dollar/.test(text)))
    return 'it is not a clear amount in the price’s currency';
  if (/^ ?(?:-|to|\/) ?\d/.test(after) || /\d ?-$/.test(label)) return 'it is more than one figure';
  if ('percent' in charge)
    return /^ (?:of|on) (?:the |all )?(?:fees|agency|legal|comm|prof)/.test(after)
      ? 'it is a share of another fee, not of the price'
      : charge;
  if (OTHER_PERIOD.test(after)) return 'the form takes a fee for one year, and this is for another period';
  const payments = paymentsOf(found, price);
  if (payments) return { amount: charge.amount * payments };
  const basis = rateOf(found);
  if (basis && basis !== 'year' && !(basis === 'plot' && price?.basis === 'plot'))
    return `the form takes a fee’s whole amount, and this is per ${basis}`;
  if (!basis && /^ ?(?:per |\/ ?)(?!flat|duplex|house|tenant|apartment|unit)[a-z]{2}/.test(after))
    return 'the form takes a fee’s whole amount, and this is a rate';
  const isWholePrice = price && !['night', 'month', 'sqm'].includes(price.basis ?? '');
  return isWholePrice && charge.amount > price.amount ? 'it is more than the price' : charge;
}

/** `sequels` are the figures with no label that come straight after it. */
function feesOf(found: Amount, sequels: Amount[], price: AskingPrice | undefined): Stated[] | string {
  const { fees = [], words = '' } = found.fee ?? {};
  const charge = chargeOf(found, price);
  if (typeof charge === 'string') return charge;
  const sources = [found];
  const [sequel] = sequels;
  // "Legal 10% (1.2m)" says one thing twice, and so does "1.2m (10%)".
  const again = sequel && chargeOf(sequel, price);
  const worth = (one: Charge): number => feeAmount({ kind: 'other', ...one }, price?.amount ?? NaN);
  if (sequel && typeof again === 'object' && 'percent' in again !== 'percent' in charge) {
    if (worth(again) === worth(charge)) sources.push(sequel);
  } else if (fees.length > 1 && sequels.length === fees.length - 1 && !/^ ?(?:-|to)/.test(found.after)) {
    // "Agency and legal: 10% and 5%".
    const stated = [found, ...sequels].flatMap((one, at) => {
      const [fee, own] = [fees[at], chargeOf(one, price)];
      return fee && typeof own === 'object' ? { ...fee, charge: own, sources: [one] } : [];
    });
    return stated.length === fees.length ? stated : 'its figures are not clear';
  } else if (sequel && /^ ?(?:-|to|\/|or) ?$/.test(found.after)) return 'it is more than one figure';

  const payments = 'amount' in charge && paymentsOf(found, price);
  const note = payments
    ? `is ${found.text} per ${rateOf(found)}, so ${payments} payments are entered: ${formatMoney(charge.amount, price?.currency)}`
    : isShort(found) && 'amount' in charge
      ? `is ${found.text}, which is taken as ${formatMoney(charge.amount)}`
      : undefined;
  if (
    fees.length === 1 ||
    /^[ (]{0,2}(?:of (?:the )?rent )?(?:each|apiece|respectively)/.test(found.after) ||
    /\beach\b/.test(found.label) ||
    found.after.includes(`${words} each`)
  )
    return fees.map((fee) => ({ ...fee, ...(fees.length === 1 && { words }), charge, sources, note }));
  const mayBeEach = 'percent' in charge && charge.percent < LEAST_SHARED_PERCENT;
  const doubt = `is entered as one fee of ${found.text}. If that is for each, enter them separately`;
  return [{ kind: 'other', words, charge, sources, note: mayBeEach ? doubt : note }];
}

/** "No agency fee" is a fee of nothing. */
export function waived(text: string): Fee[] {
  return (['agency', 'legal', 'caution', 'service_charge'] as const).flatMap((kind) => {
    const name = kind === 'agency' ? 'agen(?:cy|ts?(?= fee))' : kind.replace('_', ' ');
    const none = new RegExp(
      `\\b(?:no|zero) ${name}\\b(?! (?:issue|dispute|tussle|problem|wahala|encumb|case))|\\b${name}(?: fee)?: (?:nil|none|free)\\b`,
      'i',
    );
    return none.test(text) ? { kind, amount: 0 } : [];
  });
}

/** Beyond this many times the rent, a package is likelier to hold a second year's rent. */
const MOST_PACKAGE = 1.75;

/** "Rent 1.5m, total package 2m" tells what the fees come to, though it names none. */
export function packagedFees(
  amounts: Amount[],
  price: AskingPrice | undefined,
  verdicts: Verdicts,
  notes: string[],
): Fee[] {
  const [total, other] = amounts.filter((found) => found.role === 'fee' || verdicts.get(found) !== true);
  if (total?.role !== 'total' || other || price?.basis !== 'year' || price.currency !== 'NGN') return [];
  const sum = sumOf(total) ?? 0;
  if (sum <= price.amount || sum > price.amount * MOST_PACKAGE) return [];
  const amount = sum - price.amount;
  notes.push(
    `The total of ${total.text} is ${formatMoney(amount)} above the rent, which is entered as one fee.`,
  );
  return [{ kind: 'other', name: 'Fees in the total package', amount }];
}

export function readFees(
  amounts: Amount[],
  text: string,
  price: AskingPrice | undefined,
  verdicts: Verdicts,
  notes: string[],
): Fee[] {
  const stated = amounts.flatMap((found, at) => {
    if (found.role !== 'fee') return [];
    const next = amounts.slice(at + 1, at + 5);
    const stop = next.findIndex((one) => !one.follows || one.role !== 'bare' || verdicts.has(one));
    const fees = feesOf(found, stop < 0 ? next : next.slice(0, stop), price);
    if (typeof fees !== 'string') return fees;
    verdicts.set(found, fees);
    return [];
  });
  const byName = new Map<string, Stated[]>();
  for (const one of stated) {
    const key =
      one.kind === 'other' ? one.words : `${one.kind} ${one.words.replace('refundable ', '').slice(0, 3)}`;
    byName.set(key, [...(byName.get(key) ?? []), one]);
  }
  const fees: Fee[] = [];
  for (const [first, ...repeats] of byName.values()) {
    if (!first) continue;
    const { kind, words, charge, note } = first;
    const agree = repeats.every((one) => JSON.stringify(one.charge) === JSON.stringify(charge));
    const verdict = !agree
      ? 'the advert gives more than one figure for that fee'
      : fees.length < MAX_FEES || `a property has at most ${MAX_FEES} fees`;
    for (const source of [first, ...repeats].flatMap(({ sources }) => sources))
      if (typeof verdicts.get(source) !== 'string') verdicts.set(source, verdict);
    if (verdict !== true) continue;
    if (note) notes.push(`“${nameOf(words, text)}” ${note}.`);
    // An advert may charge both "legal" and "agreement", where a listing has one legal fee.
    const isOther = kind === 'other' || fees.some((fee) => fee.kind === kind);
    fees.push(isOther ? { kind: 'other', name: nameOf(words, text), ...charge } : { kind, ...charge });
  }
  const none = waived(text).filter(({ kind }) => !stated.some((one) => one.kind === kind));
  return [...fees, ...none].slice(0, MAX_FEES);
}
