// Inspections as staff read them. Whoever may see a lead may see its inspections.
import { sql } from 'kysely';
import { requireStaff, type Actor, type Staff } from '../../../domain/actor.ts';
import { whatsAppUrl } from '../../../domain/phone.ts';
import { DAY, isoAfter } from '../../../lib/dates.ts';
import { readId } from '../../../lib/fields.ts';
import type { Paging } from '../../../lib/paging.ts';
import type { Context } from '../../../platform/context.ts';
import { countRows } from '../../../platform/database/count-rows.ts';
import { getBrand } from '../../content/content.server.ts';
import { leadsVisibleTo } from '../inquiries/pipeline.server.ts';
import { dialable } from '../inquiries/schema.server.ts';
import { OPEN_STATES, type Inspection, type Period, type State } from './inspection.ts';
import {
  holdOn,
  inspections,
  isOnMarket,
  loadRows,
  toBooking,
  type Inspections,
  type Row,
} from './rows.server.ts';
import { dayAndTime, endOf, instantOf } from './times.ts';
import { visitorText } from './wording.server.ts';

const MAX_CLASHES = 5;
const CHAT_NEWS: Partial<Record<State, string>> = { confirmed: 'is confirmed', cancelled: 'is cancelled' };

export function visibleTo(ctx: Context, staff: Staff): Inspections {
  return inspections(ctx).where((eb) =>
    eb.exists(
      leadsVisibleTo(ctx, staff)
        .select('inquiries.id')
        .where('inquiries.id', '=', eb.ref('inspections.inquiry_id')),
    ),
  );
}

/** The open inspections of these rows' agents, around these rows' times. */
async function neighbours(ctx: Context, rows: Row[]): Promise<Row[]> {
  const open = rows.filter((row) => row.agent_id !== null && OPEN_STATES.includes(row.state));
  if (open.length === 0) return [];
  const starts = open.map((row) => Date.parse(row.starts_at));
  return loadRows(
    inspections(ctx)
      // The plus keeps SQLite from going through all of these agents' leads.
      .where(sql`+inquiries.agent_id`, 'in', [...new Set(open.map((row) => row.agent_id))])
      .where('inquiries.spam_reason', 'is', null)
      .where('inspections.state', 'in', OPEN_STATES)
      .where('starts_at', '>', isoAfter(new Date(Math.min(...starts)), -DAY))
      .where('starts_at', '<', isoAfter(new Date(Math.max(...starts)), DAY))
      .orderBy('starts_at')
      .orderBy('inspections.id'),
  );
}

function clashesOf(row: Row, others: (Row & { ends_at: string })[]): Inspection['clashes'] {
  if (!OPEN_STATES.includes(row.state)) return [];
  const ends_at = endOf(row);
  return others
    .filter((other) => other.id !== row.id && other.agent_id === row.agent_id)
    .filter((other) => other.starts_at < ends_at && other.ends_at > row.starts_at)
    .slice(0, MAX_CLASHES)
    .map(({ id, name, starts_at }) => ({ id, name, starts_at }));
}

export async function forStaff(ctx: Context, rows: Row[]): Promise<Inspection[]> {
  if (rows.length === 0) return [];
  const others = (await neighbours(ctx, rows)).map((row) => ({ ...row, ends_at: endOf(row) }));
  const { name: firm } = await getBrand(ctx);
  return rows.map((row) => {
    const { inquiry_id, name, email, agent_id, agent_name, realtor_id, realtor_name } = row;
    const hold = holdOn(row);
    const [chat, news] = [dialable(row.whatsapp) ?? dialable(row.phone), CHAT_NEWS[row.state]];
    return {
      ...toBooking(ctx, row),
      ...{ inquiry_id, name, email, agent_id, agent_name, realtor_id, realtor_name },
      is_on_market: isOnMarket(row),
      hold,
      whatsapp_url: chat && news && !hold ? whatsAppUrl(chat, visitorText(ctx, row, firm, news)) : null,
      clashes: clashesOf(row, others),
    };
  });
}

/** From today onwards, or from yesterday backwards. `overdue` counts past ones with no outcome. */
export async function listInspections(
  ctx: Context,
  actor: Actor,
  { period, page, perPage }: Paging & { period: Period },
): Promise<{ inspections: Inspection[]; total: number; overdue: number }> {
  const all = visibleTo(ctx, requireStaff(actor)).where('inquiries.spam_reason', 'is', null);
  const midnight = instantOf(dayAndTime(ctx.now()).day);
  const past = all.where('starts_at', '<', midnight);
  const chosen = period === 'past' ? past : all.where('starts_at', '>=', midnight);
  const part = chosen
    .orderBy('starts_at', period === 'past' ? 'desc' : 'asc')
    .orderBy('inspections.id')
    .limit(perPage)
    .offset((page - 1) * perPage);
  return {
    inspections: await forStaff(ctx, await loadRows(part)),
    total: await countRows(chosen),
    overdue: await countRows(past.where('inspections.state', 'in', OPEN_STATES)),
  };
}

export interface LeadInspections {
  inspections: Inspection[];
  now: string;
}

/** Newest first. */
export async function inspectionsOfLead(
  ctx: Context,
  actor: Actor,
  leadId: unknown,
): Promise<LeadInspections> {
  const own = visibleTo(ctx, requireStaff(actor)).where('inquiry_id', '=', readId(leadId));
  const rows = await loadRows(own.orderBy('inspections.id', 'desc'));
  return { inspections: await forStaff(ctx, rows), now: ctx.now().toISOString() };
}
