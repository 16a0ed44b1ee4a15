import type { ReactElement } from 'react';
import { TRAP_FIELD } from '../lib/spam.ts';

/** For public forms. People never see it; programs that fill in every field give themselves away. */
export function SpamTrap(): ReactElement {
  return (
    <div hidden>
      <input name={TRAP_FIELD} aria-label="Leave this empty" tabIndex={-1} autoComplete="off" />
    </div>
  );
}
