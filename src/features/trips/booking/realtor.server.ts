import { requireRealtor, type Actor } from '../../../domain/actor.ts';
import { whatsAppUrl } from '../../../domain/phone.ts';
import type { Input } from '../../../lib/fields.ts';
import { transact, type Context } from '../../../platform/context.ts';
import { authorName } from '../../accounts/profile/author-name.server.ts';
import { getBrand } from '../../content/content.server.ts';
import { bookings, lockBooking, noSuchBooking } from '../booking-rows.server.ts';
import { chatNumber, newsOf, reissue, toSeat } from '../link.server.ts';
import { withTrips } from '../lists.server.ts';
import { recordTold } from '../telling.server.ts';
import type { Seat } from '../trip.ts';
import { passengerText } from '../wording.server.ts';

export interface RealtorSeat extends Seat {
  name: string;
  whatsapp_url: string | null;
  /** What the message would tell them. Null if they have heard it, or if only staff can tell them. */
  news: string | null;
}

/** The latest bookings that this realtor made. A number that staff have since corrected is not theirs to read. */
export async function realtorSeats(ctx: Context, actor: Actor): Promise<RealtorSeat[]> {
  const own = bookings(ctx).where('trip_bookings.realtor_id', '=', requireRealtor(actor).realtorId);
  const { name: firm } = await getBrand(ctx);
  return (await withTrips(ctx, own)).map((on) => {
    const number = reissue(on.booking) ? null : chatNumber(on.booking);
    const whatsapp_url = number && whatsAppUrl(number, passengerText(ctx, on, firm));
    const news = whatsapp_url && newsOf(on) !== on.booking.told ? newsOf(on) : null;
    return { ...toSeat(ctx, on), name: on.booking.name, whatsapp_url, news };
  });
}

/** Unlike a word from staff, it is not the firm's reply to the lead. */
export function markToldByRealtor(ctx: Context, actor: Actor, id: unknown, input: Input): Promise<void> {
  const realtor = requireRealtor(actor);
  return transact(ctx, async (tx) => {
    const on = await lockBooking(tx, id);
    // With a corrected number, their message would have gone to the wrong one.
    if (on.booking.realtor_id !== realtor.realtorId || reissue(on.booking)) throw noSuchBooking();
    await recordTold(tx, on, await authorName(tx, realtor.id), input);
  });
}
