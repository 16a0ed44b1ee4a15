import type { Command } from 'commander';
import { contentsOf } from '../features/backups/wording.ts';
import { formatDateTime } from '../lib/dates.ts';
import { isRefusal, Refusal } from '../lib/errors.ts';
import { plural } from '../lib/text.ts';
import { lockedOut } from '../platform/backup/encryption.ts';
import { faultOf } from '../platform/backup/faults.ts';
import { restore, type Restored, type RestoreOptions } from '../platform/backup/restore.ts';
import { readConfig, readEnvironment, type Config } from '../platform/config.ts';
import { readSecret } from './read-password.ts';

async function askPassphrase(hasOwn: boolean): Promise<string | undefined> {
  // A script that set a wrong passphrase must fail, not wait for input that never comes.
  if (hasOwn && !process.stdin.isTTY) return undefined;
  if (hasOwn) console.error('This site’s passphrase does not open the backup.');
  const typed = await readSecret('The backup’s passphrase: ');
  if (!typed) throw lockedOut('needs its passphrase: set BACKUP_PASSPHRASE, or give it on standard input');
  return typed;
}

/** Naming a bucket lets the S3 keys be given without S3_BUCKET, as BACKUP_TO does. */
function configFor(file: string): Config {
  const [env, bucket] = [readEnvironment(), /^s3:\/\/[^/]+/.exec(file)?.[0]];
  const hasKeys = Object.entries(env).some(([name, value]) => name.startsWith('S3_') && value);
  if (!bucket || !hasKeys) return readConfig(env);
  const config = readConfig({ ...env, BACKUP_TO: bucket });
  return env.BACKUP_TO ? config : { ...config, backupTo: undefined };
}

function nextSteps({ wasEncrypted, settings }: Restored): string[] {
  const where = 'in Dashboard → Upkeep → Backups → Backup settings';
  const steps = [];
  if (settings.isPassphraseLost) steps.push(`Enter the backup passphrase again ${where}.`);
  else if (wasEncrypted && !settings.passphrase)
    steps.push(`This site’s own backups will not be encrypted until you set a passphrase ${where}.`);
  if (settings.isKeyLost)
    steps.push(`No backup goes to the bucket until you enter its secret key again ${where}.`);
  return steps;
}

export function addRestoreCommand(program: Command): void {
  program
    .command('restore')
    .description('put a backup in place of the database and the media; the server must be stopped')
    .argument('<file>', 'an archive, or a folder or s3://bucket/prefix for its latest daily backup')
    .option('--replace', 'replace a site that already has data, keeping a safety copy of it')
    .option('--no-upgrade', 'leave the database as the release that wrote the backup had it')
    .action(async (file: string, options: RestoreOptions) => {
      const config = configFor(file);
      const restored = await restore(config, file, {
        ...options,
        askPassphrase,
      }).catch((error: unknown) => {
        throw isRefusal(error)
          ? error
          : new Refusal('unavailable', `Cannot restore ${file}: ${faultOf(error)}.`);
      });
      const { name, manifest, safetyCopy, foreignTables, mediaWithoutFiles } = restored;
      console.log(
        `Restored ${contentsOf(manifest)} from ${name}, made on ${formatDateTime(manifest.createdAt)} WAT.`,
      );
      if (safetyCopy) console.log(`The data that it replaced is in ${safetyCopy}.`);
      for (const step of nextSteps(restored)) console.log(step);
      if (foreignTables.length > 0)
        console.error(`Left out tables that are not Ulo's: ${foreignTables.join(', ')}.`);
      if (mediaWithoutFiles > 0)
        console.error(
          `Neither the backup nor this site has the files of ${plural(mediaWithoutFiles, 'photo or video', 'photos or videos')}.`,
        );
    });
}
