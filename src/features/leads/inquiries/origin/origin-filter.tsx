import { ChevronDown, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { Menu } from '../../../../ui/menu.tsx';
import { inboxPath, type LeadFilter } from '../inbox/filter.ts';
import { originLabel } from './origin.ts';

export function OriginFilter({ filter, choices }: { filter: LeadFilter; choices: string[] }): ReactElement {
  const chosen = [filter.from && originLabel(filter.from), filter.campaign].filter(Boolean).join(' · ');
  const pathTo = (from?: string): string => inboxPath({ ...filter, from, campaign: undefined });
  return (
    <>
      {chosen && (
        <Link to={pathTo()} preventScrollReset className="chip min-w-0">
          <span className="sr-only">Remove the filter </span>
          <span className="truncate">{chosen}</span> <X className="size-4 shrink-0" />
        </Link>
      )}
      <Menu
        label="Came from"
        className="relative shrink-0"
        buttonClassName="chip"
        button={
          <>
            Came from <ChevronDown className="size-4" />
          </>
        }
      >
        {choices.map((origin) => (
          <Link key={origin} to={pathTo(origin)} preventScrollReset className="menu-item max-w-72">
            <span className="truncate">{originLabel(origin)}</span>
          </Link>
        ))}
      </Menu>
    </>
  );
}
