import { House } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { ListingCard } from '../../features/listings/listing-card.tsx';
import { ListingMenu } from '../../features/listings/listing-menu.tsx';
import { summarise } from '../../features/listings/listing.ts';
import { deleteListing } from '../../features/listings/listings.server.ts';
import { AVAILABILITIES } from '../../features/listings/vocabulary.ts';
import { CATEGORIES, PAGE_SIZE, parseQuery, searchPath, type Category } from '../../features/search/query.ts';
import { SortSelect } from '../../features/search/search-box.tsx';
import { searchListings } from '../../features/search/search.server.ts';
import { useSearch } from '../../features/search/use-search.ts';
import { useShell } from '../../features/site/shell.ts';
import { plural } from '../../lib/text.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Pagination } from '../../ui/pagination.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/my-properties.ts';
import { Heading } from './heading.tsx';

const OWN = '/settings/my-properties';
const EVERYONES = `${OWN}?owner=all`;

export const loader = page('staff', async ({ request, context: { ctx, actor } }: Route.LoaderArgs) => {
  const params = new URL(request.url).searchParams;
  const query = parseQuery(params);
  const base = actor?.role === 'admin' && params.get('owner') === 'all' ? EVERYONES : OWN;
  const scope = { own: base === OWN, availability: AVAILABILITIES };
  const { listings, total } = await searchListings(ctx, actor, query, PAGE_SIZE, scope);
  if (total > 0 && listings.length === 0)
    throw redirect(searchPath({ ...query, page: Math.ceil(total / PAGE_SIZE) }, base));
  return { query, base, total, listings: listings.map(summarise) };
});

export const action = actions<Route.ActionArgs>('staff', {
  async delete(input, { context: { ctx, actor } }) {
    await deleteListing(ctx, actor, input.id);
    return { toast: 'Deleted Successfully' };
  },
});

export const clientAction = keepPageOnFault;

export default function MyProperties({
  loaderData: { query, base, total, listings },
}: Route.ComponentProps): ReactElement {
  const search = useSearch(query, base);
  const { user } = useShell();
  return (
    <>
      <Heading title="My Properties">
        {user?.role === 'admin' && (
          <Link to={base === OWN ? EVERYONES : OWN} className="link flex min-h-11 items-center text-sm">
            {base === OWN ? 'Show everyone’s' : 'Show only mine'}
          </Link>
        )}
      </Heading>
      <div className="mb-5 flex flex-wrap items-center gap-3">
        <div className="segments max-sm:w-full">
          {Object.entries(CATEGORIES).map(([category, label]) => (
            <Link
              key={category}
              to={searchPath({ ...query, category: category as Category, page: 1 }, base)}
              aria-current={category === query.category}
              preventScrollReset
              className="sm:px-5"
            >
              {label}
            </Link>
          ))}
        </div>
        <h2 aria-live="polite" className="mr-auto text-sm font-semibold text-muted">
          {plural(total, 'property', 'properties')}
        </h2>
        <SortSelect search={search}>
          {base === EVERYONES && <input type="hidden" name="owner" value="all" />}
        </SortSelect>
      </div>
      <div className="grid grid-cols-1 gap-4">
        {listings.map((listing) => (
          <ListingCard
            key={listing.id}
            listing={listing}
            menu={<ListingMenu id={listing.id} title={listing.title} />}
          />
        ))}
        {total === 0 && (
          <EmptyState
            icon={House}
            title="No properties here yet"
            text="Those that you create, or are the agent of, will be listed here."
          >
            <Link to="/properties/new" className="button">
              Create Property
            </Link>
          </EmptyState>
        )}
      </div>
      <Pagination page={query.page} total={total} perPage={PAGE_SIZE} />
    </>
  );
}
