import type { ReactElement } from 'react';
import { plural } from '../../../lib/text.ts';
import { CancelDialog } from '../../../ui/cancel-dialog.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { formatWhen } from '../../leads/inspections/times.ts';
import type { Later } from '../change.server.ts';
import { people, type StaffTrip } from '../trip.ts';

function whoHears(count: number): string {
  if (count === 0) return 'Nobody was booked when you opened this page.';
  const are = count === 1 ? 'is' : 'are';
  return `${people(count)} ${are} booked. Those with an email are mailed, and a WhatsApp message is made ready for the rest.`;
}

interface ControlsProps {
  trip: StaffTrip;
  later: Later;
  isAhead: boolean;
}

export function TripControls({ trip, later, isAhead }: ControlsProps): ReactElement {
  const version = <input type="hidden" name="version" value={trip.version} />;
  return (
    <>
      {isAhead && trip.state === 'planned' && trip.estate_state !== 'gone' && (
        <ActionForm intent="confirm" staysOnPage className="max-sm:w-full">
          {version}
          <SubmitButton busyLabel="Confirming..." className="button max-sm:w-full">
            Confirm for everyone
          </SubmitButton>
        </ActionForm>
      )}
      {isAhead && (
        <CancelDialog
          intent="cancel"
          label="Cancel the trip"
          question={`${formatWhen(trip.starts_at)}. ${whoHears(trip.booked)} This cannot be undone.`}
        >
          {version}
        </CancelDialog>
      )}
      {later.trips > 0 && (
        <CancelDialog
          intent="stop"
          label="Stop the series"
          question={`This cancels the ${later.trips === 1 ? 'trip' : plural(later.trips, 'weekly trip')} after this one, and leaves this one as it is. ${whoHears(later.people)}`}
        />
      )}
    </>
  );
}
