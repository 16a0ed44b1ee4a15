import { Download, Inbox as InboxIcon, Plus, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { useStaff } from '../../../features/accounts/profile/staff-context.ts';
import { INBOX, inboxPath, readFilter } from '../../../features/leads/inquiries/inbox/filter.ts';
import { InboxFilters } from '../../../features/leads/inquiries/inbox/inbox-filters.tsx';
import { countSpam, listInquiries } from '../../../features/leads/inquiries/inbox/inbox.server.ts';
import { InquiryRow, preview } from '../../../features/leads/inquiries/inbox/inquiry-row.tsx';
import { emptySpam, markAllRead } from '../../../features/leads/inquiries/inbox/whole-folder.server.ts';
import type { Folder } from '../../../features/leads/inquiries/inquiry.ts';
import { originChoices } from '../../../features/leads/inquiries/origin/origin.server.ts';
import { isoDay } from '../../../lib/dates.ts';
import { plural } from '../../../lib/text.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../../ui/dialog.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { useUnread } from '../../frame/shell.tsx';
import { actions, page, pageNumber } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/inbox';

const WHEN_EMPTY: Record<Folder, { title: string; text: string }> = {
  all: {
    title: 'No inquiries yet',
    text: 'What visitors send from a property or the contact page arrives here.',
  },
  unread: { title: 'You have read everything', text: 'New inquiries are counted in the top bar.' },
  spam: { title: 'No spam', text: 'Messages that look like spam wait here, and are not mailed to anyone.' },
};

export const loader = page('staff', async ({ request, url, context: { ctx, actor } }: Route.LoaderArgs) => {
  const filter = readFilter(url.searchParams);
  const paging = { page: pageNumber(request), perPage: 25 };
  const { inquiries, total, counts } = await listInquiries(ctx, actor, { ...filter, ...paging });
  if (inquiries.length === 0 && paging.page > 1) throw redirect(inboxPath(filter));
  return {
    filter,
    paging,
    total,
    counts,
    inquiries: inquiries.map(preview),
    spam: await countSpam(ctx, actor),
    origins: await originChoices(ctx, actor),
    today: isoDay(ctx.now()),
  };
});

export const action = actions<Route.ActionArgs>('staff', {
  async readAll(input, { context: { ctx, actor } }) {
    await markAllRead(ctx, actor, input.id);
    return { toast: 'Marked as read' };
  },
  async emptySpam(input, { context: { ctx, actor } }) {
    await emptySpam(ctx, actor, input.id);
    return { toast: 'Deleted Successfully' };
  },
});

export const clientAction = keepPageOnFault;

export default function Inbox({
  loaderData: { filter, paging, total, counts, inquiries, spam, origins, today },
}: Route.ComponentProps): ReactElement {
  const user = useStaff();
  const unread = useUnread();
  const { folder } = filter;
  const isNarrowed = [filter.stage, filter.overdue, filter.q, filter.from, filter.campaign].some(Boolean);
  // The buttons at the end act on the whole folder, so they show only beside the whole folder.
  const newest = paging.page === 1 && !isNarrowed ? inquiries[0]?.id : undefined;
  return (
    <>
      <Heading title="Inbox">
        <Link to={`${INBOX}/new`} className="button">
          <Plus /> Add a lead
        </Link>
      </Heading>
      <InboxFilters
        filter={filter}
        total={total}
        counts={counts}
        inFolders={{ unread, spam }}
        origins={origins}
      />
      {total === 0 && isNarrowed ? (
        <EmptyState
          icon={SearchX}
          title="No leads match"
          text="Try another stage or source, or part of a name or number."
        >
          <Link to={inboxPath({ folder })} className="button outlined">
            Clear the filters
          </Link>
        </EmptyState>
      ) : total === 0 ? (
        <EmptyState icon={InboxIcon} {...WHEN_EMPTY[folder]} />
      ) : (
        <ul aria-label="Inquiries" className="grid grid-cols-1 gap-3">
          {inquiries.map((inquiry) => (
            <li key={inquiry.id}>
              <InquiryRow inquiry={inquiry} today={today} />
            </li>
          ))}
        </ul>
      )}
      <Pagination {...paging} total={total} />
      <div className="mt-5 flex flex-wrap gap-2">
        {newest && folder !== 'spam' && unread > 0 && (
          <ActionForm intent="readAll" recordId={newest} staysOnPage>
            <SubmitButton busyLabel="Saving..." className="button outlined">
              Mark all read
            </SubmitButton>
          </ActionForm>
        )}
        {newest && folder === 'all' && user?.role === 'admin' && (
          <a href="/settings/export/inquiries.xlsx" download className="button outlined">
            <Download /> Export
          </a>
        )}
        {newest && folder === 'spam' && user?.role === 'admin' && (
          <div>
            <OpenDialog dialog="empty-spam" className="button outlined">
              Empty Spam
            </OpenDialog>
            <ConfirmDialog
              id="empty-spam"
              title="Empty Spam"
              question={`Delete ${plural(total, 'message')} for good?`}
              confirmLabel="Yes, Delete"
              busyLabel="Deleting..."
              intent="emptySpam"
              recordId={newest}
            />
          </div>
        )}
      </div>
    </>
  );
}
