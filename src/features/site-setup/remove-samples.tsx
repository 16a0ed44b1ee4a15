import type { ReactElement } from 'react';
import { ConfirmDialog } from '../../ui/confirm-dialog.tsx';
import { OpenDialog } from '../../ui/dialog.tsx';

const DIALOG = 'remove-samples';

/** The page's route handles the intent. */
export function RemoveSamples({ samples }: { samples: string[] }): ReactElement {
  return (
    <div className="panel flex flex-wrap items-center gap-x-6 gap-y-3 p-4 sm:px-7 sm:py-5">
      <p className="min-w-0 flex-1 basis-60">
        <b className="block font-semibold">Your site still has samples</b>{' '}
        <span className="text-sm text-muted">
          {[samples.slice(0, -1).join(', '), samples.at(-1)].filter(Boolean).join(' and ')}
        </span>
      </p>
      <OpenDialog dialog={DIALOG} className="button outlined max-sm:w-full">
        Remove all samples
      </OpenDialog>
      <ConfirmDialog
        id={DIALOG}
        title="Remove all samples?"
        question="Sample properties, sales, leads, figures, people, articles and testimonials go for good. A property, article or testimonial that you have edited is yours, and stays. So do real leads."
        confirmLabel="Yes, Remove"
        busyLabel="Removing..."
        intent="removeSamples"
      />
    </div>
  );
}
