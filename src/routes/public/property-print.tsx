import { ArrowLeft, Printer } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatPhone } from '../../domain/phone.ts';
import { findAgentContact } from '../../features/agents/agents.server.ts';
import { contactNumbers } from '../../features/agents/contact-numbers.ts';
import { Logo } from '../../features/content/display/logo.tsx';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { useSite } from '../../features/content/site-context.ts';
import { Badges } from '../../features/listings/display/badges.tsx';
import { factSheet } from '../../features/listings/display/fact-sheet.ts';
import { Price } from '../../features/listings/display/price.tsx';
import { addressLine } from '../../features/listings/model/address-line.ts';
import { withhold } from '../../features/listings/model/withhold.ts';
import { getListing } from '../../features/listings/store/find.server.ts';
import { Picture } from '../../features/media/display/picture.tsx';
import { stillUrl } from '../../features/media/media.ts';
import { formatDate } from '../../lib/dates.ts';
import { qrCode } from '../../lib/qr-code.server.ts';
import { QrPicture } from '../../ui/qr-picture.tsx';
import { page } from '../handlers.server.ts';
import type { Route } from './+types/property-print';
import './property-print.css';

const SHORT_FACTS = ['Type', 'Plots', 'Bedrooms', 'Bathrooms', 'Size', 'Total with fees', 'Reference'];
const COSTS = ['Fees', 'Instalments'];
const LONG_FACTS = [...COSTS, 'Amenities', 'Title documents'];

export const loader = page('public', async ({ params, context: { ctx, actor } }: Route.LoaderArgs) => {
  const found = await getListing(ctx, actor, params.propertyId);
  // Staff print it to hand out, so it holds only what a visitor may know.
  const listing = withhold(found, 'visitor');
  const url = `${ctx.config.publicUrl}/properties/${listing.id}`;
  return {
    listing,
    address: addressLine(listing),
    facts: factSheet(listing),
    agent: listing.agent_id === null ? null : await findAgentContact(ctx, listing.agent_id),
    url,
    code: qrCode(url),
    today: formatDate(ctx.now().toISOString()),
  };
});

export default function PropertyPrint({ loaderData }: Route.ComponentProps): ReactElement {
  const { listing, address, facts, agent, url, code, today } = loaderData;
  const { brand } = useSite();
  const { call } = contactNumbers(agent?.phone, brand);
  const stills = listing.media.filter((media) => stillUrl(media, 640));
  const photos = stills.slice(0, stills.length < 3 ? 2 : 3);
  return (
    <div className="mx-auto max-w-[210mm] pb-section print:p-0">
      <PageMeta title={`${listing.title} (${listing.reference})`} />
      <div className="flex items-center justify-between gap-3 p-4 print:hidden">
        <Link to={`/properties/${listing.id}`} className="button quiet -ml-3">
          <ArrowLeft /> Back
        </Link>
        <button type="button" onClick={() => print()} className="button with-scripts">
          <Printer /> Print or save as PDF
        </button>
        <p className="without-scripts text-sm text-muted">Choose Print in your browser’s menu.</p>
      </div>
      <article className="print-sheet">
        <div className="flex items-center justify-between gap-4">
          <Logo />
          <div className="flex flex-wrap justify-end gap-1.5">
            <Badges listing={{ ...listing, featured: false }} />
          </div>
        </div>
        {photos.length > 0 && (
          <div className="print-photos" data-count={photos.length}>
            {photos.map((media, index) => (
              <img key={media.id} src={stillUrl(media, index === 0 ? 1280 : 640) ?? undefined} alt="" />
            ))}
          </div>
        )}
        {photos.length === 0 && listing.property_type === 'land' && (
          <div className="print-photos">
            <Picture media={null} isLand alt={listing.title} sizes="" />
          </div>
        )}
        <div>
          <Price listing={listing} className="price text-3xl" />
          <h1 className="subtitle line-clamp-2">{listing.title}</h1>
          <p className="line-clamp-1 text-muted">{address}</p>
        </div>
        <dl className="flex flex-wrap gap-x-7 gap-y-2 border-y border-line py-2.5">
          {SHORT_FACTS.filter((label) => label in facts).map((label) => (
            <div key={label}>
              <dt className="text-xs text-muted">{label}</dt>
              <dd className="font-bold">{facts[label]}</dd>
            </div>
          ))}
        </dl>
        <p className="line-clamp-6 empty:hidden">{listing.description}</p>
        <dl className="grid gap-1.5 empty:hidden">
          {LONG_FACTS.filter((label) => label in facts).map((label) => (
            <div
              key={label}
              className={
                COSTS.includes(label) ? 'line-clamp-6' : label === 'Amenities' ? 'line-clamp-2' : undefined
              }
            >
              <dt className="inline font-bold">{label}: </dt>
              <dd className="inline">{facts[label]?.replaceAll('\n', ' · ')}</dd>
            </div>
          ))}
        </dl>
        <div className="mt-auto flex items-center justify-between gap-4 border-t border-line pt-2">
          <div className="min-w-0">
            <p className="truncate text-lg font-bold">{agent?.name ?? brand.name}</p>
            <p className="truncate font-semibold">
              {[call && formatPhone(call), agent?.email || brand.email].filter(Boolean).join(' · ')}
            </p>
            <p className="mt-1">Scan for every photo, or visit {url.replace(/^https?:\/\//, '')}</p>
            <p className="mt-1 text-xs text-muted">
              As listed on {today}. Inspect it, and have your lawyer search its title, before you pay.
            </p>
          </div>
          <QrPicture code={code} label="QR code of this property’s page" className="size-[32mm] shrink-0" />
        </div>
      </article>
    </div>
  );
}
