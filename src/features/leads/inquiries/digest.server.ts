// Leads that were not mailed one by one reach staff together. A waiting digest holds only their ids, so
// one that is erased or given away in the meantime is left out.
import { formatPhone } from '../../../domain/phone.ts';
import { HOUR } from '../../../lib/dates.ts';
import { formatNumber, plural } from '../../../lib/text.ts';
import { transact, type Context } from '../../../platform/context.ts';
import type { JobKind } from '../../../platform/jobs/jobs.ts';
import { queueMail } from '../../../platform/mail/mail.ts';
import { INBOX } from './inbox/filter.ts';
import type { LeadMail } from './lead-mail.server.ts';
import { readerAt } from './mail-truth.server.ts';
import { recipientsFor, SUBJECTS } from './notify.server.ts';
import type { Lead } from './pipeline.server.ts';

const MOST_LEADS = 1000;
/** For a reader who has an inbox. One without gets every lead. */
const MOST_LISTED = 50;
const QUOTED_LENGTH = 300;

const subjectFor = (count: number): string => `${plural(count, 'lead')} waiting for a reply`;

/** Returns whether there may be more. */
async function queueDigests(tx: Context): Promise<boolean> {
  const untold = tx.db
    .selectFrom('inquiries')
    .select('id')
    .where('mailed_at', 'is', null)
    .where('spam_reason', 'is', null)
    .where('is_sample', '=', 0);
  const leads = await tx.db
    .updateTable('inquiries')
    .set({ mailed_at: tx.now().toISOString() })
    .where('id', 'in', untold.orderBy('id').limit(MOST_LEADS))
    .returning(['id', 'agent_id'])
    .execute();
  const byAddress = new Map<string, number[]>();
  for (const agentId of new Set(leads.map(({ agent_id }) => agent_id))) {
    const ids = leads.filter(({ agent_id }) => agent_id === agentId).map(({ id }) => id);
    for (const { email } of await recipientsFor(tx, agentId))
      byAddress.set(email, [...(byAddress.get(email) ?? []), ...ids]);
  }
  for (const [to, digestOf] of byAddress) {
    const mail: LeadMail = { to, subject: subjectFor(digestOf.length), text: '', digestOf };
    await queueMail(tx, mail);
  }
  return leads.length === MOST_LEADS;
}

export const leadDigestJob: JobKind = {
  name: 'lead-digest',
  every: HOUR,
  async run(ctx, _, stopping): Promise<void> {
    while (await transact(ctx, queueDigests)) stopping.throwIfAborted();
  },
};

/** The sender's words are on one line, so that they cannot pass for another entry. */
function entry({ name, phone, whatsapp, email, listing_label, message, source }: Lead): string {
  const number = phone ?? whatsapp;
  const words = [...message.replace(/\s+/g, ' ')];
  return [
    `${source === 'booking' ? 'Inspection requested by' : (SUBJECTS[source] ?? 'From')}: ${name}`,
    `Reach them: ${[number && formatPhone(number), email].filter(Boolean).join(', ')}`,
    ...(listing_label ? [`Property: ${listing_label}`] : []),
    `They wrote: ${words.slice(0, QUOTED_LENGTH).join('')}${words.length > QUOTED_LENGTH ? '…' : ''}`,
  ].join('\n');
}

/** Writes a digest as it now stands, unless nothing is left of it. Other mail is returned as it is. */
export async function withDigest<M extends LeadMail>(ctx: Context, mail: M): Promise<M | undefined> {
  if (!mail.digestOf) return mail;
  const reader = await readerAt(ctx, mail.to);
  const waiting = await ctx.db
    .selectFrom('inquiries')
    .selectAll()
    .where('id', 'in', mail.digestOf)
    .where('spam_reason', 'is', null)
    .where('stage', '=', 'new')
    .orderBy('id')
    .execute();
  const leads = waiting.filter(({ agent_id }) => reader?.sees(agent_id));
  if (!reader || leads.length === 0) return undefined;
  // Bookings first, since their day may be near.
  leads.sort((a, b) => Number(b.source === 'booking') - Number(a.source === 'booking'));
  const listed = reader.hasLogin ? leads.slice(0, MOST_LISTED) : leads;
  const more = leads.length - listed.length;
  const text = [
    'These leads come in one mail, because many arrived from one network or their first mail was to someone who has left. Each was promised a reply within 24 hours.',
    ...(reader.hasLogin ? [`All are in your inbox: ${ctx.config.publicUrl}${INBOX}?stage=new`] : []),
    ...listed.map(entry),
    ...(more > 0 ? [`And ${formatNumber(more)} more in your inbox.`] : []),
  ].join('\n\n');
  return { ...mail, subject: subjectFor(leads.length), text };
}
