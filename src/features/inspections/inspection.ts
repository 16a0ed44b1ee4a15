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
