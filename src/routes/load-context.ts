import type { Actor } from '../domain/actor.ts';
import type { ForeignCurrency } from '../domain/money/foreign.ts';
import type { Tags } from '../domain/channels.ts';
import type { Caller, Session } from '../features/accounts/sign-in/devices.server.ts';
import type { VisitEvent } from '../features/overview/events.ts';
import type { Input } from '../lib/fields.ts';
import type { SizeCheck } from '../lib/upload.ts';
import type { Context } from '../platform/context.ts';

/** A toast that is shown once, on the next page. */
export interface Flash {
  kind: 'success' | 'error';
  text: string;
  /** For the page itself to show. It is too personal for an address, and too long for a toast. */
  receipt?: string;
}

/** A form that a fault or an expired sign-in kept from being saved. */
export interface Unsent {
  fields: [name: string, value: string][];
  /** Those that held files, which must be chosen again. */
  fileFields: string[];
}

/** A page's context, apart from the fields that tell one caller from another. */
export interface PageFields {
  ctx: Context;
  /** Names this request in the log. A page that shows it must not be a 200, which may be shared. */
  requestId: string;
  actor: Actor;
  /** What the browser sent, whether or not it still works. */
  token: string | undefined;
  /** The database failed before any route ran. `actor` is then a visitor even for staff. */
  fault: unknown;
  /** Left by an action for the error page, in case its own page cannot be shown. */
  unsent?: Unsent;
  /** The browser saves data, or its user chose the lite site. */
  wantsLite: boolean;
  /** The one that the visitor chose to see beside prices. A shared page may depend on it. */
  currency: ForeignCurrency | undefined;
  /** The addresses of the browsing pages' own scripts, with spaces between. */
  browsingScripts: string;
  /** Other visitors may be given this very page. */
  isShared: boolean;
  /** A visitor came to it from outside the site, and probably has none of its files. */
  isArrival: boolean;
  /** Marks the inline scripts that may run. It never leaves the server. */
  nonce: string;
  /** The body of a page whose Response has none. A Response would copy it through a stream. */
  setHtml: (html: Buffer) => void;
  /** Lets this page show pictures from the origin of `address`. */
  allowImagesFrom: (address: string) => void;
  /** Lets a visitor send a file, which only staff may otherwise. Call it before `readInput`. */
  acceptOneFile: (maxBytes: number) => void;
  /** The same for up to `count` files. Further ones arrive with no path. `check` is for files that are not media. */
  acceptSomeFiles: (count: number, maxBytes: number, check?: SizeCheck) => void;
  readInput: () => Promise<Input>;
  /** What was posted, even if a fault made `readInput` fail. */
  receivedInput: () => Input;
  /** Null signs the browser out. */
  setToken: (token: string | null) => void;
  /** Signs the browser in, and marks it as known to the account. */
  setSession: (session: Session) => void;
  /** Gives the browser a secret by which it is recognised. It signs nobody in. */
  setDevice: (device: string) => void;
  flash: (text: string, kind?: Flash['kind'], receipt?: string) => void;
  takeFlash: () => Flash | null;
  /** Offers something for the overview. The server decides whether this request counts. */
  note: (event: VisitEvent | null) => void;
  /** Writes the counts that this process still holds in memory. */
  saveCounts: () => Promise<void>;
}

// Plain fields rather than context tokens: in development, the server and the pages hold separate modules.
declare module 'react-router' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- it adds the fields to the router's class
  interface RouterContextProvider extends AppLoadContext {}
  interface AppLoadContext extends PageFields, Caller {
    /** The codes of the realtors' links that this browser has opened, as `realtor_code` takes them. */
    referralCodes: string;
    /** Those of the marked link by which this browser came. */
    originTags: Tags;
  }
}
