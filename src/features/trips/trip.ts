import type { Parts } from '../../lib/edits.ts';
import { plural } from '../../lib/text.ts';
import { dayAndTime, formatWhen } from '../leads/inspections/times.ts';

export const TRIPS = '/settings/trips';
export const PASSENGER_PAGE = '/trip';
export const bookingPath = (listingId: number): string => `/properties/${listingId}/trips`;

/** A coach. Everyone on a trip is told in one transaction, which must stay short, so a larger outing is several trips. */
export const MAX_SEATS = 60;
/** For visitors and realtors. Staff can book a whole bus. */
export const MAX_PARTY = 10;
export const MAX_WEEKS = 26;

export const TRIP_STATES = { planned: 'Planned', confirmed: 'Confirmed', cancelled: 'Cancelled' } as const;
export type TripState = keyof typeof TRIP_STATES;

/** Only one that is `booked` holds seats. */
export const BOOKING_STATES = ['booked', 'waiting', 'cancelled'] as const;
export type BookingState = (typeof BOOKING_STATES)[number];

/** Why a booking waits for staff. Its visitor is never told which. */
export const DOUBTS = {
  spam: 'It was taken for spam',
  same_person: 'Another booking on this trip has the same number or email',
  same_network: 'Many bookings for this trip came from one network',
} as const;
export type Doubt = keyof typeof DOUBTS;

export const ATTENDANCE = { came: 'Came', no_show: 'No-show' } as const;
export type Attendance = keyof typeof ATTENDANCE;

/** An estate that is `gone` is deleted, withdrawn or a draft. */
export const ESTATE_STATES = ['on_sale', 'sold_out', 'gone'] as const;
export type EstateState = (typeof ESTATE_STATES)[number];

/** What anyone may know of a trip. */
export interface Trip {
  id: number;
  property_id: number;
  estate: string;
  estate_state: EstateState;
  state: TripState;
  starts_at: string;
  pickup: string;
  seats_left: number;
  version: number;
}

export interface StaffTrip extends Trip {
  series_id: number | null;
  seats: number;
  booked: number;
  /** Bookings that hold no seats until staff have checked them. */
  waiting: number;
  /** Bookings that hold seats although their lead is in Spam. */
  in_spam: number;
  /** Bookings that have not had the latest news, and to which no mail is on its way. */
  to_tell: number;
  editable: boolean;
}

/** What the private link shows. It says nothing about the passenger, since links get forwarded. */
export interface Seat {
  id: number;
  state: BookingState;
  party: number;
  attendance: Attendance | null;
  trip: Trip;
  status_url: string;
}

export const TELLING = ['told', 'mailing', 'to_tell'] as const;

export interface Passenger extends Pick<Seat, 'id' | 'state' | 'party' | 'attendance'> {
  name: string;
  agent_name: string | null;
  doubt: Doubt | null;
  is_spam: boolean;
  /** Null when there is nothing to tell: the booking is waiting, or the trip's day is past. */
  telling: (typeof TELLING)[number] | null;
  /** Null for a colleague's lead. */
  contact: {
    inquiry_id: number;
    phone: string | null;
    email: string | null;
    realtor_name: string | null;
    status_url: string;
    whatsapp_url: string | null;
    /** Stands for what the WhatsApp message says. */
    news: string;
  } | null;
}

export interface Manifest extends StaffTrip {
  passengers: Passenger[];
}

export const people = (count: number): string => plural(count, 'person', 'people');

export function seatsLeft({ seats_left }: Pick<Trip, 'seats_left'>): string {
  return seats_left > 0 ? `${plural(seats_left, 'seat')} left` : 'Full';
}

/** A bus leaves late, so staff can work on a trip until its day ends. */
export function isOver({ starts_at }: Pick<Trip, 'starts_at'>, now: string | Date): boolean {
  return dayAndTime(starts_at).day < dayAndTime(now).day;
}

/** Whether the time or the pick-up point has changed since the booking was made. */
export function hasMovedSince(trip: { moved_at: string | null }, booking: { created_at: string }): boolean {
  return trip.moved_at !== null && trip.moved_at > booking.created_at;
}

export function hasDayCome({ starts_at }: Pick<Trip, 'starts_at'>, now: string | Date): boolean {
  return dayAndTime(starts_at).day <= dayAndTime(now).day;
}

export function tripParts(trip: Pick<StaffTrip, 'starts_at' | 'pickup' | 'seats'>): Parts {
  const { starts_at, pickup, seats } = trip;
  return {
    when: { label: 'Day and time', value: starts_at, text: formatWhen(starts_at), fields: ['day', 'time'] },
    pickup: { label: 'Pick-up point', value: pickup },
    seats: { label: 'Seats', value: String(seats) },
  };
}

export const partyParts = (party: number): Parts => ({ party: { label: 'People', value: String(party) } });
