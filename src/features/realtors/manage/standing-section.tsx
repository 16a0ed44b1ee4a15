import type { ReactElement, ReactNode } from 'react';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../../ui/dialog.tsx';
import { FormSection } from '../../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import type { RealtorRecord } from '../schema.server.ts';

export function SuspendedNotice(): ReactElement {
  return (
    <div className="notice flex flex-wrap items-center justify-between gap-3">
      <p className="flex-1 basis-64">
        <b>Suspended.</b> They cannot log in, their link brings them no buyers, and the site does not vouch
        for them. They keep what they have earned.
      </p>
      <ActionForm intent="restore" staysOnPage>
        <SubmitButton busyLabel="Saving...">Restore</SubmitButton>
      </ActionForm>
    </div>
  );
}

interface EndingProps {
  realtor: RealtorRecord;
  mayDelete: boolean;
}

export function EndingSection({ realtor: { name, suspended }, mayDelete }: EndingProps): ReactNode {
  if (suspended && !mayDelete) return null;
  return (
    <>
      <FormSection
        title="Stop working with them"
        hint={`A suspension can be undone. ${mayDelete ? 'They have brought nobody, so they can also be deleted.' : 'They have brought a buyer, so their record stays.'}`}
      >
        <div className="flex flex-wrap gap-3">
          {!suspended && (
            <OpenDialog dialog="suspend-realtor" className="button outlined text-danger">
              Suspend
            </OpenDialog>
          )}
          {mayDelete && (
            <OpenDialog dialog="delete-realtor" className="button outlined text-danger">
              Delete
            </OpenDialog>
          )}
        </div>
      </FormSection>
      <ConfirmDialog
        id="suspend-realtor"
        intent="suspend"
        title="Suspend"
        question={`${name} will be signed out at once, will bring no new buyers, and will no longer be vouched for. They keep what they have earned.`}
        confirmLabel="Yes, Suspend"
        busyLabel="Saving..."
      />
      {mayDelete && (
        <ConfirmDialog
          id="delete-realtor"
          intent="delete"
          title="Delete"
          question={`The record, code and login of ${name} will be removed for good.`}
          confirmLabel="Yes, Delete"
          busyLabel="Deleting..."
        />
      )}
    </>
  );
}
