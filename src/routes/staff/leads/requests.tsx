import { UserSearch } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { INBOX } from '../../../features/leads/inquiries/inbox/filter.ts';
import { RequesterRow } from '../../../features/requests/display/requester-row.tsx';
import { ListingLine, TellButtons } from '../../../features/requests/display/telling.tsx';
import { listRequests, type RequestList } from '../../../features/requests/open-requests.server.ts';
import { REQUESTS, REQUESTS_A_PAGE } from '../../../features/requests/request.ts';
import { whoIsWaiting, type Waiting } from '../../../features/requests/waiting.server.ts';
import { listingsOfImport } from '../../../features/spreadsheets/imports.server.ts';
import { readId } from '../../../lib/fields.ts';
import { formatNumber, plural } from '../../../lib/text.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import type { FormFailure } from '../../../ui/form.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/requests';
import { tell } from './tell-action.server.ts';

/** As many as can be published at once. */
const MOST_PROPERTIES = 500;

export const loader = page('staff', async ({ url, request, context: { ctx, actor } }: Route.LoaderArgs) => {
  const id = url.searchParams.get('property');
  const asked = pageNumber(request);
  if (id !== null) return whoIsWaiting(ctx, actor, id, asked);
  const among = url.searchParams.has('import')
    ? (await listingsOfImport(ctx, actor, url.searchParams.get('import'))).ids
    : url.searchParams.get('properties')?.split('-', MOST_PROPERTIES).map(readId);
  return { ...(await listRequests(ctx, actor, asked, among)), isNarrowed: among !== undefined };
});

export const action = actions<Route.ActionArgs>('staff', { tell });

export const clientAction = keepPageOnFault;

function WaitingFor({ listing, people, total, untold }: Waiting): ReactElement {
  const told = untold === 0 ? 'All have been told.' : `${formatNumber(untold)} not yet told.`;
  return (
    <>
      <BackLink to="/settings/my-properties">Back to My Properties</BackLink>
      <Heading
        title="Who is waiting"
        intro={total > 0 && `${plural(total, 'person', 'people')} asked for a property like this. ${told}`}
      />
      <div className="mb-4 rounded-xl bg-mint px-4 py-3">
        <ListingLine listing={listing} />
      </div>
      {total === 0 && (
        <EmptyState
          icon={UserSearch}
          {...(listing.availability === 'available'
            ? { title: 'Nobody is waiting for this', text: 'None of your open requests matches it.' }
            : {
                title: 'This property is not available',
                text: 'Only an available one is matched with requests.',
              })}
        />
      )}
      <ul className="grid grid-cols-1 gap-3">
        {people.map(({ links, told_at, ...lead }) => (
          <RequesterRow key={lead.id} lead={lead}>
            <TellButtons leadId={lead.id} listingId={listing.id} links={links} told_at={told_at} />
          </RequesterRow>
        ))}
      </ul>
    </>
  );
}

function AllRequests({ requests, total, isNarrowed }: RequestList & { isNarrowed: boolean }): ReactElement {
  return (
    <>
      {isNarrowed ? (
        <>
          <BackLink to={REQUESTS}>Back to all requests</BackLink>
          <Heading
            title="Who is waiting"
            intro={
              total > 0 && `${plural(total, 'person', 'people')} asked for a property like one of these.`
            }
          />
        </>
      ) : (
        <Heading title="Requests" intro="Open leads who have said what they are looking for." />
      )}
      {total === 0 && isNarrowed && (
        <EmptyState
          icon={UserSearch}
          title="Nobody is waiting for these"
          text="None of your open requests matches one that is available."
        />
      )}
      {total === 0 && !isNarrowed && (
        <EmptyState
          icon={UserSearch}
          title="No open requests"
          text="A visitor sends one when a search finds nothing. You can also enter one on any lead."
        >
          <Link to={`${INBOX}/new`} className="button">
            Add a lead
          </Link>
        </EmptyState>
      )}
      <ul className="grid grid-cols-1 gap-3">
        {requests.map(({ matches, untold, ...lead }) => (
          <RequesterRow key={lead.id} lead={lead}>
            {untold > 0 ? (
              <Link to={`${INBOX}/${lead.id}#request`} className="button outlined shrink-0 px-4 text-sm">
                {`${plural(untold, 'match', 'matches')} to send`}
              </Link>
            ) : (
              <p className="shrink-0 text-sm font-semibold text-muted">
                {matches > 0 ? 'Told of every match' : 'No match yet'}
              </p>
            )}
          </RequesterRow>
        ))}
      </ul>
    </>
  );
}

export default function Requests({ loaderData, actionData }: Route.ComponentProps): ReactElement {
  const failure = actionData as FormFailure | undefined;
  return (
    <>
      {failure && <p className="notice failure mb-4">{failure.error}</p>}
      {'listing' in loaderData ? <WaitingFor {...loaderData} /> : <AllRequests {...loaderData} />}
      <Pagination page={loaderData.page} total={loaderData.total} perPage={REQUESTS_A_PAGE} />
    </>
  );
}
