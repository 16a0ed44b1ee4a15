import { Heart } from 'lucide-react';
import type { ReactElement } from 'react';
import { data, Link, useSearchParams } from 'react-router';
import { VISITOR } from '../../domain/actor.ts';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { CurrencyChoice } from '../../features/content/rates/currency-choice.tsx';
import { Comparison } from '../../features/listings/display/comparison.tsx';
import { factSheet } from '../../features/listings/display/fact-sheet.ts';
import { ListingCard } from '../../features/listings/display/listing-card.tsx';
import { ShareButton } from '../../features/listings/display/share-button.tsx';
import { summarise, type ListingSummary } from '../../features/listings/model/listing.ts';
import { findListings } from '../../features/listings/store/find.server.ts';
import { keepingTaps } from '../../features/shortlist/keep-taps.ts';
import { RemovedNotice } from '../../features/shortlist/removed-notice.tsx';
import { SaveButton } from '../../features/shortlist/save-buttons.tsx';
import {
  MAX_SHORTLIST,
  readIds,
  savedIds,
  sharedPath,
  SHORTLIST_FULL,
  shortlistCookie,
} from '../../features/shortlist/shortlist.ts';
import { useShortlist } from '../../features/shortlist/use-shortlist.ts';
import { Refusal } from '../../lib/errors.ts';
import type { Input } from '../../lib/fields.ts';
import { plural } from '../../lib/text.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page, type Outcome } from '../handlers.server.ts';
import type { Route } from './+types/shortlist';

const savedBy = (request: Request): number[] => savedIds(request.headers.get('cookie'));
const sentIds = ({ ids }: Input): number[] => readIds(typeof ids === 'string' ? ids : '');

export const headers: Route.HeadersFunction = () => ({ 'cache-control': 'no-store' });

export const loader = page('public', async ({ request, url, context: { ctx } }: Route.LoaderArgs) => {
  const shared = url.searchParams.get('ids');
  const isOwn = shared === null;
  const saved = savedBy(request);
  const ids = isOwn ? saved : readIds(shared);
  // Without scripts, this is how the one just removed stays on the page, with its Undo.
  const removed = isOwn ? readIds(url.searchParams.get('removed') ?? '').slice(0, 1) : [];
  // As a visitor, even for staff, who make a shortlist to show it to one.
  const listings = await findListings(ctx, VISITOR, [...removed.filter((id) => !ids.includes(id)), ...ids]);
  return data(
    {
      isOwn,
      saved,
      listings: listings.map((listing) => ({ ...summarise(listing), facts: factSheet(listing) })),
      gone: ids.filter((id) => !listings.some((listing) => listing.id === id)),
      site: ctx.config.publicUrl,
    },
    // Safari forgets a cookie from a script after a week, and keeps one from the server.
    isOwn && ids.length > 0 ? { headers: { 'set-cookie': shortlistCookie(ids, request.url) } } : {},
  );
});

export function clientLoader({ serverLoader }: Route.ClientLoaderArgs): ReturnType<typeof serverLoader> {
  return keepingTaps(serverLoader);
}

function keep(ids: number[], request: Request, to?: string): Promise<Outcome> {
  if (ids.length > MAX_SHORTLIST) throw new Refusal('invalid', SHORTLIST_FULL);
  return Promise.resolve({ to, cookie: shortlistCookie(ids, request.url) });
}

export const action = actions<Route.ActionArgs>('public', {
  add: (input, { request }) =>
    keep([...new Set([...sentIds(input), ...savedBy(request)])], request, '/shortlist'),
  remove: (input, { request }) =>
    keep(
      savedBy(request).filter((id) => !sentIds(input).includes(id)),
      request,
    ),
});

export const clientAction = keepPageOnFault;

function Views({ isComparing }: { isComparing: boolean }): ReactElement {
  const shared = useSearchParams()[0].get('ids');
  const views = [
    ['List', {}],
    ['Compare', { view: 'compare' }],
  ] as const;
  return (
    <nav aria-label="View" className="segments max-sm:w-full">
      {views.map(([label, view]) => (
        <Link
          key={label}
          to={`/shortlist?${new URLSearchParams({ ...(shared !== null && { ids: shared }), ...view })}`}
          replace
          aria-current={'view' in view === isComparing}
          className="px-6"
        >
          {label}
        </Link>
      ))}
    </nav>
  );
}

export default function Shortlist({ loaderData }: Route.ComponentProps): ReactElement {
  const { isOwn, listings, gone, site } = loaderData;
  const saved = useShortlist().saved ?? loaderData.saved;
  const isComparing = useSearchParams()[0].get('view') === 'compare';
  // One that is removed keeps its place, so that no other moves under the finger.
  const order = listings.map(({ id }) => id);
  const ids = order.filter((id) => !isOwn || saved.includes(id));
  const removedNotice = ({ id, title }: ListingSummary, className = ''): ReactElement | false =>
    !ids.includes(id) && <RemovedNotice {...{ id, title, order, className }} />;
  const title = isOwn ? 'Your shortlist' : 'A shared shortlist';
  return (
    <div className="page grid grid-cols-1 gap-5 pt-6 pb-section sm:pt-12">
      <PageMeta
        title={title}
        description={
          isOwn ? undefined : `${plural(ids.length, 'property', 'properties')} to compare side by side.`
        }
        path={sharedPath(ids)}
        noindex
      />
      <div className="flex flex-wrap items-center gap-3">
        <PageHeading title={title} className="mr-auto">
          {order.length > 0 &&
            `${plural(ids.length, 'property', 'properties')}${isOwn ? ' in this browser' : ''}`}
        </PageHeading>
        {order.length > 0 && (
          <>
            {isOwn ? (
              <div className={ids.length > 0 ? '' : 'invisible'}>
                <ShareButton url={site + sharedPath(ids)} title="My shortlist" />
              </div>
            ) : (
              <ActionForm intent="add">
                <input type="hidden" name="ids" value={ids.join('-')} />
                <SubmitButton busyLabel="Saving">Save all</SubmitButton>
              </ActionForm>
            )}
            <Views isComparing={isComparing} />
          </>
        )}
      </div>
      {gone.length > 0 && (
        <ActionForm intent="remove" className="notice flex flex-wrap items-center justify-between gap-x-4">
          <input type="hidden" name="ids" value={gone.join('-')} />
          {plural(gone.length, 'property is', 'properties are')} no longer listed.
          {isOwn && (
            <SubmitButton busyLabel="Removing" className="button quiet link -mx-3">
              Remove from the shortlist
            </SubmitButton>
          )}
        </ActionForm>
      )}
      {order.length === 0 ? (
        <EmptyState
          icon={Heart}
          title="Nothing here yet"
          text="Save the properties you like, compare them side by side, and send the list to someone. You need no account."
        >
          <Link to="/properties" className="button">
            Browse properties
          </Link>
        </EmptyState>
      ) : (
        <section>
          <h2 className="sr-only">Properties</h2>
          <CurrencyChoice className="mb-3" />
          {isComparing ? (
            <Comparison
              listings={listings}
              footer={(listing) =>
                removedNotice(listing) || (
                  <SaveButton
                    id={listing.id}
                    wasSaved={saved.includes(listing.id)}
                    className="button outlined w-full px-3 text-sm"
                  >
                    {isOwn ? 'Remove' : undefined}
                  </SaveButton>
                )
              }
            />
          ) : (
            <div className="card-grid">
              {listings.map((listing, index) => (
                <div key={listing.id} className="relative grid grid-cols-1">
                  <ListingCard listing={listing} priority={index === 0} />
                  {removedNotice(listing, 'absolute inset-0 z-2 content-center rounded-card bg-paper/85') || (
                    <SaveButton
                      id={listing.id}
                      wasSaved={saved.includes(listing.id)}
                      className="button outlined without-scripts absolute top-2 right-2 z-1 px-3 text-sm"
                    >
                      {isOwn ? 'Remove' : undefined}
                    </SaveButton>
                  )}
                </div>
              ))}
            </div>
          )}
        </section>
      )}
    </div>
  );
}
