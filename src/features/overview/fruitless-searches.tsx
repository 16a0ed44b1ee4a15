import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { plural } from '../../lib/text.ts';
import type { Overview } from './overview.ts';

export function FruitlessSearches({ searches }: Pick<Overview, 'searches'>): ReactElement {
  return (
    <section className="panel p-4 sm:p-5">
      <h2 className="font-bold">Searches that found nothing</h2>
      <p className="hint mt-0.5">
        {searches.length > 0 ? 'What visitors wanted and the site did not have.' : 'None in this period.'}
      </p>
      <ul className="text-sm">
        {searches.map(({ words, path, times }) => (
          <li key={path} className="border-t border-line first:mt-3">
            <Link to={path} className="group flex min-h-11 items-center justify-between gap-3 py-2">
              <span className="min-w-0 font-semibold text-leaf group-hover:underline">{words}</span>{' '}
              <span className="badge">{plural(times, 'time')}</span>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
