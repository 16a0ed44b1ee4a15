import { ArrowLeft } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { deleteInquiry, markUnread, openInquiry, setSpam } from '../../features/inquiries/inbox.server.ts';
import { replyLinks } from '../../features/inquiries/replies.server.ts';
import { ReplyBar } from '../../features/inquiries/reply-bar.tsx';
import { useShell } from '../../features/site/shell.ts';
import { getBrand } from '../../features/site/site.server.ts';
import { formatDateTime } from '../../lib/dates.ts';
import { formatPhone } from '../../lib/phone.ts';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../ui/dialog.tsx';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/inquiry.ts';
import { Heading } from './heading.tsx';

const INBOX = '/settings/inbox';

export const loader = page('staff', async ({ params, context: { ctx, actor } }: Route.LoaderArgs) => {
  const inquiry = await openInquiry(ctx, actor, params.inquiryId);
  return { inquiry, links: replyLinks(inquiry, (await getBrand(ctx)).name) };
});

export const action = actions<Route.ActionArgs>('staff', {
  async unread(_, { params, context: { ctx, actor } }) {
    await markUnread(ctx, actor, params.inquiryId);
    return { to: INBOX, toast: 'Marked as unread' };
  },
  async spam(_, { params, context: { ctx, actor } }) {
    await setSpam(ctx, actor, params.inquiryId, true);
    return { to: INBOX, toast: 'Moved to Spam' };
  },
  async notSpam(_, { params, context: { ctx, actor } }) {
    await setSpam(ctx, actor, params.inquiryId, false);
    return { toast: 'Moved to the inbox' };
  },
  async delete(_, { params, context: { ctx, actor } }) {
    await deleteInquiry(ctx, actor, params.inquiryId);
    return { to: INBOX, toast: 'Deleted Successfully' };
  },
});

export const clientAction = keepPageOnFault;

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <div>
      <dt className="text-sm text-muted">{label}</dt>
      <dd className="font-semibold">{children}</dd>
    </div>
  );
}

function Move({ intent, label }: { intent: string; label: string }): ReactElement {
  return (
    <ActionForm intent={intent}>
      <SubmitButton busyLabel="Saving..." className="button outlined px-4">
        {label}
      </SubmitButton>
    </ActionForm>
  );
}

function shownNumber(text: string | null, link: string | null): string | null {
  return text && (link ? formatPhone(text) : `${text} (as typed; it could not be read as one number)`);
}

export default function InquiryPage({ loaderData: { inquiry, links } }: Route.ComponentProps): ReactElement {
  const { user } = useShell();
  const { spam_reason, property_id, property_label } = inquiry;
  return (
    <>
      <Link
        to={spam_reason ? `${INBOX}?folder=spam` : INBOX}
        className="link mb-1 inline-flex min-h-11 items-center gap-2"
      >
        <ArrowLeft className="size-4" /> {spam_reason ? 'Back to Spam' : 'Back to the inbox'}
      </Link>
      <Heading
        title={inquiry.name}
        intro={[inquiry.user_type, formatDateTime(inquiry.created_at)].filter(Boolean).join(' · ')}
      >
        <ReplyBar links={links} />
      </Heading>
      {spam_reason && <p className="notice mb-4">{`${spam_reason}, so this is in Spam.`}</p>}
      <article className="panel">
        <p className="whitespace-pre-wrap sm:text-lg">{inquiry.message}</p>
        <dl className="mt-5 grid grid-cols-1 gap-4 border-t border-line pt-5 sm:grid-cols-2">
          <Fact label="Property">
            {property_id ? (
              <Link to={`/properties/${property_id}`} className="link flex min-h-11 items-center">
                {property_label}
              </Link>
            ) : (
              property_label && `${property_label}, no longer listed`
            )}
          </Fact>
          <Fact label="Phone">{shownNumber(inquiry.phone, links.phone)}</Fact>
          <Fact label="WhatsApp">{shownNumber(inquiry.whatsapp, links.whatsapp)}</Fact>
          <Fact label="Email">{inquiry.email}</Fact>
          <Fact label="Agent">{inquiry.agent_name ?? 'Unassigned'}</Fact>
        </dl>
      </article>
      <div className="mt-4 flex flex-wrap gap-2">
        {!spam_reason && <Move intent="unread" label="Mark unread" />}
        <Move intent={spam_reason ? 'notSpam' : 'spam'} label={spam_reason ? 'Not spam' : 'Spam'} />
        {user?.role === 'admin' && (
          <>
            <OpenDialog dialog="delete-inquiry" className="button quiet px-4 text-danger">
              Delete
            </OpenDialog>
            <ConfirmDialog
              id="delete-inquiry"
              title="Delete"
              question="Are you sure you want to Delete this inquiry ?"
              confirmLabel="Yes, Delete"
              busyLabel="Deleting..."
              intent="delete"
            />
          </>
        )}
      </div>
    </>
  );
}
