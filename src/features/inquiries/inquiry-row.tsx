import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatDateTime } from '../../lib/dates.ts';
import type { Inquiry } from './inquiry.ts';

export type InquiryPreview = Pick<
  Inquiry,
  'id' | 'name' | 'message' | 'created_at' | 'property_label' | 'agent_name' | 'spam_reason' | 'read'
>;

/** As little as a row shows: whole messages would cost data. */
export function preview(inquiry: Inquiry): InquiryPreview {
  const { id, name, created_at, property_label, agent_name, spam_reason, read } = inquiry;
  const message = [...inquiry.message].slice(0, 240).join('');
  return { id, name, message, created_at, property_label, agent_name, spam_reason, read };
}

export function InquiryRow({ inquiry }: { inquiry: InquiryPreview }): ReactElement {
  const isNew = !inquiry.read && !inquiry.spam_reason;
  return (
    <Link
      to={`/settings/inbox/${inquiry.id}`}
      className={`panel block p-4 hover:border-forest ${isNew ? 'border-l-4 border-l-forest' : ''}`}
    >
      <span className="flex items-center gap-2">
        <span className={`min-w-0 truncate ${isNew ? 'font-bold' : 'font-medium'}`}>{inquiry.name}</span>
        {isNew && <span className="badge shrink-0">New</span>}
      </span>
      {inquiry.property_label && (
        <span className="block truncate text-sm font-semibold text-leaf">{inquiry.property_label}</span>
      )}
      <span className={`mt-1 line-clamp-2 ${isNew ? '' : 'text-muted'}`}>{inquiry.message}</span>
      <span className="mt-2 block text-sm text-muted">
        {`${formatDateTime(inquiry.created_at)} · ${inquiry.spam_reason ?? inquiry.agent_name ?? 'Unassigned'}`}
      </span>
    </Link>
  );
}
