export const INSPECTIONS = '/settings/inspections';

export const STATES = {
  requested: 'Requested',
  confirmed: 'Confirmed',
  done: 'Done',
  no_show: 'No-show',
  cancelled: 'Cancelled',
} as const;
export type State = keyof typeof STATES;

export const MODES = { in_person: 'In person', video: 'By video' } as const;
export type Mode = keyof typeof MODES;

/** Those that still hold a place in an agent's day. */
export const OPEN_STATES: readonly State[] = ['requested', 'confirmed'];

/** Why an open inspection cannot be promised. A lead in Spam is only "unattended", since its visitor reads this. */
export const HOLDS = ['property_gone', 'agent_left', 'unattended'] as const;
export type Hold = (typeof HOLDS)[number];

export const PERIODS = { upcoming: 'Today and upcoming', past: 'Past' } as const;
export type Period = keyof typeof PERIODS;

export function readPeriod(text: string | null): Period {
  return text === 'past' ? 'past' : 'upcoming';
}

/** What the visitor's link shows. It says nothing about them, since links get forwarded. */
export interface Booking {
  id: number;
  state: State;
  mode: Mode;
  starts_at: string;
  minutes: number;
  time_zone: string | null;
  meeting: string | null;
  /** Null unless visitors can open the listing. */
  property_id: number | null;
  property_label: string | null;
  status_url: string;
}

/** As staff see it. */
export interface Inspection extends Booking {
  inquiry_id: number;
  name: string;
  email: string | null;
  agent_id: number | null;
  agent_name: string | null;
  realtor_id: number | null;
  realtor_name: string | null;
  /** False once the listing is sold, let, withdrawn or deleted. */
  is_on_market: boolean;
  /** Set while the visitor's page tells them not to set out. */
  hold: Hold | null;
  /** Opens a chat with the visitor, with the news of its present state typed in. */
  whatsapp_url: string | null;
  /** The same agent's other open inspections that overlap it: the first five. */
  clashes: { id: number; name: string; starts_at: string }[];
}

/** A day with the times that can be booked on it, both in West Africa Time. */
export interface OpenDay {
  day: string;
  times: string[];
}

export function isWebLink(text: string): boolean {
  return /^https?:\/\/\S+$/i.test(text);
}
