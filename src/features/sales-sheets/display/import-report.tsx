import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { Link, useRevalidator } from 'react-router';
import { plural } from '../../../lib/text.ts';
import { FormSection } from '../../../ui/form-section.tsx';
import { salePath, SALES } from '../../sales/paths.ts';
import { CountTiles } from '../../spreadsheets/display/count-tiles.tsx';
import { RowProgress } from '../../spreadsheets/display/import-progress.tsx';
import { ProblemList } from '../../spreadsheets/display/problem-list.tsx';
import { UndoDialog } from '../../spreadsheets/display/undo-dialog.tsx';
import { rowsIn } from '../../spreadsheets/import.ts';
import { SALE_IMPORT_PATH, type SaleImportReport, type SaleImportState } from '../sale-import.ts';
import { FileNotes } from './file-notes.tsx';

const POLL_INTERVAL = 1500;

const TITLES: Record<SaleImportState, string> = {
  new: 'Not started',
  reading: 'Reading the file',
  running: 'Importing',
  done: 'Import finished',
  undoing: 'Undoing',
  undone: 'Import undone',
};

function Progress({ id, state, counts, waiting, undone, kept }: SaleImportReport): ReactElement {
  const revalidator = useRevalidator();
  const poll = useEffectEvent(() => {
    if (revalidator.state === 'idle' && !document.hidden && navigator.onLine) void revalidator.revalidate();
  });
  useEffect(() => {
    const timer = setInterval(poll, POLL_INTERVAL);
    return () => clearInterval(timer);
  }, []);
  return (
    <>
      {state === 'reading' && (
        <p className="hint">
          No sale is made yet. If this is still here in a few minutes, upload the file again.
        </p>
      )}
      {state === 'running' && (
        <RowProgress label="Rows done" done={rowsIn(counts)} total={rowsIn(counts) + waiting} />
      )}
      {state === 'undoing' && (
        <RowProgress label="Rows undone" done={undone + kept.length} total={counts.created} />
      )}
      <noscript>
        <a href={`${SALE_IMPORT_PATH}/${id}`} className="button outlined max-sm:w-full">
          Refresh
        </a>
      </noscript>
    </>
  );
}

function Undo({ label }: { label: string }): ReactElement {
  return (
    <UndoDialog
      label={label}
      question="Its payments are reversed and its sales cancelled, which frees their plots. They stay in the ledger, with that reason. A sale that has changed since the import is left as it is."
    />
  );
}

function describeUndo({ undone, kept, waiting }: SaleImportReport): string {
  return [
    `${plural(undone, 'sale')} cancelled.`,
    kept.length > 0 && `${plural(kept.length, 'sale')} left, because of a change since the import.`,
    waiting > 0 && `It was stopped with ${plural(waiting, 'row')} still to do.`,
    'You can import the file again.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function ImportReport({ report }: { report: SaleImportReport }): ReactElement {
  const { state, counts, kept, problems, notes } = report;
  const isInEffect = state === 'done' && counts.created > 0;
  const isBusy = state !== 'done' && state !== 'undone';
  return (
    <div className="grid grid-cols-1 gap-4 wrap-anywhere">
      <p role="status" className="sr-only">
        {!isBusy && 'The report is ready'}
      </p>
      <FormSection
        title={TITLES[state]}
        hint={state === 'undone' && 'The counts are those of the import, before it was undone.'}
      >
        {isBusy && <Progress {...report} />}
        {state === 'undone' && <p className="notice">{describeUndo(report)}</p>}
        <CountTiles counts={counts} without="updated" />
        <div className="flex flex-wrap gap-3 max-sm:flex-col">
          {isInEffect && (
            <Link to={SALES} className="button">
              See the sales
            </Link>
          )}
          {!isBusy && (
            <Link to={SALE_IMPORT_PATH} className="button outlined">
              Import another file
            </Link>
          )}
          {(isInEffect || state === 'running') && (
            <Undo label={isBusy ? 'Stop and undo' : 'Undo this import'} />
          )}
        </div>
      </FormSection>
      {kept.length > 0 && (
        <FormSection
          title="Sales that were left"
          hint="Each has changed since the import. Its history says how."
        >
          <ul className="-my-2">
            {kept.map(({ id, reference, buyer }) => (
              <li key={id}>
                <Link to={salePath(id)} className="link inline-flex min-h-11 items-center">
                  {`${reference}, ${buyer}`}
                </Link>
              </li>
            ))}
          </ul>
        </FormSection>
      )}
      {problems.length > 0 && (
        <FormSection
          title="Rows to look at"
          hint={
            counts.rejected > 0 &&
            'Correct the rejected rows, and import the whole file again. The rest are not added twice.'
          }
        >
          <ProblemList problems={problems} describe={({ message }) => message} />
        </FormSection>
      )}
      {notes.length > 0 && (
        <FormSection title="About the file">
          <FileNotes notes={notes} />
        </FormSection>
      )}
    </div>
  );
}
