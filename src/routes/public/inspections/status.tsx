import { CalendarPlus, MessageCircle, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { whatsAppUrl } from '../../../domain/phone.ts';
import { findAgentContact } from '../../../features/agents/agents.server.ts';
import { contactNumbers } from '../../../features/agents/contact-numbers.ts';
import { PageMeta } from '../../../features/content/display/page-meta.tsx';
import { useSite } from '../../../features/content/site-context.ts';
import { CancelInspection } from '../../../features/leads/inspections/inspection-controls.tsx';
import { MODES, type Hold, type State } from '../../../features/leads/inspections/inspection.ts';
import { Meeting, StateBadge } from '../../../features/leads/inspections/parts.tsx';
import { formatWhen, formatWhenIn } from '../../../features/leads/inspections/times.ts';
import { useOwnZone } from '../../../features/leads/inspections/use-own-zone.ts';
import { cancelBooking, openBooking } from '../../../features/leads/inspections/visitor.server.ts';
import { Fact } from '../../../ui/fact.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, linkToken, page } from '../../handlers.server.ts';
import { Receipt } from '../receipt.tsx';
import type { Route } from './+types/status';

type Words = [title: string, text: string];

const WORDS: Record<State, Words> = {
  requested: [
    'We have your request',
    'Please wait for us to confirm the time before you set out. Keep this page’s link: it always shows the latest.',
  ],
  confirmed: ['Your inspection is confirmed', 'We look forward to showing you round.'],
  done: ['Thank you for your time', 'Tell us what you thought, or ask to see it again.'],
  no_show: ['We missed you', 'You are welcome to choose another time.'],
  cancelled: ['This inspection is cancelled', 'You are welcome to choose another time.'],
};
const ASK_FIRST = 'Please ask us before you set out';
const HOLD_WORDS: Record<Hold, Words> = {
  property_gone: [
    'This property is no longer on the market',
    `${ASK_FIRST}. We would gladly show you another.`,
  ],
  agent_left: [ASK_FIRST, 'The agent who was to meet you has left, and nobody has taken their place yet.'],
  unattended: [ASK_FIRST, 'We can no longer promise that someone will meet you at this time.'],
};
const PASSED: Words = ['The time of this inspection has come', 'If we have not met, please get in touch.'];

export const loader = page('public', async ({ request, context: { ctx } }: Route.LoaderArgs) => {
  const { agentId, ...found } = await openBooking(ctx, linkToken(request));
  const agent = agentId === null ? null : await findAgentContact(ctx, agentId);
  return { ...found, agent: agent && { name: agent.name, phone: agent.phone } };
});

export const action = actions<Route.ActionArgs>('public', {
  async cancel(_, { request, context: { ctx } }) {
    await cancelBooking(ctx, linkToken(request));
    return { toast: 'Cancelled' };
  },
});

export const clientAction = keepPageOnFault;

export default function Status({
  loaderData: { booking, hold, agent, isAhead, canRebook },
}: Route.ComponentProps): ReactElement {
  const { id, state, starts_at, mode, meeting, property_id, property_label } = booking;
  const { search } = useLocation();
  const { call, whatsapp } = contactNumbers(agent?.phone, useSite().brand);
  const zone = useOwnZone() ?? booking.time_zone;
  const hasPassed = !isAhead && (state === 'requested' || state === 'confirmed');
  const [title, text] = hasPassed ? PASSED : hold ? HOLD_WORDS[hold] : WORDS[state];
  const when = `${formatWhen(starts_at)} West Africa Time`;
  return (
    <div className="page max-w-2xl pt-6 pb-section sm:pt-12">
      <PageMeta title="Your inspection" />
      {hold ? (
        <span className="badge bg-danger-pale text-danger">On hold</span>
      ) : (
        <StateBadge state={state} />
      )}
      <PageHeading title={title} className="mt-3">
        {text}
      </PageHeading>
      <Receipt />
      <dl className="panel my-5 grid grid-cols-1 gap-4">
        <Fact label="When">{when}</Fact>
        <Fact label="Your time">{formatWhenIn(zone, starts_at)}</Fact>
        <Fact label="How">{`${MODES[mode]}${agent && !hold ? `, with ${agent.name}` : ''}`}</Fact>
        <Fact label="Where">{state === 'confirmed' && meeting && <Meeting text={meeting} />}</Fact>
        <Fact label="Property">
          {property_id ? (
            <Link to={`/properties/${property_id}`} className="link flex min-h-11 items-center">
              {property_label}
            </Link>
          ) : (
            property_label
          )}
        </Fact>
      </dl>
      <div className="flex flex-wrap gap-2 max-sm:[&>a]:grow">
        {state === 'confirmed' && isAhead && !hold && (
          <a href={`/inspection/calendar${search}`} className="button max-sm:w-full">
            <CalendarPlus /> Add to calendar
          </a>
        )}
        {(!isAhead || hold === 'property_gone') && (
          <Link
            to={canRebook ? `/properties/${property_id}/book` : '/properties'}
            className="button max-sm:w-full"
          >
            {canRebook ? 'Book another time' : 'Browse properties'}
          </Link>
        )}
        {call && (
          <a href={`tel:${call}`} className="button outlined">
            <Phone /> Call
          </a>
        )}
        {whatsapp && (
          <a
            href={whatsAppUrl(
              whatsapp,
              `Hello, about my inspection on ${when}${property_label ? ` of ${property_label}` : ''}.`,
            )}
            className="button outlined"
          >
            <MessageCircle /> WhatsApp
          </a>
        )}
        {!call && !whatsapp && (
          <Link to="/contact" className="button outlined">
            Contact Us
          </Link>
        )}
        {isAhead && <CancelInspection id={id} intent="cancel" question={`It is for ${when}.`} />}
      </div>
    </div>
  );
}
