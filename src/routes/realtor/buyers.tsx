import { Plus, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { BuyerCard } from '../../features/realtor-desk/buyers/buyer-card.tsx';
import { BUYERS_A_PAGE, listOwnBuyers } from '../../features/realtor-desk/buyers/list.server.ts';
import { BUYERS_PAGE } from '../../features/realtor-desk/buyers/progress.ts';
import { plural } from '../../lib/text.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { Pagination } from '../../ui/pagination.tsx';
import { page, pageNumber } from '../handlers.server.ts';
import { Heading } from '../staff/heading.tsx';
import type { Route } from './+types/buyers';

export const loader = page('realtor', async ({ request, context: { ctx, actor } }: Route.LoaderArgs) => {
  const number = pageNumber(request);
  const { buyers, total } = await listOwnBuyers(ctx, actor, number);
  return { buyers, paging: { page: number, total, perPage: BUYERS_A_PAGE } };
});

export default function Buyers({ loaderData: { buyers, paging } }: Route.ComponentProps): ReactElement {
  const { total } = paging;
  return (
    <>
      <Heading title="Your buyers" intro={total > 0 && plural(total, 'buyer')}>
        <Link to={`${BUYERS_PAGE}/new`} className="button">
          <Plus /> Register a buyer
        </Link>
      </Heading>
      {total === 0 && (
        <EmptyState
          icon={Users}
          title="No buyers yet"
          text="Someone who opens your link and then writes to us or books a visit appears here. So does anyone you register."
        />
      )}
      {total > 0 && buyers.length === 0 && (
        <EmptyState icon={Users} title="Nothing on this page" text="Your list is shorter than that.">
          <Link to={BUYERS_PAGE} className="button outlined">
            Go to the first page
          </Link>
        </EmptyState>
      )}
      <div className="grid grid-cols-1 gap-3 md:grid-cols-2">
        {buyers.map((buyer, index) => (
          <BuyerCard key={index} buyer={buyer} />
        ))}
      </div>
      <Pagination {...paging} />
    </>
  );
}
