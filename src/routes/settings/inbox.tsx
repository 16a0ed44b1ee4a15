import { Download, Inbox as InboxIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { countSpam, emptySpam, listInquiries, markAllRead } from '../../features/inquiries/inbox.server.ts';
import { InquiryRow, preview } from '../../features/inquiries/inquiry-row.tsx';
import { FOLDERS, readFolder, type Folder } from '../../features/inquiries/inquiry.ts';
import { useShell } from '../../features/site/shell.ts';
import { formatNumber, plural } from '../../lib/text.ts';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../ui/dialog.tsx';
import { EmptyState } from '../../ui/empty-state.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { Pagination } from '../../ui/pagination.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page, pageNumber } from '../handlers.server.ts';
import type { Route } from './+types/inbox.ts';
import { Heading } from './heading.tsx';

const WHEN_EMPTY: Record<Folder, { title: string; text: string }> = {
  all: { title: 'No inquiries yet', text: 'What visitors send from the contact page arrives here.' },
  unread: { title: 'You have read everything', text: 'New inquiries are counted in the top bar.' },
  spam: { title: 'No spam', text: 'Messages that look like spam wait here, and are not mailed to anyone.' },
};

const folderPath = (folder: string): string =>
  `/settings/inbox${folder === 'all' ? '' : `?folder=${folder}`}`;

export const loader = page('staff', async ({ request, context: { ctx, actor } }: Route.LoaderArgs) => {
  const folder = readFolder(new URL(request.url).searchParams.get('folder'));
  const paging = { page: pageNumber(request), perPage: 25 };
  const { inquiries, total } = await listInquiries(ctx, actor, { folder, ...paging });
  if (inquiries.length === 0 && paging.page > 1) throw redirect(folderPath(folder));
  return { folder, paging, total, inquiries: inquiries.map(preview), spam: await countSpam(ctx, actor) };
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
  loaderData: { folder, paging, total, inquiries, spam },
}: Route.ComponentProps): ReactElement {
  const { user, unread } = useShell();
  const counts: Record<string, number> = { unread, spam };
  const newest = paging.page === 1 ? inquiries[0]?.id : undefined;
  return (
    <>
      <Heading title="Inbox">
        {newest && folder !== 'spam' && unread > 0 && (
          <ActionForm intent="readAll" recordId={newest} staysOnPage>
            <SubmitButton busyLabel="Saving..." className="button outlined">
              Mark all read
            </SubmitButton>
          </ActionForm>
        )}
        {total > 0 && folder === 'all' && user?.role === 'admin' && (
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
      </Heading>
      <nav aria-label="Folders" className="segments mb-5 whitespace-nowrap sm:max-w-md">
        {Object.entries(FOLDERS).map(([name, label]) => (
          <Link key={name} to={folderPath(name)} aria-current={name === folder} preventScrollReset>
            {counts[name] ? `${label} (${formatNumber(counts[name])})` : label}
          </Link>
        ))}
      </nav>
      {total === 0 ? (
        <EmptyState icon={InboxIcon} {...WHEN_EMPTY[folder]} />
      ) : (
        <ul aria-label="Inquiries" className="grid grid-cols-1 gap-3">
          {inquiries.map((inquiry) => (
            <li key={inquiry.id}>
              <InquiryRow inquiry={inquiry} />
            </li>
          ))}
        </ul>
      )}
      <Pagination {...paging} total={total} />
    </>
  );
}
