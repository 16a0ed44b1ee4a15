import type { ReactElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { VISITOR } from '../../domain/actor.ts';
import { formatPhone } from '../../domain/phone.ts';
import { formatDateTime } from '../../lib/dates.ts';
import { capitalise } from '../../lib/text.ts';
import type { Context } from '../../platform/context.ts';
import { findAgentContact } from '../agents/agents.server.ts';
import { contactNumbers } from '../agents/contact-numbers.ts';
import type { Brand } from '../content/brand.ts';
import { getBrand } from '../content/content.server.ts';
import { Price } from '../listings/display/price.tsx';
import { summarise, type Listing } from '../listings/model/listing.ts';
import { findListings } from '../listings/store/find.server.ts';
import { stillUrl } from '../media/media.ts';
import styles from './offline-page.css?inline';

interface Kept {
  listing: Listing;
  phone: string;
}

function CallLink({ phone }: { phone: string }): ReactElement {
  return <a href={`tel:${phone}`} className="button wide">{`Call ${formatPhone(phone)}`}</a>;
}

function KeptCard({ listing, phone }: Kept): ReactElement {
  const summary = summarise(listing);
  const picture = summary.cover && stillUrl(summary.cover, 320);
  const state = listing.availability === 'available' ? listing.status : capitalise(listing.availability);
  return (
    <article>
      {/* The worker keeps each picture whose address ends so. */}
      {picture && <img src={`${picture}?kept`} alt="" loading="lazy" />}
      <div className={picture ? undefined : 'wide'}>
        <Price listing={summary} />
        <h3>{listing.title}</h3>
        <small>
          {[listing.is_sample && 'Sample', state, summary.town, listing.reference]
            .filter(Boolean)
            .join(' · ')}
        </small>
      </div>
      {phone && <CallLink phone={phone} />}
    </article>
  );
}

interface OfflinePageProps {
  brand: Brand;
  lists: Record<string, Kept[]>;
  madeAt: string;
}

function OfflinePage({ brand, lists, madeAt }: OfflinePageProps): ReactElement {
  const filled = Object.entries(lists).filter(([, list]) => list.length > 0);
  return (
    <html lang="en-NG">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`No connection | ${brand.name}`}</title>
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <header>
          <b>{brand.name}</b>
        </header>
        <main>
          <h1>No connection</h1>
          <p>The site cannot be reached. Check your data or WiFi.</p>
          {/* The page stands at the address that failed, which a link to "" asks for again. */}
          <a href="" className="button">
            Try again
          </a>
          <p className="notice">
            {filled.length > 0
              ? `This phone kept these on ${formatDateTime(madeAt)} (West Africa Time). Prices and availability may have changed since, so ask before you travel or pay.`
              : 'Properties that you open or save will show here, with their phone numbers.'}
          </p>
          {filled.map(([title, list]) => (
            <section key={title}>
              <h2>{title}</h2>
              {list.map((kept) => (
                <KeptCard key={kept.listing.id} {...kept} />
              ))}
            </section>
          ))}
          {brand.phones.length > 0 && (
            <section>
              <h2>Our office</h2>
              {brand.phones.map((phone) => (
                <CallLink key={phone} phone={phone} />
              ))}
            </section>
          )}
        </main>
      </body>
    </html>
  );
}

/** A whole page that needs no other file but its pictures. It shows only what a visitor may see, whoever asks. */
export async function offlinePage(ctx: Context, saved: number[], viewed: number[]): Promise<string> {
  const brand = await getBrand(ctx);
  const listings = await findListings(ctx, VISITOR, [...new Set([...saved, ...viewed])]);
  const phones = new Map<number | null, string | undefined>();
  for (const { agent_id: id } of listings)
    if (id !== null && !phones.has(id)) phones.set(id, (await findAgentContact(ctx, id))?.phone);
  const all = listings.map((listing) => ({
    listing,
    phone: contactNumbers(phones.get(listing.agent_id), brand).call,
  }));
  const lists = {
    'Your shortlist': all.filter(({ listing }) => saved.includes(listing.id)),
    'Last viewed': all.filter(({ listing }) => !saved.includes(listing.id)),
  };
  const page = <OfflinePage brand={brand} lists={lists} madeAt={ctx.now().toISOString()} />;
  return `<!doctype html>${renderToStaticMarkup(page)}`;
}
