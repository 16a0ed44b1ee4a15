import type { ReactElement } from 'react';
import { ROLE_LABELS } from '../../../domain/actor.ts';
import { whatsAppUrl } from '../../../domain/phone.ts';
import { formatDate } from '../../../lib/dates.ts';
import { SelectField, TextField } from '../../../ui/fields.tsx';
import { FormSection } from '../../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { LinkToSend } from '../../../ui/link-to-send.tsx';
import type { FreshInvitation, Invitation } from './invitations.server.ts';

export function InvitationLink({
  email,
  url,
  message,
  canMail,
  record,
}: FreshInvitation & {
  canMail: boolean;
  record: { name: string; isRetired: boolean } | null;
}): ReactElement {
  const delivery = canMail ? 'It is being mailed too.' : 'Mail is not set up, so send it yourself.';
  return (
    <FormSection
      title={`Invitation for ${email}`}
      hint={`${delivery} Whoever opens it first gets the account.`}
    >
      {record && (
        <p className="notice bg-mint">
          {`This address is on the agent record of ${record.name}. The account gets that record, with its properties and leads.`}
          {record.isRetired && ' It stays retired until you bring it back in Manage Agents.'}
        </p>
      )}
      <LinkToSend label="Invitation link" url={url} whatsApp={whatsAppUrl('', message)} />
    </FormSection>
  );
}

export function Invitations({ open }: { open: Invitation[] }): ReactElement {
  return (
    <FormSection
      title="Invite someone"
      hint="They get a link that works once, for 7 days, and skips approval."
    >
      <ActionForm
        intent="invite"
        resets
        className="grid grid-cols-1 items-start gap-5 sm:grid-cols-[2fr_1fr]"
      >
        <TextField name="email" label="Email" type="email" autoComplete="off" required />
        <SelectField name="role" label="Role" options={Object.entries(ROLE_LABELS)} defaultValue="agent" />
        <SubmitButton busyLabel="Sending..." className="button sm:justify-self-start">
          Send invitation
        </SubmitButton>
      </ActionForm>
      {open.length > 0 && (
        <div className="-mb-3 border-t border-line pt-4">
          <h3 className="eyebrow mb-0">Not yet accepted</h3>
          <ul aria-label="Open invitations" className="divide-y divide-line">
            {open.map(({ email, role, expires_at }) => (
              <li key={email} className="flex flex-wrap items-center gap-x-3 gap-y-1 py-3">
                <b className="min-w-0 basis-full sm:flex-1">{email}</b>
                <p className="text-sm text-muted max-sm:flex-1">{`${ROLE_LABELS[role]} · until ${formatDate(expires_at)}`}</p>
                <ActionForm intent="revoke" recordId={email} staysOnPage>
                  <SubmitButton busyLabel="Saving..." className="button outlined">
                    Revoke
                  </SubmitButton>
                </ActionForm>
              </li>
            ))}
          </ul>
        </div>
      )}
    </FormSection>
  );
}
