import type { ReactElement } from 'react';
import { formatKobo, sum } from '../../domain/ledger/kobo.ts';
import { formatMoneyShort } from '../../domain/money/money.ts';
import { formatDate } from '../../lib/dates.ts';
import { Bars, BarsTable, Legend, type Series } from './bars.tsx';
import type { Month } from './sales.ts';

/** Expected money is an outline, so that it is told from money in hand without colour. */
const SERIES: Series<'collected_kobo' | 'expected_kobo'>[] = [
  { name: 'collected_kobo', label: 'Collected', look: 'bg-forest' },
  { name: 'expected_kobo', label: 'Expected', look: 'border border-brass-deep bg-brass-pale' },
];

/** "Mar 2027". */
const monthLabel = ({ month }: Month): string => formatDate(`${month}-01`).slice(2);

export function MonthChart({ months, today }: { months: Month[]; today: string }): ReactElement {
  const [collected, expected] = SERIES.map(({ name }) => formatKobo(sum(months.map((month) => month[name]))));
  return (
    <section className="panel p-4 sm:p-5">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h2 className="mr-auto font-bold max-sm:w-full">Money by month</h2>
        <Legend series={SERIES} />
      </div>
      <p className="hint mt-1 mb-5">
        Expected is instalments still to come. It has no fees, and nothing late.
      </p>
      <Bars
        summary={`Money by month: ${collected} collected and ${expected} expected in ${months.length} months. The table below has every month.`}
        series={SERIES}
        columns={months.map((month) => ({ label: monthLabel(month), figures: month }))}
        format={formatKobo}
        formatMark={(kobo) => formatMoneyShort(kobo / 100)}
        unit={100}
      >
        {months.map((month) => (
          <span
            key={month.month}
            className={`flex min-w-0 flex-1 justify-center whitespace-nowrap max-sm:even:invisible ${today.startsWith(month.month) ? 'font-bold text-ink' : ''}`}
          >
            {monthLabel(month).slice(0, 3)}
          </span>
        ))}
      </Bars>
      <BarsTable
        summary="The months as a table"
        label="Money by month"
        headings={['Month', ...SERIES.map(({ label }) => label)]}
        rows={months.map((month) => [
          monthLabel(month),
          ...SERIES.map(({ name }) => formatKobo(month[name])),
        ])}
        className="mt-3 -mb-3 border-t border-line"
      />
    </section>
  );
}
