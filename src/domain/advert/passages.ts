// Cuts an advert into passages, each either private or open to be read.
import { readAddress } from '../places/address.ts';
import { placesNamed } from '../places/gazetteer.ts';
import { merged } from '../sentence/stretches.ts';
import { amountsIn, type Amount } from './amounts.ts';
import { lowered, sentencesOf } from './clean.ts';
import { EMPTY_LABEL } from './fee-labels.ts';
import {
  asidesIn,
  hasFact,
  hasSubject,
  isFirmsName,
  isHeadline,
  isImpersonal,
  isOnTopic,
  isTheFirmSpeaking,
  mayBeName,
  wordsOf,
} from './on-topic.ts';
import { describes, privateSpans } from './private-talk.ts';
import { isEveryday } from './vocabulary.ts';

export interface Passage {
  text: string;
  /** Its line in the advert. */
  line: number;
  isPrivate: boolean;
  amounts: Amount[];
}

type Part = Omit<Passage, 'amounts'>;

const HASHTAGS = /#[a-z]\w{1,40} ?#[a-z]/i;

/** What is left beside talk goes with it, unless it says something of the property by itself. */
function saysSomethingAlone(text: string): boolean {
  return describes(lowered(text)) || /\d/.test(text) || (hasSubject(text) && !isTheFirmSpeaking(text));
}

function partsOf(sentence: string, line: number, isLetting: boolean): Part[] {
  const talk = privateSpans(sentence, isLetting, { wary: true });
  const isFirms =
    !/\d/.test(sentence) && talk.length === 0 && isTheFirmSpeaking(sentence) && !isHeadline(sentence);
  if (isFirms || isFirmsName(sentence) || HASHTAGS.test(sentence.slice(0, 50)))
    return [{ text: sentence, line, isPrivate: true }];
  const cuts = merged([...talk, ...(talk.length === 0 && isOnTopic(sentence) ? asidesIn(sentence) : [])]);
  const between = [0, ...cuts.map(({ end }) => end)].map((start, at) => ({
    start,
    end: cuts[at]?.start ?? sentence.length,
  }));
  const scraps =
    cuts.length > 0
      ? between.filter(({ start, end }) => !saysSomethingAlone(sentence.slice(start, end)))
      : [];
  const parts: Part[] = [];
  let done = 0;
  for (const { start, end } of merged([...cuts, ...scraps])) {
    parts.push({ text: sentence.slice(done, start), line, isPrivate: false });
    parts.push({ text: sentence.slice(start, end), line, isPrivate: true });
    done = end;
  }
  parts.push({ text: sentence.slice(done), line, isPrivate: false });
  return parts.filter(({ text }) => /[\p{L}\d]/u.test(text));
}

/** A stop often stands for an address's last comma: "off Sample Street. Surulere." */
function withPlacesJoined(sentences: string[]): string[] {
  const joined: string[] = [];
  for (const sentence of sentences) {
    const last = joined.at(-1);
    const isPlace =
      sentence.length < 30 && placesNamed(sentence.replace(/(?:,? lagos)?(?: state)?\.?$/i, '')).length > 0;
    if (isPlace && last?.endsWith('.') && !/\d/.test(last.slice(-30)))
      joined[joined.length - 1] = `${last.slice(0, -1)}, ${sentence}`;
    else joined.push(sentence);
  }
  return joined;
}

/** What names a person or an account, and so may run on to the lines around it. */
const PERSONAL = /\d(?:[ -]?\d){7}|@|\b(?:name|account|acct|bank|contact|call)\b/i;
const AWAITS_VALUE = /(?::|\b(?:name|code|number|details|owner))$/i;

const LIST_HEADING =
  /\b(?:features?|amenities|facilities|landmarks?|includes?|comprises|comes with|following|such as|fittings)\b[^.]{0,20}$/i;
const LEAD_IN =
  /^(?:(?:please|pls|kindly|take) )?(?:note|n\.?b|notice|if interested|interested)[ .:;!?,]{0,3}$/i;
const MOST_ITEM_WORDS = 4;

const isShort = (text: string): boolean => text.split(' ').length <= MOST_ITEM_WORDS;

/** Two of these, one on either side, show a list that has no heading. */
function isFeature(passage: Passage | undefined): boolean {
  if (!passage || passage.isPrivate || passage.amounts.length > 0) return false;
  return isShort(passage.text) && hasSubject(passage.text) && !isHeadline(passage.text);
}

/** Holds back whatever says nothing of the property, except a short item inside a list of features. */
function withAsidesHeld(passages: Passage[]): Passage[] {
  let isListing = false;
  return passages.map((passage, at) => {
    const { text, isPrivate, amounts } = passage;
    const isPlain = !isPrivate && amounts.length === 0;
    // A list's last line is as often a signature.
    const next = passages[at + 1];
    const isInside =
      (!!next && !next.isPrivate && next.amounts.length === 0) || wordsOf(text).some(isEveryday);
    const isAmongItems = [passages[at - 1], next].every(isFeature) && isImpersonal(text);
    const isItem = ((isListing && isInside) || isAmongItems) && isShort(text);
    isListing = isPlain && (isListing || LIST_HEADING.test(text));
    // An estate's name may be the headline, and open the next line too.
    const isName =
      at === 0 &&
      passages[1]?.isPrivate === false &&
      passages[1].text.startsWith(text) &&
      isOnTopic(passages[1].text);
    const isHeld = isPlain && !isItem && !isName && !EMPTY_LABEL.test(text) && !isOnTopic(text);
    return isHeld ? { ...passage, isPrivate: true } : passage;
  });
}

const CONTACT = /\d(?:[ -]?\d){7}|\b(?:contact|call|whats ?app|marketed by)\b/i;

const FIRM = /\b(?:offices?|suite|floor|plaza|our|us|we|properties|realt\w+|consult\w*|ltd|limited)\b/i;

/** Once the property is described and a contact given, what follows is the firm's own, until a fact returns. */
function withSignatureHeld(passages: Passage[]): Passage[] {
  const contacts = passages.map(({ text, isPrivate }) => isPrivate && CONTACT.test(text));
  const described = passages.findIndex(({ text, isPrivate }) => !isPrivate && describes(lowered(text)));
  const hasPlace = passages
    .slice(0, contacts.indexOf(true, described))
    .some(({ text, isPrivate }) => !isPrivate && readAddress(text)?.city);
  let isSigning = false;
  return passages.map((passage, at) => {
    const { text, isPrivate, amounts } = passage;
    if (contacts[at] && at > described) isSigning = true;
    if (isPrivate || !isSigning) return passage;
    // An advert that has not said where the property is may end with its address.
    const isAddress = !hasPlace && !FIRM.test(text) && !!readAddress(text);
    isSigning = amounts.every(({ role }) => role === 'odd') && !hasFact(text) && !isAddress;
    return isSigning ? { ...passage, isPrivate: true } : passage;
  });
}

/** In stages, as `readAdvertInStages` is. */
export function* passagesOf(lines: string[], isLetting: boolean): Generator<void, Passage[]> {
  const parts = lines.flatMap((line, at) =>
    withPlacesJoined(sentencesOf(line)).flatMap((one) => partsOf(one, at, isLetting)),
  );
  let isRunningOn = false;
  for (const [at, part] of parts.entries()) {
    const [last, next] = [parts[at - 1], parts[at + 1]];
    const isValue =
      !!last?.isPrivate &&
      AWAITS_VALUE.test(last.text) &&
      !/^(?:direct|mandate)/i.test(last.text) &&
      !/^(?:rent|price|location|title)\b/i.test(part.text);
    const isSigned =
      !!next?.isPrivate &&
      /^(?:[\d+(][\d ()+-]{9}|(?:web(?:site)?|tel|e-?mail) ?:)/i.test(next.text) &&
      next.line !== part.line;
    const isSignature =
      ((isRunningOn || isSigned) && mayBeName(part.text)) || (isRunningOn && /^office:/i.test(part.text));
    if (!part.isPrivate && (isValue || isSignature)) part.isPrivate = true;
    else isRunningOn = part.isPrivate && PERSONAL.test(part.text);
  }
  yield;
  const passages = parts.map((part) => ({ ...part, amounts: amountsIn(part.text) }));
  yield;
  // "Please note." belongs to whatever it announces.
  return withAsidesHeld(withSignatureHeld(passages)).map((passage, at, all) =>
    LEAD_IN.test(passage.text) && (all[at + 1]?.isPrivate ?? true)
      ? { ...passage, isPrivate: true }
      : passage,
  );
}
