import type { ReactElement, ReactNode } from 'react';
import { CloseDialog, Dialog, OpenDialog } from './dialog.tsx';
import { ActionForm, SubmitButton } from './form.tsx';

interface CancelProps {
  intent: string;
  recordId?: number;
  label: string;
  title?: string;
  question: string;
  /** Hidden fields. */
  children?: ReactNode;
}

/** Its own dialog, since a ConfirmDialog's way out is also called Cancel. */
export function CancelDialog({
  intent,
  recordId,
  label,
  title = `${label}?`,
  question,
  children,
}: CancelProps): ReactElement {
  const dialog = `${intent}-${recordId ?? 'dialog'}`;
  return (
    <>
      <OpenDialog dialog={dialog} className="button outlined px-3 text-danger">
        {label}
      </OpenDialog>
      <Dialog id={dialog} title={title}>
        <ActionForm intent={intent} recordId={recordId} staysOnPage className="grid grid-cols-2 gap-3">
          {children}
          <p className="col-span-full mb-3 text-muted">{question}</p>
          <CloseDialog className="button outlined">Keep it</CloseDialog>
          <SubmitButton busyLabel="Cancelling..." className="button danger px-3">
            Yes, Cancel
          </SubmitButton>
        </ActionForm>
      </Dialog>
    </>
  );
}
