import { ArrowDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatNumber } from '../../lib/text.ts';
import { Pagination } from '../../ui/pagination.tsx';
import {
  FIGURE_NAMES,
  LISTINGS_PER_PAGE,
  ORDERS,
  overviewPath,
  type Overview,
  type OverviewQuery,
} from './overview.ts';

/** On a phone a property's name takes a line of its own, above its four figures. */
const ROW = 'max-sm:grid max-sm:grid-cols-4';

export function ListingTable({
  rows,
  total,
  query,
}: Overview['properties'] & { query: OverviewQuery }): ReactElement {
  return (
    <section className="panel p-4 sm:p-5">
      <h2 id="by-property" className="font-bold">
        By property
      </h2>
      <p className="hint mt-0.5">
        {total > 0
          ? 'Choose a property to see its own weeks.'
          : 'No property had a view, a tap or a lead in this period.'}
      </p>
      {total > 0 && (
        <table aria-labelledby="by-property" className="w-full table-fixed text-right text-sm tabular-nums">
          <thead>
            <tr className={`text-muted ${ROW}`}>
              <th scope="col" className="text-left max-sm:sr-only">
                Property
              </th>
              {FIGURE_NAMES.map((name) => (
                <th
                  key={name}
                  scope="col"
                  aria-sort={name === query.sort ? 'descending' : undefined}
                  className="sm:w-24"
                >
                  <Link
                    to={overviewPath({ ...query, sort: name })}
                    preventScrollReset
                    className={`flex min-h-11 items-center justify-end gap-0.5 hover:underline max-sm:text-xs ${name === query.sort ? 'text-ink' : 'font-medium'}`}
                  >
                    {name === query.sort && <ArrowDown className="size-3" />}
                    {ORDERS[name]}
                  </Link>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row) => (
              <tr key={row.id} className={`border-t border-line max-sm:pb-2 ${ROW}`}>
                <th scope="row" className="col-span-full text-left">
                  <Link
                    to={overviewPath({ ...query, property: String(row.id) })}
                    className="group block py-2"
                  >
                    <span className="block truncate font-semibold text-leaf group-hover:underline">
                      {row.title}
                    </span>{' '}
                    <span className="block text-xs font-normal text-muted">{row.reference}</span>
                  </Link>
                </th>
                {FIGURE_NAMES.map((name) => (
                  <td key={name} className={name === query.sort ? 'font-bold' : undefined}>
                    {formatNumber(row[name])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <div className="*:mt-3">
        <Pagination page={query.page} total={total} perPage={LISTINGS_PER_PAGE} />
      </div>
    </section>
  );
}
