import type { ReactElement } from 'react';
import { Link } from 'react-router';
import { formatDate } from '../../lib/dates.ts';
import { formatNumber, plural } from '../../lib/text.ts';
import { ActionForm, SubmitButton } from '../../ui/form.tsx';
import { UNCONFIRMED_DAYS, type Overview } from './overview.ts';

export function Unconfirmed({ total, rows }: Overview['unconfirmed']): ReactElement {
  return (
    <section className="panel p-4 sm:p-5">
      <h2 className="font-bold">{`Not confirmed for ${UNCONFIRMED_DAYS} days`}</h2>
      <p className="hint mt-0.5">
        {total > 0
          ? `${plural(total, 'property', 'properties')} to check. Confirm what is still available.`
          : 'Nothing on the market is waiting to be confirmed.'}
      </p>
      <ul className="text-sm">
        {rows.map(({ id, title, reference, confirmed_at }) => (
          <li
            key={id}
            className="flex items-center justify-between gap-3 border-t border-line py-2 first:mt-3"
          >
            <Link to={`/properties/${id}`} className="group grid min-h-11 grid-cols-1 content-center">
              <span className="line-clamp-2 font-semibold text-leaf group-hover:underline">{title}</span>{' '}
              <span className="text-xs text-muted">{`${reference} · ${formatDate(confirmed_at)}`}</span>
            </Link>
            <ActionForm intent="confirm" recordId={id} staysOnPage className="max-w-1/2 shrink-0">
              <SubmitButton
                busyLabel="Saving..."
                aria-label={`Confirm ${reference}`}
                className="button outlined px-3 text-sm"
              >
                Confirm
              </SubmitButton>
            </ActionForm>
          </li>
        ))}
      </ul>
      {total > rows.length && (
        <p className="hint">{`${formatNumber(total - rows.length)} more will appear as you deal with these.`}</p>
      )}
    </section>
  );
}
