import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { searchPath, type Query } from '../search/query.ts';

export function AlertLink({ query, className }: { query: Query; className: string }): ReactElement {
  return (
    <Link to={searchPath({ ...query, page: 1 }, '/alerts/new')} rel="nofollow" className={className}>
      Tell me when you have one
    </Link>
  );
}
