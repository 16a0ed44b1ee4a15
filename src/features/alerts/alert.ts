export const CONSENT_TEXT =
  'Email me new properties and price drops that match this search, at most once a day. I can stop at any time.';

/** How long a link to confirm works. The request is deleted after that. */
export const LINK_DAYS = 7;

export type Standing = 'waiting' | 'active' | 'ended';

export interface Alert {
  email: string;
  label: string;
  /** The query string of the results page. */
  search: string;
  standing: Standing;
}

export function standingOf(row: { confirmed_at: string | null; ended_at: string | null }): Standing {
  if (row.ended_at) return 'ended';
  return row.confirmed_at ? 'active' : 'waiting';
}

export function withSearch(path: string, search: string): string {
  return search ? `${path}?${search}` : path;
}
