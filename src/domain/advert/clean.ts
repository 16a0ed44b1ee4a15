// Takes off what WhatsApp and its users put around the words.
import { FEE } from '../money/fee-names.ts';
import { RATE } from '../money/rates.ts';
import { respelt } from './respell.ts';
import { withoutSumsInWords } from './sums-in-words.ts';

const CLOCK = String.raw`\d{1,2}[:.]\d\d(?::\d\d)?(?: ?[ap]\.?m\.?)?`;
const DAY = String.raw`\d{1,4}[/.-]\d{1,2}(?:[/.-]\d{2,4})?`;
const SENDER = new RegExp(
  String.raw`^ *(?:\[(?:${DAY},? ${CLOCK}|${CLOCK},? ${DAY})\]|${DAY},? ${CLOCK} -) ?(?:[^:]{1,60}:)?`,
  'i',
);
const SMALL_CAPITALS = 'ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ';
/** Where the alphabets of white-on-black letters and of flag letters start. NFKC leaves them alone. */
const BOXED = [0x1f150, 0x1f170, 0x1f1e6];

function plainLetter(letter: string): string {
  const code = letter.codePointAt(0) ?? 0;
  const boxed = BOXED.find((start) => code >= start && code < start + 26);
  if (boxed) return String.fromCharCode(65 + code - boxed);
  const small = SMALL_CAPITALS.indexOf(letter === 'ғ' ? 'ꜰ' : letter);
  return small < 0 ? letter : String.fromCharCode(97 + small);
}

/** "Caution 50k.call now" is two sentences, but a web or mail address keeps its dots. */
function withStopsSpaced(word: string): string {
  const isAddress = /[@/_]|www|\.(?:com?|ng|org|net)\b/i.test(word);
  return isAddress ? word : word.replace(/(?<=^|[a-z]{4}|\d[km])\.(?=[a-z]{3})/gi, '. ');
}

function cleanLine(line: string): string {
  return (
    line
      .replace(SENDER, '')
      .replace(/(?<!\p{RI} ?)\p{RI}{2}(?! ?\p{RI})/gu, ' ')
      .replace(/[^ -~]/gu, plainLetter)
      // A struck-out price is the old one.
      .replace(/(?<![\p{L}\d])~([^~ ](?:[^~]{0,200}[^~ ])?)~/gu, (_, old: string) =>
        /\d/.test(old) ? ` was ${old}, now ` : ' ',
      )
      .replace(/^[ *_]{0,9}[❌🚫✖❎][ *_]{0,9}(?:no )?(?=\p{L})/iu, 'No ')
      .replace(/(?<=\p{L})[ *_:]{0,9}[❌🚫✖❎] ?$/u, ': no')
      .replace(
        /(?<![\w%])% ?(\d{1,2}(?:\.\d{1,2})?)(?![\d,.]{0,12} ?[%km]|,?\d)(?<!\d % ?[\d.]{1,5})/gi,
        '$1%',
      )
      .replace(/(?<=\b\d{2,3}) ?[*×] ?(?=\d{2,3}(?:ft)?\b)/g, 'x')
      .replace(/(?<=\d ?(?:ft|feet|m)) ?× ?(?=\d)/gi, ' x ')
      // An emoji that a website could not store.
      .replace(/\?{2,}/g, ' ')
      .replace(/(?<=[ :])\?(?=\d)/g, '₦')
      // Word's bullets, without their font.
      .replace(/(?<!\S)[Ø§Ü¨ü·](?= )/g, '•')
      .replace(/\|\|/g, ', ')
      .replace(/\[[ x]?\]|\( ?\)/gi, ' ')
      .replace(/^(?:[A-Z] ){4,20}[A-Z]\b/, (spaced) => spaced.replaceAll(' ', ''))
      .replace(/(?<=.)[•●▪◾|]/gu, ' | ')
      .replace(/[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{So}•‣→⇒]|(?<!\S)_|_(?!\S{0,64}@)/gu, ' ')
      .replace(/[*`]/g, '')
      .replace(/\p{Pd}/gu, '-')
      .replace(/\.{2,}/g, ' - ')
      .replace(/\S+/g, withStopsSpaced)
      .replace(/([!=-])\1{2,}|(,),+/g, '$1$2')
      .replace(/ +/g, ' ')
      .replace(/ -(?: -)+/g, ' -')
      .replace(/ (?=[:,!])/g, '')
      .replace(/^(?:[ >·|=~?!:-]|\+(?!\d{3})|\.(?!\d))+/, '')
      .replace(/(?<![ |=>+-])[ |=>+-]+$/, '')
      .replace(/(?<=!),/g, '')
      .replace(/^\d{1,2}[.)](?: |(?=[a-z]{4}))(?!bed|bath|toilet|million|m\b)/i, '')
  );
}

/** The advert's lines, without decoration or blank ones. */
export function cleanLines(text: string): string[] {
  return text
    .normalize('NFKC')
    .replace(/[\p{Cf}\p{Cs}]|\p{Variation_Selector}|\u20e3/gu, '')
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => withoutSumsInWords(respelt(cleanLine(line.replace(/[\s\p{Cc}]+/gu, ' ')))))
    .filter(
      (line) => /[\p{L}\d]/u.test(line) && !/^forwarded(?: many times)?$|^<media omitted>$/i.test(line),
    );
}

const ABBREVIATION =
  'no|st|str|rd|sq|gov|govt|approx|mr|mrs|dr|barr|engr|alh|opp|acct?|tel|dev|reg|min|max|ave|[a-z]';
const MONEY_LABEL = `${FEE}|fees?|charges?|deposit|rent|price|asking|total|package`;
const FIGURE = String.raw`(?:[₦#$n]|ngn)? ?\d[\d,.]{0,20} ?(?:[kmb%]|million|$|(?<=,\d{3}))(?![a-z])`;
/** The dot in "Legal. 10%" ends nothing. */
const SENTENCE_END = new RegExp(
  String.raw`(?<=[.!?;])(?<!\b(?:${ABBREVIATION})\.) (?=\S)(?!(?:bus ?stop|street|close,|avenue)\b)(?!(?=${FIGURE})(?<=\b(?!survey|deed)(?:${MONEY_LABEL})[.;] ))(?:\| )?| \| `,
  'i',
);

export function sentencesOf(line: string): string[] {
  return line.split(SENTENCE_END);
}

const VALUE = new RegExp(`^${FIGURE}`, 'i');
const LABEL = new RegExp(
  String.raw`^(?:[a-z &/,'’]{3,40}:|(?:[a-z&/,]{1,12} ){0,3}(?:${MONEY_LABEL}))$`,
  'i',
);
const OWN_LABEL = new RegExp(String.raw`^${FIGURE} ?(?:${FEE})\b`, 'i');

const RATE_ALONE = new RegExp(String.raw`^\(?${RATE}\)?\.?$`, 'i');
const ENDS_WITH_FIGURE = /\d ?(?:[km]|million|naira)?$/i;

/** A line that a website wrapped in the middle of a sentence. */
const BROKEN_OFF = / (?:per|and|of|with|the|an?|for|to|at|is|&|of \d)$/;

const LANDMARKS = /^(?:(?:[a-z]{4,10} )?landmarks?:?|neighbou?rhoods?:|.{0,20}\bproximity to:)$/i;
const A_NAME = /^(?!features|amenities|facilities|title|price|call|contact)[a-z,'’/& -]{3,60}$/i;

/** "Caution:" and the value on the next line are one statement, and so is a list of landmarks. */
export function joinLabels(lines: string[]): string[] {
  const joined: string[] = [];
  let isListing = false;
  for (const line of lines) {
    const last = joined.at(-1) ?? '';
    const awaitsFigure =
      VALUE.test(line) && (LABEL.test(last) || / (?:is|for)$/i.test(last)) && !OWN_LABEL.test(line);
    const awaitsText =
      /^(?:property )?(?:locations?|address|title|size):?$/i.test(last) &&
      !/^[a-z ]{3,20}(?::| - )/i.test(line);
    if (
      awaitsFigure ||
      awaitsText ||
      (RATE_ALONE.test(line) && ENDS_WITH_FIGURE.test(last.slice(-20))) ||
      (BROKEN_OFF.test(last.slice(-20)) && /^[a-z]/.test(line) && !/^[a-z ]{3,20}:/.test(line))
    )
      joined[joined.length - 1] = `${last} ${line}`;
    else if (isListing && A_NAME.test(line))
      joined[joined.length - 1] =
        `${LANDMARKS.test(last) ? `${last.replace(':', '')}:` : `${last},`} ${line}`;
    else {
      joined.push(line);
      isListing = LANDMARKS.test(line);
    }
  }
  return joined;
}

/** Lower case that keeps every position, which "İ".toLowerCase() does not. */
export function lowered(text: string): string {
  return text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}
