import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatDateTime } from '../../../../lib/dates.ts';
import { pick } from '../../../../lib/pick.ts';
import { StageBadge } from '../follow-up/stage-badge.tsx';
import type { Inquiry } from '../inquiry.ts';
import { DueLabel } from '../next-action/due-label.tsx';
import { SOURCES } from '../stages.ts';
import { INBOX } from './filter.ts';

const PREVIEW_LENGTH = 240;
const SHOWN = [
  'id',
  'name',
  'created_at',
  'property_label',
  'agent_name',
  'realtor_name',
  'spam_reason',
  'read',
  'stage',
  'source',
  'overdue',
  'next_action_on',
  'next_action_note',
] as const;

export type InquiryPreview = Pick<Inquiry, (typeof SHOWN)[number] | 'message'>;

/** As little as a row shows: whole messages would cost data. A dot ends a line that has no stop. */
export function preview(inquiry: Inquiry): InquiryPreview {
  const start = [...inquiry.message].slice(0, PREVIEW_LENGTH).join('');
  const message = start.replace(/([\p{L}\p{N}])\n+/gu, '$1 · ').replace(/\n+/g, ' ');
  return { ...pick(inquiry, ...SHOWN), message };
}

export function InquiryRow({ inquiry, today }: { inquiry: InquiryPreview; today: string }): ReactElement {
  const isUnread = !inquiry.read && !inquiry.spam_reason;
  return (
    <Link
      to={`${INBOX}/${inquiry.id}`}
      className={`panel block p-4 hover:border-forest ${inquiry.overdue ? 'border-l-4 border-l-danger' : ''}`}
    >
      <span className="flex items-center gap-2">
        {isUnread && (
          <span role="img" aria-label="Unread" className="size-2.5 shrink-0 rounded-full bg-leaf" />
        )}
        <span className={`mr-auto min-w-0 truncate ${isUnread ? 'font-bold' : 'font-medium'}`}>
          {inquiry.name}
        </span>
        {!inquiry.spam_reason && <StageBadge stage={inquiry.stage} />}
      </span>
      {(inquiry.source === 'owner' || inquiry.source === 'request') && (
        <span className="block text-sm font-semibold text-brass-deep">{SOURCES[inquiry.source]}</span>
      )}
      {inquiry.property_label && (
        <span className="line-clamp-2 text-sm font-semibold text-leaf">{inquiry.property_label}</span>
      )}
      {inquiry.realtor_name && (
        <span className="block truncate text-sm text-muted">{`Realtor: ${inquiry.realtor_name}`}</span>
      )}
      <span className={`mt-1 line-clamp-2 ${isUnread ? '' : 'text-muted'}`}>{inquiry.message}</span>
      {inquiry.next_action_on && !inquiry.spam_reason && (
        <span className="mt-2 flex gap-2 text-sm">
          <DueLabel day={inquiry.next_action_on} today={today} />
          <span className="truncate">{inquiry.next_action_note ?? 'Follow up'}</span>
        </span>
      )}
      <span className="mt-2 flex flex-wrap justify-between gap-x-4 gap-y-1 text-sm text-muted">
        {`${formatDateTime(inquiry.created_at)} · ${inquiry.spam_reason ?? inquiry.agent_name ?? 'Unassigned'}`}
        {inquiry.overdue && (
          <span className="flex items-center gap-1.5 font-semibold text-danger">
            <Clock className="size-4" /> No reply in 24 hours
          </span>
        )}
      </span>
    </Link>
  );
}
