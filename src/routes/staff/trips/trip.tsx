import { ClipboardCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatWhen } from '../../../features/leads/inspections/times.ts';
import { countLater } from '../../../features/trips/change.server.ts';
import { OtherPersonFields } from '../../../features/trips/display/other-person-fields.tsx';
import { PartyField, StandingBadge, tripStanding } from '../../../features/trips/display/parts.tsx';
import {
  BookedButtons,
  PassengerList,
  WaitingButtons,
} from '../../../features/trips/display/passenger-list.tsx';
import { TellButtons } from '../../../features/trips/display/tell-buttons.tsx';
import { MoveForm } from '../../../features/trips/display/plan-forms.tsx';
import { TripControls } from '../../../features/trips/display/trip-controls.tsx';
import { getManifest } from '../../../features/trips/manifest.server.ts';
import { isOver, MAX_SEATS, seatsLeft, TRIPS, type StaffTrip } from '../../../features/trips/trip.ts';
import { Fact } from '../../../ui/fact.tsx';
import { FormFold } from '../../../ui/form-fold.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { reloadAfterConflict } from '../../after-conflict.ts';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/trip';
import { tripActions } from './trip-actions.server.ts';

const WHO_TELLS = 'A colleague’s lead is for that colleague or an administrator to tell.';

export const loader = page('staff', async ({ params, context: { ctx, actor } }: Route.LoaderArgs) => ({
  trip: await getManifest(ctx, actor, params.tripId),
  later: await countLater(ctx, actor, params.tripId),
  now: ctx.now().toISOString(),
}));

export const action = actions<Route.ActionArgs>('staff', tripActions);

export const clientAction = keepPageOnFault;
export const shouldRevalidate = reloadAfterConflict;

function CallerForm({ trip }: { trip: StaffTrip }): ReactElement {
  return (
    <ActionForm intent="add" staysOnPage resets>
      <input type="hidden" name="version" value={trip.version} />
      <FormFold label="Book for a caller">
        <OtherPersonFields />
        <PartyField max={MAX_SEATS} />
        <p className="hint col-span-full">
          They become your lead. If they are a lead already, book them from its page.
        </p>
        <SubmitButton busyLabel="Booking..." className="button col-span-full sm:justify-self-start">
          Book seats
        </SubmitButton>
      </FormFold>
    </ActionForm>
  );
}

export default function TripPage({ loaderData: { trip, later, now } }: Route.ComponentProps): ReactElement {
  const { passengers, editable, estate_state } = trip;
  const isOff = trip.state === 'cancelled';
  const isAhead = !isOff && !isOver(trip, now);
  const waiting = passengers.filter(({ state }) => state === 'waiting');
  const unlisted = trip.waiting - waiting.length;
  const untold = passengers.filter(({ telling }) => telling === 'to_tell');
  return (
    <div key={trip.id}>
      <BackLink to={TRIPS}>Back to trips</BackLink>
      <Heading
        title={trip.estate}
        intro={`${formatWhen(trip.starts_at)} WAT${trip.series_id ? ' · Weekly' : ''}`}
      >
        {!isOff && (
          <Link to={`${TRIPS}/${trip.id}/manifest`} className="button outlined max-sm:w-full">
            <ClipboardCheck /> Manifest and attendance
          </Link>
        )}
      </Heading>
      <div className="grid grid-cols-1 gap-4">
        {isAhead && estate_state === 'gone' && (
          <p className="notice failure">
            This estate is no longer listed, and passengers’ pages tell them to ask before they set out. List
            it again, or cancel the trip so that they are told.
          </p>
        )}
        <section aria-label="The trip" className="panel grid grid-cols-1 gap-4 max-sm:p-4">
          <dl className="grid grid-cols-[auto_1fr] gap-x-6 gap-y-4 sm:grid-cols-[1fr_1fr_2fr] max-sm:*:last:col-span-full">
            <Fact label="Status">
              <StandingBadge standing={tripStanding(trip)} />
            </Fact>
            <Fact label="Booked">{`${trip.booked} of ${trip.seats}${isAhead ? ` · ${seatsLeft(trip)}` : ''}`}</Fact>
            <Fact label="Pick-up point">{trip.pickup}</Fact>
          </dl>
          {editable && (
            <div className="flex flex-wrap gap-2 empty:hidden max-sm:[&>a]:grow">
              <TripControls trip={trip} later={later} isAhead={isAhead} />
            </div>
          )}
          {isAhead && estate_state !== 'gone' && (
            <div className="-my-2">
              {editable && <MoveForm trip={trip} now={now} />}
              <CallerForm trip={trip} />
            </div>
          )}
        </section>
        <PassengerList
          title="Still to tell"
          hint={`They will get no email, so send them the trip’s latest details.${untold.every(({ contact }) => contact) ? '' : ` ${WHO_TELLS}`}`}
          passengers={untold}
          controls={({ id, contact }) => (
            <TellButtons id={id} news={contact?.news} url={contact?.whatsapp_url} />
          )}
        />
        <PassengerList
          title={isAhead ? 'To check' : 'Never given seats'}
          hint={
            isAhead
              ? `They hold no seats, and their page says so.${unlisted ? ` ${unlisted} more follow these.` : ''}`
              : undefined
          }
          passengers={waiting}
          controls={(passenger) => isAhead && <WaitingButtons passenger={passenger} />}
        />
        <PassengerList
          title="Bookings"
          passengers={passengers.filter(({ state }) => state === 'booked')}
          controls={(passenger) => isAhead && <BookedButtons passenger={passenger} />}
        />
        <PassengerList
          title="Cancelled"
          passengers={passengers.filter(({ state }) => state === 'cancelled')}
        />
        {passengers.length === 0 && <p className="text-muted">Nobody has booked.</p>}
      </div>
    </div>
  );
}
