import type { Generated } from 'kysely';
import { z } from 'zod';
import { emailAddress, parseInput, required, type Input } from '../../lib/fields.ts';
import type { Context } from '../../platform/context.ts';
import { CONSENT_TEXT } from './consent.ts';

declare module '../../platform/database.ts' {
  interface Tables {
    subscribers: { id: Generated<number>; email: string; consent_text: string; consented_at: string };
  }
}

const subscribeInput = z.object({ email: required(emailAddress, 'email is required') });

/** Answers the same for a known address, so the list cannot be probed. */
export async function subscribe(ctx: Context, input: Input): Promise<void> {
  const { email } = parseInput(subscribeInput, input);
  await ctx.db
    .insertInto('subscribers')
    .values({ email, consent_text: CONSENT_TEXT, consented_at: ctx.now().toISOString() })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .execute();
}
