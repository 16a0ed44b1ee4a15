import { data } from 'react-router';
import { UNEXPECTED } from '../lib/errors.ts';
import type { FormFailure } from '../ui/form.tsx';

const OFFLINE = 'The connection was lost. What you typed is still here; please try again.';

/** A route's `clientAction`. When the server cannot answer, the form says so and stays as it is. */
export async function keepPageOnFault({
  serverAction,
}: {
  serverAction: () => Promise<unknown>;
}): Promise<unknown> {
  try {
    return await serverAction();
  } catch (error) {
    if (error instanceof Response) throw error;
    const wasCutOff = error instanceof TypeError || !navigator.onLine;
    // A failing status stops the router from reloading the page's data, which would fail too.
    return data<FormFailure>({ intent: '', error: wasCutOff ? OFFLINE : UNEXPECTED }, 503);
  }
}
