import { Lock, LockOpen } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { plural } from '../../lib/text.ts';
import type { Bucket, Holdings } from './holdings.server.ts';

const RULE =
  'At your provider, give it a lifecycle rule that deletes old versions. On Backblaze, that is “Keep only the last version of the file”.';

function BucketNote({ bucket, hasPassphrase }: { bucket: Bucket; hasPassphrase: boolean }): ReactNode {
  const { name, holds, deletedFiles } = bucket;
  if (deletedFiles === 'gone') return null;
  const what = `deleted ${holds}${hasPassphrase && holds === 'backups' ? ', even those from before the passphrase,' : ''}`;
  if (deletedFiles === 'kept') {
    return (
      <p className="notice">{`The bucket ${name} keeps old versions of its files, so ${what} are not gone, and you still pay for them. ${RULE}`}</p>
    );
  }
  return (
    <p className="text-muted">
      {deletedFiles === 'unknown'
        ? `The bucket ${name} did not say whether it keeps old versions of its files. If it does, ${what} are not gone.`
        : `The bucket ${name} keeps ${what} for ${plural(deletedFiles.days, 'more day')}.`}
    </p>
  );
}

/** Who can read the backups, and whether what is deleted is gone. */
export function BackupPrivacy({ hasPassphrase, readableIn, buckets }: Holdings): ReactElement {
  const Icon = hasPassphrase ? Lock : LockOpen;
  const title = readableIn.length > 0 ? 'Only new backups are encrypted' : 'Backups are encrypted';
  return (
    <section className="panel grid grid-cols-1 gap-3 wrap-anywhere max-sm:p-4">
      <h2 className="subtitle flex items-center gap-2">
        <Icon className="size-5 shrink-0" /> {hasPassphrase ? title : 'Backups are not encrypted'}
      </h2>
      <p className="text-muted">
        {hasPassphrase
          ? 'Nobody can restore one without the passphrase, so keep it written down away from the server. Photos and videos are encrypted in downloads and in the second copy, but not on the server itself.'
          : 'Whoever gets hold of one can read your clients’ details. To encrypt them, set a passphrase in the backup settings.'}
      </p>
      {readableIn.length > 0 && (
        <p className="notice">
          {`Older backups in ${readableIn.join(' and ')} can still be read without the passphrase. The next backup encrypts this site’s own. If this notice stays after that, ask whoever runs the site to remove the rest.`}
        </p>
      )}
      {buckets.map((bucket) => (
        <BucketNote key={bucket.holds} bucket={bucket} hasPassphrase={hasPassphrase} />
      ))}
    </section>
  );
}
