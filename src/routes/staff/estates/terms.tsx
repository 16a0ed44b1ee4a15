import type { ReactElement } from 'react';
import { findEstate } from '../../../features/estates/find.server.ts';
import { estatePath } from '../../../features/estates/manage/paths.ts';
import { blankEstate, saveTermsForm } from '../../../features/estates/manage/save-terms.server.ts';
import { TermsForm } from '../../../features/estates/manage/terms-form.tsx';
import { checkCanBecomeEstate } from '../../../features/estates/terms.server.ts';
import { getEditableListing } from '../../../features/listings/store/listings.server.ts';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import type { Route } from './+types/terms';
import { aboutEstate, EstateHeading } from './estate-heading.tsx';

export const loader = page('staff', async ({ params, context: { ctx, actor } }: Route.LoaderArgs) => {
  const listing = await getEditableListing(ctx, actor, params.propertyId);
  const saved = await findEstate(ctx, listing.id);
  if (!saved) await checkCanBecomeEstate(ctx, listing);
  const estate = saved ?? blankEstate(listing);
  return { estate, about: aboutEstate(listing, estate) };
});

export const action = actions<Route.ActionArgs>('staff', {
  async save(form, { params, context: { ctx, actor } }) {
    const { property_id, sizes } = await saveTermsForm(ctx, actor, params.propertyId, form);
    return sizes.some(({ total }) => total > 0)
      ? { to: estatePath(property_id), toast: 'Prices saved' }
      : { to: estatePath(property_id, 'plots'), toast: 'Prices saved. Now add the plots.' };
  },
});

export const clientAction = keepPageOnFault;

export default function EstateTerms({ loaderData: { estate, about } }: Route.ComponentProps): ReactElement {
  return (
    <>
      <EstateHeading about={about} tab="terms" />
      {about.stock ? (
        <p className="mb-4 text-muted">A change is for new sales. Those already made keep their terms.</p>
      ) : (
        <p className="notice mb-4">
          <b>Making this land an estate replaces its price, size, fees and plans</b> with those that you enter
          below. This cannot be undone.
        </p>
      )}
      <TermsForm key={about.id} estate={estate} isNew={!about.stock} />
    </>
  );
}
