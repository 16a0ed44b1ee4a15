// What the charts of weeks and of months share.
import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

export interface Series<Name extends string> {
  name: Name;
  label: string;
  /** The classes of its bars. */
  look: string;
}

interface BarsProps<Name extends string> {
  /** For those who cannot see the chart. */
  summary: string;
  /** Stacked, the first at the bottom. A figure below zero has no bar. */
  series: Series<Name>[];
  columns: { label: string; figures: Record<Name, number>; isTinted?: boolean }[];
  format: (figure: number) => string;
  /** For the axis, where `format` is too long. */
  formatMark?: (figure: number) => string;
  /** The smallest figure that the axis counts in. */
  unit?: number;
  /** The labels under the columns. */
  children: ReactNode;
}

/** A round number at or above `highest`, whose half is whole too. */
function axisTop(highest: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, highest)));
  const steps = power === 1 ? [2, 4, 6, 8] : [1, 1.2, 1.6, 2, 3, 4, 5, 6, 8];
  return power * (steps.find((step) => step * power >= highest) ?? 10);
}

export function Legend({ series }: { series: Series<string>[] }): ReactNode {
  return series.map(({ name, label, look }) => (
    <span key={name} className="flex items-center gap-1.5 text-xs text-muted">
      <span className={`size-2.5 rounded-xs forced-color-adjust-none ${look}`} /> {label}
    </span>
  ));
}

/** Boxes rather than SVG, so that the labels keep their size at every width. */
export function Bars<Name extends string>(props: BarsProps<Name>): ReactElement {
  const { summary, series, columns, format, formatMark = format, unit = 1, children } = props;
  const heights = columns.map(({ figures }) =>
    series.reduce((height, { name }) => height + Math.max(figures[name], 0), 0),
  );
  const top = unit * axisTop(Math.max(...heights) / unit);
  return (
    <div
      role="img"
      aria-label={summary}
      className="grid grid-cols-[auto_minmax(0,1fr)] gap-2 text-xs text-muted"
    >
      <div className="-my-2 flex flex-col justify-between text-right">
        {[top, top / 2, 0].map((mark) => (
          <span key={mark}>{formatMark(mark)}</span>
        ))}
      </div>
      <div className="relative flex h-32 border-y border-line border-b-edge sm:h-40">
        <span className="absolute inset-x-0 top-1/2 border-t border-line" />
        {columns.map(({ label, figures, isTinted }) => (
          <div
            key={label}
            title={`${label}. ${series.map((one) => `${one.label}: ${format(figures[one.name])}`).join(', ')}`}
            className={`relative flex flex-1 flex-col-reverse items-center gap-px hover:bg-edge/20 ${isTinted ? 'bg-brass/15' : ''}`}
          >
            {series.map(
              ({ name, look }) =>
                figures[name] > 0 && (
                  <span
                    key={name}
                    style={{ height: `${((100 * figures[name]) / top).toFixed(1)}%` }}
                    className={`min-h-0.5 w-2/3 forced-color-adjust-none last:rounded-t-sm ${look}`}
                  />
                ),
            )}
          </div>
        ))}
      </div>
      <div className="col-start-2 flex justify-between">{children}</div>
    </div>
  );
}

interface BarsTableProps {
  /** On the fold. */
  summary: string;
  label: string;
  headings: string[];
  /** The first cell of each names it. */
  rows: string[][];
  className: string;
}

/** A chart's figures, folded. */
export function BarsTable({ summary, label, headings, rows, className }: BarsTableProps): ReactElement {
  return (
    <details className={`group ${className}`}>
      <summary className="flex min-h-11 cursor-pointer items-center justify-between text-sm font-semibold">
        {summary} <ChevronDown className="group-open:rotate-180" />
      </summary>
      <table aria-label={label} className="mb-3 w-full text-right text-xs tabular-nums sm:text-sm">
        <thead>
          <tr className="text-muted *:py-2">
            {headings.map((heading) => (
              <th key={heading} scope="col" className="not-first:pl-1.5 first:text-left">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name} className="border-t border-line *:py-2">
              <th scope="row" className="text-left font-medium">
                {name}
              </th>
              {cells.map((cell, at) => (
                <td key={at} className="pl-2 whitespace-nowrap">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
