import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { requireStaff } from '../../../domain/actor.ts';
import { changePassword } from '../../../features/accounts/own-account.server.ts';
import { ChangePassword } from '../../../features/accounts/passwords/change-password.tsx';
import { getProfile } from '../../../features/accounts/profile/profile.server.ts';
import { needsCode } from '../../../features/accounts/two-step/second-step.server.ts';
import { deleteAccount } from '../../../features/team/leaving.server.ts';
import { takerOptions } from '../../../features/team/taker-field.tsx';
import { listTakers } from '../../../features/team/workload.server.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../../ui/dialog.tsx';
import { SelectField } from '../../../ui/fields.tsx';
import { FormSection } from '../../../ui/form-section.tsx';
import { PasswordField } from '../../../ui/password-field.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/password-security';

export const loader = page('staff', async ({ context: { ctx, actor } }: Route.LoaderArgs) => ({
  hasTwoStep: await needsCode(ctx, requireStaff(actor).id),
  email: (await getProfile(ctx, actor)).email,
  takers: (await listTakers(ctx, actor)).filter(({ id }) => id !== requireStaff(actor).agentId),
}));

export const action = actions<Route.ActionArgs>('staff', {
  async password(input, { context }) {
    await changePassword(context.ctx, context.actor, context, { confirmPassword: '', ...input });
    return { toast: 'Updated successfully' };
  },
  async 'delete-account'(input, { context }) {
    await deleteAccount(context.ctx, context.actor, context, input);
    context.setToken(null);
    return { to: '/', toast: 'Deleted Successfully' };
  },
});

export const clientAction = keepPageOnFault;

export default function PasswordSecurity({
  loaderData: { hasTwoStep, email, takers },
}: Route.ComponentProps): ReactElement {
  return (
    <>
      <Heading title="Password and Security" intro="Keep your account to yourself." />
      <div className="grid grid-cols-1 gap-5">
        <ChangePassword />
        <FormSection title="Sign-in email" hint={`You sign in as ${email}.`}>
          <Link to="/settings/password-security/email" className="button outlined sm:justify-self-start">
            Change email
          </Link>
        </FormSection>
        <FormSection
          title={`Two-step sign-in is ${hasTwoStep ? 'on' : 'off'}`}
          hint={
            hasTwoStep
              ? 'Logging in needs your password and a code from your phone.'
              : 'Add a code from your phone to your password, so that a stolen password is not enough.'
          }
        >
          <Link to="/settings/password-security/two-step" className="button outlined sm:justify-self-start">
            {hasTwoStep ? 'Manage two-step sign-in' : 'Set up two-step sign-in'}
          </Link>
        </FormSection>
        <FormSection
          title="Delete your account"
          hint="Your login and agent page are removed for good. You choose who takes over your work."
        >
          <OpenDialog dialog="delete-account" className="button outlined text-danger sm:justify-self-start">
            Delete Account
          </OpenDialog>
        </FormSection>
      </div>
      <ConfirmDialog
        id="delete-account"
        intent="delete-account"
        title="Delete Account"
        question="This cannot be undone. Enter your password to delete your account."
        confirmLabel="Yes, Delete"
        busyLabel="Deleting..."
      >
        <SelectField
          name="taker"
          label="Hand over to"
          hint="They get your properties, leads, inspections and sales, and are mailed."
          options={[['', 'An administrator'], ...takerOptions(takers)]}
        />
        <PasswordField name="password" label="Password" autoComplete="current-password" />
      </ConfirmDialog>
    </>
  );
}
