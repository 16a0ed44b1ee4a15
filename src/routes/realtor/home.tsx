import { LandPlot } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { requireRealtor } from '../../domain/actor.ts';
import { useSite } from '../../features/content/site-context.ts';
import { BuyersSummary } from '../../features/realtor-desk/buyers/buyers-summary.tsx';
import { listOwnBuyers } from '../../features/realtor-desk/buyers/list.server.ts';
import { ShareButtons } from '../../features/realtor-desk/share-buttons.tsx';
import { StockCard } from '../../features/realtor-desk/stock-card.tsx';
import { listStock } from '../../features/realtor-desk/stock.server.ts';
import { referralUrl } from '../../features/realtors/code.ts';
import { getOwnRecord } from '../../features/realtors/own.server.ts';
import { OWN_COMMISSION } from '../../features/sales/commission/commission.ts';
import { CommissionSummary } from '../../features/sales/commission/display/commission-summary.tsx';
import { getCommission } from '../../features/sales/commission/find.server.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Pagination } from '../../ui/pagination.tsx';
import { page, pageNumber } from '../handlers.server.ts';
import { Heading } from '../staff/heading.tsx';
import type { Route } from './+types/home';

const NEWEST_BUYERS = 3;

export const loader = page('realtor', async ({ request, context: { ctx, actor } }: Route.LoaderArgs) => ({
  stock: await listStock(ctx, actor, pageNumber(request)),
  realtor: await getOwnRecord(ctx, actor),
  newest: await listOwnBuyers(ctx, actor, 1, NEWEST_BUYERS),
  commission: await getCommission(ctx, actor, requireRealtor(actor).realtorId),
}));

export default function RealtorHome({ loaderData }: Route.ComponentProps): ReactElement {
  const { realtor, stock } = loaderData;
  const { brand, origin } = useSite();
  return (
    <div className="grid grid-cols-1 gap-5">
      <div>
        <Heading
          title={realtor.name}
          intro="A new buyer who comes by your link and gets in touch is yours."
        />
        <section className="on-dark grid grid-cols-1 items-center gap-3 rounded-card bg-forest p-4 sm:grid-cols-2 sm:p-7">
          <div>
            <h2 className="text-sm font-semibold text-white/85">Your code and link</h2>
            <p className="text-4xl font-bold tracking-widest select-all">{realtor.code}</p>
          </div>
          <ShareButtons
            url={referralUrl(origin, realtor.code)}
            words={`See what ${brand.name} has for sale:`}
            about="the home page"
            isMain
          />
        </section>
      </div>

      <div className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        <BuyersSummary {...loaderData.newest} />
        <CommissionSummary totals={loaderData.commission} isOwn>
          <Link to={OWN_COMMISSION} className="button outlined justify-self-start px-3 text-sm">
            Sales and payouts
          </Link>
        </CommissionSummary>
      </div>

      <section>
        <h2 className="subtitle">Plots for sale now</h2>
        <p className="hint mt-0.5 mb-3">
          Prices are for the land. Each estate’s page adds its fees and premiums.
        </p>
        {stock.paging.total === 0 && (
          <EmptyState
            icon={LandPlot}
            title="No estate is on offer"
            text="Your link still works for every other property on the site."
          />
        )}
        <ul className="grid grid-cols-1 gap-4">
          {stock.estates.map((estate) => (
            <StockCard
              key={estate.id}
              estate={estate}
              url={referralUrl(origin, realtor.code, `/properties/${estate.id}`)}
            />
          ))}
        </ul>
        <Pagination {...stock.paging} />
      </section>
    </div>
  );
}
