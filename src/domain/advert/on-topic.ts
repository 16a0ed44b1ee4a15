// Tells what is said of the property from what is said of anything else.
import { FEE } from '../money/fee-names.ts';
import { placesNamed } from '../places/gazetteer.ts';
import type { Stretch } from '../sentence/clue.ts';
import { readSentence } from '../sentence/sentence.ts';
import { stretchOf } from '../sentence/stretches.ts';
import { wordSet } from '../sentence/text.ts';
import { lowered } from './clean.ts';
import { describes } from './private-talk.ts';
import { isEveryday, isPitchWord, isSmallWord, isSubject } from './vocabulary.ts';

/** Without its "no", the same trouble would be private. */
const NO_TROUBLE = /^(?:no|free (?:from|of)) (?:any |all )?(?:omo ?nile|government|land grab|wahala)/i;
const FEE_NAME = new RegExp(String.raw`\b(?!agents?\b|com|lawyer)${FEE}\b`);
const MOST_NAME_WORDS = 5;

export function wordsOf(text: string): string[] {
  return lowered(text).match(/\p{L}+/gu) ?? [];
}

export function hasSubject(text: string): boolean {
  const words = lowered(text);
  if (wordsOf(text).some(isSubject) || FEE_NAME.test(words)) return true;
  if (wordsOf(text).length === 1 && placesNamed(text).length > 0) return true;
  // A search takes "Victoria" for the start of a place, but alone on a line it is whoever wrote the advert.
  const [clue, other] = wordsOf(text).length === 1 ? readSentence(text, []).clues : [];
  return !(clue?.kind === 'place' && !other) && describes(words);
}

/** Endings that Nigerian names do not have. */
const NO_NAME = /^(?!blessing)[a-z]{4,}(?:(?<![ae]m|mm)ed|ing|tion|ment|ous|ive|ful|ly|ts)$/;

/** A pitch names people only as those whom the property is for. */
const PERSON =
  /\b(?<!\b(?:for|to|by|with) (?:[a-z,&]{1,12} ){0,5})(?:m[ae]n|wom[ae]n|lad(?:y|ies)|company|firm|(?<!security |uniformed )guard|gateman|buyers?|tenants?|neighbou?rs?|children|they|them)\b(?!(?:['’]s)? (?:is |are )?(?:prefer|required|play|seeking|looking|in the comp|to share))/;
const BARGAINING =
  /\b(?:money|cash|(?:any|best|reasonable) offers?|take less|go lower|keys?)\b(?<!value for (?:your )?money)/;

/** A pitch is in the present and hides nobody. A story has a past, a snag, or someone who goes unnamed. */
const STORY =
  /\b(?:(?:some|no)(?:body|one)|whoever|something|(?<!\b(?:no|any) )(?:issue|problem|matter)s?|but|because|(?<!\bit )was|were|had|ago|last (?:week|month|year)|lawyer|discuss\w*|motivated)\b/;

const isOfPeople = (text: string): boolean => PERSON.test(lowered(text)) || BARGAINING.test(lowered(text));

function meaningfulWords(text: string): string[] {
  return wordsOf(text.replace(/(?<=must)[ -]see/i, '')).filter(
    (word) => isPitchWord(word) || !isSmallWord(word),
  );
}

/** Whether words show no sign of a person, a bargain or a story. */
function hasNoSignOfTalk(text: string): boolean {
  const words = meaningfulWords(text);
  // An unknown word with a capital may be a name, wherever it stands.
  const hasName = (text.match(/\b\p{Lu}\p{Ll}+/gu) ?? []).some((name) => {
    const word = name.toLowerCase();
    return words.includes(word) && !isPitchWord(word) && !NO_NAME.test(word);
  });
  return !hasName && !isOfPeople(text) && !STORY.test(lowered(text)) && !words.includes('not');
}

/** Enough for a line among features: "All tied". A lone unknown word may be a signature. */
export function isImpersonal(text: string): boolean {
  return hasNoSignOfTalk(text) && wordsOf(text).some(isEveryday);
}

/** At least two in three of the words that mean something: "Perfect for a growing family". Half lets gossip in. */
function isPitch(text: string): boolean {
  const words = meaningfulWords(text);
  return hasNoSignOfTalk(text) && words.filter(isPitchWord).length * 3 >= words.length * 2;
}

/** Whether a sentence says anything of a property, or only praises it: "Hot deal!" */
export function isOnTopic(text: string): boolean {
  return isPitch(text) || NO_TROUBLE.test(text) || hasSubject(text);
}

const CLAUSE =
  /(?<=^|[,;(]| - | (?=but |because |since |cos |bcos ))[^,;()]{1,200}?(?=$|[,;)]|\((?!\d)| - | but | because | since | cos | bcos )/gi;
/** A clause that tells a story has one of these. A list of features, or an address, has none. */
const TELLS =
  /\b(?:is|are|was|were|has|have|had|wants?|needs?|will|must|can|did|does|dey|don|wan|na|go|because|since|cos|bcos|i(?= )|we|they|them|their|my|our|who)\b/i;

const DOER =
  /^ ?(?:(?:but|because|since|and|so) )?((?:[a-z'’]{1,20} ){1,4}?)(?:is|are|was|were|has|have|had|wants?|needs?|will|dey|don|built|bought|owns|owes|sold|said|says|lives?)\b/;
/** Everyday words, but a clause that is about one of these is not about the property. */
const PARTIES = wordSet('bank children child family tenant buyer people neighbour neighbor');

/** Whatever else it names: "the bank is about to take the house", "Ada built the house". */
function isAboutSomeoneElse(clause: string): boolean {
  const doer = DOER.exec(lowered(clause))?.[1];
  const words = wordsOf(doer ?? '');
  const isSomeone =
    PARTIES.has(words.at(-1) ?? '') || words.some((word) => !isEveryday(word) && !NO_NAME.test(word));
  return !!doer && isSomeone && !hasSubject(doer);
}

function isAside(clause: string): boolean {
  if (/\d/.test(clause) || wordsOf(clause).length < 3 || /^ ?(?:which|that|meaning|making) /i.test(clause))
    return false;
  return isAboutSomeoneElse(clause) || ((TELLS.test(clause) || isOfPeople(clause)) && !isOnTopic(clause));
}

/** The clauses of a sentence about the property that are about something else. */
export function asidesIn(sentence: string): Stretch[] {
  return [...sentence.matchAll(CLAUSE)].filter(([clause]) => isAside(clause)).map(stretchOf);
}

const FIRM_SPEAKS =
  /\b(?:we|us|our(?! (?:[a-z]{3,9} ){0,2}(?:room|flat|shop|duplex|apartment|bungalow))|me|my|i(?= (?:am|was|saw|have|can|will))|thanks?)\b/i;

/** "We will find you a flat" has a property's words, and is about the firm. */
export function isTheFirmSpeaking(sentence: string): boolean {
  return (
    FIRM_SPEAKS.test(sentence) &&
    !hasFact(sentence) &&
    !/\bas we speak|\b(?:located|situated|land|plots?|site|estate)\b/i.test(sentence)
  );
}

/** Whether a sentence gives a fact of this one property, as a firm's account of its services does not. */
export function hasFact(text: string): boolean {
  return (
    /^(?:location|address|title|size|features|amenities|facilities)\b/i.test(text) ||
    FEE_NAME.test(lowered(text).replace(/\bservices?\b(?! ch)/g, '')) ||
    /\d ?(?:sq|toilet)/i.test(text) ||
    readSentence(text, []).clues.some(({ kind }) =>
      ['bedrooms', 'bathrooms', 'amenity', 'title'].includes(kind),
    )
  );
}

/** Whether words name a kind of property and say one thing more of it: "Duplex in Ajah". */
export function isHeadline(text: string): boolean {
  const clues = readSentence(text, []).clues.filter(({ kind }) => kind !== 'price');
  return clues.length > 1 && clues.some(({ kind }) => kind === 'type' || kind === 'bedrooms');
}

const TRADE =
  /\b(?:properties|real estates?|realty|realtors?|associates|ventures|consults?|consultants?|investments? limited)[ .,]{0,3}$/i;

/** A firm's name on its own, wherever it stands: "Sample Global Real Estates". */
export function isFirmsName(sentence: string): boolean {
  const [first] = wordsOf(sentence);
  return TRADE.test(sentence) && !!first && !isEveryday(first) && mayBeName(sentence.trim());
}

/** A few words with no fact in them. Beside a contact or an account, they are a name, a firm or a bank. */
export function mayBeName(line: string): boolean {
  const words = line.split(' ');
  const isFirm =
    /\b(?:homes|properties|real estates?|realty|realtors?|ltd|limited|bank|associates|consult\w*)\b/i.test(
      line,
    );
  return (
    words.length <= MOST_NAME_WORDS &&
    words.every((word) => /^[\p{L}'’&.-]{1,20}$/u.test(word)) &&
    (isFirm ? !describes(lowered(line)) : !hasSubject(line))
  );
}
