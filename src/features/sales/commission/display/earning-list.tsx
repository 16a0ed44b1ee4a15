import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { decimalsFor, formatKobo } from '../../../../domain/ledger/kobo.ts';
import { FormSection } from '../../../../ui/form-section.tsx';
import { salePath } from '../../paths.ts';
import type { CommissionBook } from '../commission.ts';

export function EarningList({ sales, counts, isOwn }: CommissionBook & { isOwn?: boolean }): ReactElement {
  const decimals = decimalsFor(sales.map(({ earned_kobo }) => earned_kobo));
  return (
    <FormSection title="Earned by sale" hint="On confirmed money that went to the land, and not on fees.">
      {sales.length === 0 ? (
        <p className="text-muted">{counts.sales > 0 ? 'No more sales.' : 'No sales yet.'}</p>
      ) : (
        <ul aria-label="Sales" className="-mb-3">
          {sales.map((sale) => (
            <li key={sale.sale_id} className="relative border-t border-line py-3">
              <p className="flex items-baseline justify-between gap-3">
                <span className="min-w-0 font-semibold wrap-anywhere">
                  {isOwn ? (
                    sale.buyer
                  ) : (
                    <Link to={salePath(sale.sale_id)} className="link after:absolute after:inset-0">
                      {sale.buyer}
                    </Link>
                  )}
                </span>{' '}
                <b className="whitespace-nowrap tabular-nums">{formatKobo(sale.earned_kobo, decimals)}</b>
              </p>
              <p className="text-sm wrap-anywhere text-muted">{`${sale.reference} · ${sale.estate}`}</p>
              <p className="text-sm text-muted">{`${sale.commission_percent}% of ${formatKobo(sale.counted_kobo)}`}</p>
              {sale.note && <p className="text-sm font-semibold text-brass-deep">{sale.note}</p>}
            </li>
          ))}
        </ul>
      )}
    </FormSection>
  );
}
