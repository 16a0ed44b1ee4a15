import { MessageCircle } from 'lucide-react';
import type { ReactElement } from 'react';
import { CancelDialog } from '../../../ui/cancel-dialog.tsx';
import { Editing, Pinned, useWasAsked } from '../../../ui/editing.tsx';
import { FieldError } from '../../../ui/fields.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { OPEN_STATES, STATES, type Inspection } from './inspection.ts';
import { MeetingField, PlanForm } from './plan-form.tsx';
import { planParts } from './plan-parts.ts';
import { dayAndTime, formatWhen } from './times.ts';

interface CancelProps {
  id: number;
  intent: string;
  question: string;
}

export function CancelInspection({ id, intent, question }: CancelProps): ReactElement {
  return (
    <CancelDialog
      intent={intent}
      recordId={id}
      label="Cancel inspection"
      title="Cancel this inspection?"
      question={question}
    />
  );
}

export function InspectionControls({
  inspection,
  now,
}: {
  inspection: Inspection;
  now: string;
}): ReactElement {
  const { id, state, name, email, starts_at, meeting, whatsapp_url } = inspection;
  const wasAskedToConfirm = useWasAsked('confirmInspection', id);
  const [isOpen, isAhead] = [OPEN_STATES.includes(state), starts_at > now];
  const hasCome = state !== 'cancelled' && dayAndTime(starts_at).day <= dayAndTime(now).day;
  const outcomes = hasCome ? (['done', 'no_show'] as const).filter((outcome) => outcome !== state) : [];
  return (
    <>
      {((state === 'requested' && isAhead) || wasAskedToConfirm) && (
        <ActionForm
          intent="confirmInspection"
          recordId={id}
          staysOnPage
          className="mt-1 flex flex-wrap items-end gap-2"
        >
          <Editing parts={planParts(inspection)}>
            <Pinned name="mode" value={inspection.mode} />
            <MeetingField saved={meeting} className="min-w-0 flex-1 basis-64" />
          </Editing>
          <SubmitButton busyLabel="Saving..." className="button max-sm:w-full">
            Confirm
          </SubmitButton>
          <FieldError name="time" />
        </ActionForm>
      )}
      {isOpen && <PlanForm inspection={inspection} now={now} />}
      <div className="flex flex-wrap items-center gap-2 empty:hidden max-sm:*:grow">
        {whatsapp_url && isAhead && (
          <a
            href={whatsapp_url}
            target="_blank"
            rel="noreferrer"
            className={`button px-3 ${email ? 'outlined' : ''}`}
          >
            <MessageCircle />{' '}
            {state === 'cancelled' ? 'WhatsApp the cancellation' : 'WhatsApp the confirmation'}
          </a>
        )}
        {outcomes.map((outcome) => (
          <ActionForm key={outcome} intent="closeInspection" recordId={id} staysOnPage>
            <input type="hidden" name="state" value={outcome} />
            <SubmitButton busyLabel="Saving..." className="button outlined w-full px-3">
              {isOpen ? STATES[outcome] : `Change to ${STATES[outcome].toLowerCase()}`}
            </SubmitButton>
          </ActionForm>
        ))}
        {isOpen && (
          <CancelInspection
            id={id}
            intent="cancelInspection"
            question={`${name}, ${formatWhen(starts_at)}. ${email && isAhead ? 'They will be told by email.' : 'No email goes to them.'}`}
          />
        )}
      </div>
    </>
  );
}
