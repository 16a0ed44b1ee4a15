import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { plural } from '../../../lib/text.ts';
import { formatWhen } from '../../leads/inspections/times.ts';
import { isOver, TRIPS, type StaffTrip } from '../trip.ts';
import { StandingBadge, tripStanding } from './parts.tsx';

function needs(trip: StaffTrip, now: string): string[] {
  const isGoing = trip.state !== 'cancelled' && !isOver(trip, now);
  return [
    trip.to_tell > 0 && `${plural(trip.to_tell, 'passenger')} still to tell`,
    isGoing && trip.waiting > 0 && `${plural(trip.waiting, 'booking')} to check`,
    isGoing && trip.in_spam > 0 && `${plural(trip.in_spam, 'booking')} in Spam, holding seats`,
  ].filter((need) => need !== false);
}

export function TripRow({ trip, now }: { trip: StaffTrip; now: string }): ReactElement {
  const isOff = trip.state === 'cancelled';
  const toDo = needs(trip, now);
  return (
    <Link to={`${TRIPS}/${trip.id}`} className="panel grid grid-cols-1 gap-1 p-4 hover:border-edge sm:px-6">
      <span className="flex items-center justify-between gap-3">
        <b className={isOff ? 'text-muted line-through' : ''}>{formatWhen(trip.starts_at)}</b>
        <StandingBadge standing={tripStanding(trip)} />
      </span>
      <span>{trip.estate}</span>
      <span className="text-sm text-muted">
        {[
          isOff ? `${trip.booked} were booked` : `${trip.booked} of ${trip.seats} seats booked`,
          `From ${trip.pickup}`,
          ...(trip.series_id === null ? [] : ['Weekly']),
        ].join(' · ')}
      </span>
      {toDo.length > 0 && <span className="text-sm font-bold text-brass-deep">{toDo.join(' · ')}</span>}
    </Link>
  );
}
