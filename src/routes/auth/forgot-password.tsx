import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { requestReset } from '../../features/accounts/passwords/reset.server.ts';
import { AuthFrame } from '../../features/accounts/sign-in/auth-frame.tsx';
import { canSendMail } from '../../platform/mail/settings.ts';
import { TextField } from '../../ui/fields.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/forgot-password';

export const loader = page('public', async ({ url, context }: Route.LoaderArgs) => ({
  sent: url.searchParams.has('sent'),
  expired: url.searchParams.has('expired'),
  canMail: await canSendMail(context.ctx),
}));

export const action = actions<Route.ActionArgs>('public', {
  async request(input, { context }) {
    await requestReset(context.ctx, context, input);
    return { to: '/forgot-password?sent' };
  },
});

export const clientAction = keepPageOnFault;

export default function ForgotPassword({
  loaderData: { sent, expired, canMail },
}: Route.ComponentProps): ReactElement {
  const delivery = canMail
    ? 'Look in your inbox and your spam folder.'
    : 'This site does not send mail yet, so ask an administrator to pass it on from the Outbox.';
  return (
    <AuthFrame
      title={sent ? 'Look out for your link' : 'Forgot your password?'}
      intro={
        sent
          ? `If that address has an account, it gets a link that works for 2 hours. ${delivery}`
          : 'Enter your email, and we will send a link to choose a new one.'
      }
    >
      {expired && <p className="notice failure mb-5">That link is used or has expired. Ask for a new one.</p>}
      {!sent && (
        <ActionForm intent="request" className="mb-6 grid gap-5">
          <TextField name="email" label="Email" type="email" autoComplete="username" required />
          <SubmitButton busyLabel="Sending...">Send link</SubmitButton>
        </ActionForm>
      )}
      <Link to="/login" className="link inline-flex min-h-11 items-center">
        Back to login
      </Link>
    </AuthFrame>
  );
}
