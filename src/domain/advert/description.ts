// Shares an advert's words between the description and the private notes. Figures that filled fields are in neither.
import type { Amount, Verdicts } from './amounts.ts';
import { cutOf } from './cuts.ts';
import { EMPTY_LABEL } from './fee-labels.ts';
import type { Passage } from './passages.ts';

export interface Sorted {
  description: string[];
  /** What stays out of the description until the agent moves it there. */
  held: string[];
  /** The labels that have no figure, which are in neither. */
  blanks: string[];
  /** Each amount that filled no field, with the words around it. */
  unused: { found: Amount; quote: string; isPrivate: boolean }[];
}

/** A line that only introduced figures. */
const MONEY_HEADING =
  /^(?:(?:the|other|additional|prices?|pricing|payments?|plans?|fees?|charges|costs?|break ?down|rent|details|terms|and|or|as follows|below|is|are|total|package|per annum|promo|extra|initial)\b[ :;.!-]{0,3}){1,5}$/i;

function tidy(text: string): string {
  const words = text
    .replace(/\([ ,;]{0,4}(?:\)|(?=\()|$)/g, '')
    .replace(/ +/g, ' ')
    .replace(/ (?=[,.;:!)])/g, '')
    .replace(/[,;:]{1,20}(?=[,.;!])|(?<=[.!]),/g, '')
    .replace(/\.{2,20}/g, '.')
    .replace(/,? -(?: -|,)/g, ',')
    .replace(/^(?:[ ,.;:!)/&+=-]|(?:and|plus|with)\b(?= ?[,.]| ?$))+/i, '')
    .replace(/(?:[ ,;(/&+=@-]|\b(?:and|plus|with|at|for|is|by the|the)\b){1,12}(\.?)$/i, '$1');
  const isUnopened = words.includes(')') && !words.includes('(');
  return /[\p{L}\d]/u.test(words) ? (isUnopened ? words.replaceAll(')', '') : words) : '';
}

export function sortWords(passages: Passage[], lines: string[], verdicts: Verdicts): Sorted {
  const sorted: Sorted = { description: [], held: [], blanks: [], unused: [] };
  const kept = lines.map((): string[] => []);
  const changed = new Set<number>();
  for (const { text, line, isPrivate, amounts } of passages) {
    if (isPrivate || amounts.length > 0) changed.add(line);
    if (isPrivate) {
      sorted.held.push(tidy(text));
      for (const found of amounts)
        sorted.unused.push({
          found,
          quote: tidy(text.slice(found.clause.start, found.clause.end)),
          isPrivate,
        });
      continue;
    }
    let [rest, done, wasHeld] = ['', 0, false];
    for (const found of amounts) {
      const isUsed = verdicts.get(found) === true;
      const { start, end, instead, isHeld } = cutOf(text, found, isUsed, done);
      const words = text.slice(Math.max(start, done), end);
      if (isHeld) sorted.held.push(wasHeld && start <= done ? `${sorted.held.pop()}${words}` : words);
      const from = Math.min(start, done > found.clause.start ? found.clause.start : start);
      if (!isUsed) sorted.unused.push({ found, quote: tidy(text.slice(from, end)), isPrivate });
      rest += `${text.slice(done, start)}${instead} `;
      [done, wasHeld] = [Math.max(done, end), isHeld];
    }
    kept[line]?.push(tidy(rest + text.slice(done)));
  }
  const rewritten = lines.map((text, at) => {
    if (!changed.has(at)) return text.replace(/(?<=[.!?:;,]) \| /g, ' ').replaceAll(' | ', ', ');
    const parts = (kept[at] ?? []).filter((part) => part && !MONEY_HEADING.test(part));
    return parts
      .map((part, index) =>
        /[.!?]$/.test(parts[index - 1] ?? '.') ? part.charAt(0).toUpperCase() + part.slice(1) : part,
      )
      .map((part, index) => (index + 1 < parts.length && !/[.!?;:]$/.test(part) ? `${part},` : part))
      .join(' ');
  });
  sorted.blanks = rewritten.filter((text) => EMPTY_LABEL.test(text));
  sorted.description = rewritten.filter(
    (text, at) =>
      text &&
      !EMPTY_LABEL.test(text) &&
      !(MONEY_HEADING.test(text) && (changed.has(at + 1) || EMPTY_LABEL.test(lines[at + 1] ?? ''))),
  );
  return { ...sorted, held: sorted.held.map(tidy).filter(Boolean) };
}
