import { Heart } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useShortlist } from './use-shortlist.ts';

const FILLED = 'fill-danger text-danger';

/** On a card. It is added by scripts, which spares a page 24 forms. */
export function SaveHeart({ id, title }: { id: number; title: string }): ReactNode {
  const { saved, toggle } = useShortlist();
  if (!saved) return null;
  const isSaved = saved.includes(id);
  return (
    <button
      type="button"
      aria-label={`Save ${title}`}
      aria-pressed={isSaved}
      onClick={() => toggle(id)}
      className="icon-button raised absolute top-2 right-2 z-1"
    >
      <Heart className={isSaved ? FILLED : ''} />
    </button>
  );
}

interface SaveButtonProps {
  id: number;
  /** What the server knows, for a browser without scripts. */
  isListed?: boolean;
  className?: string;
}

/** Without scripts it is a form, which leads to the shortlist. */
export function SaveButton({ id, isListed, className = '' }: SaveButtonProps): ReactElement {
  const { saved, toggle } = useShortlist();
  const isSaved = saved?.includes(id) ?? isListed;
  return (
    <form
      method="post"
      action="/shortlist"
      className="contents"
      onSubmit={(event) => {
        event.preventDefault();
        toggle(id);
      }}
    >
      <input type="hidden" name="ids" value={id} />
      <button
        name="intent"
        value={isSaved ? 'remove' : 'add'}
        className={`button outlined px-3 text-sm ${className}`}
      >
        <Heart className={`size-4 ${isSaved ? FILLED : ''}`} />{' '}
        {isListed && isSaved ? 'Remove' : isSaved ? 'Saved' : 'Save'}
      </button>
    </form>
  );
}

export function ShortlistLink({ className = '' }: { className?: string }): ReactElement {
  const count = useShortlist().saved?.length ?? 0;
  return (
    <Link to="/shortlist" className={`icon-button relative ${className}`}>
      <Heart className="size-6" />
      <span className="sr-only">Shortlist </span>
      {count > 0 && <span className="badge absolute top-0 -right-1 bg-brass px-1.5 py-0.5">{count}</span>}
    </Link>
  );
}
