import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { NewPasswordFields } from '../../features/accounts/passwords/new-password-fields.tsx';
import { readResetLink, resetPassword } from '../../features/accounts/passwords/reset.server.ts';
import { AuthFrame } from '../../features/accounts/sign-in/auth-frame.tsx';
import { isRefusal } from '../../lib/errors.ts';
import { TextField } from '../../ui/fields.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, linkToken, page } from '../handlers.server.ts';
import type { Route } from './+types/reset-password';
import { enter, loginAfter } from './enter.server.ts';

export const loader = page('public', async ({ request, context }: Route.LoaderArgs) => {
  try {
    return { email: (await readResetLink(context.ctx, linkToken(request))).email };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    throw redirect('/forgot-password?expired');
  }
});

export const action = actions<Route.ActionArgs>('public', {
  async reset(input, { request, context }) {
    const admission = await resetPassword(context.ctx, context, linkToken(request), input);
    // The password has changed even if a code is still to come.
    const { to } = await enter(context, admission, '/');
    return { to, toast: 'Updated successfully', repeatsTo: loginAfter('password', '/') };
  },
});

export const clientAction = keepPageOnFault;

export default function ResetPassword({ loaderData: { email } }: Route.ComponentProps): ReactElement {
  return (
    <AuthFrame title="Choose a new password" intro="This logs you in here, and out on every other device.">
      <ActionForm intent="reset" className="grid gap-5">
        <TextField name="email" label="Email" autoComplete="username" value={email} readOnly />
        <NewPasswordFields />
        <SubmitButton busyLabel="Saving...">Save password</SubmitButton>
      </ActionForm>
      <Link to="/forgot-password" className="link mt-3 inline-flex min-h-11 items-center">
        Ask for a new link
      </Link>
    </AuthFrame>
  );
}
