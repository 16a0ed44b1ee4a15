import { hash } from 'node:crypto';
import type { ListingFacts } from '../listings/listing.ts';

/** 96 bits: short, since an import holds two for each row in memory. */
export function digest(parts: unknown[]): string {
  return hash('sha1', JSON.stringify(parts), 'buffer').toString('base64', 0, 12);
}

/** What survives any encoding: saving as Windows-1252 turns ₦, emoji and "ọ" into "?". */
function plain(text: string | null): string {
  return (text ?? '').replace(/[^a-z\d]+/gi, '').toLowerCase();
}

/**
 * The same for a property however its row was saved. It leaves out what a firm keeps up in its own
 * sheet without meaning another property: availability, notes, featuring. Fingerprints are stored,
 * so a change here makes old files import again.
 */
export function fingerprint(facts: ListingFacts): string {
  const { title, description, state, city, area, location } = facts;
  return digest([
    [title, description, state, city, area, location].map(plain),
    [facts.status, facts.property_type, facts.sub_type, facts.price, facts.currency, facts.price_basis],
    [facts.bedrooms, facts.bathrooms, facts.toilets, facts.size && Math.round(facts.size.sqm)],
  ]);
}
