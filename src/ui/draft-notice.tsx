import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { unfoldAround } from './unfold.ts';
import type { FormDraft } from './use-draft.ts';

const WHEN: Intl.DateTimeFormatOptions = {
  weekday: 'long',
  hour: 'numeric',
  minute: '2-digit',
  hour12: true,
};

interface DraftNoticeProps {
  draft: FormDraft;
  onDiscard?: () => void;
  className?: string;
  /** Adds to the news that a draft was restored. */
  children?: ReactNode;
}

export function DraftNotice({ draft, onDiscard, children, className = '' }: DraftNoticeProps): ReactNode {
  if (draft.isUnkept) {
    return (
      <p className={`notice ${className}`}>
        This browser cannot keep a draft. Save before you leave the page.
      </p>
    );
  }
  if (draft.restoredFrom === undefined) return null;
  return (
    <div ref={unfoldAround} className={`notice flex flex-wrap items-center gap-x-3 gap-y-2 ${className}`}>
      <History />
      <p role="status" className="flex-1 basis-52">
        <b>Your draft was restored</b> from {new Date(draft.restoredFrom).toLocaleString('en-NG', WHEN)}.{' '}
        {children}
      </p>
      <button
        type="button"
        className="button outlined max-sm:w-full"
        onClick={({ currentTarget }) => {
          // This button is about to go.
          currentTarget.closest('main')?.focus({ preventScroll: true });
          onDiscard?.();
          draft.discard();
        }}
      >
        Discard draft
      </button>
    </div>
  );
}
