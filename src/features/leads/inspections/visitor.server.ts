// What the holder of a booking's link may do.
import { ON_THE_MARKET } from '../../../domain/property-kinds.ts';
import { Refusal } from '../../../lib/errors.ts';
import { transact, type Context } from '../../../platform/context.ts';
import { getBrand } from '../../content/content.server.ts';
import { lockLead, markUnreadForAll, recordEvent } from '../inquiries/pipeline.server.ts';
import { announce } from './announce.server.ts';
import { calendarFile, type CalendarFile } from './calendar.server.ts';
import { OPEN_STATES, type Booking, type Hold } from './inspection.ts';
import { holdOn, inspections, oneRow, toBooking, updateRow, type Row } from './rows.server.ts';
import { inBrief, visitorText } from './wording.server.ts';

function rowByToken(ctx: Context, token: string): Promise<Row> {
  return oneRow(inspections(ctx).where('token', '=', /^[\w-]{1,100}$/.test(token) ? token : ''));
}

function isAhead(ctx: Context, { state, starts_at }: Row): boolean {
  return OPEN_STATES.includes(state) && starts_at > ctx.now().toISOString();
}

export async function openBooking(
  ctx: Context,
  token: string,
): Promise<{
  booking: Booking;
  hold: Hold | null;
  agentId: number | null;
  isAhead: boolean;
  canRebook: boolean;
}> {
  const row = await rowByToken(ctx, token);
  const hold = holdOn(row);
  return {
    booking: { ...toBooking(ctx, row), ...(hold && { meeting: null }) },
    hold,
    agentId: row.agent_id,
    isAhead: isAhead(ctx, row),
    canRebook: row.availability !== null && ON_THE_MARKET.includes(row.availability),
  };
}

export async function bookingCalendar(ctx: Context, token: string): Promise<CalendarFile> {
  const row = await rowByToken(ctx, token);
  if (row.state !== 'confirmed')
    throw new Refusal('conflict', 'Only a confirmed inspection has a calendar file');
  if (holdOn(row))
    throw new Refusal('conflict', 'This inspection is on hold; please ask us before you set out');
  const { name: firm } = await getBrand(ctx);
  return calendarFile(ctx, row, {
    firm,
    party: firm,
    description: visitorText(ctx, row, firm, 'is confirmed'),
  });
}

export function cancelBooking(ctx: Context, token: string): Promise<void> {
  return transact(ctx, async (tx) => {
    await lockLead(tx, (await rowByToken(tx, token)).inquiry_id);
    const before = await rowByToken(tx, token);
    if (before.state === 'cancelled') return;
    if (!isAhead(tx, before))
      throw new Refusal('conflict', 'This inspection is past, so it cannot be cancelled');
    const row = await updateRow(tx, before, { state: 'cancelled' });
    await recordEvent(tx, row.inquiry_id, 'The visitor', `Inspection cancelled: ${inBrief(row)}`);
    await markUnreadForAll(tx, row.inquiry_id);
    // The visitor is mailed only to take back a calendar entry that staff sent.
    await announce(tx, row, 'cancelled', before.state === 'confirmed');
  });
}
