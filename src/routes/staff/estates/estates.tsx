import { ChevronRight, LandPlot } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatMoney } from '../../../domain/money/money.ts';
import { getPayingDetails } from '../../../features/bank-accounts/paying-details.server.ts';
import { HoldList } from '../../../features/estates/manage/hold-list.tsx';
import {
  ESTATES_A_PAGE,
  listEstates,
  listHolds,
  listPlainLand,
  type EstateLine,
} from '../../../features/estates/manage/lists.server.ts';
import { estatePath } from '../../../features/estates/manage/paths.ts';
import { capitalise } from '../../../lib/text.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { page, pageNumber } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/estates';
import { stockInWords } from './estate-heading.tsx';

export const loader = page('staff', async ({ request, context: { ctx, actor } }: Route.LoaderArgs) => {
  const number = pageNumber(request);
  const { estates, total } = await listEstates(ctx, actor, number);
  return {
    estates,
    paging: { page: number, total, perPage: ESTATES_A_PAGE },
    holds: await listHolds(ctx, actor),
    land: await listPlainLand(ctx, actor),
    lacksAccount: actor.kind === 'admin' && total > 0 && (await getPayingDetails(ctx)).accounts.length === 0,
  };
});

function EstateCard({ estate }: { estate: EstateLine }): ReactElement {
  const { id, name, reference, city, price, availability, is_sample } = estate;
  const labels = [is_sample && 'Sample', availability !== 'available' && capitalise(availability)];
  return (
    <Link to={estatePath(id)} className="panel flex items-center gap-3 hover:border-edge max-sm:p-4 sm:py-5">
      <span className="min-w-0 flex-1">
        <span className="subtitle block">{name}</span>
        <span className="block text-sm text-muted">
          {[...labels, city, reference].filter(Boolean).join(' · ')}
        </span>
        <span className="mt-2 flex flex-wrap justify-between gap-x-4 font-semibold">
          {stockInWords(estate)}
          <span className="text-forest">{`From ${formatMoney(price ?? 0)}`}</span>
        </span>
      </span>
      <ChevronRight className="shrink-0 text-muted" />
    </Link>
  );
}

export default function Estates({ loaderData }: Route.ComponentProps): ReactElement {
  const { estates, paging, holds, land, lacksAccount } = loaderData;
  return (
    <>
      <Heading title="Estates" />
      <div className="grid grid-cols-1 gap-4">
        {lacksAccount && (
          <p className="notice">
            Buyers are sent to How to pay us, which lists no account yet. Add yours in{' '}
            <Link to="/settings/bank-accounts" className="link">
              Bank Accounts
            </Link>
            .
          </p>
        )}
        {paging.total === 0 && (
          <EmptyState
            icon={LandPlot}
            title="No estates yet"
            text="An estate is land that you sell plot by plot. It is one property, with a price table and a register in which no plot can be sold twice. It starts as land for sale."
          >
            {land.length === 0 && (
              <Link to="/properties/new" className="button">
                Create the land’s property
              </Link>
            )}
          </EmptyState>
        )}
        {estates.map((estate) => (
          <EstateCard key={estate.id} estate={estate} />
        ))}
        <Pagination {...paging} />
        <HoldList holds={holds} />
        {(land.length > 0 || paging.total > 0) && (
          <section className="panel max-sm:p-4">
            <h2 className="subtitle">Make an estate</h2>
            <ul className="divide-y divide-line">
              {land.map(({ id, name, city, reference }) => (
                <li key={id}>
                  <Link to={estatePath(id, 'terms')} className="flex items-center gap-3 py-3">
                    <span className="min-w-0 flex-1">
                      <b className="block">{name}</b>
                      <span className="text-sm text-muted">{`${city} · ${reference}`}</span>
                    </span>
                    <ChevronRight className="shrink-0 text-muted" />
                  </Link>
                </li>
              ))}
            </ul>
            <p className="hint">
              Any land for sale has “Make it an estate” in its menu, in{' '}
              <Link to="/settings/my-properties" className="link">
                My Properties
              </Link>
              .
            </p>
          </section>
        )}
      </div>
    </>
  );
}
