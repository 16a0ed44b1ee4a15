import type { ReactElement } from 'react';
import { formatNumber } from '../../lib/text.ts';
import { Bars, BarsTable, Legend, type Series } from './bars.tsx';
import { FIGURE_NAMES, ORDERS, type Figures, type Week } from './overview.ts';
import { daysLabel, shortDate } from './wording.ts';

interface WeeksProps {
  weeks: Week[];
  /** How many of the last weeks are in the chosen period. They stand on a tinted ground. */
  period: number;
}

interface WeekChartProps extends WeeksProps {
  title: string;
  series: Series<keyof Figures>[];
  className?: string;
}

function WeekChart({ title, weeks, series, period, className = '' }: WeekChartProps): ReactElement {
  const sums = weeks.map((week) => series.reduce((sum, { name }) => sum + week[name], 0));
  return (
    <section className={`panel p-4 sm:p-5 ${className}`}>
      <div className="mb-5 flex flex-wrap items-center gap-x-3">
        <h2 className="mr-auto font-bold">{title}</h2>
        {series.length > 1 && <Legend series={series} />}
      </div>
      <Bars
        summary={`${title}: ${formatNumber(sums.at(-1) ?? 0)} in the last week, and at most ${formatNumber(Math.max(...sums))} in any of ${weeks.length}. The table below has every week.`}
        series={series}
        columns={weeks.map((week, at) => ({
          label: daysLabel(week),
          figures: week,
          isTinted: period < weeks.length && at >= weeks.length - period,
        }))}
        format={formatNumber}
      >
        {[weeks[0], weeks[weeks.length / 2]].map(
          (week) => week && <span key={week.from}>{shortDate(week.from)}</span>,
        )}
        <span>Today</span>
      </Bars>
    </section>
  );
}

export function Weeks(props: WeeksProps): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-4">
      <WeekChart
        {...props}
        title="Views by week"
        series={[{ name: 'views', label: 'Views', look: 'bg-forest' }]}
        className="col-span-full"
      />
      <WeekChart
        {...props}
        title="Taps by week"
        series={[
          { name: 'whatsapp', label: 'WhatsApp', look: 'bg-leaf' },
          { name: 'calls', label: 'Calls', look: 'bg-edge' },
        ]}
      />
      <WeekChart
        {...props}
        title="Leads by week"
        series={[{ name: 'leads', label: 'Leads', look: 'bg-brass-deep' }]}
      />
      <BarsTable
        summary="The weeks as a table"
        label="Figures by week"
        headings={['Week', ...Object.values(ORDERS)]}
        rows={props.weeks
          .map((week) => [daysLabel(week), ...FIGURE_NAMES.map((name) => formatNumber(week[name]))])
          .reverse()}
        className="panel col-span-full px-4 py-0.5 sm:px-5"
      />
    </div>
  );
}
