export type Standing = 'waiting' | 'subscribed' | 'unsubscribed';

export interface Subscription {
  email: string;
  standing: Standing;
}

export function standingOf(row: { confirmed_at: string | null; unsubscribed_at: string | null }): Standing {
  if (row.unsubscribed_at) return 'unsubscribed';
  return row.confirmed_at ? 'subscribed' : 'waiting';
}

export function unsubscribeUrl(publicUrl: string, token: string): string {
  return `${publicUrl}/newsletter/unsubscribe?token=${token}`;
}
