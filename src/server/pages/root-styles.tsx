import type { ReactElement } from 'react';
import styles from '../../root.css?inline';
import address from '../../root.css?url';

/**
 * The styles that every page needs. React moves them to the head, where the browser's React leaves them alone.
 * Inside the page they save a round trip, but cannot be cached.
 */
export function RootStyles({ inPage }: { inPage: boolean }): ReactElement {
  // Only a linked sheet is replaced as it is edited.
  return inPage && !import.meta.env.DEV ? (
    <style href="root" precedence="root">
      {styles}
    </style>
  ) : (
    <link rel="stylesheet" href={address} precedence="root" />
  );
}
