import { z } from 'zod';
import { parsePhone, phoneCountry, phoneNumber } from '../../domain/phone.server.ts';
import { invalid } from '../../lib/errors.ts';
import { line, optional, paragraphs, parseInput, yesOrNo, type Input } from '../../lib/fields.ts';
import { squash } from '../../lib/text.ts';
import type { Context } from '../../platform/context.ts';
import { flag, type Flag } from '../../platform/database/database.ts';
import { buyerContact, buyerName } from '../estates/schema.server.ts';
import type { Buyer } from './sale.ts';

export const buyerInput = z.object({
  name: optional(buyerName).describe('As it goes on the documents. A lead’s own serves if it is left out.'),
  is_company: optional(yesOrNo),
  ...buyerContact,
  address: optional(paragraphs('address', 500)),
  next_of_kin: optional(line('next of kin', 200)),
  next_of_kin_phone: optional(phoneNumber),
  id_kind: optional(line('kind of ID', 60)),
  id_number: optional(line('ID number', 60)),
});

export type NewBuyer = z.output<typeof buyerInput> & Pick<Buyer, 'name' | 'phone' | 'email'>;

const numbersFrom = z.object({ phone_country: optional(phoneCountry) });

/** Reads a buyer's numbers as those of the request's `phone_country`. `group` is where a form has the buyer. */
export function inFullNumbers(buyer: Input, request: Input, group?: string): Input {
  const country = parseInput(numbersFrom, request).phone_country;
  const numbers = ['phone', 'next_of_kin_phone'].flatMap((name): [string, string][] => {
    const typed = buyer[name];
    if (!country || !(typeof typed === 'number' || (typeof typed === 'string' && typed.trim()))) return [];
    const reading = parsePhone(String(typed), country);
    if (!reading.ok) throw invalid({ [group ? `${group}[${name}]` : name]: reading.reason });
    return [[name, reading.value]];
  });
  return { ...buyer, ...Object.fromEntries(numbers) };
}

export function buyerRow(
  buyer: NewBuyer,
): Omit<NewBuyer, 'is_company'> & { is_company: Flag; name_key: string } {
  return { ...buyer, is_company: flag(buyer.is_company ?? false), name_key: squash(buyer.name) };
}

export async function insertBuyer(tx: Context, buyer: NewBuyer): Promise<number> {
  const { id } = await tx.db
    .insertInto('buyers')
    .values({ ...buyerRow(buyer), created_at: tx.now().toISOString() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** For an id from our own records. The caller checks permission. */
export async function buyerWithId(ctx: Context, id: number): Promise<Buyer | undefined> {
  return (await findBuyers(ctx, [id])).get(id);
}

/** The caller checks permission. */
export async function findBuyers(ctx: Context, ids: number[]): Promise<Map<number, Buyer>> {
  const rows = await ctx.db.selectFrom('buyers').selectAll().where('id', 'in', ids).execute();
  return new Map(
    rows.map(({ created_at, name_key, ...buyer }) => [
      buyer.id,
      { ...buyer, is_company: buyer.is_company === 1 },
    ]),
  );
}
