import type { ReactElement } from 'react';
import { decimalsFor, formatKobo, type AmountLine } from '../../../domain/ledger/kobo.ts';

export function AmountLines({ lines }: { lines: AmountLine[] }): ReactElement {
  const decimals = decimalsFor(lines.map(([, kobo]) => kobo));
  return (
    <dl className="grid gap-1.5 border-t border-line pt-3">
      {lines.map(([label, kobo]) => (
        <div key={label} className="flex flex-wrap justify-between gap-x-3">
          <dt className="text-muted">{label}</dt>
          <dd className="ml-auto font-semibold tabular-nums">{formatKobo(kobo, decimals)}</dd>
        </div>
      ))}
    </dl>
  );
}
