// Tells the prices of several properties from the several figures of one.
import type { Status } from '../property-kinds.ts';
import type { Amount, Verdicts } from './amounts.ts';
import type { Passage } from './passages.ts';
import { basisOf, priceCandidates, sumOf } from './price.ts';
import { readKind } from './property.ts';
import { TERM_AFTER } from './roles.ts';
import { roomCounts } from './rooms.ts';
import { toStatements, type Statement } from './statements.ts';

/** What a statement offers, if it offers anything: its kind, bedrooms and place. */
function headOf(statement: Statement): string | [] {
  const kind = readKind([statement]);
  const places = statement.clues.filter((clue) => clue.kind === 'place').map(({ label }) => label);
  const counts = roomCounts([statement], 'bedrooms');
  return counts.length > 0 || (kind && places.length > 0) ? [kind?.label, ...counts, ...places].join() : [];
}

/** Different prices under different descriptions. Two prices under one are left to the price's own note. */
export function isSeveral(passages: Passage[]): boolean {
  const candidates = new Set(priceCandidates(passages.flatMap(({ amounts }) => amounts)));
  if (new Set([...candidates].map(sumOf)).size < 2) return false;
  const [all, priced] = [new Set<string>(), new Set<string | undefined>()];
  let current: string | undefined;
  for (const { text, amounts } of passages) {
    const heads = toStatements(text).flatMap(headOf);
    for (const head of heads) all.add(head);
    current = heads.at(-1) ?? current;
    if (amounts.some((found) => candidates.has(found)))
      for (const head of [current, ...heads]) priced.add(head);
  }
  return all.size > 1 && priced.size > 1;
}

function isRent(found: Amount): boolean {
  const isYearlyOrMonthly = ['year', 'month'].includes(basisOf(found) ?? '');
  return (
    ['price', 'bare', 'total'].includes(found.role) &&
    (isYearlyOrMonthly ||
      /\b(?:rents?|rental|income)\b(?!.{0,80}\b(?:price|asking|selling))/.test(found.label))
  );
}

/** What the tenants of a property for sale pay. With no other figure for a price, the advert may be a letting. */
function tenantsRents(amounts: Amount[]): Amount[] {
  return priceCandidates(amounts.filter((found) => !isRent(found))).length > 0 ? amounts.filter(isRent) : [];
}

const RENTAL_VALUE = /^ ?rental value[ :-]{0,3}$|\bis (?:be\w{2,3}|to be) (?:rented|let) out (?:at|for)\b/;

/** On a sale a rent is not the price. On a letting with no other price, the "rental value" is. */
export function fitRolesToDeal(amounts: Amount[], status: Status | undefined, verdicts: Verdicts): void {
  for (const found of status === 'For Sale' ? tenantsRents(amounts) : []) {
    // "6m 1 year" may be the total of a plan.
    found.role = TERM_AFTER.test(found.after) ? 'plan' : 'unknown';
    verdicts.set(found, 'it reads as a rent, and the property is for sale');
  }
  if (status === 'For Rent' && !amounts.some(({ role }) => role === 'price'))
    for (const found of amounts) if (RENTAL_VALUE.test(found.label)) found.role = 'price';
}
