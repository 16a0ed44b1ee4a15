// What mails, WhatsApp messages and a lead's trail say about a trip.
import type { Context } from '../../platform/context.ts';
import { formatWhen } from '../leads/inspections/times.ts';
import type { OnTrip } from './booking-rows.server.ts';
import { statusUrl } from './link.server.ts';
import type { TripRow } from './trip-rows.server.ts';
import { hasMovedSince, people } from './trip.ts';

export function inBrief({ estate, starts_at }: TripRow): string {
  return `${estate}, ${formatWhen(starts_at)} WAT`;
}

export function isOff({ trip, booking }: OnTrip): boolean {
  return trip.state === 'cancelled' || booking.state === 'cancelled';
}

/** The subject's first words, and a sentence. It says how things stand, since earlier news may not have arrived. */
export function headline({ trip, booking }: OnTrip): [heading: string, sentence: string] {
  if (booking.state === 'cancelled') return ['Site trip booking cancelled', 'Your booking is cancelled.'];
  if (trip.state === 'cancelled')
    return ['Site trip cancelled', 'We are sorry: this site trip is cancelled. Please do not set out.'];
  if (trip.estate_state === 'gone')
    return ['Site trip on hold', 'This estate is no longer listed. Please ask us before you set out.'];
  if (booking.state === 'waiting')
    return ['Site trip request', 'We have your request for a site trip, but no seats are held for you yet.'];
  const standing =
    trip.state === 'confirmed'
      ? 'Your seats are booked, and the site trip is confirmed.'
      : 'Your seats are booked. We will tell you when the site trip is confirmed.';
  if (hasMovedSince(trip, booking)) {
    const heading = trip.state === 'confirmed' ? 'Site trip changed, and confirmed' : 'Site trip changed';
    return [heading, `The time or the pick-up point has changed since you booked. ${standing}`];
  }
  return [trip.state === 'confirmed' ? 'Site trip confirmed' : 'Site trip booked', standing];
}

export function passengerText(ctx: Context, on: OnTrip, firm: string): string {
  const { trip, booking } = on;
  return [
    `Hello ${booking.name}, this is ${firm}. ${headline(on)[1]}`,
    '',
    `Estate: ${trip.estate}`,
    `When: ${formatWhen(trip.starts_at)} West Africa Time`,
    ...(isOff(on) ? [] : [`Pick-up: ${trip.pickup}`, `For: ${people(booking.party)}`]),
    '',
    `${isOff(on) ? 'Choose another trip' : 'See the latest, or cancel'}: ${statusUrl(ctx, booking)}`,
  ].join('\n');
}
