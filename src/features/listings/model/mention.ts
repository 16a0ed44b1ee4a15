import { stillUrl } from '../../media/media.ts';
import { addressLine } from './address-line.ts';
import type { Listing } from './listing.ts';

/** Enough to recognise a listing by. */
export interface ListingMention extends Pick<Listing, 'id' | 'title' | 'reference'> {
  place: string;
  picture?: string | null;
}

export function mentionOf({ id, title, reference, city, state, media: [cover] }: Listing): ListingMention {
  return {
    id,
    title,
    reference,
    place: addressLine({ city, state }),
    picture: cover && stillUrl(cover, 320),
  };
}
