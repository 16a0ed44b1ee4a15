import { CalendarX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { VISITOR } from '../../../domain/actor.ts';
import { ON_THE_MARKET } from '../../../domain/property-kinds.ts';
import { readZone } from '../../../domain/read-times.ts';
import { PageMeta } from '../../../features/content/display/page-meta.tsx';
import { receiptFor } from '../../../features/leads/inquiries/numbers.server.ts';
import { bookInspection } from '../../../features/leads/inspections/book.server.ts';
import { BookingForm } from '../../../features/leads/inspections/booking-form.tsx';
import { openDays } from '../../../features/leads/inspections/open-days.server.ts';
import { formatWhen } from '../../../features/leads/inspections/times.ts';
import { AskedAbout } from '../../../features/listings/display/asked-about.tsx';
import { mentionOf } from '../../../features/listings/model/mention.ts';
import { getListing } from '../../../features/listings/store/find.server.ts';
import { openTrips } from '../../../features/trips/lists.server.ts';
import { bookingPath, MAX_WEEKS } from '../../../features/trips/trip.ts';
import { valueOf } from '../../../lib/reading.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import type { Route } from './+types/book';

// The times on offer depend on the hour.
export const headers: Route.HeadersFunction = () => ({ 'Cache-Control': 'no-store' });

export const loader = page('public', async ({ params, context: { ctx } }: Route.LoaderArgs) => {
  const listing = await getListing(ctx, VISITOR, params.propertyId);
  const { id, availability } = listing;
  const isOffered = ON_THE_MARKET.includes(availability);
  return {
    listing: mentionOf(listing),
    goneAs: isOffered ? null : availability,
    days: isOffered ? await openDays(ctx) : [],
    nextTrip: (await openTrips(ctx, MAX_WEEKS, id)).find(({ seats_left }) => seats_left > 0)?.starts_at,
  };
});

export const action = actions<Route.ActionArgs>('public', {
  async book(input, { params, context: { ctx, actor, client } }) {
    // The visitor never typed the zone, so an odd one must not cost them the booking.
    const time_zone = typeof input.time_zone === 'string' ? valueOf(readZone(input.time_zone)) : undefined;
    const request = { ...input, time_zone, property_id: params.propertyId };
    const { booking, lead } = await bookInspection(ctx, actor, request, { client });
    return {
      to: booking.status_url.slice(ctx.config.publicUrl.length),
      toast: 'Sent Successfully',
      receipt: receiptFor(lead),
      // The link is a secret, and asking for the same time again finds the same booking.
      runsAgain: true,
    };
  },
});

export const clientAction = keepPageOnFault;

export default function Book({
  loaderData: { listing, goneAs, days, nextTrip },
}: Route.ComponentProps): ReactElement {
  const path = `/properties/${listing.id}`;
  return (
    <div className="page max-w-3xl pt-6 pb-section sm:pt-12">
      <PageMeta title="Book an inspection" />
      <PageHeading title="Book an inspection" />
      <AskedAbout listing={listing} className="my-4" />
      {nextTrip && (
        <p className="notice mb-4">
          {`We run site trips to this estate. The next with seats leaves on ${formatWhen(nextTrip)} WAT. `}
          <Link to={bookingPath(listing.id)} className="link">
            Book seats on a trip
          </Link>
          , or ask below for a time of your own.
        </p>
      )}
      {days.length > 0 ? (
        <BookingForm days={days} />
      ) : (
        <EmptyState
          icon={CalendarX}
          title={goneAs ? `This property has been ${goneAs}` : 'No times are open just now'}
          text={
            goneAs
              ? 'Tell us what you need, and we will look for another.'
              : 'Tell us when suits you, and we will arrange it.'
          }
        >
          <Link to={`${path}#inquiry`} className="button">
            Send a message
          </Link>
        </EmptyState>
      )}
    </div>
  );
}
