import { createHash } from 'node:crypto';
import { basisLabel, formatMoney } from '../../domain/money/money.ts';
import { sqmFirst } from '../../domain/size.ts';
import { BRASS_DEEP, DANGER, INK, RENT } from '../../ui/styles/colours.ts';
import { addressLine } from '../listings/model/address-line.ts';
import type { Listing } from '../listings/model/listing.ts';
import { fromIfEstate } from '../listings/model/stock.ts';
import { stillUrl, storageKey } from '../media/media.ts';

/** Raise it when a drawing changes, so that every preview and flyer is fetched again. */
const DESIGN = 2;

/** Everything that a preview image shows. */
export interface PreviewCard {
  firm: string;
  badges: { text: string; colour: string }[];
  headline: string;
  /** In small letters after the headline. */
  unit: string;
  title: string;
  detail: string;
  /** A storage key. */
  photo?: string;
  /** Without a photo, a plot is drawn in place of a street. */
  isLand?: true;
  /** `headline` and `title` are two lines of one heading, in one size. */
  isOneHeading?: true;
}

export function listingCard(listing: Listing, firm: string): PreviewCard {
  const { availability, status, price, currency, area, city, state, size } = listing;
  const isLand = listing.property_type === 'land';
  const isGone = availability === 'sold' || availability === 'let';
  const isPriced = price !== null && !listing.price_on_request;
  const still = listing.media.map((media) => stillUrl(media, 1200)).find(Boolean);
  return {
    firm,
    badges: [
      ...(isGone ? [] : [{ text: status, colour: status === 'For Rent' ? RENT : DANGER }]),
      ...(availability === 'available' ? [] : [{ text: availability, colour: INK }]),
      ...(listing.is_sample ? [{ text: 'Sample', colour: BRASS_DEEP }] : []),
    ],
    headline: isPriced ? fromIfEstate(listing) + formatMoney(price, currency) : 'Price on request',
    unit: isPriced ? basisLabel(listing.price_basis) : '',
    title: listing.title,
    detail: [isLand && size && sqmFirst(size), addressLine({ area, city, state })]
      .filter(Boolean)
      .join(' · '),
    photo: still && storageKey(still),
    ...(isLand && { isLand }),
  };
}

export function siteCard(firm: string): PreviewCard {
  return {
    firm,
    badges: [],
    headline: 'Property for sale and rent',
    unit: '',
    title: 'Houses, flats, land and shops across Nigeria',
    detail: 'See photos and prices, and talk to an agent',
  };
}

/** Changes exactly when the picture does. */
export function versionOf(card: object): string {
  return createHash('sha256')
    .update(JSON.stringify([DESIGN, card]))
    .digest('hex')
    .slice(0, 16);
}
