import { setImmediate as letOthersRun } from 'node:timers/promises';
import { requireStaff, VISITOR, type Actor, type Staff } from '../../domain/actor.ts';
import { ON_THE_MARKET } from '../../domain/property-kinds.ts';
import { DAY, isoAfter, isoDay } from '../../lib/dates.ts';
import type { Paging } from '../../lib/paging.ts';
import type { Context } from '../../platform/context.ts';
import { countRows } from '../../platform/database/count-rows.ts';
import { getLead } from '../leads/inquiries/pipeline.server.ts';
import type { Period } from '../leads/inspections/inspection.ts';
import { instantOf } from '../leads/inspections/times.ts';
import { getListing } from '../listings/store/find.server.ts';
import { bookings, loadBookings, type Bookings, type OnTrip } from './booking-rows.server.ts';
import { toSeat } from './link.server.ts';
import { toStaffTrip } from './manifest.server.ts';
import { loadTrips, toTrip, type Trips } from './trip-rows.server.ts';
import { MAX_WEEKS, type Seat, type StaffTrip, type Trip } from './trip.ts';

const MOST_LISTED = 50;

const startOfToday = (ctx: Context): string => instantOf(isoDay(ctx.now()));
const soonestFirst = (trips: Trips): Trips => trips.orderBy('starts_at').orderBy('trips.id');

function goingAfter(ctx: Context, time: string): Trips {
  return ctx.db.selectFrom('trips').where('trips.state', '<>', 'cancelled').where('starts_at', '>=', time);
}

/** Those that visitors and realtors are offered, full ones too. Without a listing, for every estate on sale. */
export async function openTrips(ctx: Context, limit: number, listingId?: number): Promise<Trip[]> {
  const open = goingAfter(ctx, ctx.now().toISOString())
    .$if(listingId !== undefined, (query) => query.where('trips.listing_id', '=', listingId ?? 0))
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom('listings as offered')
          .select('offered.id')
          .whereRef('offered.id', '=', 'trips.listing_id')
          .where('offered.availability', 'in', ON_THE_MARKET),
      ),
    );
  return (await loadTrips(soonestFirst(open).limit(limit))).map(toTrip);
}

export async function tripsToEstate(ctx: Context, id: unknown): Promise<Trip[]> {
  return openTrips(ctx, MAX_WEEKS, (await getListing(ctx, VISITOR, id)).id);
}

async function forStaff(ctx: Context, staff: Staff, query: Trips): Promise<StaffTrip[]> {
  const trips = [];
  for (const row of await loadTrips(query)) {
    if (row.booked > 0) await letOthersRun();
    trips.push(await toStaffTrip(ctx, staff, row));
  }
  return trips;
}

/** A cancelled trip is listed only if it had passengers, so a stopped series leaves no clutter. */
function worthListing(ctx: Context): Trips {
  return ctx.db
    .selectFrom('trips')
    .where((eb) =>
      eb('trips.state', '<>', 'cancelled').or(
        eb.exists(eb.selectFrom('trip_bookings').select('trip_id').whereRef('trip_id', '=', 'trips.id')),
      ),
    );
}

export async function listTrips(
  ctx: Context,
  actor: Actor,
  { period, page, perPage }: Paging & { period: Period },
): Promise<{ trips: StaffTrip[]; total: number }> {
  const staff = requireStaff(actor);
  const all = worthListing(ctx).where('starts_at', period === 'past' ? '<' : '>=', startOfToday(ctx));
  const ordered =
    period === 'past' ? all.orderBy('starts_at', 'desc').orderBy('trips.id') : soonestFirst(all);
  const trips = await forStaff(ctx, staff, ordered.limit(perPage).offset((page - 1) * perPage));
  return { trips, total: await countRows(all) };
}

/** A cancelled one is among them while someone may still set out for it. */
export async function todaysTrips(ctx: Context, actor: Actor): Promise<StaffTrip[]> {
  const start = startOfToday(ctx);
  const today = worthListing(ctx)
    .where('starts_at', '>=', start)
    .where('starts_at', '<', isoAfter(new Date(start), DAY));
  const trips = await forStaff(ctx, requireStaff(actor), soonestFirst(today).limit(MOST_LISTED));
  return trips.filter(({ state, to_tell }) => state !== 'cancelled' || to_tell > 0);
}

/** The latest of these bookings, each with its trip. */
export async function withTrips(ctx: Context, query: Bookings, most = MOST_LISTED): Promise<OnTrip[]> {
  const rows = await loadBookings(query.orderBy('trip_bookings.id', 'desc').limit(most));
  if (rows.length === 0) return [];
  const ids = rows.map(({ trip_id }) => trip_id);
  const trips = await loadTrips(ctx.db.selectFrom('trips').where('trips.id', 'in', ids));
  return rows.flatMap((booking) =>
    trips.filter(({ id }) => id === booking.trip_id).map((trip) => ({ trip, booking })),
  );
}

export interface LeadTrips {
  seats: Seat[];
  /** Those that the lead could be booked on. */
  offered: Trip[];
}

export async function tripsOfLead(ctx: Context, actor: Actor, id: unknown): Promise<LeadTrips> {
  const lead = await getLead(ctx, requireStaff(actor), id);
  const booked = await withTrips(ctx, bookings(ctx).where('inquiry_id', '=', lead.id));
  const coming = await loadTrips(soonestFirst(goingAfter(ctx, startOfToday(ctx))).limit(MOST_LISTED));
  const isOn = (tripId: number): boolean =>
    booked.some(({ trip, booking }) => trip.id === tripId && booking.state === 'booked');
  return {
    seats: booked.map((on) => toSeat(ctx, on)),
    offered: coming.filter((trip) => trip.estate_state !== 'gone' && !isOn(trip.id)).map(toTrip),
  };
}
