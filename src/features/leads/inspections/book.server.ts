import { VISITOR, type Actor } from '../../../domain/actor.ts';
import { ON_THE_MARKET } from '../../../domain/property-kinds.ts';
import { invalid, Refusal } from '../../../lib/errors.ts';
import { parseInput, type Input } from '../../../lib/fields.ts';
import { transact, type Context } from '../../../platform/context.ts';
import { findListings } from '../../listings/store/find.server.ts';
import type { SentInquiry } from '../inquiries/inquiry.ts';
import { lockLead, markUnreadForAll, recordEvent } from '../inquiries/pipeline.server.ts';
import { sendInquiry } from '../inquiries/sending/send.server.ts';
import { announce } from './announce.server.ts';
import type { Booking } from './inspection.ts';
import { requireOpen } from './open-days.server.ts';
import { insertRequest, inspections, loadRows, toBooking } from './rows.server.ts';
import { bookingInput } from './schema.server.ts';
import { instantOf } from './times.ts';
import { inBrief, timeLines } from './wording.server.ts';

async function requireOnMarket(ctx: Context, id: number): Promise<void> {
  const [listing] = await findListings(ctx, VISITOR, [id]);
  if (!listing) throw invalid({ property_id: 'Property not found. It may have been taken off the market.' });
  if (!ON_THE_MARKET.includes(listing.availability)) {
    throw new Refusal(
      'conflict',
      `This property has been ${listing.availability}, so it cannot be inspected`,
    );
  }
}

/** Stores a lead with its request, and mails staff. The address given is unproven, so it gets no mail. */
export async function bookInspection(
  ctx: Context,
  actor: Actor,
  input: Input,
  sending: { client: string; idempotencyKey?: string },
): Promise<{ booking: Booking; lead: SentInquiry }> {
  const { property_id, day, time, mode, time_zone, note } = parseInput(bookingInput, input);
  await requireOnMarket(ctx, property_id);
  await requireOpen(ctx, day, time);
  const wanted = { mode: mode ?? 'in_person', starts_at: instantOf(day, time), time_zone: time_zone ?? null };

  // With the time in the message, only a request for the same time counts as a second tap.
  const message = [`Please book an inspection for ${inBrief(wanted)}.`, note].filter(Boolean).join('\n\n');
  const lead = await sendInquiry(
    ctx,
    actor,
    { ...input, message },
    {
      ...sending,
      source: 'booking',
      async alsoStore(tx, inquiry_id) {
        const row = await insertRequest(tx, { inquiry_id, ...wanted });
        return {
          subject: `Inspection requested: ${row.name}, ${inBrief(row)}`,
          lines: ['This inspection is waiting for you to confirm it.', '', ...timeLines(row, 'Their')],
        };
      },
    },
  );

  const booking = await transact(ctx, async (tx) => {
    await lockLead(tx, lead.id);
    const rows = await loadRows(inspections(tx).where('inquiry_id', '=', lead.id).orderBy('inspections.id'));
    const standing = rows.findLast(
      ({ state, starts_at, mode }) =>
        state !== 'cancelled' && starts_at === wanted.starts_at && mode === wanted.mode,
    );
    const known = standing ?? (sending.idempotencyKey ? rows.at(-1) : undefined);
    if (known) return toBooking(tx, known);
    // It was cancelled or moved, and they ask for the first time again: the same lead, but no second tap.
    const again = await insertRequest(tx, { inquiry_id: lead.id, ...wanted });
    await recordEvent(tx, lead.id, 'The visitor', `Inspection requested again: ${inBrief(again)}`);
    await markUnreadForAll(tx, lead.id);
    await announce(tx, again, 'requested', false);
    return toBooking(tx, again);
  });
  return { booking, lead };
}
