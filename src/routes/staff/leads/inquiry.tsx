import type { ReactElement } from 'react';
import { requireStaff } from '../../../domain/actor.ts';
import { countryName } from '../../../domain/phone.server.ts';
import { outcomeFor } from '../../../domain/property-kinds.ts';
import { useStaff } from '../../../features/accounts/profile/staff-context.ts';
import { getBrand } from '../../../features/content/content.server.ts';
import { AssignForm } from '../../../features/leads/inquiries/follow-up/assign-form.tsx';
import { listAssignees } from '../../../features/leads/inquiries/follow-up/assign.server.ts';
import { DetailsForm } from '../../../features/leads/inquiries/follow-up/details-form.tsx';
import { LeadFacts } from '../../../features/leads/inquiries/follow-up/lead-facts.tsx';
import { LeadHousekeeping } from '../../../features/leads/inquiries/follow-up/lead-housekeeping.tsx';
import { replyLinks } from '../../../features/leads/inquiries/follow-up/replies.server.ts';
import { OpenReply, ReplyBar } from '../../../features/leads/inquiries/follow-up/reply-bar.tsx';
import { secondWinWarning } from '../../../features/leads/inquiries/follow-up/second-win.server.ts';
import { StageForm } from '../../../features/leads/inquiries/follow-up/stage-form.tsx';
import { listTrail } from '../../../features/leads/inquiries/follow-up/trail.server.ts';
import { Trail } from '../../../features/leads/inquiries/follow-up/trail.tsx';
import { UndeliveredNotice } from '../../../features/leads/inquiries/follow-up/undelivered-notice.tsx';
import { INBOX } from '../../../features/leads/inquiries/inbox/filter.ts';
import { listFromSamePerson, openInquiry } from '../../../features/leads/inquiries/inbox/inbox.server.ts';
import { InquiryRow, preview } from '../../../features/leads/inquiries/inbox/inquiry-row.tsx';
import { isSampleLead } from '../../../features/leads/inquiries/lead-mail.server.ts';
import { NextActionForm } from '../../../features/leads/inquiries/next-action/next-action-form.tsx';
import { showNumber } from '../../../features/leads/inquiries/numbers.server.ts';
import { describeKeeping } from '../../../features/leads/inquiries/referral/overrule.server.ts';
import { RealtorForm } from '../../../features/leads/inquiries/referral/realtor-form.tsx';
import { SOURCES } from '../../../features/leads/inquiries/stages.ts';
import { findUndelivered } from '../../../features/leads/inquiries/undelivered.server.ts';
import { inspectionsOfLead } from '../../../features/leads/inspections/diary.server.ts';
import { InspectionsPanel } from '../../../features/leads/inspections/lead-panel.tsx';
import { findListings } from '../../../features/listings/store/find.server.ts';
import { OfferPanel } from '../../../features/owners/display/offer-panel.tsx';
import { offerOfLead } from '../../../features/owners/offers.server.ts';
import { WishPanel } from '../../../features/requests/display/wish-panel.tsx';
import { wishOfLead } from '../../../features/requests/matches.server.ts';
import { linksToTell } from '../../../features/requests/tell.server.ts';
import { LeadSales } from '../../../features/sales/desk/lead-sales.tsx';
import { salesOfLead } from '../../../features/sales/desk/search.server.ts';
import { findAskedFor } from '../../../features/sales/requests/asked-for.server.ts';
import { LeadTripsPanel } from '../../../features/trips/display/lead-trips.tsx';
import { tripsOfLead } from '../../../features/trips/lists.server.ts';
import { formatDateTime, isoDay } from '../../../lib/dates.ts';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/inquiry';
import { leadActions } from './lead-actions.server.ts';

export const loader = page(
  'staff',
  async ({ request, url, params, context: { ctx, actor } }: Route.LoaderArgs) => {
    const inquiry = await openInquiry(ctx, actor, params.inquiryId);
    const links = replyLinks(inquiry, (await getBrand(ctx)).name);
    const asked = url.searchParams;
    const ways = asked.has('property') ? await linksToTell(ctx, inquiry, asked.get('property')) : links;
    const agents = await listAssignees(ctx, actor);
    const [listing] = await findListings(ctx, actor, inquiry.property_id ? [inquiry.property_id] : []);
    const outcome = listing?.editable && !listing.stock?.left ? outcomeFor(listing.status) : null;
    const country = inquiry.phone_country ?? 'NG';
    return {
      inquiry,
      isSample: await isSampleLead(ctx, inquiry.id),
      links,
      numbers: { phone: showNumber(inquiry, 'phone'), whatsapp: showNumber(inquiry, 'whatsapp') },
      country: [country, countryName(country)] as const,
      opening: Object.entries(ways).find(([name]) => name === asked.get('reply'))?.[1],
      request: await wishOfLead(ctx, actor, inquiry.id, pageNumber(request)),
      offer: await offerOfLead(ctx, actor, inquiry.id),
      agents,
      canTake: inquiry.agent_id === null && agents.some(({ id }) => id === requireStaff(actor).agentId),
      outcome: outcome === listing?.availability ? null : outcome,
      winWarning: inquiry.stage === 'won' ? null : await secondWinWarning(ctx, listing),
      keeping: await describeKeeping(ctx, actor, inquiry),
      diary: await inspectionsOfLead(ctx, actor, inquiry.id),
      trips: await tripsOfLead(ctx, actor, inquiry.id),
      sales: await salesOfLead(ctx, actor, inquiry.id),
      estate: listing?.stock && {
        id: listing.id,
        plotId: (await findAskedFor(ctx, inquiry.id, listing.id))?.plot_id ?? null,
      },
      isForRent: listing?.status === 'For Rent',
      trail: await listTrail(ctx, actor, inquiry.id),
      undelivered: await findUndelivered(ctx, inquiry),
      others: (await listFromSamePerson(ctx, actor, inquiry)).map(preview),
      today: isoDay(ctx.now()),
    };
  },
);

export const action = actions<Route.ActionArgs>('staff', leadActions);

export const clientAction = keepPageOnFault;

export default function InquiryPage({ loaderData }: Route.ComponentProps): ReactElement {
  const { inquiry, links, numbers, country, opening, agents, canTake, outcome, trail, others } = loaderData;
  const user = useStaff();
  const { spam_reason, user_type, source, created_at } = inquiry;
  // No form is shown here: each returns to its own address, which would dial again.
  if (opening) {
    return (
      <>
        <Heading title={inquiry.name} />
        <OpenReply link={opening} back={`${INBOX}/${inquiry.id}`} />
      </>
    );
  }
  return (
    // Keyed, so that a half-typed note does not follow a link to another lead.
    <div key={inquiry.id}>
      <BackLink to={spam_reason ? `${INBOX}?folder=spam` : INBOX}>
        {spam_reason ? 'Back to Spam' : 'Back to the inbox'}
      </BackLink>
      <Heading
        title={inquiry.name}
        intro={[user_type, SOURCES[source], formatDateTime(created_at)].filter(Boolean).join(' · ')}
      >
        <ReplyBar links={links} />
      </Heading>
      {loaderData.isSample && (
        <p className="notice mb-4">
          This is a sample lead, so try anything. Its number reaches nobody, no mail is sent about it, and it
          is deleted when you remove the samples.
        </p>
      )}
      {spam_reason && <p className="notice mb-4">{`${spam_reason}, so this is in Spam.`}</p>}
      <UndeliveredNotice mail={loaderData.undelivered} to={inquiry.email} />
      {inquiry.overdue && (
        <p className="notice failure mb-4">They were promised a reply within 24 hours, and have had none.</p>
      )}
      <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-[minmax(0,1fr)_20rem] xl:grid-rows-[auto_1fr]">
        <div className="grid grid-cols-1 gap-4">
          <LeadFacts inquiry={inquiry} numbers={numbers}>
            <DetailsForm inquiry={inquiry} country={country} />
          </LeadFacts>
          {loaderData.offer && <OfferPanel offer={loaderData.offer} isSpam={!!spam_reason} />}
        </div>
        <div className="grid grid-cols-1 gap-4 xl:row-span-2 xl:*:p-5">
          <section aria-label="Progress" className="panel grid grid-cols-1 gap-5">
            <StageForm stage={inquiry.stage} outcome={outcome} winWarning={loaderData.winWarning} />
            <AssignForm inquiry={inquiry} agents={agents} canTake={canTake} />
            <RealtorForm inquiry={inquiry} keeping={loaderData.keeping} />
          </section>
          {!spam_reason && <NextActionForm lead={inquiry} today={loaderData.today} />}
        </div>
        <div className="grid grid-cols-1 gap-4">
          <WishPanel leadId={inquiry.id} request={loaderData.request} />
          <InspectionsPanel {...loaderData.diary} />
          <LeadTripsPanel {...loaderData.trips} />
          {(loaderData.sales.length > 0 || !(spam_reason || loaderData.isForRent)) && (
            <LeadSales leadId={inquiry.id} sales={loaderData.sales} estate={loaderData.estate} />
          )}
          <Trail trail={trail} isAdmin={user?.role === 'admin'} />
        </div>
      </div>
      {others.length > 0 && (
        <section className="mt-6 grid grid-cols-1 gap-3">
          <h2 className="subtitle">Other leads from this person</h2>
          {others.map((other) => (
            <InquiryRow key={other.id} inquiry={other} today={loaderData.today} />
          ))}
        </section>
      )}
      <LeadHousekeeping inquiry={inquiry} isAdmin={user?.role === 'admin'} />
    </div>
  );
}
