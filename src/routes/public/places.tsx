import { ArrowRight, MapPinOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { PageMeta } from '../../features/content/display/page-meta.tsx';
import { PlaceLinks } from '../../features/places/place-links.tsx';
import { indexOfPlaces } from '../../features/places/place-page.server.ts';
import { dealWords } from '../../features/places/place-path.ts';
import { formatNumber } from '../../lib/text.ts';
import { EmptyState } from '../../ui/empty-state.tsx';
import { PageHeading } from '../../ui/page-heading.tsx';
import { page } from '../handlers.server.ts';
import type { Route } from './+types/places';

const INTRO = 'Choose a place to see what we have for sale and for rent there.';

export const loader = page('public', async ({ context: { ctx } }: Route.LoaderArgs) => ({
  states: await indexOfPlaces(ctx),
}));

export default function Places({ loaderData: { states } }: Route.ComponentProps): ReactElement {
  return (
    <div className="page pt-6 pb-section sm:pt-12">
      <PageMeta title="Properties by place" description={INTRO} />
      <PageHeading eyebrow="Across Nigeria" title="Properties by place" className="mb-7">
        {INTRO}
      </PageHeading>
      {states.length === 0 && (
        <EmptyState
          icon={MapPinOff}
          title="No properties are listed yet"
          text="Tell us where you are looking."
        >
          <Link to="/contact" className="button">
            Contact Us
          </Link>
        </EmptyState>
      )}
      <div className="grid grid-cols-1 gap-4">
        {states.map(({ name, deals }) => (
          <section key={name} className="panel grid grid-cols-1 gap-x-8 gap-y-2 lg:grid-cols-[10rem_1fr_1fr]">
            <h2 className="subtitle lg:pt-2">{name}</h2>
            {deals.map(({ deal, whole, cities }) => (
              <div key={deal} className={deal === 'for-rent' ? 'min-w-0 lg:col-start-3' : 'min-w-0'}>
                <Link
                  to={whole.path}
                  className="flex min-h-11 w-fit items-center gap-1.5 font-bold text-leaf hover:underline"
                >
                  {`${formatNumber(whole.count)} ${dealWords(deal)} in ${name}`}{' '}
                  <ArrowRight className="size-4" />
                </Link>
                <PlaceLinks links={cities} />
              </div>
            ))}
          </section>
        ))}
      </div>
    </div>
  );
}
