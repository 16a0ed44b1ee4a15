import { Landmark, Link2Off, MessageCircle, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { data, Link, useSearchParams } from 'react-router';
import { whatsAppUrl } from '../../../domain/phone.ts';
import { contactNumbers } from '../../../features/agents/contact-numbers.ts';
import { AccountList } from '../../../features/bank-accounts/account-list.tsx';
import { getPayingDetails } from '../../../features/bank-accounts/paying-details.server.ts';
import { PageMeta } from '../../../features/content/display/page-meta.tsx';
import { useSite } from '../../../features/content/site-context.ts';
import { MAX_LINK_BYTES } from '../../../features/media/limits.ts';
import { ClaimForm } from '../../../features/sales/buyer/claim-form.tsx';
import { admitClaim, claimPayment } from '../../../features/sales/buyer/claim.server.ts';
import { PurchaseSections } from '../../../features/sales/buyer/purchase-sections.tsx';
import { openPurchase } from '../../../features/sales/buyer/purchase.server.ts';
import { BalanceSummary } from '../../../features/sales/display/balance-summary.tsx';
import { isRefusal } from '../../../lib/errors.ts';
import type { FormFailure } from '../../../ui/form.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { LinkPage } from '../../frame/link-page.tsx';
import { actions, linkToken, page } from '../../handlers.server.ts';
import type { Route } from './+types/purchase';

export const loader = page('public', async ({ request, context: { ctx } }: Route.LoaderArgs) => {
  const purchase = await openPurchase(ctx, linkToken(request)).catch((error: unknown) => {
    if (isRefusal(error) && error.kind === 'not_found') return null;
    throw error;
  });
  const { accounts } = await getPayingDetails(ctx);
  return data({ purchase, accounts }, purchase ? 200 : 404);
});

export const action = actions<Route.ActionArgs>(
  'public',
  {
    async claim(input, { request, context: { ctx } }) {
      const isNew = await claimPayment(ctx, linkToken(request), input);
      return { toast: isNew ? 'Sent. It will count once we confirm it' : 'We already have this payment' };
    },
  },
  async ({ request, context }) => {
    await admitClaim(context.ctx, linkToken(request));
    context.acceptOneFile(MAX_LINK_BYTES);
  },
);

export const clientAction = keepPageOnFault;

/** The firm's own numbers, since a question about money should not depend on one agent. */
function ContactButtons({ about }: { about: string }): ReactElement {
  const { call, whatsapp } = contactNumbers(undefined, useSite().brand);
  return (
    <div className="flex flex-wrap gap-2 max-sm:*:grow">
      {call && (
        <a href={`tel:${call}`} className="button outlined">
          <Phone /> Call
        </a>
      )}
      {whatsapp && (
        <a href={whatsAppUrl(whatsapp, `Hello, about ${about}.`)} className="button outlined">
          <MessageCircle /> WhatsApp
        </a>
      )}
      <Link to="/contact" className="button outlined">
        Contact Us
      </Link>
    </div>
  );
}

function HowToPay({ reference }: { reference: string }): ReactElement {
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 border-t border-line pt-4">
      <p>
        Quote <b className="whitespace-nowrap select-all">{reference}</b> when you pay.
      </p>
      <Link to="/how-to-pay" className="button max-sm:w-full">
        <Landmark /> How to pay us
      </Link>
    </div>
  );
}

export default function PurchasePage({
  loaderData: { purchase, accounts },
  actionData,
}: Route.ComponentProps): ReactElement {
  const token = useSearchParams()[0].get('token') ?? '';
  const failure = actionData as FormFailure | undefined;
  if (!purchase) {
    const unsent = failure ? 'What you just sent was not saved. ' : '';
    return (
      <LinkPage
        icon={Link2Off}
        title="This link does not work"
        text={`${unsent}The link may have been replaced, or copied only in part. That changes nothing about a purchase or its payments. Ask us for a new link.`}
      >
        <ContactButtons about="the link to my purchase" />
      </LinkPage>
    );
  }
  const { reference, estate, buyer_name, is_sample, state, balance_kobo, today } = purchase;
  const isOwing = state !== 'cancelled' && balance_kobo > 0;
  return (
    <div className="page grid max-w-3xl grid-cols-1 gap-4 pt-6 pb-section sm:pt-12">
      <PageMeta title="Your purchase" />
      <PageHeading eyebrow={`Your purchase · ${reference}`} title={estate} className="wrap-anywhere">
        {buyer_name}
      </PageHeading>
      {is_sample && (
        <p className="notice">This is a sample. The buyer and the payments are invented: do not pay.</p>
      )}
      <BalanceSummary sale={purchase}>{isOwing && <HowToPay reference={reference} />}</BalanceSummary>
      {isOwing ? (
        <ClaimForm today={today} />
      ) : (
        failure && <p className="notice failure">{`What you just sent was not saved. ${failure.error}`}</p>
      )}
      {isOwing && !is_sample && (
        <section className="mt-2">
          <h2 className="subtitle">Where to pay</h2>
          <p className="mt-1 mb-3 text-muted">Never pay an agent, or an account that is not listed here.</p>
          <AccountList accounts={accounts} />
        </section>
      )}
      <PurchaseSections
        purchase={purchase}
        linkTo={(name, more) => `/purchase/${name}?${new URLSearchParams({ token, ...more })}`}
      />
      <section className="mt-2">
        <h2 className="subtitle">Is something wrong?</h2>
        <p className="mt-1 mb-3 text-muted">
          Anyone who has this page’s link can read it. If it reaches the wrong person, ask us to replace it.
        </p>
        <ContactButtons about={`my purchase ${reference}`} />
      </section>
    </div>
  );
}
