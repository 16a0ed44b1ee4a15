import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { VISITOR } from '../../domain/actor.ts';
import { planName } from '../../domain/ledger/schedule.ts';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { CostSheet } from '../../features/estates/display/cost-sheet.tsx';
import { EstateSections, PayingNote } from '../../features/estates/display/estate-sections.tsx';
import { PlotChooser } from '../../features/estates/display/plot-chooser.tsx';
import { NOT_AN_ESTATE } from '../../features/estates/find.server.ts';
import {
  choiceOf,
  findOffer,
  isFree,
  otherOffers,
  reservePath,
  type Offer,
} from '../../features/estates/offer.ts';
import { findPublicEstate, toShowcase } from '../../features/estates/showcase.server.ts';
import { receiptFor } from '../../features/leads/inquiries/numbers.server.ts';
import { getListing } from '../../features/listings/store/find.server.ts';
import { RequestForm } from '../../features/sales/requests/request-form.tsx';
import { hasGone, readChoice, requestPlot } from '../../features/sales/requests/request.server.ts';
import { isoDay } from '../../lib/dates.ts';
import { Refusal } from '../../lib/errors.ts';
import { readId } from '../../lib/fields.ts';
import { PageHeading } from '../../ui/page-heading.tsx';
import { reloadAfterConflict } from '../after-conflict.ts';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/reserve';
import { Receipt } from './receipt.tsx';

const NOT_A_HOLD = 'This does not hold a plot. It stays on sale until one of us confirms a hold with you.';

// Back must not show a plot that has gone.
export const headers: Route.HeadersFunction = () => ({ 'Cache-Control': 'no-store' });

export const loader = page('public', async ({ url, params, context: { ctx } }: Route.LoaderArgs) => {
  const listing = await getListing(ctx, VISITOR, params.propertyId);
  const found = await findPublicEstate(ctx, listing);
  if (!found) throw new Refusal('not_found', NOT_AN_ESTATE);
  const { estate, plots, isOffered } = found;
  const choice = readChoice(url.searchParams);
  const wasSent = url.searchParams.has('sent');
  const chosen = findOffer(estate, plots, choice);
  const offer = chosen && isOffered && isFree(estate, chosen) ? chosen : null;
  const isGone = !offer && Boolean(choice.plot ?? choice.size);
  return {
    listing: { title: listing.title, is_sample: listing.is_sample },
    showcase: await toShowcase(ctx, found, { part: readId(url.searchParams.get('part')), plot: choice.plot }),
    choice,
    offer,
    gone: isGone ? hasGone(chosen) : null,
    others: isGone && isOffered ? otherOffers(estate, plots, choice) : [],
    wasSent,
    today: isoDay(ctx.now()),
  };
});

export const action = actions<Route.ActionArgs>('public', {
  async reserve(input, { params, context: { ctx, actor, client } }) {
    const { lead, offer, isListed } = await requestPlot(ctx, actor, params.propertyId, input, client);
    const receipt = receiptFor(lead);
    if (!isListed)
      return {
        to: '/contact?sent=1',
        toast: 'That estate is no longer listed, but we have your message',
        receipt,
      };
    const path = reservePath(readId(params.propertyId), offer && choiceOf(offer));
    return { to: `${path}${offer ? '&' : '?'}sent=1`, toast: 'Sent Successfully', receipt };
  },
});

export const clientAction = keepPageOnFault;

/** When a plot has gone or a price has changed, the page must show what now holds. */
export const shouldRevalidate = reloadAfterConflict;

function PlanLinks({ id, offer }: { id: number; offer: Offer }): ReactElement {
  return (
    <nav aria-label="Payment plan" className="segments flex-wrap">
      {offer.size.prices.map(({ months }) => (
        <Link
          key={months}
          to={reservePath(id, { ...choiceOf(offer), months })}
          replace
          preventScrollReset
          aria-current={months === offer.months}
        >
          {planName(months)}
        </Link>
      ))}
    </nav>
  );
}

export default function Reserve({ loaderData }: Route.ComponentProps): ReactElement {
  const { listing, showcase, choice, offer, gone, others, wasSent, today } = loaderData;
  const { property_id: id, deposit_percent } = showcase.estate;
  const hasChosen = offer !== null || gone !== null;
  return (
    <div className="page grid max-w-3xl grid-cols-1 gap-7 pt-6 pb-section sm:pt-12">
      <PageMeta title={`Reserve a plot: ${listing.title}`} />
      <PageHeading title="Reserve a plot">
        <Link to={`/properties/${id}`} className="link">
          {listing.title}
        </Link>{' '}
        {listing.is_sample && <span className="badge">Sample</span>}
      </PageHeading>
      {wasSent && (
        <section className="panel border-leaf">
          <h2 className="subtitle">Thank you, we have your request</h2>
          <p className="mt-1">{`We will reply within 24 hours. ${NOT_A_HOLD}`}</p>
          <Receipt />
        </section>
      )}
      {gone && (
        <p role="status" className="notice font-semibold">
          {gone}
        </p>
      )}
      {offer && (
        <section className="grid grid-cols-1 gap-4">
          <div>
            <h2 className="subtitle text-balance">{offer.label}</h2>
            <p className="mt-1 text-sm text-muted">
              {!offer.plot && 'Its number is given at allocation. '}
              The dates are for a sale made today.{' '}
              <Link to={`${reservePath(id, choice)}#plots`} className="link whitespace-nowrap">
                Choose another plot
              </Link>
            </p>
          </div>
          {!wasSent && offer.size.prices.length > 1 && <PlanLinks id={id} offer={offer} />}
          <CostSheet
            quote={offer.quote}
            plan={{ months: offer.months, starts_on: today, deposit_percent }}
            labels={['Land']}
          />
        </section>
      )}
      {hasChosen && !wasSent && (
        <section className="panel">
          <h2 className="subtitle">{offer ? 'Ask to reserve it' : 'Ask for another'}</h2>
          <p className="mt-1 text-muted">{`Leave a number or an email. You pay nothing now. ${NOT_A_HOLD}`}</p>
          <RequestForm offer={offer} others={others} />
        </section>
      )}
      {hasChosen ? (
        <>
          <PayingNote />
          <section id="plots">
            <h2 className="subtitle mb-3">Other plots</h2>
            <PlotChooser showcase={showcase} choice={choice} />
          </section>
        </>
      ) : (
        <EstateSections showcase={showcase} />
      )}
    </div>
  );
}
