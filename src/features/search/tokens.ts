// What the word index holds and how it is asked. Both databases get the same tokens, so they agree.
import { fold } from '../../lib/text.ts';

const MAX_WORD_LENGTH = 40;
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** Letters, digits and underscores only. */
export interface Term {
  token: string;
  isPrefix: boolean;
}

export function wordsOf(text: string): string[] {
  return fold(text)
    .split(' ')
    .filter(Boolean)
    .map((word) => (word.length > MAX_WORD_LENGTH ? [...word].slice(0, MAX_WORD_LENGTH).join('') : word));
}

/** Each word with the next, which finds a phrase without the index knowing positions. */
function pairsOf(words: string[]): string[] {
  return words.map((word, index) => `_${word}_${words[index + 1] ?? ''}`);
}

export function indexTokens(title: string, otherText: string): string {
  const words = wordsOf(title);
  return [...new Set([...words, ...wordsOf(otherText), ...pairsOf(words)])].join(' ');
}

/** A number is whole: 1 does not begin 12. */
const mayGoOn = (word: string): boolean => !/^\d+$/.test(word);

/** A lone letter begins a word only at the end, where it is still being typed. */
export function wordTerms(words: string[]): Term[] {
  return words.map((token, index) => ({
    token,
    isPrefix: mayGoOn(token) && (token.length > 1 || index === words.length - 1),
  }));
}

/** Fits titles that contain the phrase. Its last word may be unfinished. */
export function titleTerms(phrase: string): Term[] {
  const words = wordsOf(phrase);
  const last = words.at(-1);
  if (!last) return [];
  if (words.length === 1) return [{ token: mayGoOn(last) ? `_${last}` : `_${last}_`, isPrefix: true }];
  const pairs = pairsOf(words).slice(0, -1);
  return pairs.map((token, index) => ({ token, isPrefix: index === pairs.length - 1 && mayGoOn(last) }));
}

/** Every spelling with one letter missing, added, changed or swapped. None for a short word, which has too many neighbours. */
export function nearSpellings(word: string): string[] {
  if (!/^[a-z]{4,20}$/.test(word)) return [];
  const spellings = Array.from({ length: word.length + 1 }, (_, at) => {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    return [
      head + tail.slice(1),
      head + tail.charAt(1) + tail.charAt(0) + tail.slice(2),
      ...LETTERS.flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]),
    ];
  });
  return [...new Set(spellings.flat())].filter((other) => other !== word && other.length >= 4);
}
