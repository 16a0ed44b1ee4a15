// What mails, WhatsApp messages and the lead's trail say about an inspection.
import { formatPhone } from '../../../domain/phone.ts';
import type { Context } from '../../../platform/context.ts';
import { INBOX } from '../inquiries/inbox/filter.ts';
import { factLines } from '../inquiries/lead-mail.server.ts';
import { isWebLink, MODES } from './inspection.ts';
import { statusUrl, type Row } from './rows.server.ts';
import { formatWhen, formatWhenIn } from './times.ts';

export function inBrief({ starts_at, mode }: Pick<Row, 'starts_at' | 'mode'>): string {
  return `${formatWhen(starts_at)} WAT, ${MODES[mode].toLowerCase()}`;
}

export function timeLines({ starts_at, time_zone, mode }: Row, whose: 'Your' | 'Their'): string[] {
  const own = formatWhenIn(time_zone, starts_at);
  return factLines({
    When: `${formatWhen(starts_at)} West Africa Time`,
    [`${whose} time`]: own && `${own} (${time_zone})`,
    How: MODES[mode],
  });
}

function placeLines({ meeting, state, listing_label }: Row): string[] {
  return factLines({
    [meeting && isWebLink(meeting) ? 'Link' : 'Where']: state === 'cancelled' ? null : meeting,
    Property: listing_label,
  });
}

export function visitorText(ctx: Context, row: Row, firm: string, news: string): string {
  const isCancelled = row.state === 'cancelled';
  return [
    `Hello ${row.name}, this is ${firm}. Your inspection ${news}.`,
    '',
    ...timeLines(row, 'Your'),
    ...placeLines(row),
    ...factLines({ With: isCancelled ? null : row.agent_name }),
    '',
    `${isCancelled ? 'Choose another time' : 'See it, add it to your calendar or cancel'}: ${statusUrl(ctx, row)}`,
  ].join('\n');
}

export function staffText(ctx: Context, row: Row, news: string, hasLogin: boolean): string {
  const number = row.phone ?? row.whatsapp;
  return [
    `This inspection ${news}.`,
    '',
    ...timeLines(row, 'Their'),
    ...placeLines(row),
    ...factLines({
      Visitor: row.name,
      Phone: number && formatPhone(number),
      Email: row.email,
      'In your inbox': hasLogin ? `${ctx.config.publicUrl}${INBOX}/${row.inquiry_id}` : null,
    }),
  ].join('\n');
}
