import type { ReactElement } from 'react';
import { formatDate } from '../../lib/dates.ts';
import { FormSection } from '../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { ApproveAsRealtor } from '../realtors/manage/approve-dialog.tsx';
import type { Colleague } from './workload.server.ts';

export function PendingAccounts({ people }: { people: Colleague[] }): ReactElement {
  return (
    <FormSection
      title="Waiting for approval"
      hint="Anyone can type any name and address. Check with the person before you approve."
    >
      <ul className="-my-4 divide-y divide-line">
        {people.map(({ id, name, email, created_at, recordName, realtorName, isDisputed }) => (
          <li key={id} className="flex flex-wrap items-center gap-3 py-4 max-sm:*:grow">
            <div className="min-w-0 flex-1 basis-56">
              <b className="block">{name}</b>
              <p className="text-sm text-muted">{`${email} · ${formatDate(created_at)}`}</p>
              {realtorName && (
                <p className="mt-1 text-sm">{`This is the email of the realtor ${realtorName}.`}</p>
              )}
              {recordName && !realtorName && (
                <p className="mt-1 text-sm">{`Gets the agent record of ${recordName}, with its properties and leads.`}</p>
              )}
              {isDisputed && (
                <p className="mt-1 text-sm text-danger">
                  Asked for twice, with different passwords, and the first will work. Unless they made both
                  requests, reject this and invite them.
                </p>
              )}
            </div>
            {!realtorName && (
              <ActionForm intent="approve" recordId={id} staysOnPage>
                <SubmitButton busyLabel="Saving..." className="button w-full">
                  Approve as staff
                </SubmitButton>
              </ActionForm>
            )}
            <ApproveAsRealtor {...{ id, name, realtorName }} />
            <ActionForm intent="reject" recordId={id} staysOnPage>
              <SubmitButton busyLabel="Saving..." className="button outlined w-full">
                Reject
              </SubmitButton>
            </ActionForm>
          </li>
        ))}
      </ul>
    </FormSection>
  );
}
