import type { ReactElement } from 'react';
import { useNavigate, useNavigation } from 'react-router';
import { plural } from '../../../lib/text.ts';
import { Checkbox, FieldError, SelectField } from '../../../ui/fields.tsx';
import { FormSection } from '../../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import type { ImportOptions, ImportPreview } from '../import.ts';
import { MappingFields } from './mapping-fields.tsx';
import { previewQuery } from './preview-query.ts';
import { PreviewRows } from './preview-rows.tsx';
import { WorksheetChoice } from './worksheet-choice.tsx';

const STATUS_OPTIONS = [
  ['', 'Choose'],
  ['For Sale', 'For Sale'],
  ['For Rent', 'For Rent'],
] as const;

const ARRIVAL_OPTIONS = [
  ['no', 'Drafts, to check first'],
  ['yes', 'Published at once'],
] as const;

/** The choices live in the address, so the preview follows them and a reload keeps them. */
export function ImportSetup({
  preview,
  options,
}: {
  preview: ImportPreview;
  options: ImportOptions;
}): ReactElement {
  const navigate = useNavigate();
  const isStale = useNavigation().state === 'loading';
  const showPreview = (form: HTMLFormElement): void => {
    const fields = Object.fromEntries(new FormData(form));
    const mapping = preview.header.map((_, index) => fields[`mapping[${index}]`]);
    void navigate(previewQuery(fields, mapping), { replace: true, preventScrollReset: true });
  };
  return (
    <ActionForm
      intent="start"
      className="grid grid-cols-1 gap-4"
      onChange={({ currentTarget }) => showPreview(currentTarget)}
    >
      {preview.worksheets && preview.worksheets.names.length > 1 && (
        <WorksheetChoice {...preview.worksheets} />
      )}
      {preview.notes.length > 0 && (
        <div className="notice grid grid-cols-1 gap-2">
          {preview.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      )}
      {(preview.mustAskStatus || options.status) && (
        <FormSection
          title="For sale or for rent?"
          hint="The file does not say for every row. Those that do say keep their own."
        >
          <SelectField
            name="status"
            label="Rows that do not say are"
            options={STATUS_OPTIONS}
            defaultValue={options.status}
            className="max-w-md"
          />
        </FormSection>
      )}
      <FormSection title="Columns" hint="This is what each column was taken as. Correct any that is wrong.">
        <FieldError name="mapping" />
        <MappingFields {...preview} />
        <noscript>
          <button type="submit" name="preview" value="only" className="button outlined max-sm:w-full">
            Update the preview
          </button>
        </noscript>
      </FormSection>
      <div aria-busy={isStale} className={isStale ? 'opacity-60' : undefined}>
        <FormSection
          title="Preview"
          hint={
            preview.total > preview.rows.length
              ? `What will become of the first ${preview.rows.length} rows. The rest are checked as they are imported.`
              : 'What will become of each row.'
          }
        >
          <PreviewRows rows={preview.rows} />
        </FormSection>
      </div>
      <FormSection title="Options">
        <SelectField
          name="publish"
          label="New properties arrive as"
          options={ARRIVAL_OPTIONS}
          defaultValue={options.publish ? 'yes' : 'no'}
          hint="A doubtful row always arrives as a draft. One that only lacks a photo or a description is published without it."
          className="max-w-md"
        />
        <Checkbox
          name="keep_duplicates"
          label="Keep identical rows, such as plots on one estate"
          defaultChecked={options.keepDuplicates}
        />
      </FormSection>
      <div className="form-bar">
        <SubmitButton busyLabel="Starting..." className="button max-sm:flex-1">
          {`Import ${plural(preview.total, 'row')}`}
        </SubmitButton>
      </div>
    </ActionForm>
  );
}
