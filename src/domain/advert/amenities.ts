// The amenities that an advert says the property has today.
import { isCharged } from '../money/fee-names.ts';
import { AMENITIES, type Amenity } from '../property-kinds.ts';
import type { Clue, Stretch } from '../sentence/clue.ts';
import { stretchOf } from '../sentence/stretches.ts';
import type { Statement } from './statements.ts';

const DENIED =
  /^[ :(-]*(?:is |are )?(?:no$|no\)|nil|none|not\b|n\/a|(?:during|at|on) (?:the )?weekend|(?:only )?(?:will be )?allowed)/i;
const PENDING_AFTER =
  /^[ :(-]*(?:is |still |currently )*(?:in[ -](?:view|progress|process)|(?:under |being )?process|on-?going|pending|awaited|applied|coming|to be|proposed|optional|(?:up)?on request)/i;
/** Also what a tenant must bring, and "20-24 hours". */
const ABSENT_BEFORE =
  /\b(?:awaiting|processing|proposed|pending|(?:space|room|provision|applied) for|(?:client|tenant)s? (?:[a-z]{2,6} ){0,2}(?:comes? with|brings?|provides?)|expected to [a-z ]{0,20}|no|without|almost|nearly|up to)(?: an?| the| own)?[ :]*$|\b\d\d ?(?:-|to) ?$/i;
const PART_OF_THE_DAY = /\b(?:1?\d|2[0-3]) ?h(?:ou)?rs?(?: of)? $/i;
const ALL_DAY = String.raw`(?:24|round.the.clock)`;
/** The search takes these words loosely; a listing must not promise more than its advert. */
const MUST_SAY: Partial<Record<Amenity, RegExp>> = {
  '24-Hour Security': new RegExp(
    `${ALL_DAY}(?:(?!as well|adequate|good|tight)[^,]){0,40}security|security[^,]{0,20}${ALL_DAY}(?![^,]{0,9}(?:power|light|elec|water))`,
    'i',
  ),
  // Most compounds have a gate.
  'Gated Estate': /gated.{0,30}(?:estate|community)|estate.{0,40}gated/i,
  // "Furnished with" means fitted, unless furniture follows.
  Furnished: /furnished(?! kitchen| with\b(?!.{0,60}\b(?:beds?|sofas?|chairs?|furniture|tvs?)\b))/i,
  'All Rooms En Suite':
    /(?:\b(?:all|both|each|every|the (?:bed)?rooms are)\b|suite?[sd]? (?:(?:bed)?rooms|(?:\w{3,9} )?\d ?bed)|^(?:bed)?rooms en|\d ?bed\w{0,5} (?:flat |apartment )?\(?en.?suit)(?!.{0,60}\bexcept)/i,
};

/** Phrases of adverts that nobody types into a search. */
const ALSO_CALLED: [Amenity, RegExp][] = [
  [
    'Free Parking',
    /\bcar ?(?:ports?|lots?|spaces?)\b|\b(?:space for|takes?|contains?|park|accommodates?)(?: [a-z]{2,8}){0,3} \d{1,2}(?: ?(?:-|to) ?\d{1,2})? ?(?:cars|vehicles)\b/gi,
  ],
  ['BQ', /\b(?:maid['’]?s?['’]? ?rooms?|box(?:es)? ?quarters?|boy['’]?s['’]? ?quarters?)\b/gi],
  ['Generator', /\b(?:lister|mikano|stand[ -]?by (?:power|plant))\b/gi],
  ['Serviced', /(?<=\b(?:fully?|\d ?bed(?:room)?s?) )service\b(?! ?(?:ch|fee|quar|is|[:\d]))/gi],
  ['TV', /\b(?:tvs|televisions)\b/gi],
  ['Water Treatment', /\btreated (?:[a-z]{4,8} ){1,2}water\b|\btreatment plant\b|\bwater \(treated\)/gi],
  [
    '24-Hour Power',
    /\b24 ?(?:\/ ?7|h(?:ou)?rs?)(?: (?:of|uninterrupted|constant|steady|stable|guaranteed|estate|solar)){1,3} (?:power|electricity|light)\b|\b(?:power|electricity|light)(?: is|:)? 24 ?(?:\/ ?7|h(?:ou)?rs?)\b(?! ?(?:[a-z]{2,12} )?(?:sec|water|cctv|surv))/gi,
  ],
  ['Security Cameras', /\bsurveill?ance (?:cameras?|systems?)\b/gi],
];

const BUS_PARK = /(?<!\b(?:with|an?|and|car|has)) garage(?:,| area| road)/i;
const isOfAnAddress = (clue: Clue): boolean =>
  clue.kind === 'place' || (clue.kind === 'amenity' && clue.amenity === 'Garage');

const isBusPark = ({ own, clues }: Statement): boolean =>
  /\bnew garage\b|\bgarage area\b/i.test(own) || (BUS_PARK.test(own) && clues.every(isOfAnAddress));

function isThere(own: string, { start, end }: Stretch): boolean {
  const after = own.slice(end).replace(/[.!]$/, '');
  const isAbsent = PENDING_AFTER.test(after) || ABSENT_BEFORE.test(own.slice(Math.max(0, start - 50), start));
  return !isAbsent && !DENIED.test(after) && !isCharged(after);
}

/** What an estate gives a bare plot. Anything else is of the house that could be built on it. */
const OF_LAND: Amenity[] = [
  '24-Hour Security',
  '24-Hour Power',
  'Security Cameras',
  'Drainage',
  'Borehole',
  'Gated Estate',
];

/** A TV stand is no TV, and a pool table no pool. */
const HAVE_PARTS: Amenity[] = ['TV', 'Pool', 'Bar', 'Air Conditioning', 'Generator', 'Inverter'];
const PART = /^ ?(?:console|stand|dish|room|units? points?|points?|table|connection|piping)\b/i;

function amenitiesIn(statement: Statement): Amenity[] {
  const { own, clues } = statement;
  const mentions = [
    ...clues.filter((clue) => clue.kind === 'amenity'),
    ...ALSO_CALLED.flatMap(([amenity, words]) =>
      [...own.matchAll(words)].map((said) => ({ amenity, ...stretchOf(said) })),
    ),
  ];
  return mentions.flatMap(({ amenity, start, end }) => {
    const isPart = HAVE_PARTS.includes(amenity) && PART.test(own.slice(end));
    if (amenity === '24-Hour Power' && PART_OF_THE_DAY.test(own.slice(Math.max(0, start - 15), start)))
      return [];
    // In an address a garage is a bus park: "Offa Garage, Ilorin".
    if (isPart || (amenity === 'Garage' && isBusPark(statement))) return [];
    return isThere(own, { start, end }) && (MUST_SAY[amenity]?.test(own) ?? true) ? amenity : [];
  });
}

export function readAmenities(statements: Statement[], isLand: boolean): Amenity[] {
  const named = statements.flatMap(amenitiesIn);
  return AMENITIES.filter((amenity) => named.includes(amenity) && (!isLand || OF_LAND.includes(amenity)));
}
