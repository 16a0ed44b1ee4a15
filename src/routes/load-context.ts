import type { Actor } from '../features/accounts/actor.ts';
import type { Input } from '../lib/fields.ts';
import type { Context } from '../platform/context.ts';

/** A toast that is shown once, on the next page. */
export interface Flash {
  kind: 'success' | 'error';
  text: string;
}

// A plain object rather than context tokens: the server and the page build hold separate modules.
declare module 'react-router' {
  interface AppLoadContext {
    ctx: Context;
    actor: Actor;
    /** What the browser sent, whether or not it still works. */
    token: string | undefined;
    /** The caller's network address. */
    client: string;
    nonce: string;
    readInput: () => Promise<Input>;
    /** Null signs the browser out. */
    setToken: (token: string | null) => void;
    flash: (text: string, kind?: Flash['kind']) => void;
    takeFlash: () => Flash | null;
  }
}
