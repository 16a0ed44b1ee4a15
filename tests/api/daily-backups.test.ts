import { readdir, rm, stat, truncate, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, HOUR } from '../../src/lib/dates.ts';
import { backupName, expired, readName } from '../../src/platform/backup/names.ts';
import { restore } from '../../src/platform/backup/restore.ts';
import { readConfig } from '../../src/platform/config.ts';
import { emptyEnv, filesOf, siteWith, tempFolder } from '../support/backups.ts';
import { start, ulo } from '../support/command.ts';
import { archivesIn, download, expectToRestore, siteInUse } from '../support/daily-backups.ts';
import { freeze, thaw } from '../support/freeze.ts';
import { multipart } from '../support/http.ts';
import { photo } from '../support/media.ts';
import { startMinio, withoutMinio } from '../support/minio.ts';

test('one backup is made each day, in both places, without copying unchanged media again', async () => {
  const second = await tempFolder();
  const { site, nextDay, local, page } = await siteInUse({ BACKUP_TO: second });
  await site.runJobs();
  await site.runJobs();
  const [key] = Object.keys(await filesOf(site.env));
  const fileAt = async (...path) => (await stat(join(...path, key))).ino;
  const copy = await fileAt(second, 'pool');
  await nextDay();

  expect(await archivesIn(local)).toHaveLength(2);
  expect(await archivesIn(second)).toEqual(await archivesIn(local));
  expect(await fileAt(local, 'pool')).toBe(await fileAt(site.env.DATA_DIR, 'media'));
  expect(await fileAt(second, 'pool')).toBe(copy);
  expect(copy).not.toBe(await fileAt(local, 'pool'));
  expect((await stat(local)).mode & 0o777).toBe(0o700);
  await expectToRestore(second, site);
  await expectToRestore(join(local, (await archivesIn(local))[1]), site);
  expect(await page()).toContain('point BACKUP_TO at another disk');

  await writeFile(join(second, 'pool', key), 'cut short');
  await expect(restore(readConfig(await emptyEnv()), second)).rejects.toThrow(`pool/${key} has changed`);
  await nextDay();
  await expectToRestore(second, site);
});

test('old backups go, with the media that only they held, but never those of another site', async () => {
  const second = await tempFolder();
  const other = await siteInUse({ BACKUP_TO: second });
  await other.site.runJobs();
  const [foreign] = await archivesIn(second);

  const { site, admin, local } = await siteInUse({ BACKUP_TO: second, BACKUP_DAYS: '2' });
  const body = multipart({ file: new File([await photo(9)], 'unused.jpg') });
  const { id } = (await site.call('POST /api/media', { as: admin, body })).body;
  await site.runJobs();
  for (let round = 1; round <= 5; round += 1) {
    expect((await readdir(join(second, 'pool'))).includes(id), `round ${round}`).toBe(round <= 4);
    site.skip(20 * DAY);
    await site.runJobs();
  }
  expect(await archivesIn(local)).toHaveLength(4);
  expect(await readdir(join(local, 'pool'))).not.toContain(id);
  const listed = await site.ctx.db.selectFrom('backups').select('name').orderBy('name').execute();
  expect(listed.map(({ name }) => name)).toEqual(await archivesIn(local));
  await expectToRestore(join(second, foreign), other.site);
});

test('rotation keeps seven days and four weeks, however many backups the last day has', () => {
  const night = Date.parse('2027-03-31T01:00Z');
  const times = [
    ...Array.from({ length: 60 }, (_, days) => night - days * DAY),
    ...Array.from({ length: 12 }, (_, hours) => night + (hours + 1) * HOUR),
  ];
  const backups = times.map((time) => readName(backupName('daily', new Date(time), 'abcdef')));
  const gone = expired(backups, 7);
  const kept = backups.filter((backup) => !gone.includes(backup)).map(({ name }) => name.slice(11, 19));
  expect(kept.sort().join(' ')).toBe(
    '03-04T01 03-11T01 03-18T01 03-25T01 03-26T01 03-27T01 03-28T01 03-29T01 03-30T01 03-31T01 03-31T11 03-31T12 03-31T13',
  );
});

test('an administrator starts a backup and downloads it whole', async () => {
  const { site, admin, page, local } = await siteInUse({ BACKUP_DAILY: 'off' });
  await site.runJobs();
  expect(await page()).toContain('No backup yet');
  for (let n = 0; n < 2; n++)
    await site.call('POST /settings/backups', { as: admin, body: new URLSearchParams() });
  expect(await page()).toContain('A backup is being made');
  await site.runJobs();
  const [name, ...more] = await archivesIn(local);
  expect(more).toEqual([]);
  expect(await page()).toContain(`/settings/backups/${name}`);
  await expectToRestore(await download(site, admin, name), site);
  await expectToRestore(await download(site, admin, 'now.zip'), site);
  for (const wrong of ['..%2Fulo.sqlite', 'pool', name.replace('daily-2', 'daily-1')])
    expect((await site.call(`GET /settings/backups/${wrong}`, { as: admin })).status).toBe(404);
  await expect.poll(() => readdir(site.ctx.scratchDir), { timeout: 20_000 }).toEqual([]);
});

test('a failure is shown on the dashboard, mailed once, and tried again', async () => {
  const second = join(await tempFolder(), 'second');
  await writeFile(second, '');
  const { site, admin, page, local } = await siteInUse({ BACKUP_TO: second });
  const nextHour = () => (site.skip(HOUR), site.runJobs());
  await site.runJobs();
  await nextHour();
  expect(await archivesIn(local)).toHaveLength(2);
  expect(await site.outbox()).toMatchObject([{ to: admin.email, text: expect.stringContaining(second) }]);
  expect(await page('/settings/inbox')).toContain('a file is in the place of a folder');
  expect(await page('/settings', await site.account('agent'))).not.toContain(second);

  await rm(second);
  await nextHour();
  expect(await archivesIn(second)).toHaveLength(1);
  expect(await page('/settings/inbox')).not.toContain('See backups');
});

test('a restored site lists the backups that it can reach, and no others', async () => {
  const second = await tempFolder();
  const { site, admin, nextDay } = await siteInUse({ BACKUP_TO: second });
  await site.runJobs();
  await nextDay();
  const names = await archivesIn(second);
  const listedAfterRestore = async (settings) => {
    const env = await emptyEnv();
    await restore(readConfig(env), second);
    const restored = await siteWith({ ...env, ...settings });
    const { text } = await restored.call('GET /settings/backups', { as: admin });
    return [...text.matchAll(/href="\/settings\/backups\/(daily[^"]+)/g)].map(([, name]) => name);
  };
  expect(await listedAfterRestore()).toEqual([]);
  // The backup that it came from was not finished when its own rows were read.
  expect(await listedAfterRestore({ BACKUP_TO: second })).toEqual(names.toReversed());

  await rm(second, { recursive: true });
  expect((await site.call('GET /settings/backups', { as: admin })).text).toContain('Only on this machine');
});

test('the file of a killed `ulo backup` goes with the next one, but not that of one still running', async () => {
  const { site } = await siteInUse();
  const [folder, { env }] = [await tempFolder(), site];
  const [key] = Object.keys(await filesOf(env));
  // Empty, so it takes no room, and too large to be copied before the command is stopped.
  const large = join(env.DATA_DIR, 'media', key.replace(/\/.*/, '/large.mp4'));
  await writeFile(large, '');
  await truncate(large, 2 ** 36);
  const begun = async (name) => {
    const command = start(['backup', join(folder, name)], { env });
    onTestFinished(() => command.child.kill('SIGKILL'));
    await expect
      .poll(async () => String(await readdir(folder)), { timeout: 30_000, interval: 5 })
      .toContain(name);
    await freeze(command.child.pid);
    return command;
  };
  const [killed, running] = [await begun('monday.zip'), await begun('tuesday.zip')];
  killed.child.kill('SIGKILL');
  await killed.ended;
  await rm(large);
  for (const name of ['film.part', 'old.zip.0123abcd.part']) {
    await writeFile(join(folder, name), '');
    await utimes(join(folder, name), 0, 0);
  }

  await ulo(['backup', join(folder, 'wednesday.zip')], { env });
  expect((await readdir(folder)).sort()).toEqual([
    'film.part',
    expect.stringMatching(/^tuesday.*part$/),
    'wednesday.zip',
  ]);
  // As when the terminal is closed.
  running.child.kill('SIGHUP');
  thaw(running.child.pid);
  await running.ended;
  expect((await readdir(folder)).sort()).toEqual(['film.part', 'wednesday.zip']);
});

test('the dashboard says when no backup leaves the machine, and when one is overdue', async () => {
  const { site, page } = await siteInUse();
  await site.runJobs();
  expect(await page('/settings')).toContain('No backup leaves this machine');
  site.skip(49 * HOUR);
  expect(await page('/settings/inbox')).toContain('The daily backup is overdue');
});

test.skipIf(withoutMinio)(
  'a bucket gets each backup, and restores the site when the machine is gone',
  async () => {
    const minio = await startMinio();
    onTestFinished(() => minio.close());
    const { S3_BUCKET, ...keys } = await minio.bucket();
    const BACKUP_TO = `s3://${S3_BUCKET}/nightly/ulo`;
    const { site, admin, nextDay, local, page } = await siteInUse({ ...(await minio.bucket()), BACKUP_TO });
    await site.runJobs();
    await nextDay();
    expect(await page()).toContain('Also kept off this machine');
    expect(await page('/settings')).not.toContain('See backups');
    expect(await readdir(local)).not.toContain('pool');

    const name = (await archivesIn(local))[1];
    await rm(local, { recursive: true });
    await expectToRestore(BACKUP_TO, site, keys);
    await expectToRestore(`${BACKUP_TO}/${name}`, site, keys);
    await expectToRestore(await download(site, admin, name), site);
  },
);

test.each([
  ['s3://', 'must be a folder’s full path or s3://bucket/prefix'],
  ['https://store.example/backups', 'must be a folder’s full path'],
  ['~/backups', 'must be a folder’s full path'],
  ['s3://bucket/prefix', 'is a bucket, so S3_ENDPOINT'],
  ['data', 'must be a folder outside DATA_DIR'],
  ['data/media/copies', 'must be a folder outside DATA_DIR'],
])('BACKUP_TO=%s is refused', (BACKUP_TO, reason) => {
  expect(() => readConfig({ BACKUP_TO })).toThrow(`BACKUP_TO ${reason}`);
});
