import { CircleCheck, House } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { REASONS } from '../../../features/sharing/catalogue/reasons.ts';
import {
  catalogueReport,
  type CatalogueReport,
  type LeftOut,
} from '../../../features/sharing/catalogue/report.server.ts';
import { formatNumber, plural } from '../../../lib/text.ts';
import { CopyButton } from '../../../ui/copy-button.tsx';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { page, pageNumber } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/catalogue';

export const loader = page('admin', ({ request, url, context: { ctx, actor } }: Route.LoaderArgs) =>
  catalogueReport(ctx, actor, { reason: url.searchParams.get('reason'), page: pageNumber(request) }),
);

function FeedAddress({ address, isLocal, included, samples }: CatalogueReport): ReactElement {
  return (
    <section className="panel mb-4 grid grid-cols-1 gap-3 max-sm:p-4">
      <h2 className="subtitle">{plural(included, 'property is', 'properties are')} in the feed</h2>
      <div className="flex flex-wrap items-center gap-3">
        <p className="min-w-0 flex-1 basis-60 rounded-control bg-sand px-3 py-2.5 font-semibold break-all select-all">
          {address}
        </p>
        <CopyButton text={address}>Copy address</CopyButton>
      </div>
      {isLocal && (
        <p className="notice">
          Meta cannot reach this address. Ask whoever runs the site to set PUBLIC_URL to its public one.
        </p>
      )}
      <p className="text-sm text-muted">
        In Meta’s Commerce Manager, make a catalogue for real estate, and give it this address as a scheduled
        data feed. Then read Meta’s report on it: Ulo cannot see what Meta accepts.
        {samples > 0 && ' Sample properties are never sent.'}
      </p>
    </section>
  );
}

function ReasonLinks({ counts, leftOut, reason }: CatalogueReport): ReactElement {
  const link = (name: string | null, label: string, count: number): ReactElement => (
    <Link
      key={label}
      to={{ search: name ? `?reason=${name}` : '' }}
      preventScrollReset
      aria-current={name === reason}
      className="chip aria-[current=true]:border-forest aria-[current=true]:bg-mint"
    >
      {label} <span className="font-normal text-muted">{formatNumber(count)}</span>
    </Link>
  );
  return (
    <nav aria-label="Reasons" className="mb-4 flex flex-wrap gap-2">
      {link(null, 'All', leftOut)}
      {counts.map(([name, count]) => link(name, REASONS[name].label, count))}
    </nav>
  );
}

function Row({ id, title, reference, place, reasons }: LeftOut): ReactElement {
  return (
    <li className="border-line px-4 pb-3 not-first:border-t">
      <Link to={`/properties/${id}`} className="flex min-h-11 items-end font-semibold hover:underline">
        <span className="min-w-0 pt-3">{title}</span>
      </Link>
      <p className="text-sm text-muted">{`${reference} · ${place}`}</p>
      {reasons.map((name) => {
        const { label, why, mend } = REASONS[name];
        return (
          <div key={name} className="mt-2 flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
            <p className="flex-1 basis-64 text-sm">
              <b>{label}.</b> {why}{' '}
              {name === 'no_position' && (
                <Link to="/settings/places" className="link">
                  Set the place once for all its properties.
                </Link>
              )}
            </p>
            {mend && (
              <Link to={`/properties/edit/${id}`} className="button outlined px-3 text-sm">
                {mend}
                <span className="sr-only">{` for ${reference}`}</span>
              </Link>
            )}
          </div>
        );
      })}
    </li>
  );
}

export default function Catalogue({ loaderData: report }: Route.ComponentProps): ReactElement {
  return (
    <>
      <Heading
        title="Meta Catalogue"
        intro="Keeps your Facebook and Instagram adverts in step with your properties."
      />
      <FeedAddress {...report} />
      {report.leftOut > 0 ? (
        <>
          <h2 className="subtitle mt-8 mb-3">Left out</h2>
          <ReasonLinks {...report} />
          <ul aria-label="Left out" className="panel p-0">
            {report.listings.map((listing) => (
              <Row key={listing.id} {...listing} />
            ))}
          </ul>
          <Pagination {...report.paging} />
        </>
      ) : report.included > 0 ? (
        <EmptyState
          icon={CircleCheck}
          title="Nothing is left out"
          text="Every property of yours on the market is in the feed."
        />
      ) : (
        <EmptyState
          icon={House}
          title="Nothing to advertise yet"
          text="A property joins the feed when you publish it."
        />
      )}
    </>
  );
}
