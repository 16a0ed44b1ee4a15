import { requireAdmin, type AccountRole, type Actor, type Role, type Staff } from '../../../domain/actor.ts';
import { DAY } from '../../../lib/dates.ts';
import { Refusal } from '../../../lib/errors.ts';
import { parseInput, type Input } from '../../../lib/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { queueMail } from '../../../platform/mail/mail.ts';
import { throttle } from '../../../platform/throttle.ts';
import { emailInput, invitationInput } from '../access-schema.ts';
import { administer } from '../administrators.server.ts';
import { invitation } from '../letters.ts';
import { createLink, findLink, linkUrl, liveLinks, revokeLinks, type AccountLink } from '../links.server.ts';
import { refuseRealtorsEmail } from '../realtor-logins.server.ts';
import { requireFreeEmail } from '../users.server.ts';
import { dropSignUp } from './register.server.ts';

const INVITATION_LIFETIME = 7 * DAY;

export interface Invitation<As = Role> {
  email: string;
  role: As;
  expires_at: string;
}

/** With what an administrator needs to pass it on. */
export interface FreshInvitation {
  email: string;
  url: string;
  message: string;
}

function toInvitation({ email, role, expires_at }: AccountLink): Invitation<AccountRole> {
  return { email, role: role ?? 'agent', expires_at };
}

/** Mails a link, which replaces any earlier one for the address, and returns its secret. Call it inside `administer`. */
export async function mailInvitation(
  tx: Context,
  admin: Staff,
  email: string,
  role: AccountRole,
): Promise<string> {
  await requireFreeEmail(tx, email);
  await throttle(tx, { key: ['invitation mail', email], limit: 5, window: DAY });
  await revokeLinks(tx, { email });
  const link = await createLink(
    tx,
    { purpose: 'invitation', email, role, created_by: admin.id },
    INVITATION_LIFETIME,
  );
  await queueMail(tx, { to: email, expiresAt: link.expiresAt, ...invitation(link.url, role) });
  return link.secret;
}

/** To join the staff. */
export function invite(ctx: Context, actor: Actor, input: Input): Promise<string> {
  return administer(ctx, actor, async (tx, admin) => {
    const { email, role } = parseInput(invitationInput, input);
    await refuseRealtorsEmail(tx, email);
    return mailInvitation(tx, admin, email, role ?? 'agent');
  });
}

/** Those to join the staff. */
export async function listInvitations(ctx: Context, actor: Actor): Promise<Invitation[]> {
  requireAdmin(actor);
  return (await liveLinks(ctx, 'invitation'))
    .map(toInvitation)
    .flatMap(({ role, ...rest }) => (role === 'realtor' ? [] : { ...rest, role }));
}

export async function showInvitation(
  ctx: Context,
  actor: Actor,
  secret: string,
): Promise<FreshInvitation | null> {
  requireAdmin(actor);
  const link = await findLink(ctx, 'invitation', secret);
  if (!link) return null;
  const url = linkUrl(ctx, 'invitation', secret);
  return { email: link.email, url, message: invitation(url, toInvitation(link).role).text };
}

export function revokeInvitation(ctx: Context, actor: Actor, email: unknown): Promise<void> {
  return administer(ctx, actor, (tx) =>
    revokeLinks(tx, { ...parseInput(emailInput, { email }), purpose: 'invitation' }),
  );
}

export async function readInvitation(ctx: Context, secret: string): Promise<Invitation<AccountRole>> {
  const link = await findLink(ctx, 'invitation', secret);
  if (link) return toInvitation(link);
  throw new Refusal(
    'forbidden',
    'This invitation is used, expired or withdrawn. If you used it, log in. Otherwise ask an administrator for a new one.',
  );
}

export async function spendInvitation(tx: Context, secret: string): Promise<Invitation<AccountRole>> {
  const invited = await readInvitation(tx, secret);
  const { email } = invited;
  await revokeLinks(tx, { email });
  await dropSignUp(tx, email);
  return invited;
}
