import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { ConfirmChange } from '../../../features/accounts/confirm-change.tsx';
import { getProfile } from '../../../features/accounts/profile/profile.server.ts';
import { getBrand } from '../../../features/content/content.server.ts';
import { MailForm } from '../../../features/outbox/mail-form.tsx';
import {
  removeMailSettings,
  saveMailSettings,
  sendTestMail,
} from '../../../features/outbox/mail-setup.server.ts';
import { getMailSetup } from '../../../features/outbox/mail-status.server.ts';
import { formatDateTime } from '../../../lib/dates.ts';
import { canSendMail } from '../../../platform/mail/settings.ts';
import { FoldedSection, FormSection } from '../../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/mail';

export const loader = page('admin', async ({ context: { ctx, actor } }: Route.LoaderArgs) => ({
  ...(await getMailSetup(ctx, actor)),
  canSend: await canSendMail(ctx),
  firm: (await getBrand(ctx)).name,
  ownEmail: (await getProfile(ctx, actor)).email,
}));

export const action = actions<Route.ActionArgs>('admin', {
  async save(input, { context }) {
    await saveMailSettings(context.ctx, context.actor, context, input);
    return { toast: 'Saved. Now send a test.' };
  },
  async test(_, { context: { ctx, actor } }) {
    return { toast: `The mail server took a test for ${await sendTestMail(ctx, actor)}` };
  },
  async remove(input, { context }) {
    await removeMailSettings(context.ctx, context.actor, context, input);
    return { toast: 'The mail settings are removed' };
  },
});

export const clientAction = keepPageOnFault;

export default function MailPage({
  loaderData: { saved, environment, warning, canSend, firm, ownEmail },
}: Route.ComponentProps): ReactElement {
  const lastChange = saved && `Last changed by ${saved.savedBy} on ${formatDateTime(saved.savedAt)}.`;
  return (
    <>
      <Heading title="Mail" intro="How the site sends lead notices, alerts and password links." />
      <div className="grid grid-cols-1 gap-5">
        {(warning ?? !canSend) && (
          <p className={`notice ${warning ? 'failure' : ''}`}>
            {warning ?? 'Mail is not set up.'} Unsent mail waits in the{' '}
            <Link to="/settings/outbox" className="link">
              Outbox
            </Link>
            .
          </p>
        )}
        {canSend && (
          <FormSection
            title="Test it"
            hint={`One mail goes to ${ownEmail}. Look for it in your inbox and your spam folder.`}
          >
            <ActionForm key={saved?.version} intent="test" staysOnPage>
              <SubmitButton busyLabel="Sending...">Send a test</SubmitButton>
            </ActionForm>
          </FormSection>
        )}
        {environment.server ? (
          <FormSection title="Set on the server">
            <p>
              {`Mail goes through ${environment.server}, from ${environment.sender}. That is set in the server’s environment, by SMTP_URL and MAIL_FROM, which win over this page. Only whoever runs the server can change it.`}
              {saved && ` The settings saved here, for ${saved.settings.host}, are not used.`}
            </p>
          </FormSection>
        ) : (
          <FormSection title="Mail account" hint={lastChange ?? 'Your mail provider gives these details.'}>
            {environment.sender && (
              <p className="notice">
                {`Mail comes from ${environment.sender}. That is set in the server’s environment, by MAIL_FROM, which wins over the sender below.`}
              </p>
            )}
            {/* A new form after each save, so that no password stays in a field. */}
            <MailForm key={saved?.version} saved={saved} firm={firm} />
          </FormSection>
        )}
        {saved && (
          <ActionForm intent="remove">
            <FoldedSection title="Remove the saved settings" hint="Their password is forgotten too.">
              <div className="grid max-w-xl grid-cols-1 gap-5">
                <ConfirmChange version={saved.version} />
                <SubmitButton busyLabel="Removing..." className="button outlined sm:justify-self-start">
                  Remove
                </SubmitButton>
              </div>
            </FoldedSection>
          </ActionForm>
        )}
      </div>
    </>
  );
}
