import { Download, Mails } from 'lucide-react';
import type { ReactElement } from 'react';
import { Form, redirect } from 'react-router';
import {
  listSubscribers,
  removeSubscriber,
  SUBSCRIBERS_PAGE_SIZE,
  type Subscriber,
} from '../../../features/newsletter/subscribers.server.ts';
import type { Standing } from '../../../features/newsletter/subscription.ts';
import { formatDate } from '../../../lib/dates.ts';
import { cleanText } from '../../../lib/fields.ts';
import { plural } from '../../../lib/text.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { RemoveButton } from '../../../ui/remove-button.tsx';
import { SearchInput } from '../../../ui/search-input.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/subscribers';

const LONGEST_ADDRESS = 254;
const STANDINGS: Record<Standing, string> = {
  waiting: 'Not yet confirmed',
  subscribed: 'Confirmed',
  unsubscribed: 'Unsubscribed',
};

export const loader = page('admin', async ({ request, context: { ctx, actor } }: Route.LoaderArgs) => {
  const search = cleanText(new URL(request.url).searchParams.get('q') ?? '');
  const paging = { page: pageNumber(request), perPage: SUBSCRIBERS_PAGE_SIZE };
  const list = await listSubscribers(ctx, actor, { page: paging.page, search });
  if (list.subscribers.length === 0 && paging.page > 1) throw redirect('/settings/subscribers');
  return { ...list, paging, search };
});

export const action = actions<Route.ActionArgs>('admin', {
  async remove(input, { context: { ctx, actor } }) {
    await removeSubscriber(ctx, actor, input.id);
    return { toast: 'Deleted Successfully' };
  },
});

export const clientAction = keepPageOnFault;

function Row({ subscriber: { id, email, standing, since } }: { subscriber: Subscriber }): ReactElement {
  return (
    <li className="flex items-center gap-3 border-line py-3 pr-2 pl-4 not-first:border-t">
      <div className="min-w-0 flex-1">
        <p className="font-semibold">{email}</p>
        <p
          className={`text-sm ${standing === 'subscribed' ? 'text-leaf' : 'text-muted'}`}
        >{`${STANDINGS[standing]} · ${formatDate(since)}`}</p>
      </div>
      <RemoveButton id={id} what={email} ask={`Remove ${email} and the record of their consent?`} />
    </li>
  );
}

export default function Subscribers({
  loaderData: { subscribers, total, subscribed, paging, search },
}: Route.ComponentProps): ReactElement {
  return (
    <>
      <Heading
        title="Subscribers"
        intro={
          subscribed > 0
            ? `${plural(subscribed, 'confirmed address', 'confirmed addresses')}. Write to them under Mailings. If you use another service, export afresh each time, and include each person’s unsubscribe link.`
            : 'Those who have joined the newsletter.'
        }
      >
        {subscribed > 0 && (
          <a href="/settings/subscribers/export" download className="button outlined">
            <Download /> Export CSV
          </a>
        )}
      </Heading>
      {(total > 0 || search) && (
        <Form role="search" className="mb-4 flex gap-2">
          <SearchInput searched={search} label="Find an address" maxLength={LONGEST_ADDRESS} />
        </Form>
      )}
      {total === 0 ? (
        <EmptyState
          icon={Mails}
          title={search ? 'No address matches' : 'No subscribers yet'}
          text={
            search
              ? 'Try a shorter part of it.'
              : 'Visitors join from the banner on the home page, and confirm by a mailed link.'
          }
        />
      ) : (
        <ul aria-label="Subscribers" className="panel p-0">
          {subscribers.map((subscriber) => (
            <Row key={subscriber.id} subscriber={subscriber} />
          ))}
        </ul>
      )}
      <Pagination {...paging} total={total} />
    </>
  );
}
