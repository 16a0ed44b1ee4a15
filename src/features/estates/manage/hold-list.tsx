import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { plotLabel } from '../../../domain/ledger/plot-names.ts';
import { formatDateTime } from '../../../lib/dates.ts';
import { useStaff } from '../../accounts/profile/staff-context.ts';
import type { HoldLine } from './lists.server.ts';
import { plotPath } from './paths.ts';

/** Each leads to its plot, where it can be sold or released. */
export function HoldList({ holds }: { holds: HoldLine[] }): ReactNode {
  const isEveryones = useStaff()?.role === 'admin';
  if (holds.length === 0) return null;
  return (
    <section className="panel max-sm:p-4">
      <h2 className="subtitle">{isEveryones ? 'Holds' : 'Your holds'}</h2>
      <ul className="mt-1 -mb-3 divide-y divide-line">
        {holds.map((hold) => (
          <li key={hold.plot_id}>
            <Link to={plotPath(hold.property_id, hold.plot_id)} className="flex items-center gap-3 py-3">
              <span className="min-w-0 flex-1">
                <b className="block">{`${plotLabel(hold)}, for ${hold.buyer}`}</b>
                <span className="block text-sm text-muted">
                  {[hold.estate, `until ${formatDateTime(hold.until)}`, isEveryones && `by ${hold.held_by}`]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </span>
              <ChevronRight className="shrink-0 text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
