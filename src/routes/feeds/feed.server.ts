import { isRefusal, REFUSAL_STATUS } from '../../lib/errors.ts';

/** A loader of something other than a page. A refusal is answered in plain text. */
export function feed<A>(load: (args: A) => Promise<Response>): (args: A) => Promise<Response> {
  return async (args) => {
    try {
      return await load(args);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const status = REFUSAL_STATUS[error.kind];
      return new Response(error.message, { status, headers: status === 503 ? { 'retry-after': '5' } : {} });
    }
  };
}
