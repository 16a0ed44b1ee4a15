import { sql, type RawBuilder } from 'kysely';
import { isStaff, requireAdmin, requireStaff, type Actor, type Staff } from '../../../../domain/actor.ts';
import { DAY, isoAfter } from '../../../../lib/dates.ts';
import { Refusal } from '../../../../lib/errors.ts';
import { readId } from '../../../../lib/fields.ts';
import type { Paging } from '../../../../lib/paging.ts';
import { transact, type Context } from '../../../../platform/context.ts';
import { countRows } from '../../../../platform/database/count-rows.ts';
import { lockIntroductions } from '../../../realtors/introductions.server.ts';
import { deleteLead } from '../delete.server.ts';
import type { Folder, Inquiry, LeadCounts } from '../inquiry.ts';
import { notifyStaff } from '../notify.server.ts';
import { ORIGIN } from '../origin/origin.server.ts';
import { getLead, inSlices, leadsVisibleTo, type Leads } from '../pipeline.server.ts';
import { attributeReleased } from '../referral/attribute.server.ts';
import { dialable } from '../schema.server.ts';
import type { LeadFilter } from './filter.ts';
import { searchLeads } from './search.server.ts';

const COUNTED_AT_ONCE = 10_000;

const readBy = ({ id }: Staff): ReturnType<typeof sql<boolean>> =>
  sql<boolean>`exists (select 1 from inquiry_reads where inquiry_id = inquiries.id and user_id = ${id})`;

const isOverdue = (ctx: Context): RawBuilder<boolean> =>
  sql<boolean>`(first_reply_at is null and closed_at is null and spam_reason is null
    and inquiries.created_at < ${isoAfter(ctx.now(), -DAY)})`;

export function inFolder(ctx: Context, staff: Staff, folder: Folder): Leads {
  const rows = leadsVisibleTo(ctx, staff).where('spam_reason', folder === 'spam' ? 'is not' : 'is', null);
  return folder === 'unread' ? rows.where((eb) => eb.not(readBy(staff))) : rows;
}

/** The caller checks permission. */
export async function loadLeads(ctx: Context, rows: Leads, staff: Staff): Promise<Inquiry[]> {
  const found = await rows
    .select(['id', 'name', 'email', 'phone', 'whatsapp', 'user_type', 'message', 'created_at'])
    .select(['phone_typed', 'whatsapp_typed', 'phone_country'])
    .select(['listing_label as property_label', 'agent_id', 'realtor_id', 'spam_reason'])
    .select(['stage', 'source', 'first_reply_at', 'closed_at', 'next_action_on', 'next_action_note'])
    .select(['utm_source', 'utm_campaign', ORIGIN.as('origin')])
    .select((eb) => [
      eb
        .selectFrom('agents')
        .select('agents.name')
        .whereRef('agents.id', '=', 'inquiries.agent_id')
        .as('agent_name'),
      eb
        .selectFrom('realtors')
        .select('realtors.name')
        .whereRef('realtors.id', '=', 'inquiries.realtor_id')
        .as('realtor_name'),
      eb
        .selectFrom('listings')
        .select('listings.id')
        .whereRef('listings.id', '=', 'inquiries.listing_id')
        .where('deleted_at', 'is', null)
        .as('property_id'),
      readBy(staff).as('read'),
      isOverdue(ctx).as('overdue'),
    ])
    .execute();
  return found.map((row) => ({ ...row, read: Boolean(row.read), overdue: Boolean(row.overdue) }));
}

/** Newest first. `counts` leaves out the filters by stage and lateness, to show where each would lead. */
export async function listInquiries(
  ctx: Context,
  actor: Actor,
  { page, perPage, ...filter }: LeadFilter & Paging,
): Promise<{ inquiries: Inquiry[]; total: number; counts: LeadCounts }> {
  const staff = requireStaff(actor);
  let rows = inFolder(ctx, staff, filter.folder);
  if (filter.from) rows = rows.where(ORIGIN, '=', filter.from);
  if (filter.campaign) rows = rows.where('utm_campaign', '=', filter.campaign);
  // No lead has the id 0, and an empty list is an error on PostgreSQL.
  const slices: Leads[] | AsyncIterable<Leads> = filter.q
    ? [ctx.db.selectFrom('inquiries').where('id', 'in', [0, ...(await searchLeads(ctx, rows, filter.q))])]
    : inSlices(ctx, rows);
  const counts: LeadCounts = { new: 0, contacted: 0, inspection: 0, offer: 0, won: 0, lost: 0, overdue: 0 };
  const inquiries: Inquiry[] = [];
  const skipped = (page - 1) * perPage;
  let total = 0;
  for await (const slice of slices) {
    const newer = total;
    const stages = await slice
      .select(['stage', sql<number>`count(*)`.as('all')])
      .select(sql<number>`count(*) filter (where ${isOverdue(ctx)})`.as('overdue'))
      .groupBy('stage')
      .execute();
    for (const { stage, all, overdue } of stages) {
      counts[stage] += all;
      counts.overdue += overdue;
      if (stage === (filter.stage ?? stage)) total += filter.overdue ? overdue : all;
    }
    if (total <= Math.max(newer, skipped) || inquiries.length === perPage) continue;
    let part = slice.orderBy('inquiries.id', 'desc').limit(perPage - inquiries.length);
    if (filter.stage) part = part.where('stage', '=', filter.stage);
    if (filter.overdue) part = part.where(isOverdue(ctx));
    inquiries.push(...(await loadLeads(ctx, part.offset(Math.max(skipped - newer, 0)), staff)));
  }
  return { inquiries, total, counts };
}

/** The newest ten that share its email or one of its numbers. */
export function listFromSamePerson(ctx: Context, actor: Actor, lead: Inquiry): Promise<Inquiry[]> {
  const staff = requireStaff(actor);
  const numbers = [lead.phone, lead.whatsapp].flatMap((text) => dialable(text) ?? []);
  const rows = inFolder(ctx, staff, 'all')
    .where('id', '!=', lead.id)
    .where((eb) =>
      eb.or([
        ...(lead.email ? [eb('email', '=', lead.email)] : []),
        ...numbers.flatMap((number) => [eb('phone', '=', number), eb('whatsapp', '=', number)]),
      ]),
    );
  return loadLeads(ctx, rows.orderBy('inquiries.id', 'desc').limit(10), staff);
}

/** `openId` is the one on screen, which its page is marking as read at this same moment. */
export async function countUnread(ctx: Context, actor: Actor, openId?: string): Promise<number> {
  if (!isStaff(actor)) return 0;
  const unread = inFolder(ctx, actor, 'unread').where('id', '!=', readId(openId));
  let count = 0;
  for await (const slice of inSlices(ctx, unread, COUNTED_AT_ONCE)) count += await countRows(slice);
  return count;
}

export function countSpam(ctx: Context, actor: Actor): Promise<number> {
  return countRows(inFolder(ctx, requireStaff(actor), 'spam'));
}

/** The caller checks permission. */
export async function describeLead(ctx: Context, staff: Staff, id: number): Promise<Inquiry> {
  const [inquiry] = await loadLeads(ctx, ctx.db.selectFrom('inquiries').where('id', '=', id), staff);
  if (!inquiry) throw new Refusal('not_found', 'Inquiry not found');
  return inquiry;
}

export async function getInquiry(ctx: Context, actor: Actor, id: unknown): Promise<Inquiry> {
  const staff = requireStaff(actor);
  return describeLead(ctx, staff, (await getLead(ctx, staff, id)).id);
}

export async function markRead(ctx: Context, staff: Staff, rows: Leads): Promise<void> {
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
  if (!inquiry.read) await markRead(ctx, staff, leadsVisibleTo(ctx, staff).where('id', '=', inquiry.id));
  return { ...inquiry, read: true };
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
    await lockIntroductions(tx);
    const inquiry = await getLead(tx, requireStaff(actor), id);
    const spam_reason = isSpam ? 'A member of staff marked it' : null;
    await tx.db
      .updateTable('inquiries')
      .set({ spam_reason, spam_since: null })
      .where('id', '=', inquiry.id)
      .execute();
    if (!isSpam && inquiry.spam_reason) await attributeReleased(tx, inquiry);
    if (!isSpam) await notifyStaff(tx, inquiry.id);
  });
}

export async function deleteInquiry(ctx: Context, actor: Actor, id: unknown): Promise<void> {
  const inquiry = await getInquiry(ctx, requireAdmin(actor), id);
  await deleteLead(ctx, inquiry.id);
}
