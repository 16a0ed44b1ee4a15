import { ChartColumn } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { useStaff } from '../../features/accounts/profile/staff-context.ts';
import { confirmAvailability } from '../../features/listings/store/manage.server.ts';
import { FruitlessSearches } from '../../features/overview/fruitless-searches.tsx';
import { Headlines } from '../../features/overview/headlines.tsx';
import { InspectionCounts } from '../../features/overview/inspection-counts.tsx';
import { ListingTable } from '../../features/overview/listing-table.tsx';
import { OriginTable } from '../../features/overview/origin-table.tsx';
import { readOverview } from '../../features/overview/overview.server.ts';
import { overviewPath, PERIODS, readOverviewQuery } from '../../features/overview/overview.ts';
import { ReplyTimes } from '../../features/overview/reply-times.tsx';
import { hasSampleCounts } from '../../features/overview/sample-counts.server.ts';
import { SalesFigures } from '../../features/overview/sales-figures.tsx';
import { Unconfirmed } from '../../features/overview/unconfirmed.tsx';
import { Weeks } from '../../features/overview/weeks.tsx';
import { daysLabel } from '../../features/overview/wording.ts';
import { plural } from '../../lib/text.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/overview';
import { BackLink } from './back-link.tsx';
import { Heading } from './heading.tsx';

export const loader = page('staff', async ({ url, context }: Route.LoaderArgs) => {
  const query = readOverviewQuery(url.searchParams);
  await context.saveCounts();
  const overview = await readOverview(context.ctx, context.actor, query);
  if (query.page > 1 && overview.properties.rows.length === 0) throw redirect(overviewPath(query));
  return { query, overview, hasSamples: await hasSampleCounts(context.ctx) };
});

export const action = actions<Route.ActionArgs>('staff', {
  async confirm(input, { context: { ctx, actor } }) {
    await confirmAvailability(ctx, actor, input.id);
    return { toast: 'Availability confirmed' };
  },
});
export const clientAction = keepPageOnFault;

export default function Overview({ loaderData }: Route.ComponentProps): ReactElement {
  const { query, overview, hasSamples } = loaderData;
  const { property, weeks, previous, replies, inspections, unconfirmed } = overview;
  const isQuiet = [previous, ...weeks].every((one) => one.views + one.whatsapp + one.calls + one.leads === 0);
  const whose = useStaff()?.role === 'admin' ? '' : 'Your own figures for ';
  const before = query.weeks === 1 ? 'week' : `${query.weeks} weeks`;
  return (
    <>
      {property && <BackLink to={overviewPath({ ...query, property: null })}>Back to the overview</BackLink>}
      <Heading
        title={property?.title ?? 'Overview'}
        intro={`${whose}${daysLabel(overview)}, compared with the ${before} before.`}
      >
        <nav aria-label="Period" className="segments max-sm:w-full">
          {PERIODS.map((length) => (
            <Link
              key={length}
              to={overviewPath({ ...query, weeks: length })}
              aria-current={length === query.weeks}
              preventScrollReset
              className="max-sm:px-1"
            >
              {plural(length, 'week')}
            </Link>
          ))}
        </nav>
      </Heading>
      <div className="grid grid-cols-1 gap-3 sm:gap-4">
        {hasSamples && (
          <p className="notice">
            These figures include sample views, taps and leads, which go when the samples are removed.
          </p>
        )}
        {!isQuiet && <Headlines totals={overview.totals} previous={previous} />}
        {overview.sales && <SalesFigures sales={overview.sales} today={overview.to} />}
        {isQuiet ? (
          <EmptyState
            icon={ChartColumn}
            title={overview.sales ? 'No visitors to count yet' : 'Nothing to count yet'}
            text="Views, taps and leads appear here as visitors open properties. Share a link on WhatsApp to bring the first. Your own visits do not count."
          >
            <Link to="/settings/my-properties" className="button">
              My Properties
            </Link>
          </EmptyState>
        ) : (
          <Weeks weeks={weeks} period={query.weeks} />
        )}
        {(!isQuiet || replies.waiting > 0) && <ReplyTimes replies={replies} />}
        {(!isQuiet || Object.values(inspections).some(Boolean)) && <InspectionCounts {...inspections} />}
        <OriginTable {...overview.origins} />
        {!isQuiet && !property && <ListingTable {...overview.properties} query={query} />}
        {property ? (
          <>
            {unconfirmed.total > 0 && <Unconfirmed {...unconfirmed} />}
            <Link to={`/properties/${property.id}`} className="button outlined sm:justify-self-start">
              {`Open ${property.reference}`}
            </Link>
          </>
        ) : (
          <div className="grid grid-cols-1 items-start gap-3 sm:gap-4 md:grid-cols-2">
            <FruitlessSearches searches={overview.searches} />
            <Unconfirmed {...unconfirmed} />
          </div>
        )}
        <p className="hint">
          A tap is not a lead: the visitor may never send the message or make the call. Staff, crawlers and
          quick repeats are not counted.
        </p>
      </div>
    </>
  );
}
