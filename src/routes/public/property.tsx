import { Check, MapPin, Pencil, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { isStaff } from '../../domain/actor.ts';
import { HIDDEN, ON_THE_MARKET, SUB_TYPES, TYPE_LABELS } from '../../domain/property-kinds.ts';
import { AgentBox } from '../../features/agents/agent-box.tsx';
import { Breadcrumbs } from '../../features/content/display/breadcrumbs.tsx';
import { dollarNote, getAbroad } from '../../features/content/rates/abroad.server.ts';
import { CurrencyChoice } from '../../features/content/rates/currency-choice.tsx';
import { useSite } from '../../features/content/site-context.ts';
import { estateHtml } from '../../features/estates/display/estate-html.server.tsx';
import { sizeRange } from '../../features/estates/display/size-range.server.ts';
import { receiptFor } from '../../features/leads/inquiries/numbers.server.ts';
import { ListingInquiry } from '../../features/leads/inquiries/sending/listing-inquiry.tsx';
import { sendInquiry } from '../../features/leads/inquiries/sending/send.server.ts';
import { Badges } from '../../features/listings/display/badges.tsx';
import { CostBreakdown, PaymentPlans } from '../../features/listings/display/cost-breakdown.tsx';
import { KeyFacts } from '../../features/listings/display/key-facts.tsx';
import {
  AvailabilityNotice,
  MarketFacts,
  SimilarListings,
} from '../../features/listings/display/market-notices.tsx';
import { PriceWarningNotice } from '../../features/listings/display/price-warning-notice.tsx';
import { Price, PriceNotes } from '../../features/listings/display/price.tsx';
import { ShareButton } from '../../features/listings/display/share-button.tsx';
import { TitleList } from '../../features/listings/display/title-list.tsx';
import { FlyerLink } from '../../features/listings/flyer/flyer-link.tsx';
import { addressLine } from '../../features/listings/model/address-line.ts';
import { summarise, type Listing } from '../../features/listings/model/listing.ts';
import { priceWarnings } from '../../features/listings/model/price-warnings.server.ts';
import { findListings, getListing } from '../../features/listings/store/find.server.ts';
import { standInFor } from '../../features/map-search/map-data.server.ts';
import { PropertyMap } from '../../features/map/property-map.tsx';
import { Gallery } from '../../features/media/display/gallery.tsx';
import { PublicPapers } from '../../features/papers/display/public-papers.tsx';
import { publicPaperLinks } from '../../features/papers/listing-papers.server.ts';
import { listingTrail } from '../../features/places/place-names.server.ts';
import { agentToShow } from '../../features/samples/contact.server.ts';
import { similarListings } from '../../features/search/similar.server.ts';
import { ListingMeta } from '../../features/sharing/listing-meta.tsx';
import { listingPreviewPath } from '../../features/sharing/previews.server.ts';
import { sharedWords } from '../../features/sharing/shared-words.server.ts';
import { SaveButton } from '../../features/shortlist/save-buttons.tsx';
import { savedIds } from '../../features/shortlist/shortlist.ts';
import { nextTripsHtml } from '../../features/trips/display/next-trips.server.tsx';
import { Refusal } from '../../lib/errors.ts';
import { readId } from '../../lib/fields.ts';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/property';
import { Receipt } from './receipt.tsx';

export const loader = page(
  'public',
  async ({ request, params, context: { ctx, actor, note, wantsLite, currency } }: Route.LoaderArgs) => {
    // Notes stay out of a public page's data, even for an editor, who may save or share the page.
    const listing: Listing = { ...(await getListing(ctx, actor, params.propertyId)), private_notes: null };
    note({ kind: 'views', listingId: listing.id });
    const estate = await estateHtml(ctx, listing, wantsLite, (await getAbroad(ctx, currency))?.exchange);
    return {
      listing,
      estate: estate && (await nextTripsHtml(ctx, listing)) + estate,
      sizes: await sizeRange(ctx, listing),
      rateNote: await dollarNote(ctx, listing),
      address: addressLine(listing),
      summary: summarise({ ...listing, media: [] }),
      words: sharedWords(listing),
      warnings: listing.editable ? priceWarnings(listing) : [],
      url: `${ctx.config.publicUrl}/properties/${listing.id}`,
      isForStaff: isStaff(actor),
      isSaved: savedIds(request.headers.get('cookie')).includes(listing.id),
      papers: await publicPaperLinks(ctx, listing),
      trail: listingTrail(listing),
      preview: await listingPreviewPath(ctx, listing),
      standIn: listing.latitude === null ? await standInFor(ctx, listing.id) : null,
      similar: await similarListings(ctx, listing.id),
      agent: await agentToShow(ctx, listing),
    };
  },
);

export const action = actions<Route.ActionArgs>('public', {
  async inquire(input, { params, context: { ctx, actor, client } }) {
    const id = readId(params.propertyId);
    if (!id) throw new Refusal('not_found', 'Property not found');
    const sent = await sendInquiry(
      ctx,
      actor,
      { ...input, property_id: id },
      { client, keepIfListingGone: true },
    );
    // It may have been withdrawn while the visitor typed.
    const [listing] = await findListings(ctx, actor, [id]);
    return {
      to: listing ? `/properties/${id}?sent=1#inquiry` : '/contact?sent=1',
      toast: 'Sent Successfully',
      receipt: receiptFor(sent),
    };
  },
});

export const clientAction = keepPageOnFault;

export default function Property({
  loaderData: {
    listing,
    estate,
    sizes,
    rateNote,
    address,
    summary,
    words,
    warnings,
    papers,
    trail,
    preview,
    url,
    agent,
    similar,
    standIn,
    isSaved,
    isForStaff,
  },
}: Route.ComponentProps): ReactElement {
  const { brand } = useSite();
  const isOffered = ON_THE_MARKET.includes(listing.availability);
  const isPublic = !HIDDEN.includes(listing.availability);
  return (
    <div className="page pb-section">
      <ListingMeta listing={listing} words={words} preview={preview} />
      <div className="flex items-center justify-between gap-3 sm:py-3">
        <Breadcrumbs trail={trail} />
        {listing.editable && (
          <Link to={`/properties/edit/${listing.id}`} className="button quiet text-leaf">
            <Pencil className="size-4" /> Edit
          </Link>
        )}
      </div>
      <PriceWarningNotice warnings={warnings} id={listing.id} />
      <AvailabilityNotice listing={listing} hasSimilar={similar.length > 0} />
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_22rem]">
        <div className="grid grid-cols-1 gap-7">
          <div className="-mb-3 max-sm:-mx-4">
            <Gallery
              key={listing.id}
              media={listing.media}
              title={listing.title}
              isLand={listing.property_type === 'land'}
            />
          </div>
          <div>
            <div className="flex flex-wrap gap-1.5">
              <Badges listing={{ ...listing, instalments: listing.payment_plans.length > 0 || undefined }} />
              <span className="badge">
                {listing.sub_type ? SUB_TYPES[listing.sub_type].label : TYPE_LABELS[listing.property_type]}
              </span>
            </div>
            <Price listing={listing} className="price mt-3 text-[clamp(1.75rem,4vw,2.5rem)]" />
            <PriceNotes listing={summary} />
            <h1 className="subtitle mt-1 sm:text-2xl">{listing.title}</h1>
            <p className="mt-2 flex gap-1.5 text-muted">
              <MapPin className="mt-0.5" /> <span className="min-w-0">{address}</span>
            </p>
            <MarketFacts listing={listing} />
            {rateNote && <p className="hint">{rateNote}</p>}
            <CurrencyChoice className="mt-2" />
            <div className="mt-4 flex flex-wrap gap-2">
              {isPublic && <ShareButton title={words.title} url={url} />}
              {isPublic && <SaveButton id={listing.id} wasSaved={isSaved} />}
              <Link
                to={`/properties/${listing.id}/print`}
                rel="nofollow"
                className="button outlined px-3 text-sm"
              >
                <Printer className="size-4" /> Print
              </Link>
              {isPublic && isForStaff && (
                <FlyerLink listingId={listing.id} className="button px-3 text-sm">
                  Flyer
                </FlyerLink>
              )}
            </div>
          </div>
          <KeyFacts listing={listing} sizes={sizes} />
          {listing.description && (
            <section>
              <h2 className="subtitle mb-3">Description</h2>
              <p className="max-w-[70ch] leading-relaxed whitespace-pre-line">{listing.description}</p>
            </section>
          )}
          {estate ? (
            <div className="contents" dangerouslySetInnerHTML={{ __html: estate }} />
          ) : (
            <>
              <CostBreakdown listing={listing} />
              <PaymentPlans listing={listing} />
            </>
          )}
          <TitleList documents={listing.title_documents} />
          <PublicPapers links={papers} />
          {listing.features.length > 0 && (
            <section>
              <h2 className="subtitle mb-3">Amenities</h2>
              <ul className="grid grid-cols-2 gap-3 sm:grid-cols-3">
                {listing.features.map((feature) => (
                  <li key={feature} className="flex gap-2">
                    <Check className="mt-0.5 text-leaf" /> {feature}
                  </li>
                ))}
              </ul>
            </section>
          )}
          <PropertyMap pin={listing} standIn={standIn} tiles={brand.tiles} />
          <ListingInquiry key={listing.id} isOffered={isOffered} receipt={<Receipt />} />
        </div>
        <div className="lg:sticky lg:top-20">
          <AgentBox agent={agent} property={listing} url={url} canBook={isOffered} />
        </div>
      </div>
      <SimilarListings listings={similar} />
    </div>
  );
}
