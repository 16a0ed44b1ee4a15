import { DatabaseBackup, Download } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { Link, useRevalidator } from 'react-router';
import { BackupPrivacy } from '../../../features/backups/backup-privacy.tsx';
import { listBackups, startBackup } from '../../../features/backups/backups.server.ts';
import type { HeldBackup } from '../../../features/backups/holdings.server.ts';
import { formatBytes } from '../../../features/backups/wording.ts';
import { formatDateTime } from '../../../lib/dates.ts';
import { EmptyState } from '../../../ui/empty-state.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/backups';

export const loader = page('admin', ({ context: { ctx, actor } }: Route.LoaderArgs) =>
  listBackups(ctx, actor),
);

export const action = actions<Route.ActionArgs>('admin', {
  async start(_, { context: { ctx, actor } }) {
    await startBackup(ctx, actor);
    return { toast: 'The backup has started' };
  },
});

export const clientAction = keepPageOnFault;

const REFRESH_EVERY = 4000;

function whereKept({ isHere, secondCopy }: HeldBackup, isSure: boolean): string {
  if (secondCopy === 'elsewhere') return isHere ? 'Also kept off this machine' : 'Kept off this machine';
  if (isHere && secondCopy) return 'Two copies on the same disk';
  return isSure ? 'Only on this machine' : 'On this machine';
}

interface RowProps {
  backup: HeldBackup;
  isLatest: boolean;
  /** Every place could be looked in. */
  isSure: boolean;
}

function BackupRow({ backup, isLatest, isSure }: RowProps): ReactElement {
  const when = formatDateTime(backup.madeAt);
  const facts = [
    backup.bytes !== null && formatBytes(backup.bytes),
    whereKept(backup, isSure),
    backup.isEncrypted && 'Encrypted',
  ];
  return (
    <li className="flex items-center gap-3 p-4 sm:px-7">
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-center gap-x-2 font-bold">
          {when} {isLatest && <span className="badge">Latest</span>}
        </p>
        <p className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <a
        href={`/settings/backups/${backup.name}`}
        aria-label={`Download the backup of ${when}`}
        className="button outlined shrink-0 max-sm:px-3"
      >
        <Download /> <span className="max-sm:hidden">Download</span>
      </a>
    </li>
  );
}

export default function Backups({ loaderData }: Route.ComponentProps): ReactElement {
  const { backups, unseen, hasPassphrase, warning, isRunning, isDaily } = loaderData;
  const { revalidate, state } = useRevalidator();
  useEffect(() => {
    // A slow bucket can take longer to answer than the wait between two looks.
    if (!isRunning || state !== 'idle') return;
    const timer = setInterval(() => navigator.onLine && !document.hidden && void revalidate(), REFRESH_EVERY);
    return () => clearInterval(timer);
  }, [isRunning, revalidate, state]);

  return (
    <>
      <Heading
        title="Backups"
        intro={
          isDaily
            ? 'Every record, photo and video is backed up each night at about 02:00.'
            : 'Daily backups are turned off on this site.'
        }
      >
        <ActionForm intent="start" staysOnPage className="flex flex-wrap gap-3">
          <SubmitButton busyLabel="Backing up..." busy={isRunning}>
            Back up now
          </SubmitButton>
          <Link to="/settings/backups/settings" className="button outlined">
            Backup settings
          </Link>
        </ActionForm>
      </Heading>
      <div className="grid grid-cols-1 gap-4">
        {warning && <p className={`notice ${warning.isUrgent ? 'failure' : ''}`}>{warning.text}</p>}
        {unseen.map((text) => (
          <p key={text} className="notice wrap-anywhere">
            {text}
          </p>
        ))}
        {isRunning && (
          <p role="status" className="notice">
            A backup is being made. The site works as usual meanwhile, and you can leave this page.
          </p>
        )}
        {backups.length > 0 ? (
          <ul className="panel divide-y divide-line p-0">
            {backups.map((backup, index) => (
              <BackupRow
                key={backup.name}
                backup={backup}
                isLatest={index === 0}
                isSure={unseen.length === 0}
              />
            ))}
          </ul>
        ) : (
          <EmptyState
            icon={DatabaseBackup}
            title={unseen.length > 0 ? 'No backup to show' : 'No backup yet'}
            text="Each one is listed here once it is made."
          />
        )}
        <BackupPrivacy {...loaderData} />
        <section className="panel grid grid-cols-1 justify-items-start gap-3 max-sm:p-4">
          <h2 className="subtitle">Keep a copy of your own</h2>
          <p className="text-muted">
            A download is one file from which the whole site can be restored. It holds every photo and video,
            so use Wi-Fi.{' '}
            {hasPassphrase
              ? 'It opens only with the passphrase, in Ulo or in the free program age.'
              : 'It also holds your clients’ details and staff accounts, so keep it private.'}
          </p>
          <a href="/settings/backups/now.zip" className="button outlined">
            <Download /> Download a fresh copy
          </a>
        </section>
      </div>
    </>
  );
}
