import { Pencil, Send } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { plural } from '../../../../lib/text.ts';
import { ConfirmDialog } from '../../../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../../../ui/dialog.tsx';
import { EnterButton } from '../../../../ui/enter-button.tsx';
import { Checkbox, FieldError } from '../../../../ui/fields.tsx';
import { FormSection } from '../../../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../../../ui/form.tsx';
import type { MailingView } from '../pages.server.ts';

/** In one box, so that several do not push the buttons off a phone's screen. */
export function Notices({ texts, isFailure }: { texts: string[]; isFailure?: boolean }): ReactNode {
  if (texts.length === 0) return null;
  return (
    <div className={`notice grid grid-cols-1 gap-2 ${isFailure ? 'failure' : ''}`}>
      {texts.map((text, index) => (
        <p key={index}>{text}</p>
      ))}
    </div>
  );
}

/** For a draft, or a mailing that was stopped. */
export function SendPanel({ mailing }: { mailing: MailingView }): ReactElement {
  const { state, subject, waiting, forecast = '', obstacles, cautions, reason, ownEmail } = mailing;
  const isDraft = state === 'draft';
  const audience = isDraft
    ? plural(waiting, 'confirmed subscriber')
    : `the ${plural(waiting, 'subscriber')} still waiting for it`;
  const verb = isDraft ? 'Send' : 'Carry on';
  return (
    <FormSection
      title={isDraft ? 'Read it, test it, send it' : 'Read it again, and carry on'}
      hint={`It goes to ${audience}. ${obstacles.length > 0 ? '' : forecast}`}
    >
      <Notices texts={[...(reason ? [reason] : []), ...obstacles]} isFailure />
      <Notices texts={cautions} />
      <div className="grid grid-cols-2 items-end gap-3 sm:flex sm:flex-wrap">
        <Link to="?edit" className="button outlined">
          <Pencil /> Edit
        </Link>
        <ActionForm intent="test" staysOnPage className="has-[.notice]:col-span-full">
          <SubmitButton
            busyLabel="Sending..."
            className="button outlined w-full px-3"
            title={`To ${ownEmail}`}
          >
            Send me a test
          </SubmitButton>
        </ActionForm>
        {obstacles.length === 0 && (
          <OpenDialog dialog="send" className="button col-span-full">
            <Send /> {verb}
          </OpenDialog>
        )}
      </div>
      {obstacles.length === 0 && (
        <ConfirmDialog
          id="send"
          intent="send"
          title={isDraft ? 'Send this mailing?' : 'Carry on?'}
          question={`“${subject}” goes to ${audience}. ${forecast} You can stop it, but not call back what has gone.`}
          confirmLabel={`Yes, ${verb}`}
          busyLabel="Starting..."
          isRoutine
        >
          <EnterButton doesNothing />
          <input type="hidden" name="seen" value={mailing.seen} />
          {mailing.hasItems && (
            <div>
              <p className="hint mt-0 mb-2">
                If a property or article in it is sold, repriced or changed meanwhile, it stops and you are
                told.
              </p>
              <Checkbox
                name="drops_changed"
                defaultChecked={mailing.dropsChanged}
                label="Leave that one out and keep going instead"
              />
            </div>
          )}
          {mailing.isLocal && (
            <div className="notice">
              <Checkbox name="allows_local" label="Send it although readers cannot open its links" />
              <FieldError name="allows_local" />
            </div>
          )}
        </ConfirmDialog>
      )}
    </FormSection>
  );
}
