import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

async function administer(statement) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Settings for an empty site: on SQLite, or in a new database of the server at TEST_DATABASE_URL. */
export async function emptyData({ postgres = Boolean(process.env.TEST_DATABASE_URL) } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'ulo-test-'));
  const env = { DATA_DIR: folder, PORT: '0', HOST: '127.0.0.1', DATABASE_URL: '', LOG_LEVEL: 'error' };
  // A test that moves the clock would otherwise make a backup each time it runs the jobs.
  env.BACKUP_DAILY = 'off';
  const name = `ulo_${randomBytes(8).toString('hex')}`;
  if (postgres) {
    await administer(`create database ${name}`);
    env.DATABASE_URL = new URL(`/${name}`, process.env.TEST_DATABASE_URL).href;
  }
  return {
    env,
    async remove() {
      if (env.DATABASE_URL) await administer(`drop database ${name} with (force)`);
      await rm(folder, { recursive: true, force: true });
    },
  };
}
