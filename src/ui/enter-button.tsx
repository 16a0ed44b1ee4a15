import type { MouseEvent, ReactElement } from 'react';

// Not `disabled`: from a tick box, Chromium passes over a disabled button and presses the next.
// The method is for a browser without scripts, which then sends nothing.
const IDLE = { formMethod: 'dialog', onClick: (event: MouseEvent): void => event.preventDefault() };

/**
 * Enter in a field presses the form's first submit button. Put this unseen one before any that Enter must not press.
 * It submits with no choice made, unless it `doesNothing`.
 */
export function EnterButton({ doesNothing }: { doesNothing?: boolean }): ReactElement {
  return <button type="submit" tabIndex={-1} aria-hidden className="sr-only" {...(doesNothing && IDLE)} />;
}
