import { Eye, Inbox, MessageCircle, Minus, Phone, TrendingDown, TrendingUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatNumber } from '../../lib/text.ts';
import type { Overview } from './overview.ts';
import { changeLabel } from './wording.ts';

const HEADLINES = [
  ['views', 'Views', Eye],
  ['whatsapp', 'WhatsApp taps', MessageCircle],
  ['calls', 'Call taps', Phone],
  ['leads', 'Leads', Inbox],
] as const;

export function Headlines({ totals, previous }: Pick<Overview, 'totals' | 'previous'>): ReactElement {
  return (
    <dl className="grid grid-cols-2 gap-3 sm:gap-4 md:grid-cols-4">
      {HEADLINES.map(([name, label, Icon]) => {
        const [now, before] = [totals[name], previous[name]];
        const Trend = now === before ? Minus : now > before ? TrendingUp : TrendingDown;
        const colour = now === before ? 'text-muted' : now > before ? 'text-leaf' : 'text-danger';
        return (
          <div key={name} className="panel p-3.5 sm:p-5">
            <dt className="flex items-center gap-1.5 text-sm font-semibold text-muted">
              <Icon className="size-4" /> {label}
            </dt>
            <dd className="mt-1 text-2xl font-bold tracking-tight sm:text-3xl">{formatNumber(now)}</dd>
            <dd className="mt-1 flex flex-wrap items-center gap-x-1.5 text-xs text-muted">
              <b className={`flex items-center gap-1 ${colour}`}>
                <Trend className="size-4" /> {changeLabel(now, before)}
              </b>{' '}
              {now !== before && `from ${formatNumber(before)}`}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
