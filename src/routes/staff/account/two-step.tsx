import type { ReactElement } from 'react';
import { TwoStepOn } from '../../../features/accounts/two-step/two-step-on.tsx';
import {
  BeginTwoStep,
  ConnectApp,
  NewRecoveryCodes,
} from '../../../features/accounts/two-step/two-step-setup.tsx';
import {
  beginTwoStep,
  hideTwoStepSecrets,
  renewRecoveryCodes,
  showTwoStep,
  turnOffTwoStep,
  turnOnTwoStep,
} from '../../../features/accounts/two-step/two-step.server.ts';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/two-step';

const SECURITY_PAGE = '/settings/password-security';

export const loader = page('staff', ({ context }: Route.LoaderArgs) =>
  showTwoStep(context.ctx, context.actor, context),
);

export const action = actions<Route.ActionArgs>('staff', {
  async begin(input, { context }) {
    await beginTwoStep(context.ctx, context.actor, context, input);
    return {};
  },
  async 'turn-on'(input, { context }) {
    await turnOnTwoStep(context.ctx, context.actor, context, input);
    return { toast: 'Two-step sign-in is on' };
  },
  async hide(_, { context }) {
    await hideTwoStepSecrets(context.ctx, context.actor, context);
    return { to: SECURITY_PAGE };
  },
  async renew(input, { context }) {
    await renewRecoveryCodes(context.ctx, context.actor, context, input);
    return { toast: 'Your old codes no longer work' };
  },
  async 'turn-off'(input, { context }) {
    await turnOffTwoStep(context.ctx, context.actor, context, input);
    return { to: SECURITY_PAGE, toast: 'Two-step sign-in is off' };
  },
});

export const clientAction = keepPageOnFault;

export default function TwoStep({ loaderData: view }: Route.ComponentProps): ReactElement {
  return (
    <>
      <BackLink to={SECURITY_PAGE}>Back to Password and Security</BackLink>
      <Heading
        title="Two-step sign-in"
        intro="While it is on, a stolen password is not enough to log in as you."
      />
      <div className="grid grid-cols-1 gap-5">
        {view.state === 'off' && <BeginTwoStep />}
        {view.state === 'setting up' && <ConnectApp appKey={view.key} link={view.link} qr={view.qr} />}
        {view.state === 'new codes' && <NewRecoveryCodes codes={view.codes} />}
        {view.state === 'on' && <TwoStepOn since={view.since} codesLeft={view.codesLeft} />}
      </div>
    </>
  );
}
