import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatNumber } from '../../lib/text.ts';
import type { PlaceLink } from './place-path.ts';

export function PlaceChip({ link: { label, path, count } }: { link: PlaceLink }): ReactElement {
  return (
    <Link to={path} className="chip">
      <span className="truncate">{label}</span>{' '}
      <span className="font-normal text-muted">{formatNumber(count)}</span>
    </Link>
  );
}

export function PlaceLinks({ links }: { links: PlaceLink[] }): ReactElement {
  return (
    <div className="flex flex-wrap gap-2">
      {links.map((link) => (
        <PlaceChip key={link.path} link={link} />
      ))}
    </div>
  );
}
