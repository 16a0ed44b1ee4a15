import type { ReactElement } from 'react';
import { Form } from 'react-router';
import { ConfirmDialog } from '../../../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../../../ui/dialog.tsx';
import { ActionForm, SubmitButton } from '../../../../ui/form.tsx';
import type { Inquiry } from '../inquiry.ts';

function Move({ intent, label }: { intent: string; label: string }): ReactElement {
  return (
    <ActionForm intent={intent}>
      <SubmitButton busyLabel="Saving..." className="button outlined px-4">
        {label}
      </SubmitButton>
    </ActionForm>
  );
}

export function LeadHousekeeping({ inquiry, isAdmin }: { inquiry: Inquiry; isAdmin: boolean }): ReactElement {
  const { spam_reason, email, phone, whatsapp } = inquiry;
  const details = [...new Set([email, phone, whatsapp])].filter((text) => /@|^\+\d+$/.test(text ?? ''));
  return (
    <div className="mt-4 flex flex-wrap gap-2">
      {!spam_reason && <Move intent="unread" label="Mark unread" />}
      <Move intent={spam_reason ? 'notSpam' : 'spam'} label={spam_reason ? 'Not spam' : 'Spam'} />
      {isAdmin && (
        <>
          <Form method="post" action="/settings/people">
            <button name="details" value={details.join('\n')} className="button outlined px-4">
              Their data
            </button>
          </Form>
          <OpenDialog dialog="delete-inquiry" className="button quiet px-4 text-danger">
            Delete
          </OpenDialog>
          <ConfirmDialog
            id="delete-inquiry"
            title="Delete this lead?"
            question="It goes for good, with its notes, history and inspections."
            confirmLabel="Yes, Delete"
            busyLabel="Deleting..."
            intent="delete"
          />
        </>
      )}
    </div>
  );
}
