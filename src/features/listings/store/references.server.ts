import { randomInt } from 'node:crypto';
import { decentCode } from '../../../lib/decent-code.ts';
import type { Context } from '../../../platform/context.ts';

/** No vowels, to spell no words, and no letter that sounds like another on a bad line. */
const LETTERS = 'FHJKLQRWXY';

function randomReference(): string {
  const letters = Array.from({ length: 3 }, () => LETTERS[randomInt(LETTERS.length)]).join('');
  return `${letters}-${randomInt(10_000, 100_000)}`;
}

/** Codes such as KRW-48213 that no listing has. */
export async function newReferences(tx: Context, count: number): Promise<string[]> {
  const fresh = new Set<string>();
  while (fresh.size < count) {
    const candidates = Array.from({ length: count - fresh.size }, () => decentCode(randomReference));
    const taken = await tx.db
      .selectFrom('listings')
      .select('reference')
      .where('reference', 'in', candidates)
      .execute();
    for (const candidate of candidates) fresh.add(candidate);
    for (const { reference } of taken) fresh.delete(reference);
  }
  return [...fresh];
}
