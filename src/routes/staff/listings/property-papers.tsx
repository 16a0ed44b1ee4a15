import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { HIDDEN } from '../../../domain/property-kinds.ts';
import { getListing } from '../../../features/listings/store/find.server.ts';
import { PapersPanel } from '../../../features/papers/display/papers-panel.tsx';
import {
  addListingPaper,
  listingPapers,
  removeListingPaper,
} from '../../../features/papers/listing-papers.server.ts';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/property-papers';

export const loader = page('staff', async ({ params, context: { ctx, actor } }: Route.LoaderArgs) => {
  const listing = await getListing(ctx, actor, params.propertyId);
  return {
    id: listing.id,
    name: `${listing.reference} · ${listing.title}`,
    mayChange: listing.editable,
    isHidden: HIDDEN.includes(listing.availability),
    papers: await listingPapers(ctx, actor, listing),
  };
});

export const action = actions<Route.ActionArgs>('staff', {
  async addPaper(input, { params, context: { ctx, actor } }) {
    await addListingPaper(ctx, actor, params.propertyId, input);
    return { toast: 'Paper added' };
  },
  async removePaper(input, { params, context: { ctx, actor } }) {
    await removeListingPaper(ctx, actor, params.propertyId, input.id);
    return { toast: 'Paper removed' };
  },
});

export const clientAction = keepPageOnFault;

export default function PropertyPapers({ loaderData }: Route.ComponentProps): ReactElement {
  const { id, name, isHidden, ...panel } = loaderData;
  return (
    <div>
      <BackLink to="/settings/my-properties">Back to My Properties</BackLink>
      <Heading title="Papers" intro={name}>
        <Link to={`/properties/${id}`} className="link flex min-h-11 items-center text-sm">
          View the property
        </Link>
      </Heading>
      {isHidden && panel.papers.some(({ audience }) => audience === 'public') && (
        <p className="notice mb-4">
          Visitors cannot open its public papers until the property is on the site.
        </p>
      )}
      <div className="panel max-sm:p-4">
        <p className="hint mt-0 mb-2">
          PDFs such as a survey plan or a layout, for staff, buyers or the public.
        </p>
        <PapersPanel {...panel} of="listing" />
      </div>
    </div>
  );
}
