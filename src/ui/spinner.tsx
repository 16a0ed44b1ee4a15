import type { ReactElement } from 'react';

export function Spinner({ className = 'size-4' }: { className?: string }): ReactElement {
  return (
    <span
      aria-hidden
      className={`${className} inline-block shrink-0 animate-spin rounded-full border-2 border-current border-r-transparent`}
    />
  );
}
