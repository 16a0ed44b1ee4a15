// What staff do to one booking.
import { requireStaff, type Actor, type Staff } from '../../../domain/actor.ts';
import { Refusal } from '../../../lib/errors.ts';
import { parseInput, type Input } from '../../../lib/fields.ts';
import { transact, type Context } from '../../../platform/context.ts';
import { mergeEdits } from '../../../platform/edits/merge-edits.ts';
import { createOnce } from '../../../platform/idempotency.ts';
import { authorName } from '../../accounts/profile/author-name.server.ts';
import { getBrand } from '../../content/content.server.ts';
import { setSpam } from '../../leads/inquiries/inbox/inbox.server.ts';
import { maySee } from '../../leads/inquiries/inquiry.ts';
import { advanceStage, getLead, markAnswered, recordEvent } from '../../leads/inquiries/pipeline.server.ts';
import { enterLead } from '../../leads/inquiries/sending/enter.server.ts';
import {
  bookingOfLead,
  getBooking,
  lockBooking,
  updateBooking,
  type OnTrip,
} from '../booking-rows.server.ts';
import { newsOf } from '../link.server.ts';
import { mailPassenger } from '../mail.server.ts';
import { getPassenger } from '../manifest.server.ts';
import { attendanceInput, passengerInput, staffBookingInput } from '../schema.server.ts';
import { recordTold } from '../telling.server.ts';
import { getTrip, lockTrip, requireAhead, requireSeen, type TripRow } from '../trip-rows.server.ts';
import { ATTENDANCE, hasDayCome, partyParts, people, type Passenger } from '../trip.ts';
import { inBrief } from '../wording.server.ts';
import { isAlreadyAboard, releaseSeats, requireSeats, saveBooking } from './seats.server.ts';

async function note(tx: Context, staff: Staff, { booking }: OnTrip, text: string): Promise<string> {
  const author = await authorName(tx, staff.id);
  await recordEvent(tx, booking.inquiry_id, author, text);
  return author;
}

/** Whoever gives seats vouches for the person. Call it before locking the trip, as a visitor's booking locks in that order. */
async function takeOutOfSpam(tx: Context, staff: Staff, leadId: number): Promise<void> {
  if ((await getLead(tx, staff, leadId)).spam_reason) await setSpam(tx, staff, leadId, false);
}

async function giveSeats(
  tx: Context,
  staff: Staff,
  trip: TripRow,
  leadId: number,
  party: number,
): Promise<number> {
  requireAhead(tx, trip);
  if (trip.estate_state === 'gone') throw new Refusal('conflict', 'This estate is no longer listed');
  const lead = await getLead(tx, staff, leadId);
  const on = { trip, booking: await saveBooking(tx, trip, lead, { party, doubt: null }) };
  await note(tx, staff, on, `Booked on the site trip: ${people(party)}, ${inBrief(trip)}`);
  await mailPassenger(tx, on, await getBrand(tx));
  return on.booking.id;
}

/** For an existing lead, or for a caller, who becomes the actor's lead. */
export async function addPassenger(
  ctx: Context,
  actor: Actor,
  tripId: unknown,
  input: Input,
  key?: string,
): Promise<Passenger> {
  const staff = requireStaff(actor);
  const wanted = await getTrip(ctx, tripId);
  const typed = parseInput(staffBookingInput, input);
  const { inquiry_id, party, version, ...caller } = typed;
  const id = await createOnce(ctx, { key, scope: ['passenger', staff.id, wanted.id, typed] }, async (tx) => {
    const message = `Asked for seats on the site trip to ${inBrief(wanted)}.`;
    const reference = wanted.estate_state === 'gone' ? undefined : wanted.reference;
    const leadId = inquiry_id ?? (await enterLead(tx, staff, { ...caller, message, reference })).id;
    await takeOutOfSpam(tx, staff, leadId);
    const trip = await lockTrip(tx, wanted.id);
    const lead = await getLead(tx, staff, leadId);
    const earlier = await bookingOfLead(tx, trip.id, lead.id);
    if (earlier?.state === 'booked' && earlier.party === party) return earlier.id;
    if (earlier?.state === 'booked' || (await isAlreadyAboard(tx, trip, lead))) {
      const already = 'Someone with this number or email already has seats on this trip';
      throw new Refusal('conflict', `${already}; change the number of people in that booking instead`);
    }
    requireSeen(trip, version);
    return giveSeats(tx, staff, trip, lead.id, party);
  });
  return getPassenger(ctx, staff, id);
}

async function withBooking(
  ctx: Context,
  actor: Actor,
  id: unknown,
  work: (tx: Context, staff: Staff, on: OnTrip) => Promise<void>,
  givesSeats = false,
): Promise<Passenger> {
  const staff = requireStaff(actor);
  return transact(ctx, async (tx) => {
    const found = await getBooking(tx, id);
    if (givesSeats && found.state === 'waiting' && maySee(staff, found))
      await takeOutOfSpam(tx, staff, found.inquiry_id);
    const on = await lockBooking(tx, id);
    await work(tx, staff, on);
    return getPassenger(tx, staff, on.booking.id);
  });
}

function requireOwnLead(staff: Staff, { booking }: OnTrip): void {
  if (!maySee(staff, booking))
    throw new Refusal('forbidden', `This is ${booking.agent_name}’s lead; ask them or an administrator`);
}

/** Gives a waiting booking its seats, changes its size, or cancels it. */
export function changePassenger(ctx: Context, actor: Actor, id: unknown, input: Input): Promise<Passenger> {
  return withBooking(
    ctx,
    actor,
    id,
    async (tx, staff, on) => {
      requireOwnLead(staff, on);
      const { trip, booking } = on;
      const sent = partyParts(parseInput(passengerInput, input).party ?? booking.party);
      const merged = mergeEdits(input, partyParts(booking.party), sent);
      const { state = booking.state, party = booking.party } = parseInput(passengerInput, merged);
      if (state === booking.state && party === booking.party) return;
      if (booking.state === 'cancelled')
        throw new Refusal('conflict', 'This booking has been cancelled; book them again from their lead');
      if (state === 'waiting')
        throw new Refusal('conflict', 'This booking has no seats yet; give it seats first');
      if (state === 'booked') return void (await giveSeats(tx, staff, trip, booking.inquiry_id, party));

      requireAhead(tx, trip);
      // Whoever was waiting had been promised nothing, and may be a program.
      const hadSeats = booking.state === 'booked';
      const released = { trip, booking: await releaseSeats(tx, booking, hadSeats ? null : newsOf(on)) };
      await note(tx, staff, on, `Site trip booking cancelled: ${people(booking.party)}, ${inBrief(trip)}`);
      if (hadSeats) await mailPassenger(tx, released, await getBrand(tx));
    },
    passengerInput.safeParse(input).data?.state === 'booked',
  );
}

/**
 * Anyone on the staff may tick anyone, since one colleague stands at the door for all. Someone whose booking
 * was still waiting, and who has come, is given seats if there are any.
 */
export function markAttendance(ctx: Context, actor: Actor, id: unknown, input: Input): Promise<Passenger> {
  return withBooking(
    ctx,
    actor,
    id,
    async (tx, staff, on) => {
      const { trip, booking } = on;
      const { attendance, was = booking.attendance } = parseInput(attendanceInput, input);
      if (attendance === booking.attendance) return;
      if (trip.state === 'cancelled') throw new Refusal('conflict', 'This trip is cancelled');
      if (!hasDayCome(trip, tx.now())) throw new Refusal('conflict', 'The day of this trip has not come yet');
      if (booking.state === 'cancelled')
        throw new Refusal('conflict', `${booking.name}’s booking is cancelled`);
      if (booking.attendance && was !== booking.attendance) {
        const mark = `A colleague has marked ${booking.name} “${ATTENDANCE[booking.attendance]}”`;
        throw new Refusal('conflict', `${mark}; tap again if that is wrong`);
      }
      const isLetOn = booking.state === 'waiting' && attendance === 'came';
      if (isLetOn) requireSeats(trip, booking.party);
      await updateBooking(tx, booking, { attendance, ...(isLetOn && { state: 'booked', doubt: null }) });
      const what = attendance === 'came' ? 'Came on' : 'Did not come on';
      const author = await note(tx, staff, on, `${what} the site trip: ${inBrief(trip)}`);
      if (attendance !== 'came') return;
      await markAnswered(tx, booking.inquiry_id);
      await advanceStage(tx, booking.inquiry_id, 'inspection', author);
    },
    attendanceInput.safeParse(input).data?.attendance === 'came',
  );
}

/** After a WhatsApp message or a call. */
export function markTold(ctx: Context, actor: Actor, id: unknown, input: Input): Promise<Passenger> {
  return withBooking(ctx, actor, id, async (tx, staff, on) => {
    requireOwnLead(staff, on);
    const author = await authorName(tx, staff.id);
    if (!(await recordTold(tx, on, author, input))) return;
    await markAnswered(tx, on.booking.inquiry_id);
    await advanceStage(tx, on.booking.inquiry_id, 'contacted', author);
  });
}
