import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatDate } from '../../../lib/dates.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../../ui/dialog.tsx';
import { SelectField, TextField } from '../../../ui/fields.tsx';
import { FormFold } from '../../../ui/form-fold.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { MAX_PRIVATE_BYTES } from '../../media/limits.ts';
import { FileField } from '../../media/private/file-field.tsx';
import { AUDIENCES, fileSize, MAX_TITLE_LENGTH, paperPath, type Audience, type Paper } from '../paper.ts';
import { FileLink } from './file-link.tsx';

const BADGES: Record<Audience, string> = {
  staff: 'badge',
  buyer: 'badge bg-mint text-forest',
  public: 'badge bg-brass-pale text-brass-deep',
};
const HINTS = {
  listing:
    'A paper for the buyer goes to everyone with a live sale here. A public one shows on the property’s page.',
  sale: 'A paper for the buyer shows on their private page.',
};

function RemovePaper({ paper: { id, title } }: { paper: Paper }): ReactElement {
  return (
    <>
      <OpenDialog
        dialog={`remove-paper-${id}`}
        aria-label={`Remove ${title}`}
        className="icon-button text-danger"
      >
        <Trash2 />
      </OpenDialog>
      <ConfirmDialog
        id={`remove-paper-${id}`}
        intent="removePaper"
        recordId={id}
        title="Remove the paper"
        question={`Nobody will be able to open “${title}” here again. The history will say that you removed it.`}
        confirmLabel="Yes, Remove"
        busyLabel="Removing..."
        staysOnPage
      />
    </>
  );
}

function AddPaper({ of }: Pick<PapersPanelProps, 'of'>): ReactElement {
  const audiences = Object.entries(AUDIENCES).filter(
    ([audience]) => of === 'listing' || audience !== 'public',
  );
  return (
    <ActionForm intent="addPaper" encType="multipart/form-data" resets staysOnPage>
      <FormFold label="Add a paper">
        <FileField name="file" label="File" maxBytes={MAX_PRIVATE_BYTES} className="col-span-full" />
        <TextField
          name="title"
          label="Title (optional)"
          hint="Such as “Survey plan”. By default, the file’s name."
          maxLength={MAX_TITLE_LENGTH}
          className="col-span-full"
        />
        <SelectField
          name="audience"
          label="Who may open it"
          hint={HINTS[of]}
          options={audiences}
          className="col-span-full"
        />
        <SubmitButton busyLabel="Adding..." className="button col-span-full sm:justify-self-start">
          Add the paper
        </SubmitButton>
      </FormFold>
    </ActionForm>
  );
}

interface PapersPanelProps {
  papers: Paper[];
  of: keyof typeof HINTS;
  mayChange: boolean;
}

/** The page's route handles `addPaper` and `removePaper`, and gives the heading. */
export function PapersPanel({ papers, of, mayChange }: PapersPanelProps): ReactElement {
  return (
    <>
      {papers.length === 0 ? (
        <p className="text-muted">No papers yet.</p>
      ) : (
        <ul aria-label="Papers" className="divide-y divide-line">
          {papers.map((paper) => (
            <li key={paper.id} className="flex items-start justify-between gap-1 pb-2.5">
              <div className="min-w-0">
                <FileLink
                  href={paperPath(paper.id)}
                  title={paper.title}
                  note={`${fileSize(paper.bytes)} · ${paper.added_by}, ${formatDate(paper.created_at)}`}
                />
                <span className={`ml-8 ${BADGES[paper.audience]}`}>{AUDIENCES[paper.audience]}</span>
              </div>
              {mayChange && <RemovePaper paper={paper} />}
            </li>
          ))}
        </ul>
      )}
      {mayChange && <AddPaper of={of} />}
    </>
  );
}
