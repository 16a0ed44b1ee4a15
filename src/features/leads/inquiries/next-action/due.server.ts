// Follow-ups as lists. Whoever may see a lead may see its follow-up, unless the lead is in Spam.
import { requireStaff, type Actor } from '../../../../domain/actor.ts';
import { isoDay } from '../../../../lib/dates.ts';
import type { Paging } from '../../../../lib/paging.ts';
import type { Context } from '../../../../platform/context.ts';
import { countRows } from '../../../../platform/database/count-rows.ts';
import { inFolder, loadLeads } from '../inbox/inbox.server.ts';
import type { Inquiry } from '../inquiry.ts';
import type { Leads } from '../pipeline.server.ts';
import type { Period } from './next-action.ts';

/** A badge says "99+" from here on. */
const MOST_COUNTED = 100;

function inPeriod(ctx: Context, actor: Actor, period: Period): Leads {
  const leads = inFolder(ctx, requireStaff(actor), 'all');
  return leads.where('next_action_on', period === 'due' ? '<=' : '>', isoDay(ctx.now()));
}

const byDay = (leads: Leads): Leads => leads.orderBy('next_action_on').orderBy('inquiries.id');

/** Earliest first, so the most overdue lead the due ones. */
export async function listFollowUps(
  ctx: Context,
  actor: Actor,
  { period, page, perPage }: Paging & { period: Period },
): Promise<{ leads: Inquiry[]; total: number }> {
  const all = inPeriod(ctx, actor, period);
  // The index alone gives the ids, however far down the page is.
  const ids = byDay(all)
    .select('id')
    .limit(perPage)
    .offset((page - 1) * perPage);
  const chosen = byDay(ctx.db.selectFrom('inquiries').where('id', 'in', ids));
  return { leads: await loadLeads(ctx, chosen, requireStaff(actor)), total: await countRows(all) };
}

/** For the menu, on every staff page. */
export async function countDueUpTo100(ctx: Context, actor: Actor): Promise<number> {
  return (
    await byDay(inPeriod(ctx, actor, 'due'))
      .select('id')
      .limit(MOST_COUNTED)
      .execute()
  ).length;
}
