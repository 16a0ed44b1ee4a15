import { Bus, MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatWhen } from '../../features/leads/inspections/times.ts';
import { bookSeats } from '../../features/trips/booking/book.server.ts';
import {
  markToldByRealtor,
  realtorSeats,
  type RealtorSeat,
} from '../../features/trips/booking/realtor.server.ts';
import { OtherPersonFields } from '../../features/trips/display/other-person-fields.tsx';
import { PartyField, seatStanding, StandingBadge } from '../../features/trips/display/parts.tsx';
import { TellButtons } from '../../features/trips/display/tell-buttons.tsx';
import { TripSelect } from '../../features/trips/display/trip-select.tsx';
import { openTrips } from '../../features/trips/lists.server.ts';
import { readChoice } from '../../features/trips/schema.server.ts';
import { isOver, MAX_PARTY, people } from '../../features/trips/trip.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { reloadAfterConflict } from '../after-conflict.ts';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import { Heading } from '../staff/heading.tsx';
import type { Route } from './+types/trips';

const MOST_OFFERED = 50;

export const loader = page('realtor', async ({ context: { ctx, actor } }: Route.LoaderArgs) => ({
  trips: await openTrips(ctx, MOST_OFFERED),
  seats: await realtorSeats(ctx, actor),
  now: ctx.now().toISOString(),
}));

export const action = actions<Route.ActionArgs>('realtor', {
  async bookSeats(input, { context: { ctx, actor, client } }) {
    const { id, version } = readChoice(input);
    const { seat } = await bookSeats(ctx, actor, id, { ...input, version }, { client });
    return {
      toast: seat.state === 'booked' ? 'Seats booked' : 'Sent, but no seats are held until we check it',
    };
  },
  async told(input, { context: { ctx, actor } }) {
    await markToldByRealtor(ctx, actor, input.id, input);
    return { toast: 'Marked as told' };
  },
});

export const clientAction = keepPageOnFault;
export const shouldRevalidate = reloadAfterConflict;

function SeatCard({ seat, now }: { seat: RealtorSeat; now: string }): ReactElement {
  const { id, name, party, trip, status_url, whatsapp_url, news } = seat;
  return (
    <li className="panel grid grid-cols-1 content-start gap-1 p-4 sm:p-5">
      <div className="flex items-start justify-between gap-3">
        <b className="min-w-0">{name}</b>
        <StandingBadge standing={seatStanding(seat)} />
      </div>
      <p>{formatWhen(trip.starts_at)}</p>
      <p className="text-sm text-muted">{`${trip.estate} · ${people(party)} · From ${trip.pickup}`}</p>
      {!isOver(trip, now) && (
        <div className="mt-2 flex flex-wrap gap-2 *:grow">
          {news !== null && (
            <TellButtons id={id} news={news} url={whatsapp_url} label="Tell them" className="*:grow" />
          )}
          {news === null && whatsapp_url && (
            <a href={whatsapp_url} target="_blank" rel="noreferrer" className="button outlined px-3">
              <MessageCircle /> WhatsApp
            </a>
          )}
          <a href={status_url} className="button outlined px-3">
            See or cancel
          </a>
        </div>
      )}
    </li>
  );
}

export default function RealtorTrips({
  loaderData: { trips, seats, now },
}: Route.ComponentProps): ReactElement {
  return (
    <>
      <Heading title="Site trips" intro="Book seats for a buyer. Times are West Africa Time." />
      {trips.length > 0 ? (
        <ActionForm
          intent="bookSeats"
          staysOnPage
          resets
          className="panel grid grid-cols-1 gap-4 max-sm:p-4 sm:grid-cols-2"
        >
          <TripSelect trips={trips} />
          <OtherPersonFields />
          <PartyField max={MAX_PARTY} hint={`Up to ${MAX_PARTY}, counting you if you come.`} />
          <SubmitButton busyLabel="Booking..." className="button col-span-full px-8 sm:justify-self-start">
            Book seats
          </SubmitButton>
        </ActionForm>
      ) : (
        <EmptyState
          icon={Bus}
          title="No trips are planned just now"
          text="They appear here once they are scheduled."
        />
      )}
      {seats.length > 0 && (
        <section className="mt-7">
          <h2 className="subtitle mb-3">Your latest bookings</h2>
          <ul className="grid grid-cols-1 gap-3 sm:grid-cols-2">
            {seats.map((seat) => (
              <SeatCard key={seat.id} seat={seat} now={now} />
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
