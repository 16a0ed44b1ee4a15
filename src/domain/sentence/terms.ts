import { TITLE_WORDS } from '../description/title-claims.ts';
import { AMENITIES, SUB_TYPES, type Amenity, type PropertyType, type SubType } from '../property-kinds.ts';
import { TITLE_KIND_NAMES, TITLE_KINDS } from '../title-documents.ts';
import { matchAt, phrase, type Match } from './text.ts';

/** In a pattern, a space also stands for a dash, a dot or nothing: "self con", "self-con", "selfcon". */
type Term = [pattern: string, meaning: Match['meaning']];

function kinds(label: string, types: PropertyType[], subTypes: SubType[] = []): Match['meaning'] {
  return { kind: 'type', types, subTypes, label };
}

function sub(name: SubType): Match['meaning'] {
  return kinds(SUB_TYPES[name].label, [], [name]);
}

const AND = '(?:and|&|n|\\+)';
const FLAT = '(?:flats?|ap{1,2}art?e?ments?|apts?|condos?)';
const DUPLEX = '(?:(?:duplex|duplx|duplez|dupex|dulpex|triplex)(?:e?s)?(?: houses?)?)';
const BUNGALOW = '(?:bung[aou]?l{1,2}ow?s?(?: houses?)?)';
const DETACHED = '(?:full?y )?d[ei]c?t{1,2}a{1,2}t?ch(?:e[ds])?';
const TERRACED = 't[ae]r{1,2}an?c{1,2}e[ds]?';
const SELF_CONTAIN = 'self (?:con(?:tain(?:ed|s)?)?s?)';
const LAND = '(?:lands?|plots?(?: of lands?)?)';

const STYLES = [
  [`semi ${DETACHED}`, 'semi_detached', 'Semi-detached'],
  [`${DETACHED}|stand alone(?= (?:${DUPLEX}|${BUNGALOW}|house))`, 'detached', 'Detached'],
  [`${TERRACED}|town houses?|town homes?`, 'terraced', 'Terraced'],
] as const;

const TYPES: Term[] = [
  [
    `(?:(?:a|one|1) )?room ${AND}? par?lou?r(?: ${SELF_CONTAIN}| self)?(?: ${FLAT})?|mini (?:(?:up|down|ground) )?flats?(?: ${FLAT})?`,
    sub('mini_flat'),
  ],
  [
    `(?:(?:(?:a|one|1|single) )?room )?${SELF_CONTAIN}(?: ${FLAT})?|studios?(?: ${FLAT})?|single rooms?|room self|bedsit(?:ter)?`,
    sub('self_contain'),
  ],
  [`pent (?:houses?|floor)(?: ${FLAT})?`, sub('penthouse')],
  [`mai?n?s{1,2}i?on{1,2}et{1,2}es?(?: ${FLAT})?`, sub('maisonette')],
  [`blocks? of (?:\\d{1,2} )?${FLAT}|apartment (?:block|building)s?`, sub('block_of_flats')],
  [FLAT, kinds('Apartment', ['apartment'])],
  ...STYLES.flatMap(([style, name, label]): Term[] => [
    [`(?:${style}) ${DUPLEX}`, sub(`${name}_duplex`)],
    [`(?:${style}) ${BUNGALOW}`, sub(`${name}_bungalow`)],
    [`(?:${style})(?: houses?)?`, kinds(label, [], [`${name}_duplex`, `${name}_bungalow`])],
  ]),
  [`semi ${DUPLEX}`, sub('semi_detached_duplex')],
  [DUPLEX, kinds('Duplex', ['duplex'])],
  [BUNGALOW, kinds('Bungalow', [], ['detached_bungalow', 'semi_detached_bungalow', 'terraced_bungalow'])],
  // Whoever asks for a house is glad of a duplex.
  ['houses?|mansions?', kinds('House', ['house', 'duplex'])],
  [`residential (?:(?:dry|bare|water front|development) )?${LAND}`, sub('residential_land')],
  [`commercial ${LAND}`, sub('commercial_land')],
  [`industrial ${LAND}`, sub('industrial_land')],
  [`mixed used? ${LAND}`, sub('mixed_use_land')],
  [`(?:farm|agric(?:ultural)?) ${LAND}|farms?`, sub('farm_land')],
  [`(?:(?:\\d{1,3}|one|two|three|four|five|half|full) (?:a )?(?=plot))?${LAND}`, kinds('Land', ['land'])],
  ['(?:commercial )?(?:(?:lock up )?shops?(?: spaces?)?)', sub('shop')],
  ['(?:commercial )?offices?(?: spaces?)?', sub('office')],
  ['(?:commercial )?ware houses?', sub('warehouse')],
  ['(?:shopping )?plazas?(?: / complex(?: / mall)?)?|shopping (?:complex|mall)', sub('plaza')],
  ['hotels?|guest houses?', sub('hotel')],
  ['(?:fill?ing|petrol|fuel|gas) stations?', sub('filling_station')],
  ['commercial(?: (?:property|properties|buildings?|spaces?))?', kinds('Commercial', ['commercial'])],
];

const ALL_DAY = '(?:24 (?:hours?|hrs?|h|/ 7|7)|constant|steady|uninterrupted|round the clock)';
const AMENITY_PATTERNS: Record<Amenity, string> = {
  WiFi: 'wi fi|internet',
  'Air Conditioning': 'air condition(?:ing|ed|ers?)?|air con|a/?cs?',
  Balcony: 'balcon(?:y|ies)',
  Garage: 'garages?',
  Gym: 'gym(?:nasium)?',
  'Free Parking': '(?:free |car )?parking(?: (?:spaces?|lot))?|car pa[rc]ks?|pa[rc]k(?:ing)? spaces?',
  Pool: '(?:sw(?:i[mn]{1,3}ing)? )?pools?',
  Bar: 'bar(?! beach)',
  TV: 'tv|television',
  Dishwasher: 'dish washer',
  'Security Cameras': '(?:security|cctv) cameras?|cctv',
  BQ: `(?:(?:\\d{1,2}|one|two|three) )?(?:(?:bed )?rooms? |beds? |rms? )?(?:(?:en suite|${SELF_CONTAIN}) )?(?:b/? qs?|(?:boy[sz]?|servants?|staffs?|maids?|stewards?|service) quar?ters?)(?: en suites?(?! bed| room))?`,
  'POP Ceiling': 'p o p(?: ceilings?)?',
  'All Rooms En Suite': '(?:all (?:(?:bed)?rooms? )?)?en su(?:ite?|lte?)[sd]?',
  '24-Hour Security': `(?:${ALL_DAY} )?security(?! house)`,
  '24-Hour Power': `${ALL_DAY} (?:central )?(?:power(?: supply)?|light|electricity)|(?:power|light|electricity)(?<=${ALL_DAY} security ${AND} [a-z]{5,11})`,
  Drainage: 'drainage(?: system)?',
  'Water Treatment': 'water treatment(?: plant)?|treated(?: water|(?= bore hole))',
  'Prepaid Meter': 'pre paid(?: met(?:er|re)s?)?|prepared met(?:er|re)s?',
  Borehole: 'bo?re? holes?',
  Generator: 'generators?|gen(?:erating)? sets?|gen',
  Inverter: 'invert[eo]rs?',
  'Gated Estate': 'gated(?: (?:estate|community))?',
  Serviced: `serviced|service(?= (?:${FLAT}|\\d bed))`,
  Furnished: 'furnished',
};

const TERMS: Term[] = [
  [
    'for sales?|for sell|4 sale|on sale|sales?|(?:to )?buy(?:ing)?|purchase|selling',
    { kind: 'status', status: 'For Sale', label: 'For sale' },
  ],
  [
    '(?:for |to )?(?:rent(?:als?|ing)?|lease)|to let|for let|letting',
    { kind: 'status', status: 'For Rent', label: 'For rent' },
  ],
  ['(?:for )?short (?:lets?|stays?)|air bnb', { kind: 'short let', label: 'Short let' }],
  ...TYPES,
  ...AMENITIES.map((amenity): Term => [
    AMENITY_PATTERNS[amenity],
    { kind: 'amenity', amenity, label: amenity },
  ]),
  ...TITLE_KIND_NAMES.map((title): Term => [
    TITLE_WORDS[title],
    { kind: 'title', title, label: TITLE_KINDS[title].short },
  ]),
  // Neither a title, nor a wish that a filter can express.
  [
    'excision (?:in (?:progress|process|view)|ongoing)|(?:semi|partly|partially) (?:furnished|serviced)|self serviced?|' +
      `(?:ikeja|abuja|ibadan|benin|enugu) (?:electric|disco)|(?:tipper|motor|bus|trailer) garage|gen(?:erator)? (?:${AND} security )?house`,
    undefined,
  ],
];

const PATTERNS = TERMS.map(([source, meaning]) => ({
  pattern: phrase(source.replaceAll(' ', '[ .-]{0,2}')),
  meaning,
}));

/** Most words start no term, and one pattern says so sooner than all of them. */
const ANY_TERM = new RegExp(PATTERNS.map(({ pattern }) => pattern.source).join('|'), 'y');

/** References have no vowels. */
const REFERENCE = phrase(String.raw`(?!ngn)([b-df-hj-np-tv-z]{3})(?: ?- ?| )?(\d{5})`);

/** The longest term that starts here: a type, a deal, an amenity, a title document or a reference. */
export function readTerm(text: string, at: number): Match | undefined {
  const code = matchAt(REFERENCE, text, at);
  if (code) {
    const reference = `${code[1]}-${code[2]}`.toUpperCase();
    return { end: at + code[0].length, meaning: { kind: 'reference', reference, label: reference } };
  }
  if (!matchAt(ANY_TERM, text, at)) return undefined;
  let best: Match | undefined;
  for (const { pattern, meaning } of PATTERNS) {
    const end = at + (matchAt(pattern, text, at)?.[0].length ?? 0);
    if (end > (best?.end ?? at)) best = { end, meaning };
  }
  return best;
}
