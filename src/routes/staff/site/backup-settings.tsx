import type { ReactElement } from 'react';
import { ConfirmChange } from '../../../features/accounts/confirm-change.tsx';
import { BucketForm, PassphraseForm } from '../../../features/backups/setup-forms.tsx';
import {
  getBackupSetup,
  removeBucket,
  removePassphrase,
  saveBucket,
  savePassphrase,
  testBucket,
  type BackupSetup,
} from '../../../features/backups/setup.server.ts';
import { formatDateTime } from '../../../lib/dates.ts';
import type { Shown } from '../../../platform/services.ts';
import { FoldedSection, FormSection } from '../../../ui/form-section.tsx';
import { ActionForm, SubmitButton } from '../../../ui/form.tsx';
import { keepPageOnFault } from '../../client-action.ts';
import { actions, page } from '../../handlers.server.ts';
import { BackLink } from '../back-link.tsx';
import { Heading } from '../heading.tsx';
import type { Route } from './+types/backup-settings';

export const loader = page('admin', ({ context: { ctx, actor } }: Route.LoaderArgs) =>
  getBackupSetup(ctx, actor),
);

export const action = actions<Route.ActionArgs>('admin', {
  async savePassphrase(input, { context }) {
    await savePassphrase(context.ctx, context.actor, context, input);
    return { toast: 'Saved. New backups are encrypted with it.' };
  },
  async removePassphrase(input, { context }) {
    await removePassphrase(context.ctx, context.actor, context, input);
    return { toast: 'The passphrase is removed' };
  },
  async saveBucket(input, { context }) {
    await saveBucket(context.ctx, context.actor, context, input);
    return { toast: 'The bucket works, and is saved. The next backup goes there.' };
  },
  async removeBucket(input, { context }) {
    await removeBucket(context.ctx, context.actor, context, input);
    return { toast: 'The bucket’s details are removed' };
  },
  async test(_, { context: { ctx, actor } }) {
    await testBucket(ctx, actor);
    return { toast: 'The bucket works: a file was written, read and deleted' };
  },
});

export const clientAction = keepPageOnFault;

const lastChange = ({ savedBy, savedAt }: Shown<unknown>): string =>
  `Saved by ${savedBy} on ${formatDateTime(savedAt)}.`;

const onServer = (name: string): string =>
  `That is set in the server’s environment, by ${name}, which wins over this page. Only whoever runs the server can change it.`;

function PassphraseSection({ passphrase, environment }: BackupSetup): ReactElement {
  const warning = (
    <p className="notice">
      <strong>If the passphrase is lost, the backups are lost.</strong> Nobody can open them without it, and
      it cannot be reset or looked up.
    </p>
  );
  if (environment.hasPassphrase) {
    return (
      <FormSection title="Passphrase">
        <p>
          Backups are encrypted. {onServer('BACKUP_PASSPHRASE')}
          {passphrase && ' The passphrase saved here is not used.'}
        </p>
        {warning}
      </FormSection>
    );
  }
  if (passphrase?.hasSecret) {
    return (
      <FormSection title="Passphrase" hint={`New backups are encrypted. ${lastChange(passphrase)}`}>
        {warning}
        <p>If you change it, keep the old one too, since older backups still need it.</p>
        {/* A new form after each save, so that no secret stays in a field. */}
        <PassphraseForm key={passphrase.version} saved={passphrase} />
      </FormSection>
    );
  }
  return (
    <FormSection
      title="Passphrase"
      hint={
        passphrase
          ? 'Enter it again. The site was restored from a backup, and backups do not hold it.'
          : 'It encrypts every backup. Set it before the bucket, so that nothing readable leaves the server.'
      }
    >
      {warning}
      <PassphraseForm key={passphrase?.version} saved={passphrase} />
    </FormSection>
  );
}

function BucketSection({ bucket, environment, canTest }: BackupSetup): ReactElement {
  const test = canTest && (
    <ActionForm key={`test ${bucket?.version}`} intent="test" staysOnPage>
      <SubmitButton busyLabel="Testing..." className="button outlined">
        Test the bucket
      </SubmitButton>
    </ActionForm>
  );
  if (environment.place) {
    return (
      <FormSection title="Second copy">
        <p className="wrap-anywhere">
          Each backup also goes to {environment.place}. {onServer('BACKUP_TO')}
          {bucket && ` The bucket saved here, ${bucket.settings.bucket}, is not used.`}
        </p>
        {test}
      </FormSection>
    );
  }
  return (
    <FormSection
      title="Bucket"
      hint={
        bucket
          ? lastChange(bucket)
          : 'A bucket is storage that you rent, such as Backblaze B2, Cloudflare R2 or Amazon S3. Create a private one there, and a key that can read and write in it.'
      }
    >
      {bucket && (
        <p className="wrap-anywhere">
          {bucket.isSecretLost
            ? 'No backup goes there until you enter the secret key again. Do not enter it on a trial copy of a site that is still running.'
            : `Each backup also goes to s3://${bucket.settings.bucket}/${bucket.settings.folder}. Write that down with the endpoint and the region: a restore on a new machine needs them, and a key.`}
        </p>
      )}
      {test}
      <BucketForm key={bucket?.version} saved={bucket} />
    </FormSection>
  );
}

function RemoveForm(props: { intent: string; title: string; hint: string; version: string }): ReactElement {
  return (
    <ActionForm intent={props.intent}>
      <FoldedSection title={props.title} hint={props.hint}>
        <div className="grid max-w-xl grid-cols-1 gap-5">
          <ConfirmChange version={props.version} />
          <SubmitButton busyLabel="Removing..." className="button outlined sm:justify-self-start">
            {props.title}
          </SubmitButton>
        </div>
      </FoldedSection>
    </ActionForm>
  );
}

export default function BackupSettings({ loaderData: setup }: Route.ComponentProps): ReactElement {
  return (
    <>
      <BackLink to="/settings/backups">Back to backups</BackLink>
      <Heading title="Backup settings" intro="What encrypts the backups, and where a second copy goes." />
      <div className="grid grid-cols-1 gap-5">
        <PassphraseSection {...setup} />
        <BucketSection {...setup} />
        {setup.passphrase && (
          <RemoveForm
            intent="removePassphrase"
            title="Remove the passphrase"
            hint="Backups that were made with it still need it."
            version={setup.passphrase.version}
          />
        )}
        {setup.bucket && (
          <RemoveForm
            intent="removeBucket"
            title="Stop using the bucket"
            hint="Its key is forgotten. The backups in it stay until you delete them at your provider."
            version={setup.bucket.version}
          />
        )}
      </div>
    </>
  );
}
