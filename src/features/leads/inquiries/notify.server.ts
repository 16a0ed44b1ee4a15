import type { Selectable } from 'kysely';
import { formatPhone, whatsAppUrl } from '../../../domain/phone.ts';
import type { Context } from '../../../platform/context.ts';
import { activeAdministrators } from '../../accounts/administrators.server.ts';
import { INBOX } from './inbox/filter.ts';
import { factLines, queueLeadMail } from './lead-mail.server.ts';
import { dialable } from './schema.server.ts';
import type { InquiriesTable } from './tables.ts';

type Row = Selectable<InquiriesTable>;

/** How a mail names a lead that is no plain inquiry. The sender's name follows. */
export const SUBJECTS: Partial<Record<Row['source'], string>> = {
  request: 'Request from',
  owner: 'Owner’s offer from',
};

/** What the mail to staff says besides, or instead of its usual subject. */
export interface LeadNotice {
  subject?: string;
  lines?: string[];
}

export interface Recipient {
  email: string;
  hasLogin: boolean;
}

type Agent = Recipient & { id: number; name: string; userId: number | null };

/** Without those who cannot answer: retired, a sample, shut out, or without an address. */
export async function reachableAgents(ctx: Context, onlyId?: number): Promise<Agent[]> {
  const agents = await ctx.db
    .selectFrom('agents')
    .leftJoin('users', 'users.id', 'agents.user_id')
    .select([
      'agents.id',
      'agents.name',
      'agents.user_id',
      'agents.email',
      'users.email as login',
      'users.status',
    ])
    .$if(onlyId !== undefined, (query) => query.where('agents.id', '=', onlyId ?? 0))
    .where('agents.retired_at', 'is', null)
    .where('agents.is_sample', '=', 0)
    .orderBy('agents.name')
    .execute();
  return agents.flatMap(({ id, name, user_id, login, status, ...agent }) => {
    const email = agent.email || login;
    if (!email || (login && status !== 'active')) return [];
    return { id, name, userId: user_id, email, hasLogin: login !== null };
  });
}

export async function reachAgent(ctx: Context, agentId: number | null): Promise<Recipient | null> {
  return agentId === null ? null : ((await reachableAgents(ctx, agentId))[0] ?? null);
}

/** Who is mailed about a lead: its agent, or else the administrators. */
export async function recipientsFor(ctx: Context, agentId: number | null): Promise<Recipient[]> {
  const agent = await reachAgent(ctx, agentId);
  if (agent) return [agent];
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
    'In your inbox': hasLogin && `${site}${INBOX}/${inquiry.id}`,
  };
  const promise = inquiry.first_reply_at ? '' : 'They were promised a reply within 24 hours. ';
  const opening = inquiry.source === 'realtor' ? 'The realtor wrote:' : `${promise}They wrote:`;
  const words = inquiry.message ? ['', opening, '', inquiry.message] : [];
  return [...extra, ...factLines(facts), ...words].join('\n');
}

export function mailLead(tx: Context, inquiry: Row, recipient: Recipient, notice: LeadNotice): Promise<void> {
  const about = inquiry.listing_label ? ` about ${inquiry.listing_label}` : '';
  return queueLeadMail(tx, inquiry.id, {
    to: recipient.email,
    replyTo: inquiry.email ?? undefined,
    subject: notice.subject ?? `${SUBJECTS[inquiry.source] ?? 'Inquiry from'} ${inquiry.name}${about}`,
    text: letter(tx.config.publicUrl, inquiry, recipient, notice.lines),
  });
}

/** Mails the inquiry to its agent, or else to the administrators, unless that was already done. */
export async function notifyStaff(tx: Context, id: number, notice: LeadNotice = {}): Promise<void> {
  const inquiry = await tx.db
    .updateTable('inquiries')
    .set({ mailed_at: tx.now().toISOString() })
    .where('id', '=', id)
    .where('mailed_at', 'is', null)
    .returningAll()
    .executeTakeFirst();
  if (!inquiry) return;
  for (const recipient of await recipientsFor(tx, inquiry.agent_id)) {
    await mailLead(tx, inquiry, recipient, notice);
  }
}
