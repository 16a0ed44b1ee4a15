import { MailCheck, UserSearch } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { receiptFor } from '../../features/leads/inquiries/numbers.server.ts';
import { PrivacyNote, ReplyFields } from '../../features/leads/inquiries/sending/reply-fields.tsx';
import { WishFields, WishParts } from '../../features/requests/display/wish-fields.tsx';
import { describeWish } from '../../features/requests/read-wish.server.ts';
import { NEW_REQUEST } from '../../features/requests/request.ts';
import { sendRequest } from '../../features/requests/send.server.ts';
import { TextArea } from '../../ui/fields.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { SpamTrap } from '../../ui/spam-trap.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/new-request';
import { Receipt } from './receipt.tsx';

const TITLE = 'Tell us what you need';

export const loader = page('public', async ({ url, context: { ctx } }: Route.LoaderArgs) => ({
  wish: await describeWish(ctx, url.searchParams),
  wasSent: url.searchParams.has('sent'),
}));

export const action = actions<Route.ActionArgs>('public', {
  async request(input, { context: { ctx, actor, client } }) {
    const { lead, search } = await sendRequest(ctx, actor, input, client);
    return { to: `${NEW_REQUEST}?sent=1&${search}`, toast: 'Sent Successfully', receipt: receiptFor(lead) };
  },
});

export const clientAction = keepPageOnFault;

export default function NewRequest({ loaderData: { wish, wasSent } }: Route.ComponentProps): ReactElement {
  return (
    <div className="page max-w-2xl pt-6 pb-section sm:pt-12">
      <PageMeta title={TITLE} noindex />
      <div className="panel">
        <PageHeading
          icon={wasSent ? MailCheck : UserSearch}
          title={wasSent ? 'Thank you, we have your request' : TITLE}
        >
          {wasSent
            ? 'One of us will reply within 24 hours.'
            : 'We will look for it. Leave a number or an email, and we reply within 24 hours.'}
        </PageHeading>
        {wish.parts.length > 0 && (
          <div className="mt-5 rounded-xl bg-mint p-4">
            <h2 className="mb-2 font-bold">{wasSent ? 'What you asked for' : 'Your search'}</h2>
            <WishParts wish={wish} />
          </div>
        )}
        {wasSent ? (
          <>
            <Receipt />
            <Link to="/properties" className="button mt-5 max-sm:w-full">
              Browse properties
            </Link>
          </>
        ) : (
          <ActionForm
            key={wish.search}
            intent="request"
            className="mt-5 grid grid-cols-1 gap-4 sm:grid-cols-2"
          >
            <SpamTrap />
            <WishFields
              wish={wish}
              label={
                wish.filters && !wish.sentence ? 'Add to your search (optional)' : 'What are you looking for?'
              }
            />
            <ReplyFields />
            <TextArea
              name="note"
              label="Anything else? (optional)"
              hint="Such as when you want to move."
              rows={2}
              className="col-span-full"
            />
            <div className="col-span-full flex flex-wrap items-center gap-x-5 gap-y-3">
              <SubmitButton busyLabel="Sending..." className="button px-8 max-sm:w-full">
                Send request
              </SubmitButton>
              <PrivacyNote />
            </div>
          </ActionForm>
        )}
      </div>
    </div>
  );
}
