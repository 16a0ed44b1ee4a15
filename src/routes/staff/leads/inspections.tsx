import { CalendarDays } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { INBOX } from '../../../features/leads/inquiries/inbox/filter.ts';
import { listInspections } from '../../../features/leads/inspections/diary.server.ts';
import { InspectionCard } from '../../../features/leads/inspections/inspection-card.tsx';
import { INSPECTIONS, readPeriod, type Inspection } from '../../../features/leads/inspections/inspection.ts';
import { PeriodLinks } from '../../../features/leads/inspections/period-links.tsx';
import { dayAndTime, formatDay } from '../../../features/leads/inspections/times.ts';
import { todaysTrips } from '../../../features/trips/lists.server.ts';
import { TRIPS } from '../../../features/trips/trip.ts';
import { DAY, isoAfter } from '../../../lib/dates.ts';
import { plural } from '../../../lib/text.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/inspections';
import { inspectionActions } from './inspection-actions.server.ts';

const NEAR_DAYS = { Yesterday: -1, Today: 0, Tomorrow: 1 };

export const loader = page('staff', async ({ request, url, context: { ctx, actor } }: Route.LoaderArgs) => {
  const period = readPeriod(url.searchParams.get('period'));
  const paging = { page: pageNumber(request), perPage: 30 };
  const found = await listInspections(ctx, actor, { period, ...paging });
  if (found.inspections.length === 0 && paging.page > 1) throw redirect(`${INSPECTIONS}?period=${period}`);
  const trips = (await todaysTrips(ctx, actor)).filter(({ state }) => state !== 'cancelled').length;
  return { ...found, trips, period, paging, now: ctx.now().toISOString() };
});

export const action = actions<Route.ActionArgs>('staff', inspectionActions);

export const clientAction = keepPageOnFault;

const dayOf = ({ starts_at }: Inspection): string => dayAndTime(starts_at).day;

function dayHeading(day: string, now: string): string {
  const near = Object.entries(NEAR_DAYS).find(
    ([, ahead]) => dayAndTime(isoAfter(new Date(now), ahead * DAY)).day === day,
  );
  return near ? `${near[0]}, ${formatDay(day)}` : formatDay(day);
}

export default function Inspections({
  loaderData: { inspections, total, overdue, trips, period, paging, now },
}: Route.ComponentProps): ReactElement {
  return (
    <>
      <Heading title="Inspections" intro="Times are West Africa Time.">
        <PeriodLinks period={period} />
      </Heading>
      {overdue > 0 && period === 'upcoming' && (
        <Link to="?period=past" className="notice mb-5 block underline underline-offset-4">
          {`${plural(overdue, 'past inspection has', 'past inspections have')} no outcome yet`}
        </Link>
      )}
      {trips > 0 && period === 'upcoming' && (
        <Link to={TRIPS} className="notice mb-5 block underline underline-offset-4">
          {`Today has ${plural(trips, 'site trip')}, under Site Trips`}
        </Link>
      )}
      {[...new Set(inspections.map(dayOf))].map((day) => (
        <section key={day} className="mb-7 grid grid-cols-1 gap-3">
          <h2 className="text-lg font-bold">{dayHeading(day, now)}</h2>
          {inspections
            .filter((inspection) => dayOf(inspection) === day)
            .map((inspection) => (
              <InspectionCard key={inspection.id} inspection={inspection} now={now} />
            ))}
        </section>
      ))}
      {total === 0 && (
        <EmptyState
          icon={CalendarDays}
          title={period === 'past' ? 'No past inspections' : 'No inspection is booked'}
          text="Visitors book from a property’s page. You can also schedule one from any lead."
        >
          <Link to={INBOX} className="button outlined">
            Open the inbox
          </Link>
        </EmptyState>
      )}
      <Pagination {...paging} total={total} />
    </>
  );
}
