import { VISITOR } from '../../../../domain/actor.ts';
import { moveInTotal, totalInWords, totalLabel } from '../../../../domain/money/costs.ts';
import { formatPrice } from '../../../../domain/money/money.ts';
import { ON_THE_MARKET } from '../../../../domain/property-kinds.ts';
import { capitalise, plural } from '../../../../lib/text.ts';
import type { Context } from '../../../../platform/context.ts';
import { untilChanged } from '../../../../platform/database/revision.ts';
import { articlePath, type ArticleSummary } from '../../../articles/article.ts';
import { findPublishedArticles } from '../../../articles/published.server.ts';
import { getBrand } from '../../../content/content.server.ts';
import { addressLine } from '../../../listings/model/address-line.ts';
import { summarise, type Listing } from '../../../listings/model/listing.ts';
import { fromIfEstate } from '../../../listings/model/stock.ts';
import { findListings } from '../../../listings/store/find.server.ts';
import { draftOf } from '../drafts.server.ts';
import type { MailingRow } from '../tables.ts';
import { tagOf, type Item, type Letter } from './letter.ts';

const joined = (parts: (string | number | false | null)[]): string => parts.filter(Boolean).join(' · ');

/** It leaves out what changes by itself, such as the plots left, since a mail is read days later. */
export function listingItem(listing: Listing): Item {
  const { id, title, status, availability, price, currency, area, city, state } = listing;
  const { bedrooms, bathrooms, size } = summarise(listing);
  const isPriced = price !== null && !listing.price_on_request;
  const total = isPriced && moveInTotal(listing);
  const from = fromIfEstate(listing);
  return {
    kind: 'listing',
    id,
    path: `/properties/${id}`,
    label: joined([
      status,
      availability !== 'available' && capitalise(availability),
      listing.is_sample && 'Sample',
    ]),
    title,
    price: isPriced
      ? `${capitalise(from)}${formatPrice(price, currency, listing.price_basis)}`
      : 'Price on request',
    lines: [
      addressLine({ area, city, state }),
      joined([bedrooms && plural(bedrooms, 'bedroom'), bathrooms && plural(bathrooms, 'bathroom'), size]),
      total ? `${totalLabel(status)} ${from}${totalInWords(total, listing)}` : '',
    ].filter(Boolean),
    picture: listing.media.find(({ widths }) => widths)?.id,
  };
}

function articleItem(article: ArticleSummary): Item {
  const { id, title, summary, cover, is_sample } = article;
  const [path, label] = [articlePath(article), is_sample ? 'Sample' : ''];
  return { kind: 'article', id, path, label, title, price: '', lines: [summary], picture: cover?.id };
}

/** Those of a mailing's choices that a visitor is offered now. They are shared, so never change one. */
export function currentItems(ctx: Context, row: MailingRow): Promise<Item[]> {
  return untilChanged(ctx, `mailing items ${row.article_ids} ${row.listing_ids}`, async () => {
    const { article_ids, listing_ids } = draftOf(row);
    const listings = await findListings(ctx, VISITOR, listing_ids);
    return [
      ...(await findPublishedArticles(ctx, article_ids)).map(articleItem),
      ...listings.filter(({ availability }) => ON_THE_MARKET.includes(availability)).map(listingItem),
    ];
  });
}

export function agreedItems(row: MailingRow): Item[] {
  return JSON.parse(row.items) as Item[];
}

const isSameItem = (one: Item, other: Item): boolean => one.kind === other.kind && one.id === other.id;
const wordsOf = ({ label, title, price, lines }: Item): string[] => [label, title, price, ...lines];
const meaningOf = (item: Item): string => wordsOf(item).join('\n').toLowerCase();

/** Sorts what was agreed to by whether its words still hold. A new photo, address or capital makes nothing untrue. */
export function compareItems(agreed: Item[], current: Item[]): { unchanged: Item[]; changes: string[] } {
  const [unchanged, changes]: [Item[], string[]] = [[], []];
  for (const was of agreed) {
    const now = current.find((item) => isSameItem(item, was));
    const name = `“${was.title}”`;
    if (!now) changes.push(`${name} is no longer ${was.kind === 'article' ? 'published' : 'on the market'}.`);
    else if (meaningOf(now) === meaningOf(was)) unchanged.push(now);
    else if (now.price !== was.price) changes.push(`${name} was ${was.price}, and is now ${now.price}.`);
    else changes.push(`${name} now reads: ${joined(wordsOf(now))}`);
  }
  return { unchanged, changes };
}

export async function letterOf(ctx: Context, row: MailingRow, items: Item[]): Promise<Letter> {
  const { name, logo, offices, phones, email } = await getBrand(ctx);
  return {
    subject: row.subject,
    body: row.body,
    items,
    tag: row.tag ?? tagOf(row.subject, row.id),
    firm: { name, logo, offices, phones, email },
    site: ctx.config.publicUrl,
  };
}
