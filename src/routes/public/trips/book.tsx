import { Bus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link, useActionData } from 'react-router';
import { VISITOR } from '../../../domain/actor.ts';
import { PageMeta } from '../../../features/content/display/page-meta.tsx';
import { NOT_AN_ESTATE } from '../../../features/estates/find.server.ts';
import { receiptFor } from '../../../features/leads/inquiries/numbers.server.ts';
import { getListing } from '../../../features/listings/store/find.server.ts';
import { bookSeats } from '../../../features/trips/booking/book.server.ts';
import { BookingForm } from '../../../features/trips/display/booking-form.tsx';
import { openTrips } from '../../../features/trips/lists.server.ts';
import { readChoice } from '../../../features/trips/schema.server.ts';
import { MAX_WEEKS } from '../../../features/trips/trip.ts';
import { Refusal } from '../../../lib/errors.ts';
import { readId } from '../../../lib/fields.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { reloadAfterConflict } from '../../after-conflict.ts';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import type { Route } from './+types/book';

// Back must not show seats that have gone.
export const headers: Route.HeadersFunction = () => ({ 'Cache-Control': 'no-store' });

export const loader = page('public', async ({ url, params, context: { ctx } }: Route.LoaderArgs) => {
  const { id, title, stock, is_sample } = await getListing(ctx, VISITOR, params.propertyId);
  if (!stock) throw new Refusal('not_found', NOT_AN_ESTATE);
  return {
    listing: { id, title, is_sample },
    trips: await openTrips(ctx, MAX_WEEKS, id),
    chosen: readId(url.searchParams.get('trip')),
  };
});

export const action = actions<Route.ActionArgs>('public', {
  async bookSeats(input, { params, context: { ctx, actor, client } }) {
    await getListing(ctx, VISITOR, params.propertyId);
    const { id, version } = readChoice(input);
    const { seat, lead } = await bookSeats(ctx, actor, id, { ...input, version }, { client });
    return {
      to: seat.status_url.slice(ctx.config.publicUrl.length),
      toast: seat.state === 'booked' ? 'Seats booked' : 'Request sent',
      receipt: receiptFor(lead),
      // The link is a secret, and asking for the same seats again finds the same booking.
      runsAgain: true,
    };
  },
});

export const clientAction = keepPageOnFault;
export const shouldRevalidate = reloadAfterConflict;

export default function BookTrip({
  loaderData: { listing, trips, chosen },
}: Route.ComponentProps): ReactElement {
  const path = `/properties/${listing.id}`;
  const hasRoom = trips.some(({ seats_left }) => seats_left > 0);
  // The form stays with what was typed, even when the last seat has just gone.
  const [hadForm] = useState(Boolean(useActionData()) || hasRoom);
  return (
    <div className="page grid max-w-3xl grid-cols-1 gap-4 pt-6 pb-section sm:pt-12">
      <PageMeta title={`Book a site trip: ${listing.title}`} />
      <PageHeading title="Book a site trip">
        <Link to={path} className="link">
          {listing.title}
        </Link>{' '}
        {listing.is_sample && <span className="badge">Sample</span>}
      </PageHeading>
      {(hasRoom || hadForm) && <BookingForm trips={trips} chosen={chosen} />}
      {!hasRoom && (
        <EmptyState
          icon={Bus}
          title={trips.length > 0 ? 'Every coming trip is full' : 'No trips are planned just now'}
          text="Tell us when suits you, and we will find a way to show you the land."
        >
          <Link to={`${path}#inquiry`} className="button">
            Send a message
          </Link>
        </EmptyState>
      )}
    </div>
  );
}
