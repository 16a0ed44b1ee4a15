// The one rule for what Meta is told about a listing. The feed and the staff page both come through here.
import { wholePrice } from '../../../domain/money/costs.ts';
import { formatMoney, formatPrice, yearly } from '../../../domain/money/money.ts';
import type { Listing } from '../../listings/model/listing.ts';
import type { Point } from '../../map/point.ts';
import type { Media } from '../../media/media.ts';
import { LEAST_SIDE, REASON_NAMES, type Reason } from './reasons.ts';

const MOST_PHOTOS = 20;

export interface Offer {
  position: Point;
  photos: Media[];
  /** In the listing's currency: all of it, one plot, or a year's rent. */
  amount: number;
  /** The title. Meta's price has no unit, so any terms come first here, where no advert cuts them off. */
  name: string;
}

/** A listing has an offer or reasons, never both. */
export interface Verdict {
  listing: Listing;
  offer?: Offer;
  reasons: Reason[];
}

function fitsMeta({ type, width, height }: Media): boolean {
  return type === 'image' && Math.min(width, height) >= LEAST_SIDE;
}

function nameOf(listing: Listing, price: number, amount: number): string {
  const { title, currency, price_basis: basis, size } = listing;
  if (basis === 'total') return title;
  const whole = formatMoney(amount, currency);
  const listed = formatPrice(price, currency, basis);
  if (basis === 'month') return `${whole} per year (${listed}): ${title}`;
  if (basis === 'sqm') return `${whole} for ${size?.text} (${listed}): ${title}`;
  return `${listing.stock ? 'From ' : ''}${listed}: ${title}`;
}

/** `listing` is as a visitor sees it. `position` is where the map puts it, if anywhere. */
export function judge(listing: Listing, position: Point | undefined): Verdict {
  const { price, price_basis, media } = listing;
  const photos = media.filter(fitsMeta).slice(0, MOST_PHOTOS);
  const hasPhoto = media.some(({ type }) => type === 'image');
  const whole = wholePrice(listing);
  const applies: Record<Reason, boolean> = {
    no_photo: !hasPhoto,
    small_photos: hasPhoto && photos.length === 0,
    no_position: !position,
    on_request: price === null,
    no_size: price !== null && whole === null,
    short_let: price_basis === 'night',
    reserved_rental: listing.status === 'For Rent' && listing.availability === 'reserved',
  };
  const reasons = REASON_NAMES.filter((reason) => applies[reason]);
  if (reasons.length > 0 || !position || price === null || whole === null) return { listing, reasons };
  // A bare rent is read as a year's in Nigeria.
  const amount = yearly(whole, price_basis);
  return { listing, reasons, offer: { position, photos, amount, name: nameOf(listing, price, amount) } };
}
