import type { ReactElement } from 'react';
import { useShell } from './shell.ts';

interface PageMetaProps {
  title: string;
  /** A page without one is private, and kept out of search engines. */
  description?: string;
}

export function PageMeta({ title, description }: PageMetaProps): ReactElement {
  const { brand } = useShell();
  return (
    <>
      <title>{`${title} | ${brand.name}`}</title>
      {description === undefined ? (
        <meta name="robots" content="noindex" />
      ) : (
        <meta name="description" content={description} />
      )}
    </>
  );
}
