import { formatNumber } from '../../lib/text.ts';
import { moveInTotal, type Fee } from '../money/costs.ts';
import { formatMoney } from '../money/money.ts';
import { BASES_BY_STATUS, type Status } from '../property-kinds.ts';
import { readAmenities } from './amenities.ts';
import type { Amount, Verdicts } from './amounts.ts';
import { readTitleClaims } from './claims.ts';
import { cleanLines, joinLabels } from './clean.ts';
import { sortWords, type Sorted } from './description.ts';
import { MAX_ADVERT, type AdvertFacts } from './facts.ts';
import { packagedFees, readFees } from './fees.ts';
import { fitRolesToDeal, isSeveral } from './offers.ts';
import { passagesOf, type Passage } from './passages.ts';
import { readAdvertPlace } from './place.ts';
import { readPlans } from './plans.ts';
import { lowPriceNotes, misfit, readPrice, sumOf, unitPriceNotes, type AskingPrice } from './price.ts';
import {
  guessedKindNote,
  mixedKindsNote,
  readKind,
  sharedHomeNote,
  unitsNote,
  withoutLooseHeadline,
  type NamedKind,
} from './property.ts';
import { readRooms } from './rooms.ts';
import { advanceRentNotes, opensWithFee, unpricedFeeNotes } from './shortfalls.ts';
import { readAdvertSize } from './size.ts';
import { toStatements, type Statement } from './statements.ts';
import { readStatus, SHORT_LET, statusesIn, TENANCY } from './status.ts';

/** The price with the basis that its status implies, unless a listing of that status cannot have it. */
function settlePrice(
  stated: AskingPrice,
  status: Status | undefined,
  text: string,
  verdicts: Verdicts,
  notes: string[],
): AskingPrice | undefined {
  const isNightly =
    !stated.basis && status === 'For Rent' && SHORT_LET.test(text) && statusesIn(text).length === 0;
  const price = {
    ...stated,
    basis: stated.basis ?? (isNightly ? 'night' : status && BASES_BY_STATUS[status][0]),
  };
  const reason = misfit(price, status);
  if (reason) for (const found of verdicts.keys()) verdicts.set(found, reason);
  else if (isNightly) notes.push('The price is taken as per night, since this is a short let.');
  return reason ? undefined : price;
}

/** Built from the facts, since an advert's first line is as often "HOT DEAL!!!". */
function titleOf(kind: NamedKind, { bedrooms, amenities, area, city }: AdvertFacts): string {
  const isCounted = bedrooms && kind.sub_type !== 'block_of_flats';
  const what = isCounted ? `${bedrooms} bedroom ${kind.label.toLowerCase()}` : kind.label;
  const where = area ?? city;
  return `${what}${amenities.includes('BQ') ? ' with BQ' : ''}${where ? ` in ${where}` : ''}`;
}

/** The total is worked out, not entered, so a stated one is used only if it agrees. */
function totalVerdict(found: Amount, price: AskingPrice | undefined, fees: Fee[]): true | string {
  if (!price) return 'a total package includes fees, so it is not the price';
  const total = moveInTotal({ price: price.amount, price_basis: price.basis ?? 'total', fees });
  if (total === null) return 'the total is worked out from the price and the fees, so enter the fees';
  return (
    total === sumOf(found) ||
    `the price and the fees come to ${formatMoney(total, price.currency)}, so check for a missing fee`
  );
}

const isCode = ({ role, text, label }: Amount): boolean =>
  role === 'odd' || /^(?:234)?[789][01]\d{8}$/.test(text) || /^rc\b/.test(label);

function unusedNote({ found, quote, isPrivate }: Sorted['unused'][number], verdicts: Verdicts): string[] {
  // A phone number or a code that is known to be private needs no second look.
  if (isPrivate) return isCode(found) ? [] : [`“${quote}” filled no field: it reads as private talk.`];
  return [`“${quote}” filled no field: ${String(verdicts.get(found) ?? 'it is not clear what it is')}.`];
}

/** The words of a fee or a total promise nothing: "serviced charge 100k", "total 1m (bring your own gen)". */
function statementsOutsideFees(passages: Passage[], statements: Statement[][]): Statement[] {
  return passages.flatMap(({ text, amounts }, at) => {
    const costs = amounts.flatMap(({ role, phrase, clause }) =>
      role === 'fee' ? phrase : role === 'total' ? { start: phrase.start, end: clause.end } : [],
    );
    if (costs.length === 0) return statements[at] ?? [];
    const kept = costs.map(({ end }, index) => text.slice(end, costs[index + 1]?.start));
    return toStatements([text.slice(0, costs[0]?.start), ...kept].join(', '));
  });
}

function nothing(note: string): AdvertFacts {
  return { fees: [], plans: [], titles: [], amenities: [], held: [], notes: [note] };
}

/** Reads one advert. Every amount fills a field or is quoted in a note, and none stays in the description. */
export function readAdvert(advert: string): AdvertFacts {
  const stages = readAdvertInStages(advert);
  for (;;) {
    const stage = stages.next();
    if (stage.done) return stage.value;
  }
}

/** Stops between its stages, so that a server can answer visitors there. */
export function* readAdvertInStages(advert: string): Generator<void, AdvertFacts> {
  if (advert.length > MAX_ADVERT)
    return nothing(
      `An advert can have at most ${formatNumber(MAX_ADVERT)} characters. Paste one property at a time.`,
    );
  const lines = joinLabels(cleanLines(advert));
  if (lines.length === 0)
    return nothing('There is nothing about a property to read. Paste the advert’s text first.');
  const offers = statusesIn(lines.join('\n'));
  const isLetting =
    !offers.includes('For Sale') &&
    (offers.length > 0 || TENANCY.test(advert) || /yearly|per year/i.test(advert));
  yield;
  const passages = yield* passagesOf(lines, isLetting);
  yield;
  const open = passages.filter(({ isPrivate }) => !isPrivate);
  const byPassage = open.map(({ text }) => toStatements(text));
  const statements = withoutLooseHeadline(byPassage.flat());
  yield;
  const amounts = open.flatMap((passage) => passage.amounts);
  const verdicts: Verdicts = new Map();
  if (offers.length === 1) fitRolesToDeal(amounts, offers[0], verdicts);
  if (isSeveral(open)) {
    const figures = passages
      .flatMap((passage) => passage.amounts.filter((found) => !passage.isPrivate || !isCode(found)))
      .map(({ text }) => text);
    return nothing(
      `This seems to offer several properties, each with its price (${figures.join('; ')}). Paste one at a time.`,
    );
  }

  const notes: string[] = [];
  const text = statements.map(({ own }) => own).join('\n');
  const stated = readPrice(amounts, text, verdicts);
  const status = readStatus(text, stated, amounts, notes);
  const price = stated && settlePrice(stated, status, text, verdicts, notes);
  notes.push(...(price ? unitPriceNotes(amounts, verdicts) : []));
  if (!price) notes.unshift('The price is left blank: no one amount is clearly the price.');
  const fees = [
    ...readFees(amounts, text, price, verdicts, notes),
    ...packagedFees(amounts, price, verdicts, notes),
  ];
  const plans = status === 'For Rent' ? [] : readPlans(amounts, price, verdicts);
  for (const found of amounts) {
    const verdict = totalVerdict(found, price, fees);
    // A figure with no label is the total if it is what the price and the fees come to.
    if (found.role === 'total' || (found.role === 'bare' && verdict === true)) verdicts.set(found, verdict);
  }
  const { description, held, blanks, unused } = sortWords(passages, lines, verdicts);
  notes.push(
    ...amounts.flatMap((found) => (verdicts.get(found) === true ? (found.doubt ?? []) : [])),
    ...unused.flatMap((one) => unusedNote(one, verdicts)),
    ...unpricedFeeNotes([...description, ...blanks, ...held.filter(opensWithFee)], amounts, fees),
  );
  if (status === 'For Rent' && price?.basis === 'year') notes.push(...advanceRentNotes(lines));

  const kind = readKind(statements, status);
  if (!kind) notes.push('Choose the property type: the advert names none.');
  else
    notes.push(
      ...guessedKindNote(statements, kind),
      ...mixedKindsNote(statements),
      ...sharedHomeNote(text),
      ...lowPriceNotes(price, kind.property_type),
      ...(price ? unitsNote(text, kind, status) : []),
    );
  const facts: AdvertFacts = {
    status,
    property_type: kind?.property_type,
    sub_type: kind?.sub_type ?? undefined,
    ...readRooms(statements, kind, notes),
    size: readAdvertSize(statements, notes),
    description: description.join('\n') || undefined,
    ...readAdvertPlace(statements, description.join('\n'), notes),
    price,
    fees,
    plans,
    titles: readTitleClaims(statements, notes),
    amenities: readAmenities(statementsOutsideFees(open, byPassage), kind?.property_type === 'land'),
    held,
    notes: [...new Set(notes)],
  };
  return { ...facts, title: kind && titleOf(kind, facts) };
}
