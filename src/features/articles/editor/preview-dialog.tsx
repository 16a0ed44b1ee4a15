import type { ReactElement, RefObject } from 'react';
import { Spinner } from '../../../ui/spinner.tsx';
import type { ShownBody } from '../article.ts';
import { ArticleBody } from '../display/article-body.tsx';
import { Warnings } from './warnings.tsx';

interface PreviewDialogProps {
  ref: RefObject<HTMLDialogElement | null>;
  title: string;
  summary: string;
  /** Neither this nor an `error` while it loads. */
  shown?: ShownBody;
  error?: string;
}

/** Covers the editor, which keeps its text and its cursor. */
export function PreviewDialog({ ref, title, summary, shown, error }: PreviewDialogProps): ReactElement {
  return (
    <dialog
      ref={ref}
      id="preview"
      aria-label="Preview"
      className="fixed inset-0 size-full max-h-none max-w-none overscroll-contain bg-paper text-ink"
    >
      <form method="dialog" className="sticky top-0 z-20 border-b border-line bg-white">
        <div className="page flex h-bar max-w-184 items-center justify-between">
          <b>Preview</b>
          <button type="submit" className="button">
            Back to writing
          </button>
        </div>
      </form>
      {/* A link that was followed here would leave the editor. */}
      <div
        onClickCapture={(event) => (event.target as Element).closest('a') && event.preventDefault()}
        className="page max-w-184 pt-6 pb-section"
      >
        {error && (
          <p role="alert" className="notice failure">
            {error}
          </p>
        )}
        {!error && !shown && (
          <p role="status" className="mt-16 flex items-center justify-center gap-2">
            <Spinner /> Making the preview...
          </p>
        )}
        {shown && (
          <>
            <Warnings warnings={shown.warnings} />
            <div className="mb-8">
              <h2 className="title font-extrabold">{title || 'No title yet'}</h2>
              {summary && <p className="mt-4 text-lg text-muted sm:text-xl">{summary}</p>}
            </div>
            <ArticleBody blocks={shown.blocks} />
          </>
        )}
      </div>
    </dialog>
  );
}
