import type { ReactElement } from 'react';
import { capitalise, formatNumber } from '../../../lib/text.ts';
import type { Counts } from '../report.ts';

const ORDER = ['created', 'updated', 'unchanged', 'duplicates', 'rejected'] as const;

/** `without` is a count that this kind of import never has. */
export function CountTiles({ counts, without }: { counts: Counts; without?: keyof Counts }): ReactElement {
  const tone = (name: keyof Counts): string => {
    if (counts[name] === 0) return 'bg-paper text-muted';
    if (name === 'unchanged' || name === 'duplicates') return 'bg-sand';
    return name === 'rejected' ? 'bg-danger-pale text-danger' : 'bg-mint text-forest';
  };
  return (
    <dl
      className={`grid grid-cols-2 gap-2 ${without ? 'sm:grid-cols-4' : 'max-sm:*:first:col-span-2 sm:grid-cols-5'}`}
    >
      {ORDER.filter((name) => name !== without).map((name) => (
        <div key={name} className={`rounded-control p-3 ${tone(name)}`}>
          <dt className="text-sm font-semibold">{capitalise(name)}</dt>
          <dd className="text-2xl font-bold tabular-nums">{formatNumber(counts[name])}</dd>
        </div>
      ))}
    </dl>
  );
}
