import type { ReactElement } from 'react';
import { readInvitation } from '../../features/accounts/joining/invitations.server.ts';
import { NewAccountFields } from '../../features/accounts/joining/new-account-fields.tsx';
import { AuthFrame } from '../../features/accounts/sign-in/auth-frame.tsx';
import { acceptInvitation } from '../../features/team/joining.server.ts';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, linkToken, page } from '../handlers.server.ts';
import type { Route } from './+types/invitation';
import { DeadLink } from './dead-link.tsx';
import { enter, loginAfter, whyDead } from './enter.server.ts';

export const loader = page('public', ({ request, context }: Route.LoaderArgs) =>
  readInvitation(context.ctx, linkToken(request)).catch(whyDead),
);

export const action = actions<Route.ActionArgs>('public', {
  async accept(input, { request, context }) {
    const session = await acceptInvitation(context.ctx, context, linkToken(request), input);
    const { to } = await enter(context, session, '/settings');
    return { to, toast: 'Your account is ready', repeatsTo: loginAfter('account', '/settings') };
  },
});

export const clientAction = keepPageOnFault;

export default function Invitation({ loaderData }: Route.ComponentProps): ReactElement {
  if ('reason' in loaderData) return <DeadLink reason={loaderData.reason} />;
  const { email, role } = loaderData;
  const isRealtor = role === 'realtor';
  return (
    <AuthFrame
      title={isRealtor ? 'Your realtor’s login' : 'Join the team'}
      intro={`${isRealtor ? 'Choose' : 'Give your name and choose'} a password. Your account works at once.`}
    >
      <ActionForm intent="accept" className="grid gap-5">
        <NewAccountFields email={email} hasName={isRealtor} />
        <SubmitButton busyLabel="Creating...">Create account</SubmitButton>
      </ActionForm>
    </AuthFrame>
  );
}
