import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatNumber, plural } from '../../lib/text.ts';
import type { Replies } from './overview.ts';
import { waitLabel } from './wording.ts';

export function ReplyTimes({ replies }: { replies: Replies }): ReactElement {
  const { answered, median_minutes: median, within_24_hours: share, waiting, overdue } = replies;
  const figures = [
    ['Median wait', median === null ? '–' : waitLabel(median)],
    ['Within 24 hours', share === null ? '–' : `${Math.round(100 * share)}%`],
    ['Waiting now', formatNumber(waiting)],
  ];
  return (
    <section className="panel grid grid-cols-1 items-center gap-4 p-4 sm:p-5 md:grid-cols-2">
      <div>
        <h2 className="font-bold">Time to first reply</h2>
        <p className="hint mt-0.5">
          {answered > 0
            ? `From ${plural(answered, 'answered lead')} sent through the site.`
            : 'No lead sent through the site in this period has been answered.'}
        </p>
        {waiting > 0 && (
          <Link
            to="/settings/inbox"
            className={`link -mb-3 inline-flex min-h-11 items-center text-sm ${overdue > 0 ? 'text-danger decoration-danger/40' : ''}`}
          >
            {overdue > 0
              ? `${plural(overdue, 'lead has', 'leads have')} waited over 24 hours`
              : 'Open the inbox'}
          </Link>
        )}
      </div>
      <dl className="grid grid-cols-3 divide-x divide-line text-center">
        {figures.map(([label, value]) => (
          <div key={label} className="flex flex-col-reverse justify-end">
            <dt className="text-xs text-muted sm:text-sm">{label}</dt>
            <dd className="text-xl font-bold tracking-tight sm:text-2xl">{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
