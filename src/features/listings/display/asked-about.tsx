import type { ReactElement } from 'react';
import { Link } from 'react-router';
import type { ListingMention } from '../model/mention.ts';

/** Above a form, the property that it is about. */
export function AskedAbout({
  listing,
  className,
}: {
  listing: ListingMention;
  className: string;
}): ReactElement {
  return (
    <Link
      to={`/properties/${listing.id}`}
      className={`flex items-center gap-3 rounded-card bg-sand p-3 ${className}`}
    >
      {listing.picture && (
        <img src={listing.picture} alt="" className="h-15 w-20 shrink-0 rounded-control object-cover" />
      )}
      <span className="min-w-0">
        <b className="line-clamp-2 leading-tight">{listing.title}</b>
        <span className="text-sm text-muted">
          {listing.place} · <span className="whitespace-nowrap">{listing.reference}</span>
        </span>
      </span>
    </Link>
  );
}
