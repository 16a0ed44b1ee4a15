import type { Selectable } from 'kysely';
import { formatPhone, whatsAppUrl } from '../../lib/phone.ts';
import type { Context } from '../../platform/context.ts';
import { activeAdministrators } from '../accounts/administrators.server.ts';
import { queueLeadMail } from './lead-mail.server.ts';
import { dialable } from './schema.server.ts';
import type { InquiriesTable } from './tables.ts';

type Row = Selectable<InquiriesTable>;

/** What the mail to staff says besides, or instead of its usual subject. */
export interface MailExtras {
  subject?: string;
  lines?: string[];
}

interface Recipient {
  email: string;
  hasLogin: boolean;
}

/** Null for an agent who cannot answer: retired, a sample, shut out, or without an address. */
export async function reachAgent(ctx: Context, agentId: number | null): Promise<Recipient | null> {
  if (agentId === null) return null;
  const agent = await ctx.db
    .selectFrom('agents')
    .leftJoin('users', 'users.id', 'agents.user_id')
    .select(['agents.email', 'users.email as login', 'users.status'])
    .where('agents.id', '=', agentId)
    .where('agents.retired_at', 'is', null)
    .where('agents.is_sample', '=', 0)
    .executeTakeFirst();
  const email = agent?.email || agent?.login;
  if (!agent || !email || (agent.login && agent.status !== 'active')) return null;
  return { email, hasLogin: agent.login !== null };
}

async function administrators(ctx: Context): Promise<Recipient[]> {
  return (await activeAdministrators(ctx)).map(({ email }) => ({ email, hasLogin: true }));
}

/** The sender's own words come last, so that they cannot pass for the site's. */
function letter(site: string, inquiry: Row, { hasLogin }: Recipient, extra: string[] = []): string {
  const chat = dialable(inquiry.whatsapp);
  const facts = {
    From: inquiry.user_type ? `${inquiry.name} (${inquiry.user_type})` : inquiry.name,
    Email: inquiry.email,
    Phone: inquiry.phone && formatPhone(inquiry.phone),
    WhatsApp: chat ? whatsAppUrl(chat) : inquiry.whatsapp,
    Property: inquiry.listing_label,
    'Its page': inquiry.listing_id && `${site}/properties/${inquiry.listing_id}`,
    'In your inbox': hasLogin && `${site}/settings/inbox/${inquiry.id}`,
  };
  const lines = Object.entries(facts).flatMap(([label, value]) => (value ? `${label}: ${value}` : []));
  return [
    ...extra,
    ...lines,
    '',
    'They were promised a reply within 24 hours. They wrote:',
    '',
    inquiry.message,
  ].join('\n');
}

/** Mails the inquiry to its agent, or else to the administrators, unless that was already done. */
export async function notifyStaff(tx: Context, id: number, extras: MailExtras = {}): Promise<void> {
  const inquiry = await tx.db
    .updateTable('inquiries')
    .set({ mailed_at: tx.now().toISOString() })
    .where('id', '=', id)
    .where('mailed_at', 'is', null)
    .returningAll()
    .executeTakeFirst();
  if (!inquiry) return;
  const agent = await reachAgent(tx, inquiry.agent_id);
  for (const recipient of agent ? [agent] : await administrators(tx)) {
    await queueLeadMail(tx, id, {
      to: recipient.email,
      replyTo: inquiry.email ?? undefined,
      subject:
        extras.subject ??
        `Inquiry from ${inquiry.name}${inquiry.listing_label ? ` about ${inquiry.listing_label}` : ''}`,
      text: letter(tx.config.publicUrl, inquiry, recipient, extras.lines),
    });
  }
}
