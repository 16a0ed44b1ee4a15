import type { Command } from 'commander';
import { stat } from 'node:fs/promises';
import { basename, dirname, relative, sep } from 'node:path';
import { backUpToFile } from '../features/backups/archive.server.ts';
import { contentsOf } from '../features/backups/wording.ts';
import { Refusal } from '../lib/errors.ts';
import { plural } from '../lib/text.ts';
import { sqliteFile } from '../platform/backup/connection.ts';
import { faultOf } from '../platform/backup/faults.ts';
import { readConfig, readEnvironment, type Config } from '../platform/config.ts';
import { withContext } from './with-context.ts';

async function checkTarget(config: Config, file: string): Promise<void> {
  const find = (path: string): Promise<{ isDirectory(): boolean } | undefined> =>
    stat(path).catch(() => undefined);
  const refuse = (reason: string): Refusal => new Refusal('invalid', `Cannot write ${file}: ${reason}.`);
  if (!config.databaseUrl && !(await find(sqliteFile(config))))
    throw new Refusal('not_found', `There is no site in ${config.dataDir}; set DATA_DIR to its data folder.`);
  if (/^s3:\/\//i.test(file)) throw refuse('name a file, since only daily backups go to a bucket');
  if ((await find(file))?.isDirectory()) throw refuse('it is a folder');
  if (!(await find(dirname(file)))?.isDirectory()) throw refuse('its folder does not exist');
  const [inData] = relative(config.dataDir, file).split(sep);
  if (inData === 'media' || (inData === basename(file) && inData.startsWith('ulo.sqlite')))
    throw refuse('that is where the site keeps its own data');
}

export function addBackupCommand(program: Command): void {
  program
    .command('backup')
    .description('write the database and the media to one archive')
    .argument('<file>', 'the archive to write, such as site.zip')
    .action(async (file: string) => {
      await checkTarget(readConfig(readEnvironment()), file);
      // Stopping this way removes the half-written file.
      const stop = new AbortController();
      for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => stop.abort());
      const manifest = await withContext((ctx) =>
        backUpToFile(ctx, file, stop.signal).catch((error: unknown) => {
          throw new Refusal('unavailable', `Cannot back up to ${file}: ${faultOf(error)}.`);
        }),
      );
      console.log(`Wrote ${contentsOf(manifest)} to ${file}.`);
      if (manifest.isEncrypted) console.log('It is encrypted with the backup passphrase, in the age format.');
      const { missing } = manifest.media;
      if (missing.length > 0)
        console.error(`The site has lost ${plural(missing.length, 'media file')}, such as ${missing[0]}.`);
    });
}
