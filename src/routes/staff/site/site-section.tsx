import { ExternalLink } from 'lucide-react';
import type { ReactElement } from 'react';
import { getGuideRates } from '../../../features/content/rates/guide-rates.server.ts';
import { confirmRate } from '../../../features/site-setup/check-rates.server.ts';
import { openSection, resetSection, saveSection } from '../../../features/site-setup/edit-section.server.ts';
import { RateDates } from '../../../features/site-setup/rate-dates.tsx';
import { SectionForm } from '../../../features/site-setup/section-form.tsx';
import { Refusal } from '../../../lib/errors.ts';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/site-section';

export const loader = page('admin', async ({ params, context: { ctx, actor } }: Route.LoaderArgs) => ({
  draft: await openSection(ctx, actor, params.section),
  rates: params.section === 'dollar' ? await getGuideRates(ctx) : [],
}));

export const action = actions<Route.ActionArgs>('admin', {
  async save(input, { params, context: { ctx, actor } }) {
    await saveSection(ctx, actor, params.section, input);
    return { toast: 'Updated successfully' };
  },
  async reset(input, { params, context: { ctx, actor } }) {
    const isReset = await resetSection(ctx, actor, params.section, input);
    return { toast: isReset ? 'The defaults are back' : 'Their changes were kept' };
  },
  async confirmRate(input, { params, context: { ctx, actor } }) {
    if (params.section !== 'dollar') throw new Refusal('not_found', 'This section has no rates');
    await confirmRate(ctx, actor, input);
    return { toast: 'The rate now has today’s date' };
  },
});

export const clientAction = keepPageOnFault;

export default function SiteSection({ loaderData: { draft, rates } }: Route.ComponentProps): ReactElement {
  return (
    <>
      <BackLink to="/settings/site">Back to Site Content</BackLink>
      <Heading title={draft.title} intro={draft.summary}>
        {draft.page && (
          <a href={draft.page} target="_blank" rel="noreferrer" className="button outlined">
            View page <ExternalLink className="size-4" />
          </a>
        )}
      </Heading>
      <RateDates rates={rates} />
      <SectionForm key={draft.name} draft={draft} />
    </>
  );
}
