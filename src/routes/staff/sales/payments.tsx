import { CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { ClaimDecision, PaymentSource } from '../../../features/sales/desk/payment-actions.tsx';
import { PaymentItem } from '../../../features/sales/display/payment-list.tsx';
import { PAYMENTS, salePath } from '../../../features/sales/paths.ts';
import { listClaims } from '../../../features/sales/payments/waiting.server.ts';
import { plural } from '../../../lib/text.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/payments';
import { claimActions } from './payment-actions.server.ts';

export const loader = page('staff', async ({ request, context: { ctx, actor } }: Route.LoaderArgs) => {
  const paging = { page: pageNumber(request), perPage: 20 };
  const { waiting, total } = await listClaims(ctx, actor, paging);
  if (waiting.length === 0 && paging.page > 1) throw redirect(PAYMENTS);
  return { waiting, total, paging };
});

export const action = actions<Route.ActionArgs>('staff', claimActions);

export const clientAction = keepPageOnFault;

export default function Payments({
  loaderData: { waiting, total, paging },
}: Route.ComponentProps): ReactElement {
  return (
    <>
      <Heading
        title="Payments"
        intro={total > 0 && `${plural(total, 'claim')} to check against the bank’s statement, oldest first.`}
      />
      {total === 0 ? (
        <EmptyState
          icon={CircleCheck}
          title="Nothing to confirm"
          text="Payments that staff record, or that buyers claim, wait here."
        />
      ) : (
        <ul aria-label="Claims" className="grid grid-cols-1 gap-3">
          {waiting.map(({ claim, sale, twins }) => (
            <PaymentItem key={claim.id} payment={claim} isSample={sale.is_sample}>
              <PaymentSource payment={claim} />
              <Link
                to={salePath(sale.id)}
                className="mt-2 block rounded-control border border-line bg-white p-3 hover:border-forest"
              >
                <b className="block text-leaf">{sale.buyer}</b>
                <span className="block text-sm text-muted">{`${sale.reference} · ${sale.estate}`}</span>{' '}
                <span className="block text-sm text-muted">{`Balance ${formatKobo(sale.balance_kobo)}${sale.is_sample ? ' · Sample' : ''}`}</span>
              </Link>
              <ClaimDecision claim={claim} buyer={sale.buyer} others={twins} />
            </PaymentItem>
          ))}
        </ul>
      )}
      <Pagination {...paging} total={total} />
    </>
  );
}
