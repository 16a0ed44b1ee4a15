import { requireStaff, type Actor, type Staff } from '../../domain/actor.ts';
import { parsePhone } from '../../domain/phone.server.ts';
import { Refusal } from '../../lib/errors.ts';
import { readId } from '../../lib/fields.ts';
import type { Paging } from '../../lib/paging.ts';
import { fold } from '../../lib/text.ts';
import type { Context } from '../../platform/context.ts';
import { countRows } from '../../platform/database/count-rows.ts';
import { readCode, referralUrl } from './code.ts';
import type { RealtorRecord } from './schema.server.ts';
import type { RealtorRow } from './tables.ts';

/** The whole row, even of a suspended realtor. It checks no permission. A code is read as people type it. */
export async function findRealtor(
  ctx: Context,
  match: { id: number } | { code: string } | { phone: string } | { email: string },
): Promise<RealtorRow | undefined> {
  const realtors = ctx.db.selectFrom('realtors').selectAll();
  if (!('code' in match)) return realtors.where((eb) => eb.and(match)).executeTakeFirst();
  const code = readCode(match.code);
  return code === null ? undefined : realtors.where('code', '=', code).executeTakeFirst();
}

/** For an id from an address or a form. It checks no permission. */
export async function getRealtorRow(ctx: Context, id: unknown): Promise<RealtorRow> {
  const row = await findRealtor(ctx, { id: readId(id) });
  if (!row) throw new Refusal('not_found', 'There is no such realtor');
  return row;
}

function toRecord(ctx: Context, reader: Staff, row: RealtorRow): RealtorRecord {
  const { id, code, name, phone, email, created_at } = row;
  const isAdmin = reader.kind === 'admin';
  return {
    id,
    code,
    url: referralUrl(ctx.config.publicUrl, code),
    name,
    phone,
    email,
    commission_percent: isAdmin ? row.commission_percent : null,
    tax_id: isAdmin ? row.tax_id : null,
    has_login: row.user_id !== null,
    suspended: row.suspended_at !== null,
    created_at,
  };
}

export async function getRealtor(ctx: Context, actor: Actor, id: unknown): Promise<RealtorRecord> {
  const staff = requireStaff(actor);
  return toRecord(ctx, staff, await getRealtorRow(ctx, id));
}

/** Names are compared here, since SQL would tell Ọlá from Ola. */
async function idsMatching(ctx: Context, search: string): Promise<number[]> {
  const phone = parsePhone(search);
  const exact = await findRealtor(
    ctx,
    phone.ok
      ? { phone: phone.value }
      : search.includes('@')
        ? { email: search.toLowerCase() }
        : { code: search },
  );
  if (exact) return [exact.id];
  const words = fold(search).split(' ').filter(Boolean);
  if (words.length === 0) return [];
  const names = await ctx.db.selectFrom('realtors').select(['id', 'name']).execute();
  return names.flatMap(({ id, name }) => {
    const folded = fold(name);
    return words.every((word) => folded.includes(word)) ? id : [];
  });
}

/** By name, with the suspended ones last. `search` is part of a name, or a whole phone number, email or code. */
export async function listRealtors(
  ctx: Context,
  actor: Actor,
  { page, perPage, search }: Paging & { search?: string },
): Promise<{ realtors: RealtorRecord[]; total: number }> {
  const staff = requireStaff(actor);
  const all = ctx.db.selectFrom('realtors');
  const found = search ? all.where('id', 'in', [0, ...(await idsMatching(ctx, search))]) : all;
  const rows = await found
    .selectAll()
    .orderBy((eb) => eb('suspended_at', 'is not', null))
    .orderBy((eb) => eb.fn('lower', ['name']))
    .orderBy('id')
    .limit(perPage)
    .offset((page - 1) * perPage)
    .execute();
  return { realtors: rows.map((row) => toRecord(ctx, staff, row)), total: await countRows(found) };
}
