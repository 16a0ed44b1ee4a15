// Who has heard the latest about their trip.
import { Refusal } from '../../lib/errors.ts';
import { parseInput, type Input } from '../../lib/fields.ts';
import type { Context } from '../../platform/context.ts';
import { threadOf } from '../../platform/mail/mail.ts';
import { canSendMail } from '../../platform/mail/settings.ts';
import { aboutLead } from '../leads/inquiries/lead-mail.server.ts';
import { recordEvent } from '../leads/inquiries/pipeline.server.ts';
import { updateBooking, type BookingRow, type OnTrip } from './booking-rows.server.ts';
import { newsOf } from './link.server.ts';
import type { TripMail } from './mail.server.ts';
import { toldInput } from './schema.server.ts';
import type { TripRow } from './trip-rows.server.ts';
import { isOver, type Passenger } from './trip.ts';
import { headline, inBrief } from './wording.server.ts';

type Telling = (booking: BookingRow) => Passenger['telling'];

/** Mail to these passengers that nothing has held up so far. */
async function mailOnItsWay(ctx: Context, rows: BookingRow[]): Promise<TripMail[]> {
  const threads = rows.flatMap(
    ({ inquiry_id, email }) => (email && threadOf({ about: aboutLead(inquiry_id), to: email })) || [],
  );
  if (threads.length === 0 || !(await canSendMail(ctx))) return [];
  const jobs = await ctx.db
    .selectFrom('jobs')
    .select(['thread', 'payload', 'last_error', 'failed_at'])
    .where('thread', 'in', threads)
    .execute();
  // Mail in one thread leaves in order, so one that is being retried holds up the rest.
  const stuck = new Set(jobs.filter((job) => job.last_error && !job.failed_at).map(({ thread }) => thread));
  return jobs
    .filter(({ thread, failed_at }) => !failed_at && !stuck.has(thread))
    .map(({ payload }) => JSON.parse(payload) as TripMail);
}

export async function tellingOf(ctx: Context, trip: TripRow, rows: BookingRow[]): Promise<Telling> {
  if (isOver(trip, ctx.now())) return () => null;
  const isTold = (booking: BookingRow): boolean => booking.told === newsOf({ trip, booking });
  const untold = rows.filter((booking) => !isTold(booking) && !booking.spam_reason);
  const mail = await mailOnItsWay(ctx, untold);
  return (booking) => {
    if (booking.state === 'waiting' || (booking.attendance === 'came' && trip.state !== 'cancelled'))
      return null;
    // Once a booking is cancelled, only that is news to them, and not what becomes of the trip.
    if (booking.state === 'cancelled' && (booking.told !== null || booking.spam_reason)) return null;
    if (isTold(booking)) return 'told';
    const news = newsOf({ trip, booking });
    return mail.some(({ seat }) => seat?.id === booking.id && seat.news === news) ? 'mailing' : 'to_tell';
  };
}

/**
 * False if they had been told already. A message from an old page told them something untrue, so it is refused.
 * The caller checks permission, and holds the booking's lock.
 */
export async function recordTold(tx: Context, on: OnTrip, author: string, input: Input): Promise<boolean> {
  const { trip, booking } = on;
  const { news } = parseInput(toldInput, input);
  if (news !== newsOf(on))
    throw new Refusal(
      'conflict',
      `This has changed since you opened the page, so tell ${booking.name} again`,
    );
  if (news === booking.told) return false;
  await updateBooking(tx, booking, { told: news });
  await recordEvent(tx, booking.inquiry_id, author, `Marked as told. ${headline(on)[0]}: ${inBrief(trip)}`);
  return true;
}
