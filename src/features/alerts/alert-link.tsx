import type { ReactElement } from 'react';
import { PathLink } from '../../ui/path-link.tsx';
import { searchPath, type Query } from '../search/query.ts';

export function AlertLink({ query, className }: { query: Query; className: string }): ReactElement {
  return (
    <PathLink to={searchPath({ ...query, page: 1 }, '/alerts/new')} rel="nofollow" className={className}>
      Tell me when you have one
    </PathLink>
  );
}
