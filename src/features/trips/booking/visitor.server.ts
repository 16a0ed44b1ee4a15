// What the holder of a booking's link may do.
import { Refusal } from '../../../lib/errors.ts';
import { transact, type Context } from '../../../platform/context.ts';
import { mayMailUnproven } from '../../../platform/mail/mail-allowance.ts';
import { getBrand } from '../../content/content.server.ts';
import { markUnreadForAll, recordEvent } from '../../leads/inquiries/pipeline.server.ts';
import type { CalendarFile } from '../../leads/inspections/calendar.server.ts';
import { lockBooking, type OnTrip } from '../booking-rows.server.ts';
import { bookingByToken, newsOf, toSeat } from '../link.server.ts';
import { mailPassenger, tripCalendar } from '../mail.server.ts';
import { getTrip } from '../trip-rows.server.ts';
import { hasMovedSince, people, type Seat } from '../trip.ts';
import { inBrief, isOff } from '../wording.server.ts';
import { releaseSeats } from './seats.server.ts';

async function byToken(ctx: Context, token: string): Promise<OnTrip> {
  const booking = await bookingByToken(ctx, token);
  return { booking, trip: await getTrip(ctx, booking.trip_id) };
}

function isAhead(ctx: Context, on: OnTrip): boolean {
  return !isOff(on) && on.booking.attendance !== 'came' && on.trip.starts_at > ctx.now().toISOString();
}

export async function openSeat(
  ctx: Context,
  token: string,
): Promise<{ seat: Seat; isAhead: boolean; hasMoved: boolean; agentId: number | null }> {
  const on = await byToken(ctx, token);
  const hasMoved = hasMovedSince(on.trip, on.booking);
  return { seat: toSeat(ctx, on), isAhead: isAhead(ctx, on), hasMoved, agentId: on.booking.agent_id };
}

export async function seatCalendar(ctx: Context, token: string): Promise<CalendarFile> {
  const on = await byToken(ctx, token);
  if (isOff(on) || on.booking.state !== 'booked' || on.trip.estate_state === 'gone')
    throw new Refusal('conflict', 'Only booked seats on a trip that is going have a calendar file');
  return tripCalendar(ctx, on, (await getBrand(ctx)).name);
}

export function cancelSeat(ctx: Context, token: string): Promise<void> {
  return transact(ctx, async (tx) => {
    const before = await lockBooking(tx, (await bookingByToken(tx, token)).id);
    if (isOff(before)) return;
    if (!isAhead(tx, before))
      throw new Refusal('conflict', 'The time of this trip has come, so the booking cannot be cancelled');
    const { trip } = before;
    const booking = await releaseSeats(tx, before.booking, newsOf(before));
    const event = `Site trip booking cancelled: ${people(booking.party)}, ${inBrief(trip)}`;
    await recordEvent(tx, booking.inquiry_id, 'The visitor', event);
    await markUnreadForAll(tx, booking.inquiry_id);
    // It takes the trip out of their calendar.
    if (before.booking.state === 'booked' && booking.email && (await mayMailUnproven(tx, booking.email)))
      await mailPassenger(tx, { trip, booking }, await getBrand(tx));
  });
}
