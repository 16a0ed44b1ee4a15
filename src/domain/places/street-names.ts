// Streets are named after people, and so are some areas: Mobolaji Bank Anthony Way is not in Anthony.
import { placesNamed } from './gazetteer.ts';

const STREET = /^(?:road|rd|street|st|str|way|avenue|ave|close|crescent|cres|drive|lane)$/;
/** Words that may stand before a street's name without being part of it. */
const BEFORE_A_STREET = new Set(
  `a an the and or not except outside of off on at in to by via from along near nearby around inside within behind
  beside before after opposite opp facing through is for with location address located situated main old new major
  estate court gardens garden park villa villas junction gate tollgate toll stop busstop roundabout axis area phase
  road rd street st way close avenue crescent drive express expressway sale rent let lease shortlet land plot plots
  flat flats house houses home homes property properties apartment apartments duplex duplexes terrace terraces
  bungalow detached penthouse studio office offices shop shops space warehouse contain bedroom bedrooms bed beds bq pool
  serviced furnished`.split(/\s+/),
);
/** Areas whose names are first names too, and so begin the names of far streets. */
const FIRST_NAMES = new Set(['anthony', 'allen', 'pedro', 'adekunle']);
/** Areas that are named after their street, whatever estate is named before it. */
const OWN_STREET = /^(?:orchid (?:road|rd)|chevron drive|allen (?:avenue|ave)|opebi (?:road|rd))$/;

/**
 * Whether a place's name is only a part of a street's. `before` and `after` are the lower-case words on either
 * side of it, as far as a comma.
 */
export function isInsideStreetName(before: string[], name: string, after: string[]): boolean {
  const isPlace = (words: string[]): boolean => placesNamed(words.join(' ')).length > 0;
  const isName = (word = ''): boolean => /^[a-z]{3,}$/.test(word) && !BEFORE_A_STREET.has(word);
  const [next = '', second = ''] = after;
  if (!STREET.test(next))
    return FIRST_NAMES.has(name) && isName(next) && !isPlace([next]) && STREET.test(second);
  // "Lekki Orchid Road" is a city, and then its street.
  const followsPlace = [1, 2].some((count) => isPlace(before.slice(-count)));
  return (
    isName(before.at(-1)) && !followsPlace && !isPlace([name, next]) && !OWN_STREET.test(`${name} ${next}`)
  );
}
