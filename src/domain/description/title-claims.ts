// Which title documents a text says the property has today. Listings' titles, adverts and cells all come through here.
import { isCharged } from '../money/fee-names.ts';
import { TITLE_KIND_NAMES, type TitleKind } from '../title-documents.ts';

/** A space also stands for a dash, a dot or nothing. */
export const TITLE_WORDS: Record<TitleKind, string> = {
  c_of_o: 'c [o0]f [o0]|c/o|c o o|cert(?:ificate)? of occupancy',
  governors_consent: 'gov(?!ernment)[a-z]{0,7} con[sc]ent',
  right_of_occupancy: 'r of o|right of occupancy',
  deed_of_assignment: 'deeds?(?: of assignment)?',
  registered_survey: '(?:reg(?:ist(?:ere?d|er)|d)? )?survey(?: plan)?',
  gazette: 'gazett?ed?',
  excision: 'excision|excised',
};

export interface TitleMention {
  kind: TitleKind;
  /** Only `claimed` is a title. `cost` names a fee, as in "Survey: 300k". */
  standing: 'claimed' | 'awaited' | 'denied' | 'cost' | 'unregistered' | 'unclear';
}

const NAMES = TITLE_KIND_NAMES.map(
  (kind) => `(?<${kind}>${TITLE_WORDS[kind].replaceAll(' ', '[ .-]{0,2}')})`,
);
const MENTION = new RegExp(`\\b(?:${NAMES.join('|')})\\b`, 'g');
/** How far from a mention its words are looked for. */
const REACH = 60;

const AWAITED =
  /\b(?:in[ -]?(?:view|progress|process|the (?:works|pipeline|making))|(?:under ?)?process(?:ing|ed)?|on-?going|underway|pending|await\w*|appl(?:y|ied|ication)|coming|soon|proposed|expect\w*|to be|will|can be|upon|after|yet|obtainable)\b/;
const DENIED =
  /\b(?:no(?!\.? ?\d)|not|non|none|nil|never|without|lacks?|revoked|expired|lost|missing|n\/a)\b|❌/;

// Those lists will never be whole. So a claim must also have nothing beside it but words known to be harmless.
const PROPERTY = 'lands?|plots?|duplex|house|property';
const PAPER = 'titled?s?|documents?|docs?';
const WORDS_BEFORE = {
  links: 'with|w|has|have|having|and|n|plus|an?|the|its|is|are|on|by|include[sd]?|including',
  papers: `${PAPER}|papers?`,
  issuers: 'federal|fed|fgn?|lasg|lagos|abuja|state|fcda|fct|govt?|government',
  praise:
    'valid|genuine|original|global|individual|approved|allocated|registered|regd?|verifi(?:ed|able)|clean|good|perfect|existing',
  headline: `${PROPERTY}|luxury|distress|buy|sale|sqm|acres?|bungalow|pool|bq`,
};
const WORDS_AFTER = {
  links: 'and|n|plus|with|in|at|on|off|along|for|near|located|behind|opposite|facing',
  nextFact: String.raw`measuring|location|layout|size|suitable|features|direct|price|asking|going|selling|n\d\w*`,
  papers: `${PAPER}|as (?:its |the )?(?:land )?title`,
  standing: '(?:is )?(?:available|ready|intact)|only|approved|claimed|seen|searched',
  headline: `${PROPERTY}|dry|estate`,
};
const PLAIN_BEFORE = new RegExp(
  String.raw`(?:^|[^a-z ]|\d[a-z]*|\b(?:${Object.values(WORDS_BEFORE).join('|')})) ?$`,
);
const PLAIN_AFTER = new RegExp(String.raw`^ ?(?:$|[^a-z ]|(?:${Object.values(WORDS_AFTER).join('|')})\b)`);

/** What parts one document's words from the next one's. A bracket or a dash does not: "C of O (in view)". */
const PARTS = /[,;|]|\.(?: |$)|\b(?:with|but|while)\b|\n/;

function standingOf(kind: TitleKind, words: string, before: string, after: string): TitleMention['standing'] {
  const lead = before.split(PARTS).at(-1) ?? '';
  const [tail = '', next = ''] = after.split(PARTS);
  // In "C of O, in process" the next part is about this document too, since it names no other.
  const isSequel = !tail.trim() && next.length < 25 && next.search(MENTION) < 0;
  if (isCharged(after)) return 'cost';
  if (AWAITED.test(`${lead} ${tail}`) || (isSequel && AWAITED.test(next))) return 'awaited';
  const isRefusedNext =
    /^[ :(-]*(?:is |are )?(?:no ?(?:\)|$)|nil|none|not\b|n\/a|revoked|expired|lost|missing|❌)/.test(tail);
  if (DENIED.test(lead) || isRefusedNext || /\bwithout $/.test(before)) return 'denied';
  const isJoined = (text: string, edge: RegExp): boolean => edge.test(text.replace(MENTION, ','));
  if (!isJoined(before, PLAIN_BEFORE) || !isJoined(after, PLAIN_AFTER) || tail.includes('?'))
    return 'unclear';
  return kind === 'registered_survey' && !words.startsWith('reg') ? 'unregistered' : 'claimed';
}

export function titleMentions(typed: string): TitleMention[] {
  const text = typed
    .toLowerCase()
    .replace(/['‘’ʼ]/g, '')
    .replace(/[^\S\n]+/g, ' ');
  return [...text.matchAll(MENTION)].flatMap(({ 0: words, index, groups = {} }) => {
    const kind = TITLE_KIND_NAMES.find((name) => groups[name]);
    const before = text.slice(Math.max(0, index - REACH), index);
    const after = text.slice(index + words.length, index + words.length + REACH);
    return kind ? { kind, standing: standingOf(kind, words, before, after) } : [];
  });
}

/** A document that the text also awaits or denies is not claimed. */
export function claimedTitles(text: string): TitleKind[] {
  const mentions = titleMentions(text);
  const has = (kind: TitleKind, ...standings: TitleMention['standing'][]): boolean =>
    mentions.some((one) => one.kind === kind && standings.includes(one.standing));
  return TITLE_KIND_NAMES.filter((kind) => has(kind, 'claimed') && !has(kind, 'awaited', 'denied'));
}
