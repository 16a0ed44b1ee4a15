// What a draft's private notes say of its owner, and how that is taken out again.
import { formatPhone } from '../../../domain/phone.ts';
import type { Context } from '../../../platform/context.ts';
import type { Lead } from '../../leads/inquiries/pipeline.server.ts';
import type { Offer } from '../offer.ts';
import { findOffer } from '../offers.server.ts';

const THEIR_WORDS = 'They wrote:';

const addressOf = ({ address, place }: Offer): string => [address, place].filter(Boolean).join(', ');

export function privateNotes(lead: Lead, offer: Offer): string {
  const facts = {
    Owner: lead.name,
    Phone: lead.phone && formatPhone(lead.phone),
    WhatsApp: lead.whatsapp && formatPhone(lead.whatsapp),
    Email: lead.email,
    Address: addressOf(offer),
    'Their price': offer.price,
  };
  const lines = Object.entries(facts).flatMap(([label, value]) => (value ? `${label}: ${value}` : []));
  return [...lines, '', THEIR_WORDS, offer.description].join('\n');
}

/**
 * The listing that a lead's offer became, and a function that takes the owner's name, address and words out of
 * any version of its notes. What staff added stays. The caller checks permission.
 */
export async function ownerInNotes(
  ctx: Context,
  lead: Pick<Lead, 'id' | 'name'>,
): Promise<{ listingId: number; erase: (text: string) => string } | undefined> {
  const offer = await findOffer(ctx, lead.id);
  if (!offer?.listing_id) return undefined;
  const theirs = new Set(offer.description.split('\n').map((line) => line.trim()));
  const erase = (text: string): string => {
    const lines = text
      .replace(`Owner: ${lead.name}`, 'Owner: [erased]')
      .replace(`Address: ${addressOf(offer)}`, 'Address: [erased]')
      .split('\n');
    // Without the heading it may be the public description, which has some of the same lines.
    const heading = lines.indexOf(THEIR_WORDS);
    if (heading < 0) return lines.join('\n');
    return lines
      .map((line, at) => (at > heading && line.trim() && theirs.has(line.trim()) ? '[erased]' : line))
      .join('\n');
  };
  return { listingId: offer.listing_id, erase };
}
