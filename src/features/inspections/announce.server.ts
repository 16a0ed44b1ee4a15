import type { Context } from '../../platform/context.ts';
import type { Mail } from '../../platform/mail.ts';
import { activeAdministrators } from '../accounts/administrators.server.ts';
import { queueLeadMail } from '../inquiries/lead-mail.server.ts';
import { reachAgent } from '../inquiries/notify.server.ts';
import { getBrand } from '../site/site.server.ts';
import { calendarFile } from './calendar.server.ts';
import type { Row } from './rows.server.ts';
import { inBrief, staffText, visitorText } from './wording.server.ts';

/** Each is the subject's first words, then the end of a sentence about the inspection. */
const NEWS = {
  requested: ['Inspection requested', 'is requested again'],
  confirmed: ['Inspection confirmed', 'is confirmed'],
  moved: ['Inspection moved', 'has moved to a new time'],
  changed: ['Inspection updated', 'has new details'],
  cancelled: ['Inspection cancelled', 'is cancelled'],
} as const;
export type News = keyof typeof NEWS;

/** Mails the lead's agent, or else the administrators, and perhaps the visitor. Spam mails nobody. */
export async function announce(tx: Context, row: Row, news: News, toVisitor: boolean): Promise<void> {
  if (row.spam_reason) return;
  const [heading, words] = NEWS[news];
  const brand = await getBrand(tx);
  const agent = await reachAgent(tx, row.agent_id);
  const send = (party: string, mail: Omit<Mail, 'attachments'>): Promise<void> => {
    const entry = { firm: brand.name, party, description: mail.text, attendee: mail.to };
    const attachments = row.sequence > 0 ? [calendarFile(tx, row, entry)] : undefined;
    return queueLeadMail(tx, row.inquiry_id, { ...mail, attachments });
  };

  if (toVisitor && row.email) {
    await send(brand.name, {
      to: row.email,
      replyTo: agent?.email ?? (brand.email || undefined),
      subject: `${heading}: ${inBrief(row)}`,
      text: visitorText(tx, row, brand.name, words),
    });
  }
  for (const { email } of agent ? [agent] : await activeAdministrators(tx)) {
    await send(row.name, {
      to: email,
      replyTo: row.email ?? undefined,
      subject: `${heading}: ${row.name}, ${inBrief(row)}`,
      text: staffText(tx, row, words, agent?.hasLogin ?? true),
    });
  }
}
