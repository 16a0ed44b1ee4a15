import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Form, Link } from 'react-router';
import { formatNumber, plural } from '../../../../lib/text.ts';
import { SearchInput } from '../../../../ui/search-input.tsx';
import { FOLDERS, type Folder, type LeadCounts } from '../inquiry.ts';
import { OriginFilter } from '../origin/origin-filter.tsx';
import { STAGE_NAMES, STAGES } from '../stages.ts';
import { filterParams, inboxPath, MAX_SEARCH_LENGTH, type LeadFilter } from './filter.ts';

interface InboxFiltersProps {
  filter: LeadFilter;
  /** How many leads the filter leaves. */
  total: number;
  counts: LeadCounts;
  inFolders: Partial<Record<Folder, number>>;
  origins: string[];
}

/** A second tap on a stage, or on the overdue line, takes that filter off. */
export function InboxFilters({ filter, total, counts, inFolders, origins }: InboxFiltersProps): ReactElement {
  const { folder, q, overdue, from, campaign } = filter;
  return (
    <div className="mb-4 grid grid-cols-1 gap-3 md:grid-cols-2">
      <nav aria-label="Folders" className="segments">
        {(Object.keys(FOLDERS) as Folder[]).map((name) => (
          <Link key={name} to={inboxPath({ folder: name })} aria-current={name === folder} preventScrollReset>
            {inFolders[name] ? `${FOLDERS[name]} (${formatNumber(inFolders[name])})` : FOLDERS[name]}
          </Link>
        ))}
      </nav>
      <Form role="search" aria-label="Leads" preventScrollReset className="flex gap-2">
        {Object.entries(filterParams({ folder, from, campaign })).map(([name, value]) => (
          <input key={name} type="hidden" name={name} value={value} />
        ))}
        <SearchInput searched={q} label="Name, number or reference" maxLength={MAX_SEARCH_LENGTH} />
      </Form>
      {folder !== 'spam' && (
        <nav aria-label="Stages" className="col-span-full grid grid-cols-3 gap-2 sm:grid-cols-6">
          {STAGE_NAMES.map((stage) => (
            <Link
              key={stage}
              to={inboxPath({ folder, q, from, campaign, stage: stage === filter.stage ? undefined : stage })}
              aria-current={stage === filter.stage}
              preventScrollReset
              className="rounded-control border border-line bg-white px-3 py-1.5 text-sm hover:border-forest aria-[current=true]:bg-forest aria-[current=true]:text-white"
            >
              <b className="block text-lg leading-tight">{formatNumber(counts[stage])}</b> {STAGES[stage]}
            </Link>
          ))}
        </nav>
      )}
      {(counts.overdue > 0 || overdue) && (
        <Link
          to={inboxPath({ folder, q, from, campaign, overdue: !overdue })}
          preventScrollReset
          className="notice failure col-span-full flex items-center gap-2"
        >
          <Clock className="size-4 shrink-0" />
          <span className="mr-auto">{`${formatNumber(counts.overdue)} unanswered after 24 hours`}</span>
          <span className="font-bold whitespace-nowrap underline underline-offset-4">
            {overdue ? 'Show all' : 'Show'}
          </span>
        </Link>
      )}
      <div className="col-span-full -mb-1 flex items-center justify-end gap-2">
        <p className="mr-auto shrink-0 text-sm text-muted">
          {plural(total, folder === 'spam' ? 'message' : 'lead')}
        </p>
        <OriginFilter filter={filter} choices={origins} />
      </div>
    </div>
  );
}
