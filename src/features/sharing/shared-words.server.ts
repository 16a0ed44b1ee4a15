import { moveInTotal, totalInWords, totalLabel } from '../../domain/money/costs.ts';
import { formatPrice } from '../../domain/money/money.ts';
import { ON_THE_MARKET } from '../../domain/property-kinds.ts';
import { sqmFirst } from '../../domain/size.ts';
import { capitalise } from '../../lib/text.ts';
import { addressLine, titleWithPlace } from '../listings/model/address-line.ts';
import type { Listing } from '../listings/model/listing.ts';
import { fromIfEstate } from '../listings/model/stock.ts';

export interface SharedWords {
  title: string;
  description: string;
  locality: string;
}

export function dealInWords(listing: Listing): string {
  const { availability, status, price, currency, price_basis } = listing;
  if (!ON_THE_MARKET.includes(availability)) return capitalise(availability);
  // Staff are given a price that is on request.
  if (price === null || listing.price_on_request) return status;
  const asking = `${status} ${listing.stock ? 'from' : 'at'} ${formatPrice(price, currency, price_basis)}`;
  const total = moveInTotal(listing);
  return total === null
    ? asking
    : `${asking}. ${totalLabel(status)} ${fromIfEstate(listing)}${totalInWords(total, listing)}`;
}

/** What a link to a listing says in a chat or a search engine. */
export function sharedWords(listing: Listing): SharedWords {
  const { area, city, size } = listing;
  const plot = listing.property_type === 'land' && size ? `${sqmFirst(size)} of land. ` : '';
  const text = listing.description.replace(/\s+/g, ' ').replace(/^(.{140}).+/u, '$1…');
  return {
    title: titleWithPlace(listing),
    description: `${dealInWords(listing)}. ${plot}${text}`.trim(),
    locality: addressLine({ area, city }),
  };
}
