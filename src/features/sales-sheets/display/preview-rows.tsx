import type { ReactElement } from 'react';
import type { AmountLine } from '../../../domain/ledger/kobo.ts';
import { AmountLines } from '../../sales/display/amount-lines.tsx';
import type { PreviewRow, RowOutcome, RowReading } from '../sale-import.ts';

const OUTCOMES: Record<RowOutcome, [label: string, className: string]> = {
  created: ['New sale', 'badge bg-mint text-forest'],
  unchanged: ['Already imported', 'badge'],
  duplicates: ['Duplicate', 'badge bg-brass-pale'],
  rejected: ['Rejected', 'badge sale'],
};

function Reading({ buyer, contact, plots, plan, total_kobo, paid_kobo, payments }: RowReading): ReactElement {
  const figures: AmountLine[] = [
    ['Total', total_kobo],
    [payments > 1 ? `Paid, in ${payments} parts` : 'Paid', paid_kobo],
    [paid_kobo > total_kobo ? 'Credit' : 'Balance', Math.abs(total_kobo - paid_kobo)],
  ];
  return (
    <>
      <p className="font-semibold">{buyer}</p>
      {[contact, plots, plan].filter(Boolean).map((line) => (
        <p key={line} className="text-sm text-muted">
          {line}
        </p>
      ))}
      <div className="mt-2 text-sm">
        <AmountLines lines={figures} />
      </div>
    </>
  );
}

export function PreviewRows({ rows }: { rows: PreviewRow[] }): ReactElement {
  return (
    <ul aria-label="Rows" className="grid grid-cols-1 gap-3 wrap-anywhere md:grid-cols-2">
      {rows.map(({ number, outcome, reading, problems }) => {
        const isRejected = outcome === 'rejected';
        return (
          <li
            key={number}
            className={`rounded-control border p-3 ${isRejected ? 'border-danger/40 bg-danger-pale' : 'border-line bg-paper'}`}
          >
            <p className="mb-1 flex items-center justify-between gap-2">
              <span className="text-sm font-semibold text-muted">{`Row ${number}`}</span>{' '}
              <span className={OUTCOMES[outcome][1]}>{OUTCOMES[outcome][0]}</span>
            </p>
            {reading && <Reading {...reading} />}
            {problems.map(({ message }, at) => (
              <p
                key={at}
                className={`mt-2 text-sm font-medium ${isRejected ? 'text-danger' : 'text-brass-deep'}`}
              >
                {message}
              </p>
            ))}
          </li>
        );
      })}
    </ul>
  );
}
