import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Editing } from '../../../../ui/editing.tsx';
import { ActionForm } from '../../../../ui/form.tsx';
import type { ReplyLinks } from '../follow-up/replies.server.ts';
import { ReplyButtons } from '../follow-up/reply-bar.tsx';
import { StageBadge } from '../follow-up/stage-badge.tsx';
import { INBOX } from '../inbox/filter.ts';
import type { Inquiry } from '../inquiry.ts';
import { DueLabel } from './due-label.tsx';
import { ShortcutButtons, WhenButton } from './next-action-form.tsx';
import { nextActionPart, type NextAction } from './next-action.ts';

export interface FollowUpRow
  extends NextAction, Pick<Inquiry, 'id' | 'name' | 'stage' | 'property_label' | 'agent_name'> {
  links: ReplyLinks;
}

function FollowUp({ row, today }: { row: FollowUpRow; today: string }): ReactElement {
  const { id, name, next_action_on: day, next_action_note: note } = row;
  const edge = day && day < today ? 'border-l-4 border-l-danger pl-[13px]' : '';
  return (
    <li
      aria-label={name}
      className={`panel grid grid-cols-1 gap-x-6 gap-y-2 p-4 pt-2 md:grid-cols-[minmax(0,1fr)_19rem] ${edge}`}
    >
      <div>
        <div className="flex items-center gap-3">
          <Link to={`${INBOX}/${id}`} className="link flex min-h-11 min-w-11 items-center max-md:mr-auto">
            <span className="line-clamp-2">{name}</span>
          </Link>
          <StageBadge stage={row.stage} />
        </div>
        {note && <p className="mb-1 font-semibold">{note}</p>}
        {day && <DueLabel day={day} today={today} />}
        <p className="line-clamp-2 text-sm text-muted">
          {[row.agent_name ?? 'Unassigned', row.property_label].filter(Boolean).join(' · ')}
        </p>
      </div>
      <div className="grid grid-cols-1 content-start gap-2 md:pt-2">
        <ReplyButtons links={row.links} leadId={id} className="flex-1 px-2 text-sm" />
        <ActionForm intent="followUp" recordId={id} staysOnPage className="grid grid-cols-2 gap-2">
          <Editing parts={nextActionPart(row)} pressed="when" />
          <div className="relative col-span-full">
            <WhenButton value="done" className="absolute top-0 left-0 w-[calc(50%-0.25rem)]">
              Done
            </WhenButton>
            <details className="group/later">
              <summary className="button outlined ml-auto flex w-[calc(50%-0.25rem)] px-2 text-sm">
                Put off <ChevronDown className="size-4 group-open/later:rotate-180" />
              </summary>
              <ShortcutButtons className="mt-2" />
            </details>
          </div>
        </ActionForm>
      </div>
    </li>
  );
}

/** The page's route handles `followUp` and `reply`. */
export function FollowUpList({ rows, today }: { rows: FollowUpRow[]; today: string }): ReactElement {
  return (
    <ul aria-label="Follow-ups" className="grid grid-cols-1 gap-3">
      {rows.map((row) => (
        <FollowUp key={row.id} row={row} today={today} />
      ))}
    </ul>
  );
}
