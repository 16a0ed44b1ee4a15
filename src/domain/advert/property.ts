// What kind of property it is.
import {
  disagree,
  kindsIn,
  narrowed,
  ONE_AT_A_TIME,
  settleKind,
  SEVERAL_UNITS,
  typesIn,
  type Kind,
  type Kinds,
} from '../description/kinds.ts';
import { readTextFacts } from '../description/text-facts.ts';
import { SUB_TYPES, TYPE_LABELS, type Status } from '../property-kinds.ts';
import type { Clue } from '../sentence/clue.ts';
import { roomCounts } from './rooms.ts';
import type { Statement } from './statements.ts';

export interface NamedKind extends Kind {
  label: string;
}

const UNITS = new RegExp(
  String.raw`(?<!with|and|plus)${SEVERAL_UNITS}[^,\n]{0,40}?(?:bed|flat|apart|duplex|terrace|bungalow|self|shop)`,
  'i',
);

const WHOLE = /\b(?:whole|entire|corporate lease)\b/i;

/** Several homes and one price. With no status, what looks like a block for sale may be one flat to let. */
export function unitsNote(text: string, { sub_type }: Kind, status?: Status): string[] {
  const count = (UNITS.exec(text) ?? /\b([3-9]|\d\d) rooms? self/i.exec(text))?.[1];
  if (sub_type === 'block_of_flats' && status === 'For Rent' && !WHOLE.test(text))
    return ['The advert names a block of flats. Check whether the rent is for one flat or for all.'];
  if (!count || (sub_type === 'block_of_flats' && status) || ONE_AT_A_TIME.test(text)) return [];
  return [`The advert has ${count} units. Check whether the price is for one or for all.`];
}

/** "Duplex and 2 flats" fits no one type, and its rooms may be those of either. */
export function mixedKindsNote([headline]: Statement[]): string[] {
  const [first, second] = headline ? typesIn(headline.clues, headline.own) : [];
  if (!headline || !first || !second) return [];
  // "Land with a duplex" may be offered for either.
  const joining = first.types.includes('land') ? /^ ?(?:and|&|\+|with) /i : /^ ?(?:and|&|\+) /i;
  const isMixed =
    joining.test(headline.own.slice(first.end, second.start)) &&
    disagree(kindsIn([first], ''), kindsIn([second], ''));
  return isMixed ? ['The advert names two kinds of property. Check the type and the rooms.'] : [];
}

const ONE_ROOM =
  /\b(?:a|one|single|master['’]?s?) (?:bed)?room in (?:an? )?(?:[a-z]{3,12} )?(?:\d ?bed\w{0,5} )?(?:shared )?(?:flat|apartment|duplex)|\bshared (?:flat|apartment)|\b(?:flat|room) (?:to share|mate)|\bshare (?:a |the )?kitchen/i;

export function sharedHomeNote(text: string): string[] {
  return ONE_ROOM.test(text)
    ? ['The advert may offer one room of a shared home. Check the type and the rooms.']
    : [];
}

const MOST_BEDROOMS_OF_A_FLAT = 3;
const BUSINESS =
  /^(?:(?! (?:in|at|on|off|by|along) ).){0,60}?\b(?:school|university|hospital|factory|church|restaurant|lounge|bakery|show ?room|event cent(?:re|er)|(?:event|multi-?purpose) hall|tank farm|night ?club)\b(?! (?:road|rd|street|estate|gate|junction|bus))/i;

/** "Restaurant for sale" stays one, whatever flat or land it has. */
function isBusiness({ own, clues }: Statement): boolean {
  return BUSINESS.test(own) && clues.every(({ kind }) => kind !== 'type' && kind !== 'bedrooms');
}

/** Below the headline, "commercial" alone is an adjective: "a commercial hub". */
function kindsOf({ clues, own }: Statement, at: number): Kinds {
  const isAdjective = ({ start, end }: Clue): boolean =>
    at > 0 && /^commercial$/i.test(own.slice(start, end));
  return kindsIn(
    clues.filter((clue) => !isAdjective(clue)),
    own,
  );
}

/** A home is often named with the land or the block that it is in. */
const isAround = (kind: Kinds[number]): boolean => kind === 'land' || kind === 'block_of_flats';

/** For a type that only the bedrooms suggest, and for one that a second headline contradicts. */
export function guessedKindNote(statements: Statement[], { property_type }: Kind): string[] {
  const named = statements.map((statement, at) => ({ ...statement, kinds: kindsOf(statement, at) }));
  const [first, second] = named.filter(({ kinds }) => kinds.length > 0 && !kinds.some(isAround));
  const isSaid =
    named.some(({ kinds }) => kinds.length > 0) ||
    statements.some(({ own }) => readTextFacts(own).kinds.length > 0 || BUILT.test(own));
  if (!isSaid && (property_type === 'apartment' || property_type === 'house'))
    return [`The type is taken as ${TYPE_LABELS[property_type]}, from the bedrooms. Check it.`];
  if (
    property_type !== 'land' &&
    statements.some(({ text }) => /\b(?:land|plot) (?:allocated |approved )?for an? /i.test(text))
  )
    return ['The advert may offer only the land for this house. Check the type.'];
  const isHeadline = second?.clues.some(({ kind }) => ['status', 'place', 'bedrooms'].includes(kind));
  return first && second && isHeadline && !second.kinds.some((kind) => first.kinds.includes(kind))
    ? ['The advert calls the property two things. Check the type.']
    : [];
}

/** Agents call any home an apartment, so "4 bedroom apartment" gives way to "4 bedroom terrace" below it. */
export function withoutLooseHeadline(statements: Statement[]): Statement[] {
  const [first, second] = statements.filter((statement, at) => kindsOf(statement, at).length > 0);
  if (!first || !second || !kindsOf(first, 0).includes('apartment') || /\bflats?\b/i.test(first.own))
    return statements;
  const [count] = roomCounts([first], 'bedrooms');
  const isSameHome =
    !!count &&
    roomCounts([second], 'bedrooms').join() === String(count) &&
    kindsOf(second, 1).every((kind) => /duplex|bungalow/.test(kind)) &&
    !ONE_ROOM.test(`${first.own}\n${second.own}`);
  const untyped = { ...first, clues: first.clues.filter(({ kind }) => kind !== 'type') };
  return isSameHome ? statements.map((statement) => (statement === first ? untyped : statement)) : statements;
}

function kindsNamed(statements: Statement[]): Kinds {
  if (statements[0] && isBusiness(statements[0])) return ['commercial'];
  const named = statements.map(kindsOf).filter(({ length }) => length > 0);
  // A villa, a school or "dryland" counts only where nothing plainer is named.
  const [
    first = statements
      .slice(0, 2)
      .map(({ own }) => readTextFacts(own.replace(/commercial/gi, '')).kinds)
      .find(({ length }) => length > 0) ?? [],
  ] = named;
  const bedrooms = Math.max(0, ...roomCounts(statements.slice(0, 3), 'bedrooms'));
  // The self contain that is named beside a 3 bedroom flat is its BQ.
  const isAnnex = (kinds: Kinds): boolean =>
    bedrooms > 1 && kinds.every((kind) => kind === 'self_contain' || kind === 'mini_flat');
  const main = named.filter((one) => !isAnnex(one));
  const kinds = main.reduce(narrowed, main[0] ?? first);
  if (kinds.length === 0 && bedrooms > 0)
    return [bedrooms <= MOST_BEDROOMS_OF_A_FLAT ? 'apartment' : 'house'];
  return isAnnex(kinds) ? ['apartment'] : kinds;
}

/** "4 bedrooms on half a plot" and "5 bedroom home" are houses, whatever land goes with them. */
const BUILT = /bed(?: ?room)?s? (?:(?:built |sitting |standing )?on |home\b)/i;

const INDOORS =
  /\b(?:fitted kitchen|en-? ?suite|pop ceiling|water heater|wardrobes?|jacuzzi|\d buildings)\b/i;

/** Land that the headline does not offer, in an advert that goes indoors, is only what the house stands on. */
function isBuiltOn([headline]: Statement[], text: string): boolean {
  return INDOORS.test(text) && !(headline && kindsOf(headline, 0).includes('land'));
}

/** The first kind named, made more exact by a later mention: "House for sale", then "detached duplex". */
export function readKind(statements: Statement[], status?: Status): NamedKind | undefined {
  const naming = statements.filter(({ clues, own }) => kindsIn(clues, own).length > 0);
  const kinds = kindsNamed(statements);
  const text = statements.map(({ own }) => own).join('\n');
  // An estate's flyer often names what it sells only by its size.
  const isPlot =
    /\b(?:plot|land) ?size|\bper plot\b|\bbuy[ -](?:and|&|n)[ -]build\b|\b(?:instant|immediate|physical) allocation/i.test(
      text,
    ) && roomCounts(statements, 'bedrooms').length === 0;
  const kind = settleKind(kinds.length === 0 && isPlot ? ['land'] : kinds);
  if ((!kind || kind.property_type === 'land') && BUILT.test(statements[0]?.own ?? ''))
    return { property_type: 'house', sub_type: null, label: TYPE_LABELS.house };
  if (!kind || (kind.property_type === 'land' && isBuiltOn(statements, text))) return undefined;
  const { property_type: type } = kind;
  const isOneUnit =
    (status === 'For Rent' || ONE_AT_A_TIME.test(text)) && !/\bblocks? of/i.test(text) && !WHOLE.test(text);
  if (kind.sub_type === 'block_of_flats' && isOneUnit)
    return { property_type: 'apartment', sub_type: 'flat', label: SUB_TYPES.flat.label };
  const isFlat = type === 'apartment' && naming.some(({ own }) => /\bflats?\b/i.test(own));
  // A search for a single room is glad of a self contain, but an advert must not promise one.
  const isBareRoom = kind.sub_type === 'self_contain' && !/self|studio|bedsit/i.test(text);
  const sub_type = isBareRoom ? null : (kind.sub_type ?? (isFlat ? 'flat' : null));
  // "Detached" alone may have one floor or two, and "bungalow" may be detached or not.
  const first = naming[0]?.clues.find((clue) => clue.kind === 'type')?.label ?? '';
  const loose = /^(?:(?:Semi-d|D)etached|Terraced)$/.test(first) ? `${first} house` : TYPE_LABELS[type];
  const isBungalow = type === 'house' && kinds.every((name) => name.endsWith('bungalow'));
  const label = sub_type ? SUB_TYPES[sub_type].label : isBungalow ? 'Bungalow' : loose;
  return { property_type: type, sub_type, label };
}
