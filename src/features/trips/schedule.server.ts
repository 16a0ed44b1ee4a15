import { requireStaff, type Actor } from '../../domain/actor.ts';
import { HIDDEN } from '../../domain/property-kinds.ts';
import { DAY, isoAfter } from '../../lib/dates.ts';
import { invalid, Refusal } from '../../lib/errors.ts';
import { parseInput, type Input } from '../../lib/fields.ts';
import { lock, type Context } from '../../platform/context.ts';
import { createOnce } from '../../platform/idempotency.ts';
import { mailAccount } from '../../platform/mail/settings.ts';
import { listedEstates } from '../estates/listed.server.ts';
import { organiserFor } from '../leads/inspections/calendar.server.ts';
import { dayAndTime, formatDay, formatWhen, instantOf } from '../leads/inspections/times.ts';
import { isEditableBy } from '../listings/store/editable.server.ts';
import { toStaffTrip } from './manifest.server.ts';
import { scheduleInput } from './schema.server.ts';
import { estateState, loadTrips, requireEditor } from './trip-rows.server.ts';
import { MAX_WEEKS, type StaffTrip } from './trip.ts';

const WEEK = 7 * DAY;
const MOST_ESTATES = 500;

export function requireFuture(ctx: Context, starts_at: string): void {
  if (starts_at <= ctx.now().toISOString())
    throw invalid({ time: 'That time has passed; choose a later one' });
  if (starts_at > isoAfter(ctx.now(), 366 * DAY)) throw invalid({ day: 'Choose a day within a year' });
}

/** Nigeria's clocks never change, so a week is always the same length. */
function departures(day: string, time: string, until: string): string[] {
  const first = new Date(instantOf(day, time));
  const count = Math.floor((Date.parse(until) - Date.parse(day)) / WEEK) + 1;
  if (count < 1) throw invalid({ weekly_until: 'The last day must not be before the first trip' });
  if (count > MAX_WEEKS) {
    const last = formatDay(dayAndTime(isoAfter(first, (MAX_WEEKS - 1) * WEEK)).day);
    throw invalid({ weekly_until: `A series has at most ${MAX_WEEKS} trips, so end it by ${last}` });
  }
  return Array.from({ length: count }, (_, week) => isoAfter(first, week * WEEK));
}

async function requireEstate(tx: Context, actor: Actor, id: number): Promise<void> {
  const estate = await tx.db
    .selectFrom('estates')
    .innerJoin('listings', 'listings.id', 'estates.listing_id')
    .select(['created_by', 'agent_id', 'availability'])
    .where('listing_id', '=', id)
    .executeTakeFirst();
  if (!estate) throw invalid({ property_id: 'Estate not found' });
  requireEditor(actor, estate);
  if (estateState(estate.availability) === 'gone')
    throw invalid({ property_id: 'This estate is not listed; publish it first' });
}

/** Gives the trips, soonest first. Each of a weekly series is then a trip like any other. */
export async function scheduleTrips(
  ctx: Context,
  actor: Actor,
  input: Input,
  key?: string,
): Promise<StaffTrip[]> {
  const staff = requireStaff(actor);
  const wanted = parseInput(scheduleInput, input);
  const { property_id: listing_id, day, time, pickup, seats } = wanted;
  const times = departures(day, time, wanted.weekly_until ?? day);
  const first = await createOnce(ctx, { key, scope: ['trip', staff.id, wanted] }, async (tx) => {
    await lock(tx, `trips to ${listing_id}`);
    await requireEstate(tx, staff, listing_id);
    requireFuture(tx, instantOf(day, time));
    const twin = await tx.db
      .selectFrom('trips')
      .select('starts_at')
      .where((eb) => eb.and({ listing_id, pickup }))
      .where('starts_at', 'in', times)
      .where('state', '<>', 'cancelled')
      .orderBy('starts_at')
      .executeTakeFirst();
    if (twin) {
      const clash = `A trip to this estate already leaves from there on ${formatWhen(twin.starts_at)}`;
      throw new Refusal('conflict', `${clash}, so nothing was scheduled; give that one more seats instead`);
    }
    const organiser = organiserFor(tx, (await mailAccount(tx))?.from);
    const shared = { listing_id, pickup, seats, organiser, created_at: tx.now().toISOString() };
    const rows = await tx.db
      .insertInto('trips')
      .values(
        times.map((starts_at) => ({
          ...shared,
          starts_at,
          state: 'planned',
          calendar_uid: crypto.randomUUID(),
        })),
      )
      .returning('id')
      .execute();
    const ids = rows.map(({ id }) => id);
    const series_id = Math.min(...ids);
    if (ids.length > 1) await tx.db.updateTable('trips').set({ series_id }).where('id', 'in', ids).execute();
    return series_id;
  });
  const made = ctx.db
    .selectFrom('trips')
    .where((eb) => eb('trips.id', '=', first).or('series_id', '=', first));
  const trips = [];
  for (const row of await loadTrips(made.orderBy('starts_at')))
    trips.push(await toStaffTrip(ctx, staff, row));
  return trips;
}

/** The listed estates whose trips the actor may plan. */
export function estatesToVisit(ctx: Context, actor: Actor): Promise<{ id: number; name: string }[]> {
  return listedEstates(ctx)
    .select(['listings.id', 'estates.name'])
    .where(isEditableBy(requireStaff(actor)))
    .where('availability', 'not in', HIDDEN)
    .orderBy('estates.name')
    .limit(MOST_ESTATES)
    .execute();
}
