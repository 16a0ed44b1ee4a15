import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { NewAccountFields } from '../../features/accounts/joining/new-account-fields.tsx';
import { register } from '../../features/accounts/joining/register.server.ts';
import { AuthFrame } from '../../features/accounts/sign-in/auth-frame.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { SpamTrap } from '../../ui/spam-trap.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/register';
import { landing } from './enter.server.ts';

export const loader = page('public', ({ url, context }: Route.LoaderArgs) => {
  if (context.actor.kind !== 'visitor') throw redirect(landing(context.actor, '/settings'));
  return { sent: url.searchParams.has('sent') };
});

export const action = actions<Route.ActionArgs>('public', {
  async register(input, { context }) {
    context.setDevice(await register(context.ctx, context, input));
    return { to: '/register?sent', toast: 'Sent Successfully' };
  },
});

export const clientAction = keepPageOnFault;

export default function Register({ loaderData: { sent } }: Route.ComponentProps): ReactElement {
  if (sent) {
    return (
      <AuthFrame
        title="Your request awaits approval"
        intro="You can log in once an administrator approves it. If you had already asked in another browser, your first password stays, and the approval mail lets you change it. An account that this address already has is not changed."
      >
        <Link to="/properties" className="button">
          Browse properties
        </Link>
      </AuthFrame>
    );
  }
  return (
    <AuthFrame
      title="Sign up"
      intro="Accounts are for our staff and realtors, and an administrator approves each one. You need none to browse or inquire."
    >
      <ActionForm intent="register" className="grid gap-5">
        <NewAccountFields />
        <SpamTrap />
        <SubmitButton busyLabel="Creating...">Create account</SubmitButton>
      </ActionForm>
      <p className="mt-6 text-muted">
        Already have an account?{' '}
        <Link to="/login" className="link">
          Log in
        </Link>
      </p>
    </AuthFrame>
  );
}
