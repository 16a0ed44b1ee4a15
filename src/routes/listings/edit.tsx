import type { ReactElement } from 'react';
import { agentChoices } from '../../features/agents/agents.server.ts';
import { saveListingForm } from '../../features/listings/form-input.server.ts';
import { ListingForm } from '../../features/listings/listing-form.tsx';
import { getEditableListing, updateListing } from '../../features/listings/listings.server.ts';
import { PageMeta } from '../../features/site/page-meta.tsx';
import { keepPageOnFault } from '../client-action.ts';
import { actions, page } from '../handlers.server.ts';
import type { Route } from './+types/edit.ts';

export const loader = page('staff', async ({ params, context: { ctx, actor } }: Route.LoaderArgs) => {
  const listing = await getEditableListing(ctx, actor, params.propertyId);
  return { listing, agents: await agentChoices(ctx, listing.agent_id) };
});

export const action = actions<Route.ActionArgs>('staff', {
  async save(form, { params, context: { ctx, actor } }) {
    // Before the form's files are stored.
    await getEditableListing(ctx, actor, params.propertyId);
    const { id } = await saveListingForm(ctx, actor, form, (input) =>
      updateListing(ctx, actor, params.propertyId, input, 'replace'),
    );
    return { to: `/properties/${id}`, toast: 'Edited Successfully' };
  },
});

export const clientAction = keepPageOnFault;

export default function EditProperty({
  loaderData: { listing, agents },
}: Route.ComponentProps): ReactElement {
  return (
    <div className="page max-w-4xl py-6 sm:py-10">
      <PageMeta title="Edit Property" />
      <p className="eyebrow">{listing.reference}</p>
      <h1 className="title mb-6">Edit Property</h1>
      <ListingForm key={listing.id} listing={listing} agents={agents} />
    </div>
  );
}
