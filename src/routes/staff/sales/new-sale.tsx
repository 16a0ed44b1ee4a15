import type { ReactElement } from 'react';
import { useLocation, type ShouldRevalidateFunctionArgs } from 'react-router';
import { INBOX } from '../../../features/leads/inquiries/inbox/filter.ts';
import { ChooseProperty, ChooseTerms, ConfirmSale } from '../../../features/sales/desk/new-sale-steps.tsx';
import { planSale } from '../../../features/sales/desk/new-sale.server.ts';
import { SaleList } from '../../../features/sales/desk/sale-list.tsx';
import { openSale } from '../../../features/sales/open.server.ts';
import { salePath, SALES } from '../../../features/sales/paths.ts';
import { REFUSAL_STATUS } from '../../../lib/errors.ts';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { keyOf } from '../../repeats.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/new-sale';

export const loader = page('staff', ({ url, context: { ctx, actor } }: Route.LoaderArgs) =>
  planSale(ctx, actor, Object.fromEntries(url.searchParams)),
);

export const action = actions<Route.ActionArgs>('staff', {
  async sell(input, { context: { ctx, actor } }) {
    const { id, reference } = await openSale(ctx, actor, input, keyOf(input));
    return { to: salePath(id), toast: `Sale ${reference} made` };
  },
});

export const clientAction = keepPageOnFault;

/** When the cost has changed or a plot has gone, the page shows how things now stand. */
export function shouldRevalidate({
  actionStatus,
  defaultShouldRevalidate,
}: ShouldRevalidateFunctionArgs): boolean {
  return actionStatus === REFUSAL_STATUS.conflict || defaultShouldRevalidate;
}

const focus = (element: HTMLElement | null): void => element?.focus();

export default function NewSalePage({ loaderData: sale }: Route.ComponentProps): ReactElement {
  const { lead, buyer, property, problem } = sale;
  const { key } = useLocation();
  const intro = [property?.name, buyer?.name ?? lead?.name].filter(Boolean).join(' · ');
  return (
    <div className="max-w-3xl">
      <BackLink to={lead ? `${INBOX}/${lead.id}` : SALES}>
        {lead ? 'Back to the lead' : 'Back to sales'}
      </BackLink>
      <Heading title="Make a sale" intro={intro || 'What is being sold?'} />
      <div className="grid grid-cols-1 gap-4">
        {problem && (
          <p key={key} ref={focus} tabIndex={-1} role="alert" className="notice failure">
            {`${problem.charAt(0).toUpperCase()}${problem.slice(1)}.`}
          </p>
        )}
        {property?.isSample && (
          <p className="notice">This property is a sample, so the sale will be one too.</p>
        )}
        {lead?.sales.some(({ state }) => state !== 'cancelled') && (
          <>
            <p className="notice">This lead already has a sale. Go on only to make another.</p>
            <SaleList sales={lead.sales} />
          </>
        )}
        {sale.step === 'property' && <ChooseProperty {...sale} />}
        {sale.step === 'terms' && <ChooseTerms key={property?.id} {...sale} />}
        {sale.step === 'cost' && <ConfirmSale {...sale} />}
      </div>
    </div>
  );
}
