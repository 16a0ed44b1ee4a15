import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { VISITOR } from '../../domain/actor.ts';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { receiptFor } from '../../features/leads/inquiries/numbers.server.ts';
import { CompanyPanel } from '../../features/leads/inquiries/sending/company-panel.tsx';
import { InquiryForm } from '../../features/leads/inquiries/sending/inquiry-form.tsx';
import { sendInquiry } from '../../features/leads/inquiries/sending/send.server.ts';
import { AskedAbout } from '../../features/listings/display/asked-about.tsx';
import { mentionOf } from '../../features/listings/model/mention.ts';
import { findListings } from '../../features/listings/store/find.server.ts';
import { sampleContact } from '../../features/samples/contact.server.ts';
import { readId } from '../../lib/fields.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/contact';
import { Receipt } from './receipt.tsx';

const INTRO = 'Tell us what you are looking for. We reply within 24 hours.';

export const loader = page('public', async ({ url, context: { ctx } }: Route.LoaderArgs) => {
  const params = url.searchParams;
  const [found] = await findListings(
    ctx,
    VISITOR,
    params.has('property') ? [readId(params.get('property'))] : [],
  );
  const listing = found && mentionOf(found);
  const sample = await sampleContact(ctx);
  return { listing, sample, isGone: params.has('property') && !listing, wasSent: params.has('sent') };
});

export const action = actions<Route.ActionArgs>('public', {
  async inquire(input, { context: { ctx, actor, client } }) {
    const sent = await sendInquiry(ctx, actor, input, { client, keepIfListingGone: true });
    return { to: '/contact?sent=1', toast: 'Sent Successfully', receipt: receiptFor(sent) };
  },
});

export const clientAction = keepPageOnFault;

export default function Contact({
  loaderData: { listing, sample, isGone, wasSent },
}: Route.ComponentProps): ReactElement {
  return (
    <div className="page pt-6 pb-section sm:pt-12">
      <PageMeta title="Contact Us" description={INTRO} />
      <PageHeading eyebrow="Get in touch" title="Contact Us">
        <p>{INTRO}</p>
        <p className="text-base">
          Have a property to sell or let?{' '}
          <Link to="/list-with-us" className="link inline-flex min-h-11 items-center">
            List with us
          </Link>
        </p>
      </PageHeading>
      <div className="mt-7 grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_24rem] lg:gap-10">
        {wasSent ? (
          <EmptyState
            icon={MailCheck}
            title="Thank you, we have your message"
            text="One of us will reply within 24 hours."
          >
            <Receipt />
            <Link to="/properties" className="button">
              Browse properties
            </Link>
            <Link to="/contact" className="button outlined">
              Send another
            </Link>
          </EmptyState>
        ) : (
          <div className="panel sm:p-8">
            {isGone && (
              <p className="notice mb-5">That property is no longer listed. Tell us what you need instead.</p>
            )}
            {listing && (
              <>
                <p className="label">You are asking about</p>
                <AskedAbout listing={listing} className="mb-5" />
              </>
            )}
            <InquiryForm key={listing?.id} listingId={listing?.id} />
          </div>
        )}
        <CompanyPanel sample={sample} />
      </div>
    </div>
  );
}
