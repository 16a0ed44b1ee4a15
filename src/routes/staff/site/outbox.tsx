import { ChevronDown, MailCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import {
  discardMail,
  listOutbox,
  OUTBOX_PAGE_SIZE,
  retryAllMail,
  retryMail,
  type UnsentMail,
} from '../../../features/outbox/outbox.server.ts';
import { formatDateTime } from '../../../lib/dates.ts';
import { plural } from '../../../lib/text.ts';
import { canSendMail } from '../../../platform/mail/settings.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/outbox';

export const loader = page('admin', async ({ request, context: { ctx, actor } }: Route.LoaderArgs) => {
  const paging = { page: pageNumber(request), perPage: OUTBOX_PAGE_SIZE };
  const { mail, total, failed } = await listOutbox(ctx, actor, paging.page);
  if (mail.length === 0 && paging.page > 1) throw redirect('/settings/outbox');
  return { mail, total, failed, paging, canSend: await canSendMail(ctx) };
});

export const action = actions<Route.ActionArgs>('admin', {
  async retry(input, { context: { ctx, actor } }) {
    await retryMail(ctx, actor, input.id);
    return { toast: 'It will be tried again now' };
  },
  async retryAll(_, { context: { ctx, actor } }) {
    const count = await retryAllMail(ctx, actor);
    return { toast: count ? `${plural(count, 'mail')} will be tried again now` : 'No mail has failed' };
  },
  async discard(input, { context: { ctx, actor } }) {
    await discardMail(ctx, actor, input.id);
    return { toast: 'Deleted Successfully' };
  },
});

export const clientAction = keepPageOnFault;

const STATES = { waiting: 'Waiting', refused: 'Refused', abandoned: 'Not sent', outdated: 'Out of date' };

function Letter({ mail }: { mail: UnsentMail }): ReactElement {
  const isOutdated = mail.state === 'outdated';
  const [reason, ...detail] = isOutdated ? [] : (mail.last_error?.split('\n') ?? []);
  return (
    <details className="panel group p-0">
      <summary className="flex items-center gap-3 rounded-card p-4">
        <span className="flex min-w-0 flex-1 items-start justify-between gap-x-3 gap-y-2 max-sm:flex-col sm:items-center">
          <span className="max-w-full min-w-0">
            <b className="block">{mail.subject}</b>
            <span className="block text-sm text-muted">{`To ${mail.to}`}</span>
            <span className="block text-sm text-muted">{formatDateTime(mail.created_at)}</span>
          </span>
          <span className={isOutdated || mail.state === 'waiting' ? 'badge' : 'badge sale'}>
            {STATES[mail.state]}
          </span>
        </span>
        <ChevronDown className="group-open:rotate-180" />
      </summary>
      <div className="grid grid-cols-1 gap-4 border-t border-line p-4">
        {isOutdated && (
          <p className="notice">This is no longer true, so it will not be sent. Do not pass it on.</p>
        )}
        {reason && (
          <p className="notice failure">
            {reason}
            {detail.length > 0 && <span className="mt-1 block text-sm font-normal">{detail.join(' ')}</span>}
          </p>
        )}
        <p className="whitespace-pre-wrap">{mail.text}</p>
        <div className="flex gap-3">
          {reason && (
            <ActionForm intent="retry" recordId={mail.id} staysOnPage>
              <SubmitButton busyLabel="Sending...">Try again</SubmitButton>
            </ActionForm>
          )}
          <ActionForm intent="discard" recordId={mail.id} staysOnPage>
            <SubmitButton busyLabel="Deleting..." className="button outlined">
              {isOutdated ? 'Delete' : 'Do not send'}
            </SubmitButton>
          </ActionForm>
        </div>
      </div>
    </details>
  );
}

export default function Outbox({
  loaderData: { mail, total, failed, paging, canSend },
}: Route.ComponentProps): ReactElement {
  return (
    <>
      <Heading title="Outbox" intro="Mail that the site has written and not yet sent.">
        {canSend && failed > 0 && (
          <ActionForm intent="retryAll" staysOnPage>
            <SubmitButton busyLabel="Sending...">Retry all</SubmitButton>
          </ActionForm>
        )}
      </Heading>
      <div className="grid grid-cols-1 gap-3">
        {!canSend && (
          <p className="notice">
            Mail is not set up, so it waits here. You can pass a message on yourself. To have it sent,{' '}
            <Link to="/settings/mail" className="link">
              set up mail
            </Link>
            .
          </p>
        )}
        {mail.map((letter) => (
          <Letter key={letter.id} mail={letter} />
        ))}
        {total === 0 && (
          <EmptyState
            icon={MailCheck}
            title="Nothing is waiting"
            text="Mail leaves this page as soon as it is sent."
          />
        )}
      </div>
      <Pagination {...paging} total={total} />
    </>
  );
}
