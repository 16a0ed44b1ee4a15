import { BellRing } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { withSearch } from '../../../features/alerts/alert.ts';
import {
  ALERTS_PAGE_SIZE,
  listAlerts,
  removeAlert,
  type ListedAlert,
} from '../../../features/alerts/manage.server.ts';
import { formatDate } from '../../../lib/dates.ts';
import { plural } from '../../../lib/text.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { RemoveButton } from '../../../ui/remove-button.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/alerts';

export const loader = page('admin', async ({ request, context: { ctx, actor } }: Route.LoaderArgs) => {
  const paging = { page: pageNumber(request), perPage: ALERTS_PAGE_SIZE };
  const { alerts, total } = await listAlerts(ctx, actor, paging.page);
  if (alerts.length === 0 && paging.page > 1) throw redirect('/settings/alerts');
  return { alerts, paging: { ...paging, total } };
});

export const action = actions<Route.ActionArgs>('admin', {
  async remove(input, { context: { ctx, actor } }) {
    await removeAlert(ctx, actor, input.id);
    return { toast: 'Deleted Successfully' };
  },
});

export const clientAction = keepPageOnFault;

function Row({ alert }: { alert: ListedAlert }): ReactElement {
  const { id, email, label, search, confirmed_at, mailed_at } = alert;
  return (
    <li className="flex items-center gap-3 border-line pr-2 pb-3 pl-4 not-first:border-t">
      <div className="min-w-0 flex-1">
        <Link
          to={withSearch('/properties', search)}
          className="block pt-3 pb-2 font-semibold hover:underline"
        >
          {label}
        </Link>
        <p className="flex flex-wrap gap-x-4 text-sm text-muted *:min-w-0">
          <span>{email}</span>
          {confirmed_at && <span>Since {formatDate(confirmed_at)}</span>}
          <span>{mailed_at ? `Last mailed ${formatDate(mailed_at)}` : 'Nothing sent yet'}</span>
        </p>
      </div>
      <RemoveButton
        id={id}
        what={`the alert of ${email} for ${label}`}
        ask={`Stop this alert to ${email}, and remove the record of their consent?`}
      />
    </li>
  );
}

export default function Alerts({ loaderData: { alerts, paging } }: Route.ComponentProps): ReactElement {
  return (
    <>
      <Heading
        title="Alerts"
        intro={`What people are waiting for${paging.total > 0 ? `: ${plural(paging.total, 'confirmed alert')}` : ''}.`}
      />
      {alerts.length === 0 ? (
        <EmptyState
          icon={BellRing}
          title="Nobody is waiting yet"
          text="Visitors ask for an alert from any search, and confirm it by a mailed link."
        />
      ) : (
        <ul aria-label="Alerts" className="panel p-0">
          {alerts.map((alert) => (
            <Row key={alert.id} alert={alert} />
          ))}
        </ul>
      )}
      <Pagination {...paging} />
    </>
  );
}
