import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatKobo } from '../../../domain/ledger/kobo.ts';
import { plural } from '../../../lib/text.ts';
import { salePath } from '../paths.ts';
import { SALE_STATES } from '../sale.ts';
import type { FoundSale } from './search.server.ts';

function SaleRow({ sale }: { sale: FoundSale }): ReactElement {
  const { state, balance_kobo, late_kobo, plots } = sale;
  const owed = state === 'cancelled' ? 'to refund' : 'in credit';
  return (
    <Link to={salePath(sale.id)} className="panel block p-4 hover:border-forest">
      <span className="flex flex-wrap items-baseline justify-between gap-x-3">
        <b className="min-w-0">{sale.buyer.name}</b>{' '}
        {balance_kobo !== 0 && (
          <span className="ml-auto tabular-nums">
            <b>{formatKobo(Math.abs(balance_kobo))}</b>{' '}
            <span className="inline-block text-sm text-muted sm:min-w-16">
              {balance_kobo > 0 ? 'to pay' : owed}
            </span>
          </span>
        )}
      </span>
      <span className="mt-0.5 block text-sm text-muted">
        {`${sale.reference} · ${sale.estate}`}
        {plots.length > 0 && (
          <>
            <span className="max-sm:hidden"> ·</span>{' '}
            <span className="max-sm:block">{plots.length > 1 ? plural(plots.length, 'plot') : plots[0]}</span>
          </>
        )}
      </span>
      <span className="mt-2 flex flex-wrap gap-1.5">
        <span className={`badge ${['paid', 'allocated'].includes(state) ? 'bg-mint' : ''}`}>
          {SALE_STATES[state]}
        </span>
        {late_kobo > 0 && (
          <span className="badge bg-danger-pale text-danger">{`${formatKobo(late_kobo)} late`}</span>
        )}
        {sale.hasClaims && <span className="badge bg-brass-pale text-brass-deep">Claim to confirm</span>}
        {sale.is_sample && <span className="badge">Sample</span>}
      </span>
    </Link>
  );
}

export function SaleList({ sales }: { sales: FoundSale[] }): ReactElement {
  return (
    <ul aria-label="Sales" className="grid grid-cols-1 gap-3">
      {sales.map((sale) => (
        <li key={sale.id}>
          <SaleRow sale={sale} />
        </li>
      ))}
    </ul>
  );
}
