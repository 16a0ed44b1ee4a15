import type { ReactElement } from 'react';
import { Link, useActionData } from 'react-router';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { plotLabel } from '../../../domain/ledger/plot-names.ts';
import { planName } from '../../../domain/ledger/schedule.ts';
import { countryName } from '../../../domain/phone.server.ts';
import { formatPhone } from '../../../domain/phone.ts';
import {
  canBeHad,
  findNamed,
  PLOT_STATES,
  type Estate,
  type Plot,
} from '../../../features/estates/estate.ts';
import { findPlots, getEstate } from '../../../features/estates/find.server.ts';
import {
  holdPlot,
  MAX_HOLD_DAYS,
  releaseHold,
  USUAL_HOLD_DAYS,
} from '../../../features/estates/holds.server.ts';
import { estatePath } from '../../../features/estates/manage/paths.ts';
import { findOffer } from '../../../features/estates/offer.ts';
import { inParts } from '../../../features/estates/plot-parts.ts';
import { getListing } from '../../../features/listings/store/find.server.ts';
import { NEW_SALE, salePath } from '../../../features/sales/paths.ts';
import { findSaleOfPlot } from '../../../features/sales/sale-of-plot.server.ts';
import { DAY, formatDateTime, inWestAfrica, isoAfter } from '../../../lib/dates.ts';
import { Refusal } from '../../../lib/errors.ts';
import { readId } from '../../../lib/fields.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../../ui/dialog.tsx';
import { FormSection } from '../../../ui/form-section.tsx';
import type { FormFailure } from '../../../ui/form.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { keyOf } from '../../repeats.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/plot';
import { askedLead } from './asked-lead.server.ts';
import { HoldForm } from './hold-form.tsx';

/** The whole cost on each plan. */
function costsOf(estate: Estate, plot: Plot): { plan: string; total: string }[] {
  return (findNamed(estate.sizes, plot.size)?.prices ?? [])
    .flatMap(({ months }) => findOffer(estate, [plot], { plot: plot.id, months }) ?? [])
    .map(({ months, quote }) => ({ plan: planName(months), total: formatKobo(quote.total_kobo) }));
}

export const loader = page('staff', async ({ url, params, context: { ctx, actor } }: Route.LoaderArgs) => {
  const { id, is_sample } = await getListing(ctx, actor, params.propertyId);
  const estate = await getEstate(ctx, actor, id);
  const parts = inParts(await findPlots(ctx, actor, id));
  const plot = parts.flatMap(({ plots }) => plots).find((one) => one.id === readId(params.plotId));
  if (!plot) throw new Refusal('not_found', 'Plot not found');
  const lead = await askedLead(ctx, actor, url);
  const country = lead?.phone_country ?? 'NG';
  const forLead = lead ? `&lead=${lead.id}` : '';
  return {
    plot,
    estateName: estate.name,
    is_sample,
    isFree: canBeHad(estate, plot),
    costs: costsOf(estate, plot),
    sale: await findSaleOfPlot(ctx, actor, plot.id),
    registerPath: `${estatePath(id)}?part=${parts.findIndex(({ plots }) => plots.includes(plot)) + 1}${forLead}`,
    sellPath: `${NEW_SALE}?property=${id}&plot=${plot.id}${forLead}`,
    holding: {
      buyer: lead && {
        name: lead.name,
        phone: lead.phone ?? lead.whatsapp,
        email: lead.email,
        country: [country, countryName(country)] as const,
      },
      until: inWestAfrica(isoAfter(ctx.now(), USUAL_HOLD_DAYS * DAY))
        .toISOString()
        .slice(0, 16),
      maxDays: MAX_HOLD_DAYS,
    },
  };
});

export const action = actions<Route.ActionArgs>('staff', {
  async hold(input, { params, context: { ctx, actor } }) {
    const plot = await holdPlot(ctx, actor, params.plotId, input, keyOf(input));
    return { toast: `${plotLabel(plot)} is ${PLOT_STATES[plot.state].toLowerCase()}` };
  },
  async release({ shown_until }, { params, context: { ctx, actor } }) {
    const plot = await releaseHold(ctx, actor, params.plotId, shown_until);
    return { toast: `${plotLabel(plot)} is ${PLOT_STATES[plot.state].toLowerCase()}` };
  },
});

export const clientAction = keepPageOnFault;

function Standing({ plot, isFree, sale, sellPath }: Route.ComponentProps['loaderData']): ReactElement {
  const { hold, state } = plot;
  const buyer = hold?.buyer;
  const isAwaited = state === 'available' && !isFree;
  return (
    <FormSection title={isAwaited ? 'Taken' : PLOT_STATES[state]}>
      {isAwaited && <p>{`${plot.size} is sold out, so this plot awaits allocation to an earlier buyer.`}</p>}
      {state === 'not_for_sale' && <p>Whoever keeps this estate can put it back on sale, under Plots.</p>}
      {(state === 'sold' || state === 'allocated') && (
        <p>{sale ? `To ${sale.buyer}.` : 'To another agent’s buyer.'}</p>
      )}
      {hold && (
        <p>
          {`By ${hold.held_by}, for ${buyer?.name ?? 'a buyer'}, until ${formatDateTime(hold.until)}.`}
          <span className="block text-muted">
            {[buyer?.phone && formatPhone(buyer.phone), buyer?.email].filter(Boolean).join(' · ')}
          </span>
        </p>
      )}
      <div className="flex flex-wrap gap-3 empty:hidden max-sm:*:flex-1">
        {sale && <Link to={salePath(sale.id)} className="button">{`Open sale ${sale.reference}`}</Link>}
        {(isFree || buyer) && (
          <Link to={sellPath} className="button min-w-28">
            Sell
          </Link>
        )}
        {buyer && (
          <OpenDialog dialog="release" className="button outlined">
            Release
          </OpenDialog>
        )}
      </div>
      {buyer && (
        <ConfirmDialog
          id="release"
          title="Release"
          question={`End the hold for ${buyer.name}? Anyone can then have this plot.`}
          confirmLabel="Yes, Release"
          busyLabel="Releasing..."
          intent="release"
        >
          <input type="hidden" name="shown_until" value={hold.until} />
        </ConfirmDialog>
      )}
    </FormSection>
  );
}

export default function PlotPage({ loaderData }: Route.ComponentProps): ReactElement {
  const { plot, estateName, is_sample, isFree, costs, registerPath, holding } = loaderData;
  // Without scripts a refusal comes on a fresh page, by which time the plot may have gone.
  const posted = useActionData<FormFailure>();
  const refused = posted?.intent === 'hold' && !isFree && posted.error;
  return (
    <div key={plot.id}>
      <BackLink to={registerPath}>Back to the register</BackLink>
      <Heading
        title={plotLabel(plot)}
        intro={[is_sample && 'Sample', estateName, plot.size, ...plot.premiums].filter(Boolean).join(' · ')}
      />
      {refused && <p className="notice failure mb-4">{refused}</p>}
      <div className="grid grid-cols-1 gap-4">
        <Standing {...loaderData} />
        {(isFree || plot.hold) && (
          <FormSection title="Whole cost" hint="At today’s prices, with premiums and fees.">
            <dl className="-my-2 divide-y divide-line">
              {costs.map(({ plan, total }) => (
                <div key={plan} className="flex justify-between gap-3 py-2">
                  <dt>{plan}</dt>
                  <dd className="font-bold tabular-nums">{total}</dd>
                </div>
              ))}
            </dl>
          </FormSection>
        )}
        {isFree && (
          <FormSection title="Hold it for a buyer">
            <HoldForm {...holding} />
          </FormSection>
        )}
      </div>
    </div>
  );
}
