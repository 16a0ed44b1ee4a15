import type { ReactElement } from 'react';
import { preload } from 'react-dom';
import styles from '../../root.css?inline';
import address from '../../root.css?url';
import basicFont from '../../ui/fonts/basic.woff2?url';
import nairaFont from '../../ui/fonts/naira.woff2?url';

/**
 * The styles that every page needs. React moves them to the head, where the browser's React leaves them alone.
 * Inside the page they save a round trip, but cannot be cached.
 */
export function RootStyles({ inPage }: { inPage: boolean }): ReactElement {
  // Only a linked sheet is replaced as it is edited.
  if (!inPage || import.meta.env.DEV) return <link rel="stylesheet" href={address} precedence="root" />;
  // Fonts that come early spare a second layout. Beside a linked sheet, they would hold it back.
  for (const font of [basicFont, nairaFont]) preload(font, { as: 'font', crossOrigin: '' });
  return (
    <style href="root" precedence="root">
      {styles}
    </style>
  );
}
