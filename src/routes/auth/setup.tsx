import type { ReactElement } from 'react';
import { NewAccountFields } from '../../features/accounts/joining/new-account-fields.tsx';
import { checkSetupLink } from '../../features/accounts/joining/setup.server.ts';
import { AuthFrame } from '../../features/accounts/sign-in/auth-frame.tsx';
import { countSampleListings } from '../../features/listings/store/sample-listings.server.ts';
import { joinSampleFirm } from '../../features/samples/firm/firm.server.ts';
import { clearSamples } from '../../features/samples/samples.server.ts';
import { completeSetup } from '../../features/team/joining.server.ts';
import { plural } from '../../lib/text.ts';
import { Checkbox } from '../../ui/fields.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, linkToken, page } from '../handlers.server.ts';
import type { Route } from './+types/setup';
import { DeadLink } from './dead-link.tsx';
import { loginAfter, whyDead } from './enter.server.ts';

export const loader = page('public', ({ request, context: { ctx } }: Route.LoaderArgs) =>
  checkSetupLink(ctx, linkToken(request)).then(
    async () => ({ samples: await countSampleListings(ctx) }),
    whyDead,
  ),
);

export const action = actions<Route.ActionArgs>('public', {
  async setup(input, { request, context }) {
    const { removeSamples, ...session } = await completeSetup(context.ctx, linkToken(request), input);
    context.setSession(session);
    await (removeSamples ? clearSamples(context.ctx) : joinSampleFirm(context.ctx));
    return { to: '/settings', toast: 'Your site is ready', repeatsTo: loginAfter('account', '/settings') };
  },
});

export const clientAction = keepPageOnFault;

export default function Setup({ loaderData }: Route.ComponentProps): ReactElement {
  if ('reason' in loaderData) return <DeadLink reason={loaderData.reason} />;
  const { samples } = loaderData;
  return (
    <AuthFrame title="Set up your site" intro="Create the first administrator. This link works only once.">
      <ActionForm intent="setup" className="grid gap-5">
        <NewAccountFields />
        {samples > 0 && (
          <Checkbox
            name="remove_samples"
            label={`Remove the ${plural(samples, 'sample property', 'sample properties')}`}
          />
        )}
        <SubmitButton busyLabel="Creating...">Create administrator</SubmitButton>
      </ActionForm>
    </AuthFrame>
  );
}
