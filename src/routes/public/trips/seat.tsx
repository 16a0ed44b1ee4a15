import { CalendarPlus, MessageCircle, Phone } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router';
import { whatsAppUrl } from '../../../domain/phone.ts';
import { findAgentContact } from '../../../features/agents/agents.server.ts';
import { contactNumbers } from '../../../features/agents/contact-numbers.ts';
import { PageMeta } from '../../../features/content/display/page-meta.tsx';
import { useSite } from '../../../features/content/site-context.ts';
import { formatWhen } from '../../../features/leads/inspections/times.ts';
import { cancelSeat, openSeat } from '../../../features/trips/booking/visitor.server.ts';
import { seatStanding, StandingBadge, type Standing } from '../../../features/trips/display/parts.tsx';
import { bookingPath, PASSENGER_PAGE, people, type Seat } from '../../../features/trips/trip.ts';
import { CancelDialog } from '../../../ui/cancel-dialog.tsx';
import { Fact } from '../../../ui/fact.tsx';
import { PageHeading } from '../../../ui/page-heading.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, linkToken, page } from '../../handlers.server.ts';
import { Receipt } from '../receipt.tsx';
import type { Route } from './+types/seat';

type Words = [title: string, text: string];

const KEEP_LINK = 'Keep this page’s link: it always shows the latest.';
const ANOTHER = 'You are welcome to choose another trip.';
const BOOKED: Words = ['Your seats are booked', `We will tell you when the trip is confirmed. ${KEEP_LINK}`];
const WORDS: Record<Standing, Words> = {
  Planned: BOOKED,
  Booked: BOOKED,
  Confirmed: ['Your trip is confirmed', `Your seats are booked. Please come a little early. ${KEEP_LINK}`],
  'No seats yet': [
    'We have your request',
    `No seats are held for it until one of us has checked it, so please get in touch before you set out. If you booked this trip before, that booking stands. ${KEEP_LINK}`,
  ],
  'On hold': ['Please ask us before you set out', 'This estate is no longer listed, so the trip may not go.'],
  Cancelled: ['This trip is cancelled', `We are sorry. Please do not set out. ${ANOTHER}`],
  Came: ['Thank you for coming', 'Tell us what you thought of the land.'],
  'No-show': ['We missed you', ANOTHER],
};

function wordsFor(seat: Seat, isAhead: boolean): Words {
  const standing = seatStanding(seat);
  if (seat.state === 'cancelled') return ['Your booking is cancelled', ANOTHER];
  if (isAhead || standing === 'Cancelled' || seat.attendance) return WORDS[standing];
  return ['The time of this trip has come', 'If we have not met, please get in touch.'];
}

export const headers: Route.HeadersFunction = () => ({ 'Cache-Control': 'no-store' });

export const loader = page('public', async ({ request, context: { ctx } }: Route.LoaderArgs) => {
  const { agentId, ...found } = await openSeat(ctx, linkToken(request));
  const agent = agentId === null ? null : await findAgentContact(ctx, agentId);
  return { ...found, agentPhone: agent?.phone };
});

export const action = actions<Route.ActionArgs>('public', {
  async cancel(_, { request, context: { ctx } }) {
    await cancelSeat(ctx, linkToken(request));
    return { toast: 'Cancelled' };
  },
});

export const clientAction = keepPageOnFault;

export default function SeatPage({ loaderData }: Route.ComponentProps): ReactElement {
  const { seat, isAhead, hasMoved, agentPhone } = loaderData;
  const { estate, estate_state, property_id, pickup, starts_at } = seat.trip;
  const { search } = useLocation();
  const { call, whatsapp } = contactNumbers(agentPhone, useSite().brand);
  const [title, text] = wordsFor(seat, isAhead);
  const when = `${formatWhen(starts_at)} West Africa Time`;
  const isGoing = isAhead && estate_state !== 'gone';
  return (
    <div className="page max-w-2xl pt-6 pb-section sm:pt-12">
      <PageMeta title="Your site trip" />
      <StandingBadge standing={seatStanding(seat)} />
      <PageHeading title={title} className="mt-3">
        {text}
      </PageHeading>
      <Receipt />
      {isGoing && hasMoved && (
        <p className="notice mt-3 font-semibold">
          The time or the pick-up point has changed since you booked.
        </p>
      )}
      {isGoing && estate_state === 'sold_out' && (
        <p className="notice mt-3">This estate has no plots on sale just now.</p>
      )}
      <dl className="panel my-5 grid grid-cols-1 gap-4">
        <Fact label="When">{when}</Fact>
        <Fact label="Pick-up point">{isGoing && pickup}</Fact>
        <Fact label="For">{people(seat.party)}</Fact>
        <Fact label="Estate">
          {estate_state === 'gone' ? (
            estate
          ) : (
            <Link to={`/properties/${property_id}`} className="link -my-2.5 flex min-h-11 items-center">
              {estate}
            </Link>
          )}
        </Fact>
      </dl>
      <div className="flex flex-wrap gap-2 max-sm:[&>a]:grow">
        {isGoing && seat.state === 'booked' && (
          <a href={`${PASSENGER_PAGE}/calendar${search}`} className="button max-sm:w-full">
            <CalendarPlus /> Add to calendar
          </a>
        )}
        {!isAhead && estate_state === 'on_sale' && (
          <Link to={bookingPath(property_id)} className="button max-sm:w-full">
            Book another trip
          </Link>
        )}
        {call && (
          <a href={`tel:${call}`} className="button outlined">
            <Phone /> Call
          </a>
        )}
        {whatsapp && (
          <a
            href={whatsAppUrl(whatsapp, `Hello, about the site trip to ${estate} on ${when}.`)}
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
        {isAhead && (
          <CancelDialog
            intent="cancel"
            label="Cancel booking"
            question={`It is for ${people(seat.party)} on ${when}.`}
          />
        )}
      </div>
    </div>
  );
}
