import { BellOff, BellRing, MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { CONSENT_TEXT, withSearch } from '../../../features/alerts/alert.ts';
import { confirmAlert, findByConfirmLink } from '../../../features/alerts/links.server.ts';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { LinkPage } from '../../frame/link-page.tsx';
import { actions, linkToken, page } from '../../handlers.server.ts';
import type { Route } from './+types/confirm';

// Mail scanners follow links, so only the button changes anything.
export const loader = page('public', async ({ request, context: { ctx } }: Route.LoaderArgs) => ({
  alert: await findByConfirmLink(ctx, linkToken(request)),
}));

export const action = actions<Route.ActionArgs>('public', {
  async confirm(_, { request, context: { ctx } }) {
    await confirmAlert(ctx, linkToken(request));
    return {};
  },
});

export const clientAction = keepPageOnFault;

export default function ConfirmAlert({ loaderData: { alert } }: Route.ComponentProps): ReactElement {
  if (!alert) {
    return (
      <LinkPage
        icon={BellOff}
        title="This link no longer works"
        text="Search again, and ask for a new alert."
      />
    );
  }
  if (alert.standing === 'active') {
    return (
      <LinkPage
        icon={MailCheck}
        title="Your alert is on"
        text={`We will write to ${alert.email} about new matches for “${alert.label}”.`}
      >
        <div className="flex flex-wrap justify-center gap-3">
          <Link to={withSearch('/properties', alert.search)} className="button">
            See what we have now
          </Link>
          <Link to={`/alerts/end?token=${alert.endToken}`} className="button outlined">
            Stop this alert
          </Link>
        </div>
      </LinkPage>
    );
  }
  return (
    <LinkPage
      icon={BellRing}
      title="Confirm your alert"
      text={`This is for ${alert.email}. The search is “${alert.label}”.`}
    >
      <ActionForm intent="confirm">
        <SubmitButton busyLabel="Saving...">Yes, start my alert</SubmitButton>
        <p className="hint mt-4 max-w-md">{CONSENT_TEXT}</p>
      </ActionForm>
    </LinkPage>
  );
}
