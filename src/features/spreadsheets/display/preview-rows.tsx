import type { ReactElement } from 'react';
import { moveInTotal, totalInWords, totalLabel } from '../../../domain/money/costs.ts';
import { SUB_TYPES, TYPE_LABELS } from '../../../domain/property-kinds.ts';
import { plural } from '../../../lib/text.ts';
import { Price } from '../../listings/display/price.tsx';
import { addressLine } from '../../listings/model/address-line.ts';
import type { ListingFacts } from '../../listings/model/listing.ts';
import type { ImportPreview, PreviewRow } from '../import.ts';
import { describeProblem, LevelBadge } from './problem-list.tsx';

const SHOWN_AT_FIRST = 4;
const GRID = 'grid grid-cols-1 gap-3 md:grid-cols-2';
const TONES = {
  rejected: 'font-medium text-danger',
  doubtful: 'font-medium text-brass-deep',
  note: 'text-muted',
};

function Facts({ facts }: { facts: ListingFacts }): ReactElement {
  const { sub_type, bedrooms, bathrooms } = facts;
  const total = moveInTotal(facts);
  const details = [
    sub_type ? SUB_TYPES[sub_type].label : TYPE_LABELS[facts.property_type],
    bedrooms !== null && plural(bedrooms, 'bedroom'),
    bathrooms !== null && plural(bathrooms, 'bathroom'),
    facts.size?.text,
  ];
  return (
    <>
      <Price listing={facts} className="text-lg font-bold" />
      <p className="line-clamp-2 font-semibold">{facts.title}</p>
      <p className="text-sm text-muted">
        {addressLine({ area: facts.area, city: facts.city, state: facts.state })}
      </p>
      <p className="text-sm text-muted">{details.filter(Boolean).join(' · ')}</p>
      {total !== null && (
        <p className="text-sm">{`${totalLabel(facts.status)}: ${totalInWords(total, facts)}`}</p>
      )}
    </>
  );
}

/** The badge and the sentence of a sound row that adds no property. */
function whyNotNew({ result, reference }: PreviewRow): [badge: string, sentence?: string] | undefined {
  if (result === 'duplicates')
    return ['Duplicate', 'It is identical to an earlier row, so it will be skipped.'];
  if (result === 'updated') return ['Update', `It will change ${reference}.`];
  if (result === 'unchanged') return ['Unchanged', reference && `${reference} will stay as it is.`];
  return undefined;
}

function Row(row: PreviewRow): ReactElement {
  const { number, result, facts, problems } = row;
  const isRejected = result === 'rejected';
  const [badge, sentence] = whyNotNew(row) ?? [];
  return (
    <li
      className={`rounded-control border p-3 ${isRejected ? 'border-danger/40 bg-danger-pale' : 'border-line bg-paper'}`}
    >
      <p className="mb-1 flex flex-wrap items-center gap-1.5">
        <span className="mr-auto text-sm font-semibold text-muted">{`Row ${number}`}</span>
        {isRejected && <LevelBadge level="rejected" />}
        {badge && <span className="badge">{badge}</span>}
        {facts && problems.some(({ level }) => level === 'doubtful') && <LevelBadge level="doubtful" />}
        {facts && (
          <span className={facts.status === 'For Rent' ? 'badge rent' : 'badge sale'}>{facts.status}</span>
        )}
      </p>
      {facts && <Facts facts={facts} />}
      {sentence && <p className="text-sm">{sentence}</p>}
      <div className={facts && problems.length > 0 ? 'mt-2 border-t border-line pt-0.5' : undefined}>
        {problems.map((problem, index) => (
          <p key={index} className={`mt-1.5 text-sm ${TONES[problem.level]}`}>
            {describeProblem(problem)}
          </p>
        ))}
      </div>
    </li>
  );
}

export function PreviewRows({ rows }: Pick<ImportPreview, 'rows'>): ReactElement {
  const items = rows.map((row) => <Row key={row.number} {...row} />);
  const rest = items.slice(SHOWN_AT_FIRST);
  return (
    <div>
      <ul className={GRID}>{items.slice(0, SHOWN_AT_FIRST)}</ul>
      {rest.length > 0 && (
        <details className="mt-1">
          <summary className="link flex min-h-11 items-center">{plural(rest.length, 'more row')}</summary>
          <ul className={GRID}>{rest}</ul>
        </details>
      )}
    </div>
  );
}
