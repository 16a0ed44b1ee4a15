import { capitalise } from '../../lib/text.ts';
import type { Clue } from '../sentence/clue.ts';
import { readSentence } from '../sentence/sentence.ts';
import type { Token } from '../sentence/text.ts';
import { withTermsRespelt } from './respell.ts';

/** One sentence of an advert, as the search reads it. */
export interface Statement {
  text: string;
  /** The part about the property itself, which the clues' positions refer to. */
  own: string;
  clues: Clue[];
  /** Those that are no clue. */
  words: Token[];
}

const SO_FAR = String.raw`(?:\d+|a|few|two|three|five|ten) ?(?:min(?:ute|t)?s?|hours?|hrs?|km|kilomet\w+|m|met(?:re|er)s)['’]? (?:(?:drive|walk|away) )*(?:from|to|off)`;
const IN_REACH = `not far from|(?:easy |quick |good )?access (?:to|through|via)|stone['’]?s? throw|proximity|accessible(?! (?:directly )?on )|on the way to|drive (?:from|to)`;
const SIGHTS = 'landmarks?|attractions?|neighbou?rhoods?(?= ?:)';
const BACK_HOME = String.raw`, ?(?:(?:it is |and )?(?:si[a-z]{4,5}d|located) |with |it |all rooms|fenced)| - \d+%`;
const TRAVEL = new RegExp(
  String.raw`(?:\b(?:just|about|only|less than) )?\b(?:${SO_FAR}|${IN_REACH}|${SIGHTS})\b.*?(?=${BACK_HOME}|$)`,
  'gi',
);
const BESIDE =
  /\b(?:(?:very|just|directly|immediately) )?(?:near|close to|next to|opposite|opp|adjacent|behind|beside|before|after|facing|overlooking)\b.*?(?=,| in | at | \(| with | all | for (?:sale|rent|lease)| to let|$)/gi;

/** Only the road's own name, since the address may go on: "via Sample Road Surulere". */
const VIA = /\bvia(?: the)?(?: [\w-]{1,30}){1,2}/gi;

/** Without the places that are a journey away, up to where the sentence returns to the property. */
export function withoutTravel(sentence: string): string {
  return sentence.replace(TRAVEL, '').replace(VIA, '');
}

/** Without the places and things that the property is only near. */
export function withoutNeighbours(sentence: string): string {
  return withoutTravel(sentence).replace(BESIDE, '');
}

const OTHER_USE =
  /\( ?(?:suitable|ideal|good|perfect|can be)\b[^()]{0,200}\)|\b(?:(?:suitable|ideal|good|perfect|great|best) for\b.*?(?=,(?! (?:and |or )?(?:shop|office|ware|hotel|school|bar\b|gym\b|plaza|estate|\w{3,7} station))| in | at |$)|can be (?:used|converted)\b.*?(?=, \d| in | at |$))/gi;

function toStatement(text: string): Statement {
  const own = withTermsRespelt(withoutNeighbours(text)).replace(OTHER_USE, '');
  const { clues, words } = readSentence(own, []);
  return { text, own, clues, words };
}

/** The search reads only so much of a sentence, so a long one is read in parts. */
const PART = /.{1,450}$|.{200,450},|.{1,450} |.{450}/g;

export function toStatements(sentence: string): Statement[] {
  return (sentence.match(PART) ?? []).map((part) => toStatement(part.trim()));
}

/** Text in capitals, as it would be written without shouting. */
export function calm(text: string): string {
  if (/\p{Ll}/u.test(text)) return text;
  return capitalise(text.toLowerCase()).replace(/\b(?:gra|vgc|vi|fct|ph|ii)\b/gi, (short) =>
    short.toUpperCase(),
  );
}
