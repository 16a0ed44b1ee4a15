import { BellOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { withSearch } from '../../../features/alerts/alert.ts';
import { endAlert, findByEndLink } from '../../../features/alerts/links.server.ts';
import { plural } from '../../../lib/text.ts';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { LinkPage } from '../../frame/link-page.tsx';
import { actions, linkToken, page } from '../../handlers.server.ts';
import { withOneClick } from '../one-click.server.ts';
import type { Route } from './+types/end';

const isForAll = (request: Request): boolean => new URL(request.url).searchParams.has('all');

// Mail scanners follow links and run their scripts, so only the button changes anything.
export const loader = page('public', async ({ request, context: { ctx } }: Route.LoaderArgs) => ({
  alert: await findByEndLink(ctx, linkToken(request)),
  token: linkToken(request),
  all: isForAll(request),
}));

export const action = withOneClick(
  actions<Route.ActionArgs>('public', {
    async end(_, { request, context: { ctx } }) {
      await endAlert(ctx, linkToken(request), isForAll(request) ? 'all' : 'one');
      return {};
    },
  }),
);

export const clientAction = keepPageOnFault;

export default function EndAlert({ loaderData: { alert, token, all } }: Route.ComponentProps): ReactElement {
  if (!alert) {
    return (
      <LinkPage
        icon={BellOff}
        title="This link matches no alert"
        text="The alert was removed, or the link was cut short. If alerts still come, use the link in the latest one."
      />
    );
  }
  const about = all ? `to ${alert.email}` : `to ${alert.email} for “${alert.label}”`;
  if (alert.standing !== 'ended' || (all && alert.active > 0)) {
    const label = all ? 'Stop all my alerts' : 'Stop this alert';
    return (
      <LinkPage icon={BellOff} title={label} text={`We will stop sending alerts ${about}.`}>
        <ActionForm intent="end">
          <SubmitButton busyLabel="Stopping...">{label}</SubmitButton>
        </ActionForm>
      </LinkPage>
    );
  }
  return (
    <LinkPage
      icon={BellOff}
      title={all ? 'Your alerts have stopped' : 'Your alert has stopped'}
      text={`No more alerts will go ${about}.`}
    >
      <div className="flex flex-wrap justify-center gap-3">
        <Link to={withSearch('/alerts/new', alert.search)} className="button outlined">
          Ask for this search again
        </Link>
        {alert.active > 0 && (
          <Link to={`/alerts/end?token=${token}&all=1`} className="button outlined">
            Also stop {plural(alert.active, 'other alert')}
          </Link>
        )}
      </div>
    </LinkPage>
  );
}
