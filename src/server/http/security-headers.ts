import helmet from 'helmet';
import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import type { Config } from '../../platform/config.ts';

/** What helmet adds to every answer. It never varies, so it is worked out once. */
export function securityHeaders(config: Config): Record<string, string> {
  const response = new ServerResponse(new IncomingMessage(new Socket()));
  helmet({
    // Pages and other answers have different policies: see content-policy.ts.
    contentSecurityPolicy: false,
    // With helmet's no-referrer, browsers send "Origin: null" on a form without scripts.
    referrerPolicy: { policy: 'strict-origin-when-cross-origin' },
    // Photos are meant to be shown by API clients and in link previews.
    crossOriginResourcePolicy: { policy: 'cross-origin' },
    strictTransportSecurity: config.publicUrl.startsWith('https:') && { includeSubDomains: false },
  })(response.req, response, () => undefined);
  return Object.fromEntries(
    Object.entries(response.getHeaders()).map(([name, value]) => [name, String(value)]),
  );
}

/** The rest matter only to a document. On a page's dozen scripts, styles and fonts they would cost 5 KB. */
const FOR_ANY_FILE = /^(?:x-content-type-options|cross-origin-resource-policy|strict-transport-security)$/;
const PART_OF_A_PAGE = /^\/assets\/[\w-]+\.(?:js|css|woff2)$/;
const PICTURE = /^\/(?:(?:media\/\w+|assets)\/[\w-]+\.webp|favicon\.svg)$/;

/** Chooses from `all` by a request's address. A picture keeps its policy, since it can be opened in a tab. */
export function headersByAddress(all: Map<string, string>): (url: string) => Map<string, string> {
  const forParts = new Map([...all].filter(([name]) => FOR_ANY_FILE.test(name)));
  const forPictures = new Map(
    [...all].filter(([name]) => forParts.has(name) || name === 'content-security-policy'),
  );
  return (url) => (PART_OF_A_PAGE.test(url) ? forParts : PICTURE.test(url) ? forPictures : all);
}
