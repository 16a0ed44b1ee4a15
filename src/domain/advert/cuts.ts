// Takes the amounts out of a sentence. Each word of an amount's clause then reads well without it, or leaves with it.
import type { Stretch } from '../sentence/clue.ts';
import { readSentence } from '../sentence/sentence.ts';
import { wordSet } from '../sentence/text.ts';
import type { Amount } from './amounts.ts';
import { lowered } from './clean.ts';
import { hasFact, hasSubject, isHeadline, isOnTopic, isTheFirmSpeaking, wordsOf } from './on-topic.ts';
import { describes } from './private-talk.ts';
import { TIMES_YEARS } from './roles.ts';
import { isEveryday } from './vocabulary.ts';

interface Cut extends Stretch {
  /** What the description says in its place. */
  instead: string;
  /** Its words go to the private notes. Otherwise the fields hold all that they said. */
  isHeld: boolean;
}

/** Words that only lead up to a figure. */
const LEADING = wordSet(`
  a an the this it its s is are was be been being will would can to at for of in on with and plus but or as from by which that
  while all just only now currently presently still very low little going goes go selling sells sell sold cost costs costing
  priced price valued offered yours comes attracts pay asking affordable giveaway token discounted distress distressed
  slashed whooping whopping each per n ngn excluding`);
/** The text without the words at its end that wait for a figure. */
function withoutLeadUp(text: string): string {
  const last = [
    ...text.replace(/\b(?:rented|let) out\b[a-z ]{0,18}$/i, '').matchAll(/[\p{L}\d]+/gu),
  ].findLast(([word]) => !LEADING.has(lowered(word)));
  const end = last ? last.index + last[0].length : 0;
  return text.slice(0, end + (last ? (/^[)%.!]{0,2}/.exec(text.slice(end))?.[0].length ?? 0) : 0));
}

/** Whether the words before an amount say something without it. "The lovely flat", before "is going for", does not. */
function readsWithoutAmount(lead: string, leadUp: string): boolean {
  const words = wordsOf(lead);
  if (isHeadline(lead) || hasFact(lead) || /\d/.test(lead)) return true;
  if (isTheFirmSpeaking(lead)) return false;
  const isItsOwner =
    words.every(isEveryday) &&
    (words.length === 1 ||
      (words.length < 5 && /^ (?:is|are|goes|costs?)\b/i.test(leadUp)) ||
      /^(?:the|this|each) \w+$/i.test(lead.trim()));
  return !isItsOwner && hasSubject(lead);
}

/** Says more of the amount, and reads well after its label: "Service charge covers cleaning". */
const REMARK =
  /^ ?(?:(?:which|that|and|but) )?(\([a-z\d].*|(?:is )?(?:slightly |very |non[ -]?|not )?negotiable.*|(?:cover\w*[ :]+[a-z]|inclu\w*|exclu\w* [a-z]|payable [a-z]|for \d{2,5} ?sq|x ?\d ?y).*)/i;
/** Says more of the amount, and makes no sense without it. */
const DEPENDS =
  /^ ?(?:for|but|is|are|was|to|if|as|per|of|on|or|which|that|when|depending|after|before|from|by|upon|only|will|can|each|(?:and|n) (?:\d{1,2}|six|(?:a )?half))\b/i;

const isIdle = (text: string): boolean =>
  !withoutLeadUp(
    text.replace(/\b(?:naira|net|appl(?:y|ies)|rent|year|covers|payable|required|well|too|also)\b/gi, ''),
  );

function nameOf(text: string, { phrase, start, fee, role, after }: Amount): string {
  const label = text.slice(phrase.start, start);
  const at = fee ? lowered(text).indexOf(fee.words, phrase.start) : -1;
  if (fee && at >= 0) return text.slice(at, at + fee.words.length);
  return (
    /\b(?:rent|price|total|deposit)\b/i.exec(label)?.[0] ??
    (role === 'total' ? 'Total' : TIMES_YEARS.test(after) ? 'Rent' : 'Price')
  );
}

/** Where the clause of an amount that was not understood starts to be about it. */
function heldFrom(text: string, { phrase, start }: Amount, from: number): number {
  const lead = text.slice(from, phrase.start);
  if (!isHeadline(lead)) return from;
  const isLabelled = /^(?:[A-Z][a-z]{3,8}\b|[a-z ]{4,20}:)/.test(text.slice(phrase.start, start));
  const { clues } = readSentence(lead, []);
  return isLabelled ? phrase.start : from + (clues.findLast(({ kind }) => kind !== 'price')?.end ?? 0);
}

/** A dash ends an amount's clause too, outside a bracket. */
function clauseOf(text: string, { phrase, clause }: Amount): Stretch {
  const tail = text.slice(phrase.end, clause.end);
  const dash = tail.search(/ - (?=[a-z]{3})(?![^(]{0,60}\))(?!(?:\w{3,8} )?negotiable)/i);
  return {
    start: clause.start,
    end: dash < 0 || DEPENDS.test(tail.slice(dash + 2)) ? clause.end : phrase.end + dash,
  };
}

/** `from` is where the cut before it ended. */
export function cutOf(text: string, found: Amount, isUsed: boolean, from: number): Cut {
  const { phrase } = found;
  const clause = clauseOf(text, found);
  const opening = Math.min(Math.max(from, clause.start), phrase.start);
  const held = { start: heldFrom(text, found, opening), end: clause.end, instead: '', isHeld: true };
  if (!isUsed) return held;

  const lead = withoutLeadUp(text.slice(opening, phrase.start));
  const keepsLead = readsWithoutAmount(lead, text.slice(opening + lead.length, found.start));
  if (!keepsLead && (!wordsOf(lead).every(isEveryday) || isTheFirmSpeaking(lead))) return held;
  const start = opening + (keepsLead ? lead.length : 0);

  const whole = text.slice(phrase.end, clause.end);
  // The bracket that closes here was opened by the label.
  const tail = whole.replace(/^ -|(?<!\(.{0,200})\)$/g, '');
  const covers = /\b(?:incl|cover).{0,100}[a-z)]/i.exec(text.slice(phrase.start, found.start))?.[0];
  const remark = covers ?? (/[a-z]{3}/i.test(tail) ? REMARK.exec(tail)?.[1] : undefined);
  // A bracket after a headline's price is about the property: "9 plots at Woji 20m (fenced)".
  const isOwn =
    remark?.startsWith('(') &&
    !found.fee &&
    (keepsLead || describes(lowered(remark))) &&
    !/negot|y(?:ea)?r|net/i.test(remark);
  if (remark && !isOwn) {
    const instead = `${keepsLead ? ', ' : ' '}${nameOf(text, found)} ${remark.replace(/ or $/i, '')}`;
    return { start, end: covers ? phrase.end : clause.end, instead, isHeld: false };
  }
  if (isIdle(tail)) return { start, end: clause.end, instead: /[.!]$/.exec(tail)?.[0] ?? '', isHeld: false };
  const goesOn = DEPENDS.test(tail)
    ? isHeadline(tail) || /^ ?for (?:sale|rent|lease)/i.test(tail)
    : isOnTopic(tail);
  if (!goesOn && !isOwn) return { ...held, start };
  const link = keepsLead ? 0 : (/^ ?(?:for(?! sale| rent| lease)|and|but|is)\b/i.exec(tail)?.[0].length ?? 0);
  return {
    start,
    end: phrase.end + link,
    instead: keepsLead && /^ (?!with|in|at|for|and|\()/.test(tail) ? ',' : '',
    isHeld: false,
  };
}
