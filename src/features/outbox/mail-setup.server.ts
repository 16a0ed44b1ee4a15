// An administrator sets up mail, and tests it.
import { z } from 'zod';
import { requireAdmin, type Actor } from '../../domain/actor.ts';
import { HOUR, isoAfter, MINUTE } from '../../lib/dates.ts';
import { invalid, Refusal } from '../../lib/errors.ts';
import {
  choice,
  emailAddress,
  line,
  optional,
  parseInput,
  required,
  wholeNumber,
  type Input,
  type Rule,
} from '../../lib/fields.ts';
import { isLoopback } from '../../lib/network.ts';
import { accept, refuse } from '../../lib/reading.ts';
import type { Context } from '../../platform/context.ts';
import { newMessageId, sendAndNote, sendThrough, threadOf } from '../../platform/mail/mail.ts';
import type { Mail } from '../../platform/mail/mail.ts';
import { ENCRYPTIONS, MAIL_SERVICE, mailAccount, savedAccount } from '../../platform/mail/settings.ts';
import type { MailAccount, MailSettings } from '../../platform/mail/settings.ts';
import { endTrouble } from '../../platform/mail/trouble.ts';
import { throttle } from '../../platform/throttle.ts';
import { changeService, secretText, type ServiceChange } from '../accounts/change-service.server.ts';
import { getProfile } from '../accounts/profile/profile.server.ts';
import type { Caller } from '../accounts/sign-in/devices.server.ts';
import { getBrand } from '../content/content.server.ts';
import { hurryThread, hurryWaitingMail } from './outbox.server.ts';
import { asItStands } from './outgoing.server.ts';

/** Someone is waiting to save, and may be leaving this server because it is down. */
const OLD_SERVER_PATIENCE = 4000;

const serverName: Rule<string> = {
  read: (text) =>
    z.union([z.hostname(), z.ipv6()]).safeParse(text).success
      ? accept(text.toLowerCase())
      : refuse('Enter only the server’s name, such as smtp.example.com, in at most 253 characters'),
};

const settingsInput = z.object({
  host: required(serverName, 'Enter the mail server'),
  port: required(wholeNumber(1, 65_535), 'Enter the port'),
  encryption: optional(choice(ENCRYPTIONS)),
  username: optional(line('User name', 254)),
  smtp_password: optional(secretText('Mail password', 1000)),
  sender_name: optional(line('Sender’s name', 100)),
  sender_address: required(emailAddress, 'Enter the address that mail comes from'),
});

/** If the old server takes it, neither a mistake nor a thief's server can keep the news from its reader. */
async function tellThroughOld(ctx: Context, old: MailAccount | undefined, notice: Mail): Promise<void> {
  const mail = old && (await asItStands(ctx, { ...notice, messageId: newMessageId(ctx) }));
  const isSent = mail && !(await sendThrough(old, mail, OLD_SERVER_PATIENCE));
  const thread = threadOf(notice) ?? '';
  if (isSent) await ctx.db.deleteFrom('jobs').where('thread', '=', thread).execute();
  else await hurryThread(ctx, thread);
}

async function change(
  ctx: Context,
  actor: Actor,
  caller: Caller,
  input: Input,
  what: Pick<ServiceChange<MailSettings>, 'to' | 'summary'>,
): Promise<void> {
  const { before, notices } = await changeService(ctx, actor, caller, MAIL_SERVICE, input, {
    ...what,
    secretField: 'smtp_password',
    tellAt: isoAfter(ctx.now(), MINUTE),
    async alsoDo(tx) {
      if (!tx.config.smtpUrl) await endTrouble(tx);
    },
  });
  if (!ctx.config.smtpUrl) await hurryWaitingMail(ctx);
  const old = ctx.config.smtpUrl ? undefined : savedAccount(ctx, before);
  await Promise.all(notices.map((notice) => tellThroughOld(ctx, old, notice)));
}

export async function saveMailSettings(
  ctx: Context,
  actor: Actor,
  caller: Caller,
  input: Input,
): Promise<void> {
  requireAdmin(actor);
  if (ctx.config.smtpUrl)
    throw new Refusal('conflict', 'Mail is set on the server, by SMTP_URL, so it cannot be changed here');
  const { smtp_password, username, encryption, sender_name, ...rest } = parseInput(settingsInput, input);
  if (smtp_password && !username) throw invalid({ username: 'Enter the user name that has this password' });
  if (username && encryption === 'none' && !isLoopback(rest.host))
    throw invalid({ encryption: 'A password is never sent without encryption; choose Automatic' });
  const settings: MailSettings = {
    ...rest,
    username: username ?? null,
    encryption: encryption ?? 'automatic',
    sender_name: sender_name ?? '',
  };
  const login = username ? `, logging in as ${username}` : '';
  await change(ctx, actor, caller, input, {
    to: { settings, secret: username ? (smtp_password ?? undefined) : null },
    summary: `Mail now goes through ${rest.host}, port ${rest.port}${login}. Its sender is ${ctx.config.mailFrom ?? rest.sender_address}.`,
  });
}

export function removeMailSettings(ctx: Context, actor: Actor, caller: Caller, input: Input): Promise<void> {
  const outcome = ctx.config.smtpUrl ? 'Mail still goes through SMTP_URL.' : 'Mail now waits in the Outbox.';
  return change(ctx, actor, caller, input, { to: null, summary: `They were removed. ${outcome}` });
}

/** Only to the administrator's own address, which it returns. */
export async function sendTestMail(ctx: Context, actor: Actor): Promise<string> {
  const admin = requireAdmin(actor);
  const account = await mailAccount(ctx);
  if (!account) throw new Refusal('conflict', 'Save the mail settings first');
  await throttle(ctx, { key: ['test mail', admin.id], limit: 30, window: HOUR });
  const { email } = await getProfile(ctx, actor);
  const failure = await sendAndNote(ctx, account, {
    to: email,
    subject: `Test mail – ${(await getBrand(ctx)).name}`,
    text: `This is the test that you asked for at ${ctx.config.publicUrl}${MAIL_SERVICE.page}\n\nIf it went to your spam folder, ask your mail provider to set up SPF, DKIM and DMARC for your domain.`,
    messageId: newMessageId(ctx),
  });
  if (failure) throw new Refusal('conflict', `${failure.reason} Details: ${failure.detail}`);
  await hurryWaitingMail(ctx);
  return email;
}
