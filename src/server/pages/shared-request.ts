import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import { savedIds } from '../../features/shortlist/shortlist.ts';
import { BROWSING_PAGES, PUBLIC_PAGES, type Page } from '../../routes/pages.ts';
import { chooseEncoding, type Encoding } from '../http/encoding.ts';
import { chosenCurrency } from './currency.ts';
import { wantsLite } from './lite.ts';

/** A parameter is an id or a slug. */
function patternOf(pages: Page[]): string {
  const paths = pages.map(({ path }) =>
    path.replace('.', '\\.').replace(':slug', '[a-z0-9-]+').replace(/:\w+/g, '\\d+').replace('*', '[\\w/-]+'),
  );
  return paths.join('|');
}

/** The router asks for a page's data at its path and ".data", and the home page's at "/_root.data". */
const SHARED_ADDRESS = new RegExp(
  `^(?:/_root|${patternOf(PUBLIC_PAGES.filter((page) => page.shared))})(?:\\.data)?(?:\\?|$)`,
);
const BROWSING_ADDRESS = new RegExp(`^(?:${patternOf(BROWSING_PAGES)})(?:\\?|$)`);
const LONGEST_ADDRESS = 2000;
const PERSONAL_COOKIE = /(?:^|;)\s*(?:__Host-)?(?:token|flash)\s*=/;
/** What adverts, social sites and realtors add to a link. No page reads them. */
const TRACKING =
  /[?&](?:ref|utm_\w+|fbclid|gclid|gbraid|wbraid|gad_\w+|msclkid|ttclid|twclid|igshid|igsh|mibextid|srsltid)=/;

/** All that a shared page may know of its request. */
export interface SharedRequest {
  /** Without tracking parameters. */
  address: string;
  encoding: Encoding;
  isArrival: boolean;
  key: string;
}

export function hasSecret(address: string): boolean {
  return /[?&]token=/.test(address);
}

function withoutTracking(address: string): string {
  if (!TRACKING.test(address)) return address;
  const start = address.indexOf('?');
  const kept = address
    .slice(start + 1)
    .split('&')
    .filter((pair) => !TRACKING.test(`&${pair.split('=', 1).join()}=`));
  return address.slice(0, start) + (kept.length > 0 ? `?${kept.join('&')}` : '');
}

/** A property's page says that it is saved even without scripts. Its data is only asked for by scripts, which know. */
function isSavedProperty(address: string, cookie: string | undefined): boolean {
  const id = cookie && /^\/properties\/(\d+)(?:\?|$)/.exec(address)?.[1];
  return Boolean(id) && savedIds(cookie).includes(Number(id));
}

/** A browser opened home, results or a property by a link from elsewhere, a bookmark or a typed address. */
function comesFromOutside(address: string, headers: IncomingHttpHeaders): boolean {
  const isOpened = headers['sec-fetch-mode'] === 'navigate' && headers['sec-fetch-site'] !== 'same-origin';
  return isOpened && BROWSING_ADDRESS.test(address);
}

/** Undefined unless any visitor could be given the same answer. */
export function asShared({ method, url = '', headers }: IncomingMessage): SharedRequest | undefined {
  if (method !== 'GET' && method !== 'HEAD') return undefined;
  if (url.length > LONGEST_ADDRESS || !SHARED_ADDRESS.test(url) || hasSecret(url)) return undefined;
  if (headers.authorization !== undefined || PERSONAL_COOKIE.test(headers.cookie ?? '')) return undefined;
  if (isSavedProperty(url, headers.cookie)) return undefined;
  const address = withoutTracking(url);
  const encoding = chooseEncoding(headers['accept-encoding']);
  // The lite site loads every page anew, so it does best with a style sheet that is cached.
  const version = wantsLite(headers) ? 'lite' : comesFromOutside(address, headers) ? 'arrival' : 'full';
  const key = `${encoding} ${version} ${chosenCurrency(headers) ?? 'NGN'} ${address}`;
  return { address, encoding, isArrival: version === 'arrival', key };
}
