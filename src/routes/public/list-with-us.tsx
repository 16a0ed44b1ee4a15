import { MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { receiptFor } from '../../features/leads/inquiries/numbers.server.ts';
import { CompanyPanel } from '../../features/leads/inquiries/sending/company-panel.tsx';
import { OfferForm } from '../../features/owners/display/offer-form.tsx';
import { LIST_WITH_US, MAX_BYTES } from '../../features/owners/offer.ts';
import { filesAdmitted } from '../../features/owners/photos/allowance.server.ts';
import { sendOffer } from '../../features/owners/send.server.ts';
import { faultKind } from '../../lib/faults.ts';
import { asList } from '../../lib/fields.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/list-with-us';
import { Receipt } from './receipt.tsx';

const INTRO = 'Tell us about a property that you want to sell or let. We reply within 24 hours.';

export const loader = page('public', ({ url }: Route.LoaderArgs) => ({
  wasSent: url.searchParams.has('sent'),
}));

export const action = actions<Route.ActionArgs>(
  'public',
  {
    async offer(input, { context: { ctx, actor, client } }) {
      try {
        const { lead, photos } = await sendOffer(ctx, actor, input, client);
        const receipt = [photos, receiptFor(lead)].filter(Boolean).join(' ');
        return { to: `${LIST_WITH_US}?sent=1`, toast: 'Sent Successfully', receipt };
      } catch (error) {
        // Files never go back to a form, so it is told only that there were some.
        return { stay: { values: { ...input, photos: asList(input.photos).length || undefined }, error } };
      }
    },
  },
  async ({ context }) => {
    // Refusing here would lose the text. The handler meets the same fault, and keeps it.
    const count = await filesAdmitted(context.ctx, context.client).catch((error: unknown) => {
      if (!faultKind(error)) throw error;
      return 0;
    });
    context.acceptSomeFiles(count, MAX_BYTES);
  },
);

export const clientAction = keepPageOnFault;

export default function ListWithUs({ loaderData: { wasSent } }: Route.ComponentProps): ReactElement {
  return (
    <div className="page pt-6 pb-section sm:pt-12">
      <PageMeta title="List with us" description={INTRO} />
      <PageHeading eyebrow="For owners" title="List with us">
        {INTRO}
      </PageHeading>
      <div className="mt-7 grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_24rem] lg:gap-10">
        {wasSent ? (
          <EmptyState
            icon={MailCheck}
            title="Thank you, we have your property’s details"
            text="One of us will reply within 24 hours. Nothing is on the site yet."
          >
            <Receipt />
            <Link to={LIST_WITH_US} className="button outlined">
              Offer another property
            </Link>
          </EmptyState>
        ) : (
          <div className="panel sm:p-8">
            <OfferForm />
          </div>
        )}
        <CompanyPanel />
      </div>
    </div>
  );
}
