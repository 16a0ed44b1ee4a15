import type { Command } from 'commander';
import { contentsOf } from '../features/backups/wording.ts';
import { formatDateTime } from '../lib/dates.ts';
import { isRefusal, Refusal } from '../lib/errors.ts';
import { plural } from '../lib/text.ts';
import { faultOf } from '../platform/backup/faults.ts';
import { restore, type RestoreOptions } from '../platform/backup/restore.ts';
import { readConfig, readEnvironment } from '../platform/config.ts';

export function addRestoreCommand(program: Command): void {
  program
    .command('restore')
    .description('put a backup in place of the database and the media; the server must be stopped')
    .argument('<file>', 'an archive, or a folder or s3://bucket/prefix for its latest daily backup')
    .option('--replace', 'replace a site that already has data, keeping a safety copy of it')
    .option('--no-upgrade', 'leave the database as the release that wrote the backup had it')
    .action(async (file: string, options: RestoreOptions) => {
      // Naming a bucket here lets the S3 keys be given without S3_BUCKET.
      const bucket = /^s3:\/\/[^/]+/.exec(file)?.[0];
      const config = readConfig({ ...readEnvironment(), ...(bucket && { BACKUP_TO: bucket }) });
      const { name, manifest, safetyCopy, foreignTables, mediaWithoutFiles } = await restore(
        config,
        file,
        options,
      ).catch((error: unknown) => {
        throw isRefusal(error)
          ? error
          : new Refusal('unavailable', `Cannot restore ${file}: ${faultOf(error)}.`);
      });
      console.log(
        `Restored ${contentsOf(manifest)} from ${name}, made on ${formatDateTime(manifest.createdAt)} WAT.`,
      );
      if (safetyCopy) console.log(`The data that it replaced is in ${safetyCopy}.`);
      if (foreignTables.length > 0)
        console.error(`Left out tables that are not Ulo's: ${foreignTables.join(', ')}.`);
      if (mediaWithoutFiles > 0)
        console.error(
          `Neither the backup nor this site has the files of ${plural(mediaWithoutFiles, 'photo or video', 'photos or videos')}.`,
        );
    });
}
