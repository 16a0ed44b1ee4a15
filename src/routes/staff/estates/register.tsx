import { Grid3x3 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, redirect } from 'react-router';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { HIDDEN } from '../../../domain/property-kinds.ts';
import { PlotGrid } from '../../../features/estates/display/plot-grid.tsx';
import { lowestPrice, PLOT_STATES, stockOf } from '../../../features/estates/estate.ts';
import { findPlots, getEstate } from '../../../features/estates/find.server.ts';
import { HoldList } from '../../../features/estates/manage/hold-list.tsx';
import { listHolds } from '../../../features/estates/manage/lists.server.ts';
import { partAt, PartLinks } from '../../../features/estates/manage/part-links.tsx';
import { estatePath, plotPath } from '../../../features/estates/manage/paths.ts';
import { FlyerLink } from '../../../features/listings/flyer/flyer-link.tsx';
import { getListing } from '../../../features/listings/store/find.server.ts';
import { NEW_SALE, SALES } from '../../../features/sales/paths.ts';
import { formatNumber } from '../../../lib/text.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { FormSection } from '../../../ui/form-section.tsx';
import { page } from '../../handlers.server.ts';
import type { Route } from './+types/register';
import { askedLead } from './asked-lead.server.ts';
import { aboutEstate, EstateHeading } from './estate-heading.tsx';

export const loader = page('staff', async ({ url, params, context: { ctx, actor } }: Route.LoaderArgs) => {
  const listing = await getListing(ctx, actor, params.propertyId);
  if (!listing.stock && listing.editable) throw redirect(estatePath(listing.id, 'terms'));
  const estate = await getEstate(ctx, actor, listing.id);
  const plots = await findPlots(ctx, actor, listing.id);
  const lead = await askedLead(ctx, actor, url);
  const count = (state: string): number => plots.filter((plot) => plot.state === state).length;
  return {
    estate,
    about: aboutEstate(listing, estate),
    part: partAt(url, plots),
    taken: Object.entries(PLOT_STATES)
      .filter(([state]) => state !== 'available' && count(state) > 0)
      .map(([state, label]) => `${formatNumber(count(state))} ${label.toLowerCase()}`),
    unnumbered: count('available') - estate.sizes.reduce((left, { available }) => left + available, 0),
    holds: await listHolds(ctx, actor, listing.id),
    lead: lead && { id: lead.id, name: lead.name },
  };
});

export default function Register({ loaderData }: Route.ComponentProps): ReactElement {
  const { estate, about, part, taken, unnumbered, holds, lead } = loaderData;
  const counts = unnumbered > 0 ? [...taken, `${formatNumber(unnumbered)} sold without a number yet`] : taken;
  return (
    <>
      <EstateHeading about={about} />
      {lead && <p className="notice mb-4">{`Choose a plot to hold or sell for ${lead.name}.`}</p>}
      {part.plots.length === 0 ? (
        <EmptyState icon={Grid3x3} title="No plots yet" text="They are made by the block, such as A–F, 1–20.">
          {about.editable && (
            <Link to={estatePath(about.id, 'plots')} className="button">
              Add plots
            </Link>
          )}
        </EmptyState>
      ) : (
        <div className="grid grid-cols-1 gap-4">
          <FormSection title="Stock" hint={counts.join(' · ')}>
            <dl className="-my-2 divide-y divide-line">
              {estate.sizes.map((size) => (
                <div key={size.id} className="grid grid-cols-[minmax(0,1fr)_auto] gap-x-3 py-2">
                  <dt className="font-bold">{size.name}</dt>
                  <dd className="font-semibold tabular-nums">{stockOf(size)}</dd>
                  <dd className="col-span-full text-sm text-muted">{`${size.name === size.size ? 'From' : `${size.size}, from`} ${formatKobo(lowestPrice(size))}`}</dd>
                </div>
              ))}
            </dl>
            <div className="grid grid-cols-2 gap-2 *:px-3 *:text-sm sm:flex">
              <Link
                to={`${NEW_SALE}?property=${about.id}${lead ? `&lead=${lead.id}` : ''}`}
                className="button outlined"
              >
                Sell by size
              </Link>
              <Link to={`${SALES}?property=${about.id}`} className="button outlined">
                Sales
              </Link>
              <Link to={`/settings/my-properties/${about.id}/papers`} className="button outlined">
                Papers
              </Link>
              {!HIDDEN.includes(about.availability) && (
                <FlyerLink listingId={about.id} className="button outlined">
                  Flyer
                </FlyerLink>
              )}
            </div>
          </FormSection>
          <HoldList holds={holds} />
          <FormSection title="Plots" hint="Tap one to hold it, sell it or see who has it.">
            <PartLinks part={part} />
            <PlotGrid
              estate={estate}
              plots={part.plots}
              linkTo={({ id }) => plotPath(about.id, id, lead?.id)}
            />
          </FormSection>
        </div>
      )}
    </>
  );
}
