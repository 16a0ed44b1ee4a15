import { MapPinOff, SlidersHorizontal } from 'lucide-react';
import type { ReactElement } from 'react';
import { data, Link, redirect } from 'react-router';
import { VISITOR } from '../../domain/actor.ts';
import { basisLabel, formatMoneyShort } from '../../domain/money/money.ts';
import { Breadcrumbs } from '../../features/content/display/breadcrumbs.tsx';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { CurrencyChoice } from '../../features/content/rates/currency-choice.tsx';
import { ListingGrid } from '../../features/listings/display/listing-card.tsx';
import { summarise } from '../../features/listings/model/listing.ts';
import { PlaceChip, PlaceLinks } from '../../features/places/place-links.tsx';
import { findPlacePage, type EmptyPlace } from '../../features/places/place-page.server.ts';
import { DEALS, dealWords, placeFilters, placePath, type Deal } from '../../features/places/place-path.ts';
import { PriceGuide } from '../../features/places/price-guide.tsx';
import { SortSelect } from '../../features/search/controls/search-box.tsx';
import { useSearch } from '../../features/search/controls/use-search.ts';
import { DEFAULT_QUERY, PAGE_SIZE, parseQuery, searchPath } from '../../features/search/query.ts';
import { searchListings } from '../../features/search/search.server.ts';
import { plural } from '../../lib/text.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Pagination } from '../../ui/pagination.tsx';
import { page } from '../handlers.server.ts';
import type { Route } from './+types/place';

export const loader = page('public', async ({ url, params, context: { ctx } }: Route.LoaderArgs) => {
  const deal: Deal = /^\/for-rent/i.test(url.pathname) ? 'for-rent' : 'for-sale';
  const parts = params['*'].split('/').filter(Boolean);
  if (parts.length === 0) throw redirect(searchPath({ category: deal }), 301);
  const found = await findPlacePage(ctx, deal, parts);
  if ('instead' in found) return data({ deal, ...found }, 404);

  const path = placePath(deal, found.place);
  if (url.pathname !== path) throw redirect(path + url.search, 301);
  const { sortBy, page: number } = parseQuery(url.searchParams);
  const query = { ...DEFAULT_QUERY, sortBy, page: number };
  const search = { ...query, ...placeFilters(deal, found.place) };
  const { listings, total } = await searchListings(ctx, VISITOR, search, PAGE_SIZE);
  if (number > 1 && listings.length === 0)
    throw redirect(searchPath({ sortBy, page: Math.ceil(total / PAGE_SIZE) || 1 }, path));
  return { deal, ...found, path, query, total, listings: listings.map(summarise) };
});

type Stocked = Exclude<Route.ComponentProps['loaderData'], EmptyPlace>;

function NoStock({ deal, name, instead }: EmptyPlace & { deal: Deal }): ReactElement {
  const title = `Nothing ${dealWords(deal)} ${name ? `in ${name}` : 'there'} just now`;
  return (
    <div className="page max-w-3xl pt-6 pb-section sm:pt-12">
      <PageMeta title={title} />
      <h1 className="sr-only">No properties in this place</h1>
      <EmptyState
        icon={MapPinOff}
        title={title}
        text="Tell us what you need, or look at the places where we have some."
      >
        <Link
          to={searchPath({ category: deal, q: name ?? '' }, '/requests/new')}
          rel="nofollow"
          className="button"
        >
          Tell us what you need
        </Link>
        <Link to="/places" className="button outlined">
          All places
        </Link>
      </EmptyState>
      {instead.length > 0 && <h2 className="subtitle mt-8 mb-4">Try instead</h2>}
      <PlaceLinks links={instead} />
    </div>
  );
}

function PlaceListings({ deal, place, name, path, query, total, prices, ...rest }: Stocked): ReactElement {
  const { trail, otherDeal, inside, around, listings, isSample } = rest;
  const search = useSearch(query, path);
  const where = `${dealWords(deal)} in ${name}`;
  const count = plural(total, 'property', 'properties');
  const [commonest] = [...prices].sort((a, b) => b.count - a.count);
  const typically = commonest
    ? `Typical price of ${commonest.label}: ${formatMoneyShort(commonest.median)} ${basisLabel(commonest.basis)}`
    : 'See photos and prices, and talk to an agent';
  return (
    <div className="page pb-section sm:pt-3">
      <PageMeta
        title={`Properties ${where}`}
        description={`${count} ${where}. ${typically.trim()}.`}
        path={searchPath(query, path)}
        noindex={isSample || query.sortBy !== DEFAULT_QUERY.sortBy}
      />
      <Breadcrumbs trail={trail} />
      <div className="flex flex-col justify-between gap-x-8 gap-y-3 lg:flex-row lg:items-center">
        <h1 className="title min-w-0 max-sm:text-xl">{`Properties ${where}`}</h1>
        <div className="flex shrink-0 flex-wrap gap-2">
          <Link to={`${searchPath(placeFilters(deal, place))}#filters`} className="button rounded-full px-4">
            <SlidersHorizontal /> Filters
          </Link>
          {otherDeal && (
            <PlaceChip link={{ ...otherDeal, label: DEALS[deal === 'for-sale' ? 'for-rent' : 'for-sale'] }} />
          )}
        </div>
      </div>
      {prices.length > 0 && query.page === 1 && <PriceGuide prices={prices} isSample={isSample} />}
      <section aria-labelledby="results" className="mt-4 flex flex-col gap-3">
        <div className="flex items-center justify-between gap-3">
          <h2 id="results" tabIndex={-1} className="text-sm font-semibold sm:text-base">
            {count}
          </h2>
          <SortSelect search={search} />
        </div>
        <CurrencyChoice />
        <ListingGrid listings={listings} priority />
        <Pagination page={query.page} total={total} perPage={PAGE_SIZE} />
      </section>
      {inside.length > 0 && (
        <section className="mt-10">
          <h2 className="subtitle mb-4">{`Places in ${name}`}</h2>
          <PlaceLinks links={inside} />
        </section>
      )}
      {around.length > 0 && (
        <section className="mt-10">
          <h2 className="subtitle mb-4">
            {place.city ? `Elsewhere in ${trail.at(-2)?.[0]}` : 'Other states'}
          </h2>
          <PlaceLinks links={around} />
        </section>
      )}
    </div>
  );
}

export default function Place({ loaderData }: Route.ComponentProps): ReactElement {
  return 'instead' in loaderData ? <NoStock {...loaderData} /> : <PlaceListings {...loaderData} />;
}
