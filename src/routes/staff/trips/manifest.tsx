import { Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSite } from '../../../features/content/site-context.ts';
import { formatWhen } from '../../../features/leads/inspections/times.ts';
import { markAttendance } from '../../../features/trips/booking/passengers.server.ts';
import { PrintedManifest } from '../../../features/trips/display/printed-manifest.tsx';
import { RollCall } from '../../../features/trips/display/roll-call.tsx';
import { getManifest } from '../../../features/trips/manifest.server.ts';
import { hasDayCome, people, seatsLeft, TRIPS, type Passenger } from '../../../features/trips/trip.ts';
import { reloadAfterConflict } from '../../after-conflict.ts';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/manifest';

export const loader = page('staff', async ({ params, context: { ctx, actor } }: Route.LoaderArgs) => {
  const trip = await getManifest(ctx, actor, params.tripId);
  // Each tick loads this again, so it leaves out the links and messages, which are most of its weight.
  const passengers = trip.passengers.map((one) => ({
    ...one,
    contact: one.contact && { ...one.contact, status_url: '', whatsapp_url: null },
  }));
  return { trip: { ...trip, passengers }, now: ctx.now().toISOString() };
});

export const action = actions<Route.ActionArgs>('staff', {
  async attend(input, { context: { ctx, actor } }) {
    await markAttendance(ctx, actor, input.id, input);
    // A toast would cover the next name.
    return {};
  },
});

export const clientAction = keepPageOnFault;
export const shouldRevalidate = reloadAfterConflict;

const heads = (passengers: Passenger[]): number => passengers.reduce((sum, { party }) => sum + party, 0);

export default function ManifestPage({ loaderData: { trip, now } }: Route.ComponentProps): ReactElement {
  const booked = trip.passengers.filter(({ state }) => state === 'booked');
  const waiting = trip.passengers.filter(({ state }) => state === 'waiting');
  const canTick = trip.state !== 'cancelled' && hasDayCome(trip, now);
  const came = heads(booked.filter(({ attendance }) => attendance === 'came'));
  const unmarked = heads(booked.filter(({ attendance }) => !attendance));
  const whyNot = trip.state === 'cancelled' ? 'This trip is cancelled.' : 'Attendance is ticked on the day.';
  return (
    <>
      <div className="max-w-2xl print:hidden">
        <BackLink to={`${TRIPS}/${trip.id}`}>Back to the trip</BackLink>
        <Heading title="Manifest" intro={`${trip.estate}, ${formatWhen(trip.starts_at)}`}>
          <button type="button" onClick={() => window.print()} className="button outlined with-scripts">
            <Printer /> Print
          </button>
        </Heading>
        <p role="status" className="mb-3 font-semibold">
          {canTick
            ? `${came} of ${people(trip.booked)} came · ${unmarked} not marked`
            : `${people(trip.booked)} booked. ${whyNot}`}
        </p>
        {booked.length > 0 && <RollCall passengers={booked} canTick={canTick} />}
        {waiting.length > 0 && (
          <section className="mt-6">
            <h2 className="subtitle">Not yet given seats</h2>
            <p className="hint mb-3">{`${seatsLeft(trip)}. If they come and there is room, a tick gives them seats.`}</p>
            <RollCall passengers={waiting} canTick={canTick} />
          </section>
        )}
      </div>
      <PrintedManifest trip={trip} firm={useSite().brand.name} now={now} />
    </>
  );
}
