import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatNumber } from '../../lib/text.ts';
import { ORDERS, type Figures, type Week } from './overview.ts';
import { WeekChart } from './week-chart.tsx';
import { daysLabel } from './wording.ts';

const NAMES = Object.keys(ORDERS) as (keyof Figures)[];

export function Weeks({ weeks, period }: { weeks: Week[]; period: number }): ReactElement {
  const shared = { weeks, period };
  return (
    <div className="grid grid-cols-1 gap-3 sm:grid-cols-2 sm:gap-4">
      <WeekChart
        {...shared}
        title="Views by week"
        series={[{ name: 'views', label: 'Views', colour: 'bg-forest' }]}
        className="col-span-full"
      />
      <WeekChart
        {...shared}
        title="Taps by week"
        series={[
          { name: 'whatsapp', label: 'WhatsApp', colour: 'bg-leaf' },
          { name: 'calls', label: 'Calls', colour: 'bg-edge' },
        ]}
      />
      <WeekChart
        {...shared}
        title="Leads by week"
        series={[{ name: 'leads', label: 'Leads', colour: 'bg-brass-deep' }]}
      />
      <details className="group panel col-span-full px-4 py-0.5 sm:px-5">
        <summary className="flex min-h-11 cursor-pointer items-center justify-between text-sm font-semibold">
          The weeks as a table <ChevronDown className="group-open:rotate-180" />
        </summary>
        <table
          aria-label="Figures by week"
          className="mb-3 w-full text-right text-xs tabular-nums sm:text-sm"
        >
          <thead>
            <tr className="text-muted *:py-2">
              <th scope="col" className="text-left">
                Week
              </th>
              {NAMES.map((name) => (
                <th key={name} scope="col" className="pl-1.5">
                  {ORDERS[name]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...weeks].reverse().map((week) => (
              <tr key={week.from} className="border-t border-line *:py-2">
                <th scope="row" className="text-left font-medium">
                  {daysLabel(week)}
                </th>
                {NAMES.map((name) => (
                  <td key={name} className="pl-2 whitespace-nowrap">
                    {formatNumber(week[name])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </div>
  );
}
