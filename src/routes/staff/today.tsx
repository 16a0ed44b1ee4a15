import { AlarmClock, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { INBOX, inboxPath } from '../../features/leads/inquiries/inbox/filter.ts';
import { followUpRows } from '../../features/leads/inquiries/next-action/follow-up-rows.server.ts';
import { FOLLOW_UPS } from '../../features/leads/inquiries/next-action/next-action.ts';
import { INSPECTIONS } from '../../features/leads/inspections/inspection.ts';
import { formatDay } from '../../features/leads/inspections/times.ts';
import { Part, PartLinks } from '../../features/today/part.tsx';
import { partsOf } from '../../features/today/today-parts.tsx';
import { readToday } from '../../features/today/today.server.ts';
import { plural } from '../../lib/text.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { useUnread } from '../frame/shell.tsx';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/today';
import { Heading } from './heading.tsx';
import { followUpActions } from './leads/follow-up-actions.server.ts';
import { todayInspectionActions } from './leads/inspection-actions.server.ts';
import { UnlistedFailure } from './leads/unlisted-failure.tsx';

const NOTICE = 'notice block underline underline-offset-4';

export const loader = page('staff', async ({ context: { ctx, actor } }: Route.LoaderArgs) => {
  const today = await readToday(ctx, actor);
  const follow_ups = { ...today.follow_ups, rows: await followUpRows(ctx, today.follow_ups.rows) };
  return { ...today, follow_ups, now: ctx.now().toISOString() };
});

export const action = actions<Route.ActionArgs>('staff', { ...followUpActions, ...todayInspectionActions });

export const clientAction = keepPageOnFault;

export default function TodayPage({ loaderData: today }: Route.ComponentProps): ReactElement {
  const { day, unrecorded, next_follow_up_on: next } = today;
  const unread = useUnread();
  const parts = partsOf(today);
  return (
    <>
      <Heading title="Today" intro={formatDay(day)}>
        {next && (
          <Link to={`${FOLLOW_UPS}?period=later`} className="button outlined px-3 text-sm">
            <AlarmClock /> Later follow-ups
          </Link>
        )}
      </Heading>
      <UnlistedFailure
        leads={today.follow_ups.rows}
        inspections={[...today.inspections.rows, ...today.unconfirmed.rows]}
      />
      <div className="mb-6 grid grid-cols-1 gap-2 empty:hidden">
        {unread > 0 && (
          <Link to={inboxPath({ folder: 'unread' })} className={NOTICE}>
            {`${plural(unread, 'lead is', 'leads are')} unread`}
          </Link>
        )}
        {unrecorded > 0 && (
          <Link to={`${INSPECTIONS}?period=past`} className={NOTICE}>
            {`${plural(unrecorded, 'past inspection has', 'past inspections have')} no outcome yet`}
          </Link>
        )}
        <PartLinks parts={parts} />
      </div>
      <div className="grid grid-cols-1 gap-8">
        {parts.map((part) => (
          <Part key={part.id} {...part} />
        ))}
      </div>
      {parts.length === 0 && (
        <EmptyState
          icon={CircleCheck}
          title={unread + unrecorded > 0 ? 'Nothing else is due today' : 'Nothing is due today'}
          text={
            next
              ? `The next follow-up is on ${formatDay(next)}.`
              : 'Follow-ups and inspections come up here on their day. Set a follow-up on any lead’s page.'
          }
        >
          <Link to={INBOX} className="button outlined">
            Open the inbox
          </Link>
        </EmptyState>
      )}
    </>
  );
}
