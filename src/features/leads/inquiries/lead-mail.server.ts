import type { Context } from '../../../platform/context.ts';
import { mailJob, queueMail, type Mail } from '../../../platform/mail/mail.ts';
import { findMail, findMailAbout, type UnsentMail } from '../../../platform/mail/unsent.ts';
import type { Lead } from './pipeline.server.ts';

export interface LeadMail extends Mail {
  inquiryId?: number;
  /** What it says of an inspection: see `factsOf`. `isTaken` says that it is no longer its reader's. */
  inspection?: { id: number; facts: string; isTaken?: boolean };
  /** The leads of a digest. */
  digestOf?: number[];
}

export const aboutLead = (inquiryId: number): string => `lead ${inquiryId}`;

/** "Label: value" for each fact that has a value. */
export function factLines(facts: Record<string, string | number | false | null>): string[] {
  return Object.entries(facts).flatMap(([label, value]) => (value ? `${label}: ${value}` : []));
}

export async function isSampleLead(ctx: Context, id: number): Promise<boolean> {
  const lead = await ctx.db
    .selectFrom('inquiries')
    .select('is_sample')
    .where('id', '=', id)
    .executeTakeFirst();
  return lead?.is_sample === 1;
}

/** For any mail to or about a lead. If the lead is deleted before it is sent, so is the mail. A sample has none. */
export async function queueLeadMail(tx: Context, inquiryId: number, mail: LeadMail): Promise<void> {
  if (await isSampleLead(tx, inquiryId)) return;
  const marked: LeadMail = { ...mail, inquiryId, about: aboutLead(inquiryId) };
  return queueMail(tx, marked);
}

/** Notices that were queued before mail named its lead. No more are ever added. */
export async function unlinkedMailIds(ctx: Context): Promise<number[]> {
  const rows = await ctx.db
    .selectFrom('jobs')
    .select('id')
    .where('kind', '=', mailJob.name)
    .where('thread', 'is', null)
    .where('payload', 'like', '%"subject":"Inquiry from %')
    .execute();
  return rows.map(({ id }) => id);
}

/** Whoever asks many times looks up `unlinked` once. */
export async function unsentMailAbout(
  ctx: Context,
  leads: Pick<Lead, 'id' | 'name' | 'message'>[],
  unlinked?: number[],
): Promise<UnsentMail[]> {
  if (leads.length === 0) return [];
  const found = (await findMail(ctx, unlinked ?? (await unlinkedMailIds(ctx)))).filter(({ subject, text }) =>
    leads.some(
      ({ name, message }) => subject.startsWith(`Inquiry from ${name}`) && text.endsWith(`\n${message}`),
    ),
  );
  for (const { id } of leads) found.push(...(await findMailAbout(ctx, aboutLead(id))));
  return found;
}
