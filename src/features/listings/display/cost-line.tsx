import type { ReactElement } from 'react';

export const TOTAL = 'mt-1 border-t border-line pt-3 text-lg font-bold text-forest';

/** A row of a `dl` of amounts. */
export function Line({
  label,
  note,
  value,
  under,
  className = '',
}: {
  label: string;
  note?: string;
  value: string;
  /** A small line below the value. */
  under?: string;
  className?: string;
}): ReactElement {
  return (
    <div className={`flex items-baseline justify-between gap-4 py-2 ${className}`}>
      <dt className="min-w-0">
        {label} {note && <span className="inline-block text-sm font-normal text-muted">{note}</span>}
      </dt>
      <dd className="text-right font-bold whitespace-nowrap tabular-nums">
        {value}
        {under && <span className="block text-sm font-normal text-muted"> {under}</span>}
      </dd>
    </div>
  );
}
