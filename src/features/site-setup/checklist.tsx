import { ChevronDown, ChevronRight, Circle, MailWarning } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { RemoveSamples } from './remove-samples.tsx';
import type { ChecklistState, SectionStatus } from './views.ts';

const UNFOLDED = 4;

function Steps({ sections }: { sections: SectionStatus[] }): ReactElement {
  return (
    <ul className="-mx-3 grid grid-cols-1 sm:grid-cols-2 sm:gap-x-4">
      {sections.map(({ name, title, todo }) => (
        <li key={name}>
          <Link to={`/settings/site/${name}`} className="menu-item py-1.5">
            <Circle className="text-brass-deep" />
            <span className="min-w-0 flex-1">
              <b className="block font-semibold">{title}</b>{' '}
              <span className="text-sm text-muted">{todo}</span>
            </span>
            <ChevronRight className="text-muted" />
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** It goes away once nothing is left. */
export function Checklist({ left, total, samples, canSendMail }: ChecklistState): ReactNode {
  if (left.length === 0 && samples.length === 0 && canSendMail) return null;
  const done = total - left.length;
  return (
    <section aria-label="Setup checklist" className="mb-8 grid grid-cols-1 gap-3">
      {left.length > 0 && (
        <div className="panel p-4 sm:px-7 sm:py-5">
          <div className="flex flex-wrap items-baseline justify-between gap-x-4">
            <h2 className="subtitle">Make the site your own</h2>
            <p className="text-sm text-muted">{`${done} of ${total} done`}</p>
          </div>
          <div className="my-3 h-1.5 rounded-full bg-sand">
            <div className="h-full rounded-full bg-leaf" style={{ width: `${(100 * done) / total}%` }} />
          </div>
          <Steps sections={left.slice(0, UNFOLDED)} />
          {left.length > UNFOLDED && (
            <details className="group">
              <summary className="flex min-h-11 items-center gap-1 text-sm font-semibold text-leaf">
                {`${left.length - UNFOLDED} more`} <ChevronDown className="group-open:rotate-180" />
              </summary>
              <Steps sections={left.slice(UNFOLDED)} />
            </details>
          )}
        </div>
      )}
      {samples.length > 0 && <RemoveSamples samples={samples} />}
      {!canSendMail && (
        <div className="notice flex gap-3">
          <MailWarning className="mt-0.5 text-brass-deep" />
          <p>
            <b>Mail is not set up.</b> Inquiry notices, invitations and password links wait in the{' '}
            <Link to="/settings/outbox" className="link">
              outbox
            </Link>
            .{' '}
            <Link to="/settings/mail" className="link whitespace-nowrap">
              Set up mail
            </Link>
          </p>
        </div>
      )}
    </section>
  );
}
