import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { PapersPanel } from '../../../features/papers/display/papers-panel.tsx';
import { requireConfirmer } from '../../../features/sales/access.server.ts';
import { allocateSale } from '../../../features/sales/allocate.server.ts';
import { assignSale } from '../../../features/sales/assign.server.ts';
import { replaceBuyerLink } from '../../../features/sales/buyer-link.server.ts';
import { cancelSale } from '../../../features/sales/cancel.server.ts';
import { changeRealtor } from '../../../features/sales/commission/sale-realtor.server.ts';
import { Adjustments } from '../../../features/sales/desk/adjustments.tsx';
import { BuyerPanel } from '../../../features/sales/desk/buyer-panel.tsx';
import { openDesk } from '../../../features/sales/desk/desk.server.ts';
import { LinkPanel } from '../../../features/sales/desk/link-panel.tsx';
import { PaymentActions } from '../../../features/sales/desk/payment-actions.tsx';
import { plotIdsForSale } from '../../../features/sales/desk/plot-choice.server.ts';
import { RecordPaymentForm } from '../../../features/sales/desk/record-payment-form.tsx';
import { SaleHistory } from '../../../features/sales/desk/sale-history.tsx';
import { TermsPanel } from '../../../features/sales/desk/terms-panel.tsx';
import { BalanceSummary } from '../../../features/sales/display/balance-summary.tsx';
import { FeeTable } from '../../../features/sales/display/fee-table.tsx';
import { PaymentList } from '../../../features/sales/display/payment-list.tsx';
import { ScheduleTable } from '../../../features/sales/display/schedule-table.tsx';
import { updateBuyer } from '../../../features/sales/edit-buyer.server.ts';
import { getSale } from '../../../features/sales/find.server.ts';
import {
  addLateFee,
  changePlan,
  recordRefund,
  repriceFee,
  waiveFee,
  writeOff,
  type Adjustment,
} from '../../../features/sales/ledger/adjust.server.ts';
import {
  addSalePaper,
  removeSalePaper,
  salePapers,
} from '../../../features/sales/papers/sale-papers.server.ts';
import { SALES } from '../../../features/sales/paths.ts';
import { reversePayment } from '../../../features/sales/payments/decide.server.ts';
import { recordPayment } from '../../../features/sales/payments/record.server.ts';
import { SALE_STATES } from '../../../features/sales/sale.ts';
import type { Input } from '../../../lib/fields.ts';
import { FormSection } from '../../../ui/form-section.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, type Outcome } from '../../handlers.server.ts';
import { keyOf } from '../../repeats.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/sale';
import { claimActions, paymentOnPage } from './payment-actions.server.ts';

export const loader = page('staff', async ({ params, context: { ctx, actor } }: Route.LoaderArgs) => ({
  ...(await openDesk(ctx, actor, params.saleId)),
  papers: await salePapers(ctx, actor, params.saleId),
}));

function adjusting(adjust: Adjustment, toast: string) {
  return async (input: Input, { params, context: { ctx, actor } }: Route.ActionArgs): Promise<Outcome> => {
    await adjust(ctx, actor, params.saleId, input, keyOf(input));
    return { toast };
  };
}

export const action = actions<Route.ActionArgs>('staff', {
  async record(input, { params, context: { ctx, actor } }) {
    const payment = await recordPayment(
      ctx,
      actor,
      params.saleId,
      { allow_repeat: false, ...input },
      keyOf(input),
    );
    return { toast: `${formatKobo(payment.amount_kobo)} recorded, to be confirmed` };
  },
  ...claimActions,
  async reverse(input, args) {
    const { ctx, actor } = args.context;
    await reversePayment(ctx, actor, await paymentOnPage(input, args), input);
    return { toast: 'Payment reversed' };
  },
  async buyer(input, { params, context: { ctx, actor } }) {
    await updateBuyer(ctx, actor, (await getSale(ctx, actor, params.saleId)).buyer.id, input);
    return { toast: 'Details saved' };
  },
  async replaceLink(_, { params, context: { ctx, actor } }) {
    await replaceBuyerLink(ctx, actor, params.saleId);
    return { toast: 'Link replaced' };
  },
  async assign(input, { params, context: { ctx, actor } }) {
    await assignSale(ctx, actor, params.saleId, input);
    return { toast: 'Agent saved' };
  },
  async allocate(input, { params, context: { ctx, actor } }) {
    const plot_ids = await plotIdsForSale(ctx, await requireConfirmer(ctx, actor), params.saleId, input);
    await allocateSale(ctx, actor, params.saleId, { allow_warnings: false, ...input, plot_ids });
    return { toast: 'Allocated' };
  },
  async addPaper(input, { params, context: { ctx, actor } }) {
    await addSalePaper(ctx, actor, params.saleId, input);
    return { toast: 'Paper added' };
  },
  async removePaper(input, { params, context: { ctx, actor } }) {
    await removeSalePaper(ctx, actor, params.saleId, input.id);
    return { toast: 'Paper removed' };
  },
  realtor: adjusting(changeRealtor, 'Realtor saved'),
  lateFee: adjusting(addLateFee, 'Late fee added'),
  waive: adjusting(waiveFee, 'Fee waived'),
  reprice: adjusting(repriceFee, 'Fee repriced'),
  plan: adjusting(changePlan, 'Plan saved'),
  refund: adjusting(recordRefund, 'Refund recorded'),
  writeOff: adjusting(writeOff, 'Written off'),
  cancel: adjusting(cancelSale, 'Sale cancelled'),
});

export const clientAction = keepPageOnFault;

export default function SalePage({ loaderData: desk }: Route.ComponentProps): ReactElement {
  const { sale, today, firm, mayConfirm, admin } = desk;
  const isLive = sale.state !== 'cancelled';
  return (
    // Keyed, so that a half-typed amount does not follow a link to another sale.
    <div key={sale.id}>
      <BackLink to={SALES}>Back to sales</BackLink>
      <Heading
        title={sale.buyer.name}
        intro={
          <>
            {`${sale.reference} · ${SALE_STATES[sale.state]}`} <span className="block">{sale.estate}</span>
          </>
        }
      />
      {sale.is_sample && (
        <p className="notice mb-4">This is a sample sale. Its buyer is never mailed or messaged.</p>
      )}
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
        <div className="grid grid-cols-1 gap-4">
          <BalanceSummary sale={sale}>
            <a
              href={`/api/sales/${sale.id}/statement.pdf`}
              className="button outlined justify-self-start px-3 text-sm"
            >
              <FileText className="size-4" /> Statement
            </a>
          </BalanceSummary>
          <FormSection title="Payments">
            {(isLive || sale.balance_kobo > 0) && (
              <div className="-my-3">
                <RecordPaymentForm sale={sale} today={today} />
              </div>
            )}
            <PaymentList payments={sale.payments} isSample={sale.is_sample}>
              {(payment) => <PaymentActions {...{ sale, payment, firm, mayConfirm }} />}
            </PaymentList>
          </FormSection>
          {sale.schedule.length > 0 && (
            <FormSection title="Schedule">
              <ScheduleTable sale={sale} today={today} />
            </FormSection>
          )}
          {sale.fees.length > 0 && isLive && (
            <FormSection title="Fees" hint="Money goes to the instalments first, and then to these.">
              <FeeTable fees={sale.fees} />
            </FormSection>
          )}
        </div>
        <div className="grid grid-cols-1 gap-4">
          <TermsPanel {...desk} />
          <BuyerPanel sale={sale} phones={desk.phones} />
          <LinkPanel sale={sale} firm={firm} />
          <FormSection
            title="Papers"
            hint={
              isLive && (
                <>
                  {' '}
                  The buyer also gets{' '}
                  <Link to={`/settings/my-properties/${sale.property_id}/papers`} className="link">
                    the property’s papers
                  </Link>{' '}
                  that are for buyers or public.
                </>
              )
            }
          >
            <div className="-my-2">
              <PapersPanel papers={desk.papers} of="sale" mayChange />
            </div>
          </FormSection>
          {admin && <Adjustments sale={sale} proposals={admin.proposals} today={today} />}
          <SaleHistory history={desk.history} />
        </div>
      </div>
    </div>
  );
}
