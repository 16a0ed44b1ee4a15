import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { INBOX } from '../inquiries/inbox/filter.ts';
import { InspectionControls } from './inspection-controls.tsx';
import { MODES, OPEN_STATES, type Hold, type Inspection } from './inspection.ts';
import { Meeting, StateBadge } from './parts.tsx';
import { dayAndTime, formatWhen, formatWhenIn } from './times.ts';

interface CardProps {
  inspection: Inspection;
  now: string;
  /** The page then names the visitor and the property, and not the day. */
  isOnLead?: boolean;
}

const HOLD_REASONS: Record<Hold, string> = {
  property_gone: 'This property is not on the market.',
  agent_left: 'Its agent has left, so assign the lead to someone else.',
  unattended: 'This lead is in Spam.',
};

function warningsOf({ state, clashes, agent_name, is_on_market, hold }: Inspection): string[] {
  if (!OPEN_STATES.includes(state)) return [];
  const others = clashes.map(({ name, starts_at }) => `${name} at ${dayAndTime(starts_at).time}`);
  return [
    others.length > 0 ? `${agent_name} is booked twice: also with ${others.join(', ')}.` : [],
    hold ? `${HOLD_REASONS[hold]} The visitor’s page tells them to ask before they set out.` : [],
    hold || is_on_market ? [] : HOLD_REASONS.property_gone,
  ].flat();
}

export function InspectionCard({ inspection, now, isOnLead }: CardProps): ReactElement {
  const { state, name, starts_at, mode, meeting, agent_name, time_zone, email } = inspection;
  const theirs = formatWhenIn(time_zone, starts_at);
  return (
    <article
      aria-label={`${name}, ${formatWhen(starts_at)}`}
      className={`grid grid-cols-1 gap-2 ${isOnLead ? 'border-b border-line py-4' : 'panel p-4'}`}
    >
      <div>
        <div className="flex items-center gap-3">
          <b
            className={`${isOnLead ? 'mr-auto' : 'text-xl'} ${state === 'cancelled' ? 'text-muted line-through' : ''}`}
          >
            {isOnLead ? `${formatWhen(starts_at)} WAT` : dayAndTime(starts_at).time}
          </b>
          {!isOnLead && (
            <Link
              to={`${INBOX}/${inspection.inquiry_id}`}
              className="link mr-auto flex min-h-11 min-w-11 items-center"
            >
              <span className="line-clamp-2">{name}</span>
            </Link>
          )}
          <StateBadge state={state} />
        </div>
        {!isOnLead && <p>{inspection.property_label}</p>}
        <p className="text-sm text-muted">
          {[MODES[mode], agent_name ?? 'Unassigned', !email && 'No email'].filter(Boolean).join(' · ')}
        </p>
        {inspection.realtor_name && (
          <p className="text-sm text-muted">{`Realtor: ${inspection.realtor_name}`}</p>
        )}
        {theirs && <p className="text-sm text-muted">{`Their time: ${theirs} (${time_zone})`}</p>}
        {meeting && (
          <p className="text-sm font-semibold">
            <Meeting text={meeting} />
          </p>
        )}
      </div>
      {warningsOf(inspection).map((warning) => (
        <p key={warning} className="notice flex gap-2">
          <TriangleAlert className="mt-0.5 text-brass-deep" /> <span className="min-w-0">{warning}</span>
        </p>
      ))}
      <InspectionControls inspection={inspection} now={now} />
    </article>
  );
}
