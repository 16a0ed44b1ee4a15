import { MessageCircle } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { formatPhone } from '../../../domain/phone.ts';
import { CancelDialog } from '../../../ui/cancel-dialog.tsx';
import { Editing } from '../../../ui/editing.tsx';
import { FieldError } from '../../../ui/fields.tsx';
import { FormFold } from '../../../ui/form-fold.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { INBOX } from '../../leads/inquiries/inbox/filter.ts';
import { ATTENDANCE, DOUBTS, MAX_SEATS, partyParts, people, type Passenger } from '../trip.ts';
import { PartyField } from './parts.tsx';

const TELLING_WORDS = { told: 'Has the latest', mailing: 'Being emailed', to_tell: 'Still to tell' };

interface Props {
  passenger: Passenger;
}

interface ListProps {
  title: string;
  hint?: string;
  passengers: Passenger[];
  /** What can be done to one who is not a colleague's lead. */
  controls?: (passenger: Passenger) => ReactNode;
}

/** What the list's `title` already says is left out. */
function facts({ party, state, attendance, telling, contact, agent_name }: Passenger, title: string): string {
  return [
    people(party),
    contact?.phone && formatPhone(contact.phone),
    contact ? contact.realtor_name && `Realtor: ${contact.realtor_name}` : `${agent_name}’s lead`,
    state === 'cancelled' && 'Cancelled',
    attendance ? ATTENDANCE[attendance] : telling && TELLING_WORDS[telling],
  ]
    .filter((fact) => fact && fact !== title)
    .join(' · ');
}

export function PassengerList({ title, hint, passengers, controls }: ListProps): ReactNode {
  if (passengers.length === 0) return null;
  return (
    <section aria-label={title} className="panel max-sm:p-4">
      <h2 className="subtitle">{`${title} (${passengers.length})`}</h2>
      {hint && <p className="hint">{hint}</p>}
      <ul className="-mb-3 divide-y divide-line">
        {passengers.map((passenger) => {
          const { id, name, contact, doubt, is_spam, state } = passenger;
          return (
            <li key={id} className="grid grid-cols-1 gap-2 py-3">
              <div>
                {contact ? (
                  <Link
                    to={`${INBOX}/${contact.inquiry_id}`}
                    className="link -my-2 inline-block max-w-full min-w-11 py-2.5"
                  >
                    {name}
                  </Link>
                ) : (
                  <b>{name}</b>
                )}
                <p className="text-sm text-muted">{facts(passenger, title)}</p>
                {doubt && <p className="text-sm font-semibold text-brass-deep">{`${DOUBTS[doubt]}.`}</p>}
                {is_spam && state === 'booked' && (
                  <p className="text-sm font-semibold text-danger">
                    This lead is in Spam, and keeps its seats until you cancel the booking.
                  </p>
                )}
              </div>
              {contact && controls?.(passenger)}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function CancelBooking({ passenger: { id, name, party, state, contact, is_spam } }: Props): ReactElement {
  const hears = contact?.email && !is_spam ? 'They will be told by email.' : 'No email goes to them.';
  return (
    <CancelDialog
      intent="release"
      recordId={id}
      label="Cancel booking"
      question={`${name}, ${people(party)}. ${state === 'booked' ? hears : 'Their link will say so.'}`}
    />
  );
}

export function WaitingButtons({ passenger }: Props): ReactElement {
  return (
    <div className="flex flex-wrap items-end gap-2">
      <ActionForm intent="seat" recordId={passenger.id} staysOnPage>
        <FieldError name="party" />
        <SubmitButton busyLabel="Saving..." className="button px-3">
          Give seats
        </SubmitButton>
      </ActionForm>
      <CancelBooking passenger={passenger} />
    </div>
  );
}

export function BookedButtons({ passenger }: Props): ReactElement {
  const { id, party, contact } = passenger;
  return (
    <>
      <div className="flex flex-wrap gap-2 max-sm:[&>a]:grow">
        {contact?.whatsapp_url && (
          <a href={contact.whatsapp_url} target="_blank" rel="noreferrer" className="button outlined px-3">
            <MessageCircle /> WhatsApp
          </a>
        )}
        <CancelBooking passenger={passenger} />
      </div>
      <ActionForm intent="party" recordId={id} staysOnPage className="-my-2">
        <Editing parts={partyParts(party)}>
          <FormFold label="Change the number of people">
            <PartyField max={MAX_SEATS} saved={party} />
            <SubmitButton busyLabel="Saving..." className="button col-span-full sm:justify-self-start">
              Save
            </SubmitButton>
          </FormFold>
        </Editing>
      </ActionForm>
    </>
  );
}
