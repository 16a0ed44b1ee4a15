// Puts the slips and shorthand around an advert's figures into the spellings that the readers know.
import { nearly, slipIn } from '../../lib/slips.ts';
import { isListed } from './vocabulary.ts';

const RESPELLINGS: [RegExp, string][] = [
  // A gap or a mark inside a figure: "N2. 5m", "2 .5m", "NGN#900k", "Rent#: 450k".
  [/(?<=(?:[₦#]|\bn)\d{1,3}\.) (?=\d{1,2} ?m(?:illion)?\b)/gi, ''],
  [/(?<=\b\d{1,3}) (?=\.\d{1,2} ?m\b)/gi, ''],
  [/\b(?:ngn|n) ?[₦#](?= ?\d)/gi, '₦'],
  [/(?<=[a-z])#: ?(?=\d)/gi, ': #'],
  [/(?<=[a-z]) ~ (?=[₦#$n]?\d)/gi, ': '],
  [new RegExp(String.raw`(?<=\d ?)(?!millions?\b)(?=m)(?:${nearly('million')})\b`, 'gi'), 'million'],
  // Words that run into a figure: "of30 million", "Ag10%", "lovely3 bedroom".
  [/(?<=\b[a-z]{2,20})(?<!n|usd|by|phase|ph)(?=\d[\d.,]{0,12}(?: ?(?:%|million)|[km]\b))/gi, ' '],
  [/(?<=[a-z]{5})(?<!phase)(?=\d ?bed)/gi, ' '],
  [/(?<=\d[km])\.(?=p\.?a\b)/gi, ' '],
  [/(?<=\d)\.(?=m\b)/gi, ''],
  [/(?<=\d,000) n$/gi, ''],
  [/(?<=(?<![\d.,])\d{1,3})\.(?=\d{3},000\b)/g, ','],
  [/(?<=\bper (?:yr|year))s\b/gi, ''],
  [/(?<=^(?:price|rent)),(?= ?[₦#n]?\d)/gi, ':'],
  [/(?<=\b\d)[,.](?=bed|room)/gi, ' '],
  [/(?<=[a-z] )×(?= [a-z])/gi, 'and'],
  [/(?<=\d ?bedrooms?)(?=flat|duplex|apart|bung|terr)/gi, ' '],
  [/\b(for|to)(?=let(?:ting)?\b|rent\b|sale\b|lease\b)/gi, '$1 '],
  [/(?<=\d) ?b\/rm?\b/gi, ' bedroom'],
  [/(?<=(?:legal|ment|ion|agency|\ba ?[/&] ?[cl])(?: is)?[ :=-]{1,3})[₦#n]?(\d{2,3})\/\1\b/gi, '$1 each'],
  [/\bprices(?=[ :-]{1,3}[₦#n]?\d)/gi, 'price'],
  [/\blegal agreement(?=[ :-]{1,3}[₦#n]?\d)/gi, 'Legal'],
  [/\bsqr\.? ?(?:met(?:er|re)s?|m)\b/gi, 'sqm'],
  [/\bag(?=[ :.-]{1,3}\d[\d.]{0,4} ?%)/gi, 'Agency'],
  [/\ba[/.]?a[/.]?c\b(?=[ :.-]{0,3}[₦#n]?\d)/gi, 'Agency, agreement and caution'],
  [/(?<=[\dkm]|million) ?\/ ?(?=(?:yearly|monthly|annually)\b)/gi, ' '],
  // A share before a fee's name and its amount after: "10% agency fee - 320k".
  [/^(\d[\d.]{0,4} ?%) ([a-z ]{5,20}?) ?[:=-] ?(?=[₦#n]?\d[\d,.]{0,12} ?[km]?$)/gi, '$2 $1 = '],
  // Stops that stand for commas in an address.
  [/(?<=^(?:location|address):.{0,80} (?:road|street|close|estate))\.(?= [a-z ]{3,25}$)/gi, ','],
  [/(?<=annum|year) ?\([x×] ?([2-5])\)/gi, ' x $1 years'],
  [/(?<=\bdeed of assignment)s\b/gi, ''],
  // A mark that parts a figure from its rate: "2m. Per annum", "2m per annum. NET".
  [
    /(?<=\d ?(?:[km]|million)?|annum|plot)[.,] (?=per (?:annum|year|month|night|plot)\b|(?:month|year|quarter)ly(?! ?[a-z])|net\.?$)/gi,
    ' ',
  ],
];

export function respelt(line: string): string {
  return RESPELLINGS.reduce((text, [slip, spelling]) => text.replace(slip, spelling), line);
}

/** The long words that fields are read from. */
const TERMS =
  `apartment balcony bathroom bathrooms bedroom bedrooms borehole bungalow ceiling conditioner conditioners
  carport conditioning detached drainage electricity ensuite furnished generator inverter parking prepaid quarter quarters
  security swimming terrace toilets treatment warehouse assignment registered occupancy`.split(/\s+/);

/** For reading only: the description keeps the advert's own spelling. */
export function withTermsRespelt(text: string): string {
  return text.replace(/(?<=\d)(?=air|pre|park)/gi, ' ').replace(/[a-z]{6,14}/gi, (typed) => {
    const word = typed.toLowerCase();
    const term = TERMS.includes(word)
      ? undefined
      : TERMS.find((one) => one[0] === word[0] && slipIn(word, one));
    return term && !isListed(word) ? term : typed;
  });
}
