import type { ReactElement } from 'react';
import { formatNumber } from '../../lib/text.ts';

export type Tally = Partial<Record<string, number>>;

/** How many results each option has, given the other filters. Places are keyed by name, in the order to offer them. */
export type Counts = Record<
  'status' | 'propertyTypes' | 'subTypes' | 'states' | 'cities' | 'areas' | 'amenities' | 'titles',
  Tally
> & { featured: number };

export function withCount(label: string, count: number | undefined): string {
  return count ? `${label} (${formatNumber(count)})` : label;
}

/** The count is left out of the control's name, which would otherwise change under a screen reader at every tick. */
export function Counted({ label, count = 0 }: { label: string; count?: number }): ReactElement {
  return (
    <>
      {label}
      <span aria-hidden className="ml-auto text-sm text-muted tabular-nums">
        {formatNumber(count)}
      </span>
    </>
  );
}
