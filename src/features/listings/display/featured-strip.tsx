import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Picture } from '../../media/display/picture.tsx';
import type { ListingSummary } from '../model/listing.ts';
import { Price } from './price.tsx';

export function FeaturedStrip({ listings }: { listings: ListingSummary[] }): ReactNode {
  if (listings.length === 0) return null;
  return (
    <section className="page pb-section">
      <h2 className="subtitle mb-4">Featured properties</h2>
      <ul className="grid grid-cols-1 gap-4 lg:grid-cols-3">
        {listings.map((listing) => (
          <li key={listing.id} className="relative flex rounded-card bg-white shadow-card hover:shadow-float">
            <div className="card-media aspect-auto w-28 shrink-0 rounded-l-card rounded-tr-none">
              <Picture media={listing.cover} isLand={listing.property_type === 'land'} alt="" sizes="112px" />
            </div>
            <div className="min-w-0 p-3">
              <Price listing={listing} className="price text-lg" />
              <p className="card-title">
                <Link to={`/properties/${listing.id}`}>{listing.title}</Link>
              </p>
              <p className="mt-1 text-sm text-muted">
                {`${listing.is_sample ? 'Sample · ' : ''}${listing.status} · ${listing.town || listing.street}`}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
