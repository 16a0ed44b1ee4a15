import { sql, type SelectQueryBuilder } from 'kysely';
import { Refusal } from '../../lib/errors.ts';
import { readId } from '../../lib/fields.ts';
import { transact, type Context } from '../../platform/context.ts';
import type { Tables } from '../../platform/database.ts';
import { requireAdmin, requireStaff, type Actor, type Staff } from '../accounts/actor.ts';
import type { Folder, Inquiry } from './inquiry.ts';
import { notifyStaff } from './notify.server.ts';

type Inquiries = SelectQueryBuilder<Tables, 'inquiries', object>;

const readBy = ({ id }: Staff): ReturnType<typeof sql<boolean>> =>
  sql<boolean>`exists (select 1 from inquiry_reads where inquiry_id = inquiries.id and user_id = ${id})`;

/** An agent sees their own inquiries and those that are nobody's. */
function visibleTo(ctx: Context, { role, agentId }: Staff): Inquiries {
  const all = ctx.db.selectFrom('inquiries');
  if (role === 'admin') return all;
  return all.where((eb) => eb('agent_id', 'is', null).or('agent_id', '=', agentId ?? 0));
}

function inFolder(ctx: Context, staff: Staff, folder: Folder): Inquiries {
  const rows = visibleTo(ctx, staff).where('spam_reason', folder === 'spam' ? 'is not' : 'is', null);
  return folder === 'unread' ? rows.where((eb) => eb.not(readBy(staff))) : rows;
}

async function count(rows: Inquiries): Promise<number> {
  const { total } = await rows.select((eb) => eb.fn.countAll<number>().as('total')).executeTakeFirstOrThrow();
  return total;
}

async function load(rows: Inquiries, staff: Staff): Promise<Inquiry[]> {
  const found = await rows
    .select(['id', 'name', 'email', 'phone', 'whatsapp', 'user_type', 'message', 'created_at'])
    .select(['listing_label as property_label', 'agent_id', 'spam_reason'])
    .select((eb) => [
      eb
        .selectFrom('agents')
        .select('agents.name')
        .whereRef('agents.id', '=', 'inquiries.agent_id')
        .as('agent_name'),
      eb
        .selectFrom('listings')
        .select('listings.id')
        .whereRef('listings.id', '=', 'inquiries.listing_id')
        .where('deleted_at', 'is', null)
        .as('property_id'),
      readBy(staff).as('read'),
    ])
    .execute();
  return found.map((row) => ({ ...row, read: Boolean(row.read) }));
}

/** Newest first. */
export async function listInquiries(
  ctx: Context,
  actor: Actor,
  { folder, page, perPage }: { folder: Folder; page: number; perPage: number },
): Promise<{ inquiries: Inquiry[]; total: number }> {
  const staff = requireStaff(actor);
  const rows = inFolder(ctx, staff, folder);
  const part = rows
    .orderBy('inquiries.id', 'desc')
    .limit(perPage)
    .offset((page - 1) * perPage);
  return { inquiries: await load(part, staff), total: await count(rows) };
}

/** `openId` is the one on screen, which its page is marking as read at this same moment. */
export async function countUnread(ctx: Context, actor: Actor, openId?: string): Promise<number> {
  return actor ? count(inFolder(ctx, actor, 'unread').where('id', '!=', readId(openId))) : 0;
}

export function countSpam(ctx: Context, actor: Actor): Promise<number> {
  return count(inFolder(ctx, requireStaff(actor), 'spam'));
}

/** Someone else's inquiry is as absent as one that never was. */
async function getInquiry(ctx: Context, staff: Staff, id: unknown): Promise<Inquiry> {
  const [inquiry] = await load(visibleTo(ctx, staff).where('id', '=', readId(id)), staff);
  if (!inquiry) throw new Refusal('not_found', 'Inquiry not found');
  return inquiry;
}

async function markRead(ctx: Context, staff: Staff, rows: Inquiries): Promise<void> {
  await ctx.db
    .insertInto('inquiry_reads')
    .columns(['inquiry_id', 'user_id'])
    .expression(rows.select(['id', sql.lit(staff.id).as('user_id')]))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Marks it as read, for this reader alone. */
export async function openInquiry(ctx: Context, actor: Actor, id: unknown): Promise<Inquiry> {
  const staff = requireStaff(actor);
  const inquiry = await getInquiry(ctx, staff, id);
  if (!inquiry.read) await markRead(ctx, staff, visibleTo(ctx, staff).where('id', '=', inquiry.id));
  return { ...inquiry, read: true };
}

/** Only up to the newest that was on screen, so that one which has just come stays unread. */
export function markAllRead(ctx: Context, actor: Actor, newestId: unknown): Promise<void> {
  const staff = requireStaff(actor);
  return markRead(ctx, staff, inFolder(ctx, staff, 'unread').where('id', '<=', readId(newestId)));
}

export async function markUnread(ctx: Context, actor: Actor, id: unknown): Promise<void> {
  const staff = requireStaff(actor);
  const inquiry = await getInquiry(ctx, staff, id);
  await ctx.db
    .deleteFrom('inquiry_reads')
    .where('inquiry_id', '=', inquiry.id)
    .where('user_id', '=', staff.id)
    .execute();
}

/** One that was set aside on arrival gets its mail when it is let out. */
export function setSpam(ctx: Context, actor: Actor, id: unknown, isSpam: boolean): Promise<void> {
  return transact(ctx, async (tx) => {
    const inquiry = await getInquiry(tx, requireStaff(actor), id);
    const spam_reason = isSpam ? 'A member of staff marked it' : null;
    await tx.db.updateTable('inquiries').set({ spam_reason }).where('id', '=', inquiry.id).execute();
    if (!isSpam) await notifyStaff(tx, inquiry.id);
  });
}

export async function deleteInquiry(ctx: Context, actor: Actor, id: unknown): Promise<void> {
  const inquiry = await getInquiry(ctx, requireAdmin(actor), id);
  await ctx.db.deleteFrom('inquiries').where('id', '=', inquiry.id).execute();
}

/** Only up to the newest that was on screen. */
export async function emptySpam(ctx: Context, actor: Actor, newestId: unknown): Promise<void> {
  requireAdmin(actor);
  await ctx.db
    .deleteFrom('inquiries')
    .where('spam_reason', 'is not', null)
    .where('id', '<=', readId(newestId))
    .execute();
}
