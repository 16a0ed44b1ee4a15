import { ArrowDownToLine, ArrowUpFromLine, Handshake, Plus, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { useStaff } from '../../../features/accounts/profile/staff-context.ts';
import { SaleFilters } from '../../../features/sales/desk/sale-filters.tsx';
import { SaleList } from '../../../features/sales/desk/sale-list.tsx';
import { estatesWithSales, readSaleFilter, searchSales } from '../../../features/sales/desk/search.server.ts';
import { NEW_SALE, SALES } from '../../../features/sales/paths.ts';
import { plural } from '../../../lib/text.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { page, pageNumber } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/sales';

export const loader = page('staff', async ({ request, url, context: { ctx, actor } }: Route.LoaderArgs) => {
  const query = new URLSearchParams(url.search);
  const filter = readSaleFilter(query);
  const paging = { page: pageNumber(request), perPage: 25 };
  const found = await searchSales(ctx, actor, filter, paging);
  query.delete('page');
  if (found.total === 0 && paging.page > 1) throw redirect(`${SALES}?${query}`);
  return { ...found, filter, paging, estates: await estatesWithSales(ctx, actor) };
});

export default function Sales({
  loaderData: { sales, total, filter, paging, estates },
}: Route.ComponentProps): ReactElement {
  const isAdmin = useStaff()?.role === 'admin';
  const isNarrowed = Object.values(filter).some(Boolean);
  return (
    <>
      <Heading title="Sales">
        <Link to={NEW_SALE} className="button">
          <Plus /> Make a sale
        </Link>
      </Heading>
      {(total > 0 || isNarrowed) && (
        <>
          <SaleFilters filter={filter} estates={estates} />
          <p className="mb-2 flex min-h-11 items-center justify-between text-sm text-muted">
            <span role="status">{plural(total, 'sale') + (filter.buyer ? ' to this buyer' : '')}</span>
            {isNarrowed && (
              <Link to={SALES} className="button quiet -mr-3 text-sm text-leaf">
                Show all
              </Link>
            )}
          </p>
        </>
      )}
      {total > 0 ? (
        <SaleList sales={sales} />
      ) : isNarrowed ? (
        <EmptyState
          icon={SearchX}
          title="No sales match"
          text="Try part of a name or number, or a plot such as A7."
        />
      ) : (
        <EmptyState
          icon={Handshake}
          title="No sales yet"
          text={
            isAdmin
              ? 'Make one from a lead, or import the buyers you already have.'
              : 'Sales to your own buyers appear here.'
          }
        />
      )}
      <Pagination {...paging} total={total} />
      {isAdmin && (
        <div className="mt-5 flex gap-2 max-sm:flex-col">
          <Link to={`${SALES}/import`} className="button outlined">
            <ArrowUpFromLine /> Import buyers
          </Link>
          <a href={`${SALES}/export/ledger.xlsx`} download className="button outlined">
            <ArrowDownToLine /> Export the ledger
          </a>
        </div>
      )}
    </>
  );
}
