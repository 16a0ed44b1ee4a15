import { ChevronRight, MailPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { AllowanceForm } from '../../../features/newsletter/mailings/display/allowance-form.tsx';
import { StateBadge } from '../../../features/newsletter/mailings/display/state-badge.tsx';
import { beginMailing } from '../../../features/newsletter/mailings/drafts.server.ts';
import { MAILINGS } from '../../../features/newsletter/mailings/mailing.ts';
import {
  listMailings,
  MAILINGS_PAGE_SIZE,
  type ListedMailing,
} from '../../../features/newsletter/mailings/pages.server.ts';
import { saveAllowance } from '../../../features/newsletter/mailings/sending/allowance.server.ts';
import { formatDate } from '../../../lib/dates.ts';
import { formatNumber } from '../../../lib/text.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/mailings';

export const loader = page('admin', async ({ request, context: { ctx, actor } }: Route.LoaderArgs) => {
  const paging = { page: pageNumber(request), perPage: MAILINGS_PAGE_SIZE };
  const list = await listMailings(ctx, actor, paging.page);
  if (list.mailings.length === 0 && paging.page > 1) throw redirect(MAILINGS);
  return { ...list, paging };
});

export const action = actions<Route.ActionArgs>('admin', {
  async begin(_, { context: { ctx, actor } }) {
    return { to: `${MAILINGS}/${await beginMailing(ctx, actor)}?edit` };
  },
  async allowance(input, { context: { ctx, actor } }) {
    await saveAllowance(ctx, actor, input);
    return { toast: 'The allowance is saved' };
  },
});

export const clientAction = keepPageOnFault;

function Row({ mailing }: { mailing: ListedMailing }): ReactElement {
  const { id, subject, sent, audience, created_at, started_at } = mailing;
  return (
    <li className="border-line not-first:border-t">
      <Link to={`${MAILINGS}/${id}`} className="flex items-center gap-3 p-4">
        <span className="min-w-0 flex-1">
          <span className="block font-semibold">{subject || 'No subject yet'}</span>
          <span className="mt-1 flex flex-wrap items-center gap-2 text-sm text-muted">
            <StateBadge mailing={mailing} />
            {started_at
              ? `${formatNumber(sent)} of ${formatNumber(audience)} · ${formatDate(started_at)}`
              : formatDate(created_at)}
          </span>
        </span>
        <ChevronRight className="text-muted" />
      </Link>
    </li>
  );
}

export default function Mailings({
  loaderData: { mailings, total, allowance, used, canSend, paging },
}: Route.ComponentProps): ReactElement {
  return (
    <>
      <Heading title="Mailings" intro="Write to everyone who has joined the newsletter.">
        <ActionForm intent="begin">
          <SubmitButton busyLabel="Opening...">
            <MailPlus /> Write a mailing
          </SubmitButton>
        </ActionForm>
      </Heading>
      <div className="grid grid-cols-1 gap-5">
        {!canSend && (
          <p className="notice">
            You can write one, but nothing can be sent until{' '}
            <Link to="/settings/mail" className="link">
              mail is set up
            </Link>
            .
          </p>
        )}
        {total === 0 ? (
          <EmptyState
            icon={MailPlus}
            title="No mailings yet"
            text="Make one from your own words, your articles and your properties."
          />
        ) : (
          <div>
            <ul aria-label="Mailings" className="panel p-0">
              {mailings.map((mailing) => (
                <Row key={mailing.id} mailing={mailing} />
              ))}
            </ul>
            <Pagination {...paging} total={total} />
          </div>
        )}
        <AllowanceForm allowance={allowance} used={used} />
      </div>
    </>
  );
}
