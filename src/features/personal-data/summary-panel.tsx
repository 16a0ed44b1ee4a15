import { Download } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Form, Link } from 'react-router';
import { formatPhone } from '../../domain/phone.ts';
import { formatDate } from '../../lib/dates.ts';
import { formatNumber } from '../../lib/text.ts';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../ui/dialog.tsx';
import { StageBadge } from '../leads/inquiries/follow-up/stage-badge.tsx';
import { INBOX } from '../leads/inquiries/inbox/filter.ts';
import { MentionList, WHAT_TO_DO } from './mention-list.tsx';
import type { SectionTitles } from './mention.ts';
import { PEOPLE, type Summary } from './summary.ts';

const LABELS: Record<keyof Summary['counts'], string> = {
  leads: 'Leads',
  notes: 'Notes',
  inspections: 'Inspections',
  trips: 'Site trips',
  alerts: 'Alerts',
  subscriptions: 'Newsletter',
  mail: 'Unsent mail',
  mentions: 'Mentions',
};

const inWords = (details: string[]): string => details.map(formatPhone).join(', ');

function StaffNotice({ what, page, to }: { what: string; page: string; to: string }): ReactElement {
  return (
    <p className="notice">
      {`These details also belong to ${what}, which is neither exported nor erased here. See `}
      <Link to={to} className="link">
        {page}
      </Link>
      .
    </p>
  );
}

function OtherDetails({ details, name, otherDetails }: Summary): ReactNode {
  if (otherDetails.length === 0) return null;
  return (
    <Form method="post" preventScrollReset className="notice grid grid-cols-1 justify-items-start gap-2">
      <p className="max-w-full">{`Their records also give ${inWords(otherDetails)}. More may be held under those.`}</p>
      <input type="hidden" name="name" value={name} />
      <button name="details" value={[...details, ...otherDetails].join('\n')} className="button outlined">
        Search with those too
      </button>
    </Form>
  );
}

function Leads({ leads }: Summary): ReactNode {
  if (leads.length === 0) return null;
  return (
    <ul aria-label="Leads" className="divide-y divide-line border-y border-line">
      {leads.map(({ id, name, listing_label, stage, created_at }) => (
        <li key={id}>
          <Link
            to={`${INBOX}/${id}`}
            className="flex items-center justify-between gap-3 py-2 hover:text-leaf"
          >
            <span className="min-w-0">
              <b className="block truncate">{name}</b>
              <span className="text-sm text-muted">
                {[formatDate(created_at), listing_label].filter(Boolean).join(' · ')}
              </span>
            </span>
            <StageBadge stage={stage} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

function KeptSales({ sales }: Summary): ReactNode {
  if (sales.length === 0) return null;
  return (
    <div className="notice grid grid-cols-1 gap-1">
      <p>
        They are a buyer. Erasing leaves their sales, payments, receipts and buyer’s record as they are: an
        estate firm has to keep those for at least five years, and they are the buyer’s proof of payment.
      </p>
      <ul aria-label="Sales that are kept">
        {sales.map(({ id, reference, estate }) => (
          <li key={id}>
            <Link
              to={`/settings/sales/${id}`}
              className="link inline-block py-2.5"
            >{`${reference}, ${estate}`}</Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function SummaryPanel({
  summary,
  sectionTitles,
}: {
  summary: Summary;
  sectionTitles: SectionTitles;
}): ReactElement {
  const { details, counts } = summary;
  const isHeld = Object.values(counts).some(Boolean) || summary.sales.length + summary.realtors.length > 0;
  const field = <input type="hidden" name="details" value={details.join('\n')} />;
  return (
    <section aria-label="What is held" className="panel mt-4 grid grid-cols-1 gap-4">
      <div role="status">
        <h2 className="subtitle">{isHeld ? 'What is held' : 'No leads, alerts or mail'}</h2>
        <p className="text-muted">{`For ${inWords(details)}`}</p>
      </div>
      {summary.hasAccount && (
        <StaffNotice what="a staff account or invitation" page="Team" to="/settings/team" />
      )}
      {summary.isAgent && <StaffNotice what="an agent’s record" page="Manage Agents" to="/settings/agents" />}
      {summary.realtors.map(({ id, name }) => (
        <p key={id} className="notice">
          {
            'They are a realtor. The download has that record, and erasing leaves it. Edit or delete it under '
          }
          <Link to={`/settings/realtors/${id}`} className="link">
            {name}
          </Link>
          .
        </p>
      ))}
      <KeptSales {...summary} />
      <OtherDetails {...summary} />
      {isHeld && (
        <>
          <dl className="grid grid-cols-2 gap-2 sm:grid-cols-4">
            {(Object.keys(LABELS) as (keyof typeof LABELS)[]).map((name) => (
              <div
                key={name}
                className={`rounded-control px-3 py-2 ${counts[name] ? 'bg-mint' : 'bg-paper'}`}
              >
                <dt className="text-sm text-muted">{LABELS[name]}</dt>
                <dd className="text-lg font-bold">{formatNumber(counts[name])}</dd>
              </div>
            ))}
          </dl>
          <Leads {...summary} />
          <MentionList
            title="Their email or number is also in"
            hint="Erasing replaces it with [erased] there, and keeps the rest."
            mentions={summary.mentions}
            names={summary.names}
            sectionTitles={sectionTitles}
          />
          <div className="flex flex-wrap gap-2">
            <form method="post" action={`${PEOPLE}/export`}>
              {field}
              <button className="button">
                <Download /> Download
              </button>
            </form>
            <OpenDialog dialog="erase-person" className="button outlined text-danger">
              Erase
            </OpenDialog>
            <ConfirmDialog
              id="erase-person"
              title="Erase"
              question={`Erase everything held about ${inWords(details)}${summary.sales.length > 0 ? ', apart from their sales' : ''}? This cannot be undone, and inspections and seats on trips are dropped without a message.`}
              confirmLabel="Yes, Erase"
              busyLabel="Erasing..."
              intent="erase"
            >
              {field}
              <input type="hidden" name="name" value={summary.name} />
            </ConfirmDialog>
          </div>
        </>
      )}
      <MentionList
        title={isHeld ? 'After erasing, they still appear in' : 'They still appear in'}
        hint={WHAT_TO_DO}
        mentions={summary.remaining}
        names={summary.names}
        sectionTitles={sectionTitles}
      />
    </section>
  );
}
