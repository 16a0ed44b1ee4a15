import { SearchX, SlidersHorizontal } from 'lucide-react';
import { Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Link, redirect, useNavigation } from 'react-router';
import { isStaff, VISITOR } from '../../domain/actor.ts';
import { AlertLink } from '../../features/alerts/alert-link.tsx';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { getAbroad } from '../../features/content/rates/abroad.server.ts';
import { CurrencyChoice } from '../../features/content/rates/currency-choice.tsx';
import { CardSkeletons } from '../../features/listings/display/card-skeletons.tsx';
import { ListingGrid } from '../../features/listings/display/listing-card.tsx';
import { findSummaries } from '../../features/listings/store/summaries.server.ts';
import { LazyMapView } from '../../features/map-search/lazy-map-view.tsx';
import { mapDataOf, whyNoMapYet } from '../../features/map-search/map-data.server.ts';
import { ViewSwitch } from '../../features/map-search/view-switch.tsx';
import { fruitlessSearch } from '../../features/overview/fruitless.ts';
import { FilterChips } from '../../features/search/controls/filter-chips.tsx';
import { FilterForm } from '../../features/search/controls/filter-form.tsx';
import { OfferedLinks } from '../../features/search/controls/offered-links.tsx';
import { SearchBox, SortSelect } from '../../features/search/controls/search-box.tsx';
import { useFiltersLink } from '../../features/search/controls/use-filters-link.ts';
import { useSearch } from '../../features/search/controls/use-search.ts';
import { countOptions } from '../../features/search/counts.server.ts';
import { withDistances } from '../../features/search/distances.server.ts';
import { searchHeading } from '../../features/search/heading.server.ts';
import { nearestSearch, type NearestSearch } from '../../features/search/nearest.server.ts';
import { offersBeside } from '../../features/search/neighbours.server.ts';
import { noticesOf } from '../../features/search/notices.server.ts';
import { PAGE_SIZE, parseQuery, searchPath, type Query } from '../../features/search/query.ts';
import { spansOf } from '../../features/search/reading.server.ts';
import { findIds, hasOrigin, orderOf, prepareSearch } from '../../features/search/search.server.ts';
import { withoutStalePlaces } from '../../features/search/stale-places.ts';
import { formatNumber, plural } from '../../lib/text.ts';
import { CloseDialog, Dialog, OpenDialog } from '../../ui/dialog.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Pagination } from '../../ui/pagination.tsx';
import { Reused } from '../../ui/reused.tsx';
import { useHydrated } from '../../ui/use-hydrated.ts';
import { page } from '../handlers.server.ts';
import type { Route } from './+types/properties';

export const loader = page('public', async ({ url, context }: Route.LoaderArgs) => {
  const { ctx, note } = context;
  const params = withoutStalePlaces(url.searchParams);
  const query = parseQuery(params);
  const search = await prepareSearch(ctx, VISITOR, query);
  const { ids, total } = findIds(search, PAGE_SIZE);
  if (total > 0 && ids.length === 0)
    throw redirect(searchPath({ ...query, page: Math.ceil(total / PAGE_SIZE) }));
  const { understood } = search;
  // Words that were given up are a wish that nothing met, too.
  if (total === 0 || understood.unmet.length > 0) note(fruitlessSearch(query));
  // The choice of currency stands above any results, and gives its own rate.
  const rateShown = (total > 0 && (await getAbroad(ctx, context.currency))?.note) || '';
  const isLite = context.wantsLite && !isStaff(context.actor);
  return {
    map: query.view && !isLite ? await mapDataOf(ctx, search, ids) : undefined,
    whyNoMap: query.view && whyNoMapYet(isLite),
    query,
    heading: searchHeading(query, understood.clues),
    total,
    listings: withDistances(search, await findSummaries(ctx, ids)),
    offers: await offersBeside(ctx, search, total),
    isNear: hasOrigin(query, understood),
    spans: spansOf(query, understood),
    order: orderOf(query, understood),
    notices: noticesOf(params, search).filter((notice) => !rateShown.startsWith(notice)),
    corrections: understood.words.flatMap(({ word, typed }) => (typed ? { word, typed } : [])),
    counts: await countOptions(ctx, search),
    nearest: total === 0 ? await nearestSearch(ctx, search) : null,
  };
});

function NoResults({ query, nearest }: { query: Query; nearest: NearestSearch | null }): ReactElement {
  const text = nearest
    ? `${nearest.change} we have ${plural(nearest.total, 'property', 'properties')} for you.`
    : 'Tell us what you are looking for, and we will look for it.';
  return (
    <EmptyState icon={SearchX} title="No property matches this search" text={text}>
      {nearest && (
        <Link to={searchPath(nearest.query)} className="button">
          Show {plural(nearest.total, 'property', 'properties')}
        </Link>
      )}
      <AlertLink query={query} className={nearest ? 'button outlined' : 'button'} />
      <Link to={searchPath(query, '/requests/new')} rel="nofollow" className="button outlined">
        Tell us what you need
      </Link>
    </EmptyState>
  );
}

export default function Properties({ loaderData }: Route.ComponentProps): ReactElement {
  const { query, total, listings, spans, order, notices, corrections, counts, nearest } = loaderData;
  const { heading, map, whyNoMap } = loaderData;
  const isHydrated = useHydrated();
  const search = useSearch(query);
  const isLoading = useNavigation().location?.pathname === '/properties';
  // Undefined until the drawer is first opened.
  const [inDrawer, setInDrawer] = useState<boolean>();
  useFiltersLink();
  // One copy of the form, in the sidebar or the drawer, keeps the page small.
  const filters = <FilterForm search={search} loaded={query} counts={counts} />;
  const searchRow = (
    <>
      <SearchBox search={search} />
      <Reused id="open filters">
        <OpenDialog
          dialog="filter-drawer"
          href="#filters"
          onOpen={() => flushSync(() => setInDrawer(true))}
          className="button rounded-full px-4 lg:hidden"
        >
          <SlidersHorizontal /> <span className="max-[420px]:sr-only">Filters</span>
        </OpenDialog>
      </Reused>
    </>
  );
  const drawer = (
    <Reused id="filter drawer" figures={[isLoading ? 'properties' : plural(total, 'property', 'properties')]}>
      {([found]) => (
        <Dialog id="filter-drawer" kind="drawer" title="Filters" onClose={() => setInDrawer(false)}>
          <div className="relative -mx-5 grow basis-0 overflow-y-auto overscroll-contain px-5 pb-1">
            {inDrawer && filters}
          </div>
          <div className="grid py-4">
            <CloseDialog className="button">Show {found}</CloseDialog>
          </div>
        </Dialog>
      )}
    </Reused>
  );
  const viewSwitch = <ViewSwitch query={search.query} />;
  const sort = (
    <SortSelect
      search={search}
      isNear={loaderData.isNear}
      order={search.query === query ? order : undefined}
    />
  );
  const remarks = (
    <>
      <FilterChips search={search} spans={search.query.q === query.q ? spans : undefined} />
      {notices.map((notice) => (
        <p key={notice} role="status" className="text-sm break-words text-muted">
          {notice}
        </p>
      ))}
      {corrections.map(({ word, typed }) => (
        <p key={typed} className="text-sm break-words text-muted">
          No property mentions “{typed}”, so we searched for <b className="text-ink">{word}</b>.
        </p>
      ))}
    </>
  );
  const noResults = <NoResults query={query} nearest={nearest} />;

  const list = (aboutMap: ReactNode): ReactElement => (
    <div className="page grid grid-cols-1 gap-x-8 pt-4 pb-section sm:pt-8 lg:grid-cols-[17rem_minmax(0,1fr)]">
      <div className="mb-3 flex flex-col justify-between gap-x-8 gap-y-3 lg:col-span-2 lg:mb-7 lg:flex-row lg:items-center">
        <div className="flex min-w-0 flex-1 items-center justify-between gap-3">
          <h1 className="title min-w-0 max-sm:text-xl">{heading}</h1>
          {viewSwitch}
        </div>
        <div className="flex shrink-0 gap-2 lg:w-[30rem]">{searchRow}</div>
      </div>

      <aside
        id="filters"
        aria-label="Filters"
        className={`panel mb-4 hidden self-start p-5 lg:block ${inDrawer === undefined ? 'target:block' : ''}`}
      >
        {!inDrawer && filters}
      </aside>
      {drawer}

      <section aria-labelledby="results" className="flex flex-col gap-3">
        <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-2">
          <h2
            id="results"
            tabIndex={-1}
            aria-live="polite"
            aria-atomic
            className="flex-1 basis-32 text-sm font-semibold text-balance sm:text-base"
          >
            {`Results: ${formatNumber(total)} Properties found`}
          </h2>
          {sort}
        </div>
        {remarks}
        {aboutMap && (
          <p role="status" className="notice">
            {aboutMap}
          </p>
        )}
        {total > 0 && <CurrencyChoice />}
        {total === 0 && <OfferedLinks offers={loaderData.offers} />}
        <div aria-busy={isLoading} className="relative min-h-96">
          {total > 0 ? <ListingGrid listings={listings} priority /> : noResults}
          {isLoading && (
            <div className="after-a-moment absolute -inset-2 overflow-hidden bg-paper p-2">
              <CardSkeletons count={6} />
            </div>
          )}
        </div>
        {total > 0 && <OfferedLinks offers={loaderData.offers} />}
        <Pagination page={query.page} total={total} perPage={PAGE_SIZE} />
        {total > 0 && (
          <p className="mt-3 text-center text-muted">
            Not quite right? <AlertLink query={query} className="link inline-flex min-h-11 items-center" />
          </p>
        )}
      </section>
    </div>
  );

  return (
    <>
      <PageMeta
        title={heading}
        description={`${heading}: ${plural(total, 'listing')} with photos, prices and an agent to call.`}
        path={searchPath(query)}
        noindex={searchPath({ ...query, page: 1 }) !== '/properties'}
      />

      {map && isHydrated ? (
        <Suspense fallback={list('Loading the map...')}>
          <LazyMapView
            search={search}
            found={{ ...loaderData, map }}
            parts={{ heading, searchRow, viewSwitch, drawer, sort, remarks, noResults }}
            instead={list(
              <>
                The map could not be loaded, so here is the list.{' '}
                <a href={searchPath(query)} className="link">
                  Try again
                </a>
              </>,
            )}
          />
        </Suspense>
      ) : (
        list(whyNoMap)
      )}
    </>
  );
}
