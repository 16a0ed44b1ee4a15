// Whose number and link a flyer carries. Both come from the firm's records, and never from the request.
import { isStaff, type Actor } from '../../../domain/actor.ts';
import { readTag, throughChannel } from '../../../domain/channels.ts';
import { formatPhone } from '../../../domain/phone.ts';
import { fold } from '../../../lib/text.ts';
import type { Context } from '../../../platform/context.ts';
import { findAgentContact } from '../../agents/agents.server.ts';
import { contactNumbers } from '../../agents/contact-numbers.ts';
import type { Brand } from '../../content/brand.ts';
import type { Listing } from '../../listings/model/listing.ts';
import { referralUrl } from '../../realtors/code.ts';
import { findRealtor } from '../../realtors/find.server.ts';
import type { RealtorRow } from '../../realtors/tables.ts';

/** Each letter makes the QR code denser. */
const NAME_IN_LINK = 20;

export interface Sharer {
  /** Whoever answers `phone`. */
  name: string;
  /** Blank if neither they nor the firm have one. */
  phone: string;
  hasWhatsApp: boolean;
  isOwnNumber: boolean;
  /** A realtor's. */
  code?: string;
  link: string;
}

/** A code that cannot be used is passed over, as it is on a link. */
async function sharingRealtor(
  ctx: Context,
  actor: Actor,
  code: string | null,
): Promise<RealtorRow | undefined> {
  if (actor.kind === 'realtor') return findRealtor(ctx, { id: actor.realtorId });
  const named = code ? await findRealtor(ctx, { code }) : undefined;
  return named?.suspended_at === null ? named : undefined;
}

/** A sharer who has no number keeps their link, with the number that the listing's page gives. */
export async function findSharer(
  ctx: Context,
  actor: Actor,
  { listing, brand, code }: { listing: Listing; brand: Brand; code: string | null },
): Promise<Sharer> {
  const realtor = await sharingRealtor(ctx, actor, code);
  const agent =
    !realtor && isStaff(actor) && actor.agentId ? await findAgentContact(ctx, actor.agentId) : null;
  const own = realtor ?? agent;
  const contact = own?.phone ? own : await findAgentContact(ctx, listing.agent_id ?? 0);
  const { call, whatsapp } = contactNumbers(contact?.phone ?? undefined, brand);
  const number = whatsapp || call;

  const [origin, path] = [ctx.config.publicUrl, `/properties/${listing.id}`];
  const campaign = agent && readTag(fold(agent.name).slice(0, NAME_IN_LINK));
  return {
    name: contact?.phone ? contact.name : brand.name,
    phone: number && formatPhone(number),
    hasWhatsApp: whatsapp !== '',
    isOwnNumber: Boolean(own?.phone),
    code: realtor?.code,
    link: throughChannel(
      realtor ? referralUrl(origin, realtor.code, path) : origin + path,
      'flyer',
      campaign ?? undefined,
    ),
  };
}
