import type { ReactElement } from 'react';
import { useNavigate, useNavigation } from 'react-router';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import type { Paging } from '../../../lib/paging.ts';
import { plural } from '../../../lib/text.ts';
import { Checkbox, SelectField } from '../../../ui/fields.tsx';
import { FormSection } from '../../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { Pagination } from '../../../ui/pagination.tsx';
import { CountTiles } from '../../spreadsheets/display/count-tiles.tsx';
import { WorksheetChoice } from '../../spreadsheets/display/worksheet-choice.tsx';
import { rowsIn } from '../../spreadsheets/import.ts';
import type { ColumnReading, SaleImportOptions, SaleImportPreview } from '../sale-import.ts';
import { FileNotes } from './file-notes.tsx';
import { optionsQuery } from './options-query.ts';
import { PreviewRows } from './preview-rows.tsx';

function ColumnList({ columns }: { columns: ColumnReading[] }): ReactElement {
  return (
    <dl className="grid grid-cols-2 gap-2 text-sm wrap-anywhere md:grid-cols-3 xl:grid-cols-4">
      {columns.map(({ heading, takenAs, example }, at) => (
        <div
          key={at}
          className={`rounded-control p-2.5 ${takenAs || !example ? 'bg-paper' : 'bg-brass-pale'}`}
        >
          <dt className="font-semibold">{heading}</dt>
          <dd className={takenAs ? 'text-leaf' : 'font-medium text-brass-deep'}>{takenAs ?? 'Not used'}</dd>
          <dd className="truncate text-muted">{example || 'Empty'}</dd>
        </div>
      ))}
    </dl>
  );
}

interface ImportPreviewProps {
  preview: SaleImportPreview;
  options: SaleImportOptions;
  paging: Paging;
}

/** The choices live in the address, so the preview follows them and a reload keeps them. */
export function ImportPreview({ preview, options, paging }: ImportPreviewProps): ReactElement {
  const { worksheets, estates, fault, counts, sums } = preview;
  const navigate = useNavigate();
  const isStale = useNavigation().state === 'loading';
  return (
    <ActionForm
      intent="start"
      data-no-draft
      className="grid grid-cols-1 gap-4"
      onChange={({ currentTarget }) =>
        void navigate(optionsQuery(Object.fromEntries(new FormData(currentTarget))), {
          replace: true,
          preventScrollReset: true,
        })
      }
    >
      {worksheets && worksheets.names.length > 1 && <WorksheetChoice {...worksheets} listing="buyers" />}
      <FormSection title="Options">
        <SelectField
          name="estate"
          label="Estate, for rows that do not say"
          options={[['', 'Choose'], ...estates.map(({ id, name }) => [String(id), name] as const)]}
          defaultValue={options.estate}
          className="sm:max-w-sm"
        />
        <Checkbox
          name="add_fees"
          label="Add the estate’s present fees to the prices in the sheet"
          defaultChecked={options.addFees}
        />
        <noscript>
          <button type="submit" name="preview" value="only" className="button outlined max-sm:w-full">
            Update the preview
          </button>
        </noscript>
      </FormSection>
      <div aria-busy={isStale} className={`grid grid-cols-1 gap-4 ${isStale ? 'opacity-60' : ''}`}>
        <FormSection title="What would happen">
          {fault ? (
            <p className="notice failure wrap-anywhere">{fault}</p>
          ) : (
            <CountTiles counts={counts} without="updated" />
          )}
          {counts.created > 0 && (
            <p>
              The new sales come to <b>{formatKobo(sums.total_kobo)}</b>, of which{' '}
              <b>{formatKobo(sums.paid_kobo)}</b> is paid. Compare these with your own totals. No buyer is
              mailed.
            </p>
          )}
          <FileNotes notes={preview.notes} />
        </FormSection>
        <FormSection
          title="Columns"
          hint="If one is taken wrongly, change its heading in the file, and upload it again."
        >
          <ColumnList columns={preview.columns} />
        </FormSection>
        {!fault && (
          <FormSection title="Rows" hint="As they are read, with those that need a look first.">
            <PreviewRows rows={preview.rows} />
            <Pagination {...paging} total={rowsIn(counts)} />
          </FormSection>
        )}
      </div>
      {counts.created > 0 && (
        <div className="form-bar">
          <SubmitButton busyLabel="Starting..." className="button max-sm:flex-1">
            {`Import ${plural(counts.created, 'sale')}`}
          </SubmitButton>
        </div>
      )}
    </ActionForm>
  );
}
