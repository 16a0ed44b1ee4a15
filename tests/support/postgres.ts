import { execFile, execFileSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { freeze, thaw } from './freeze.ts';

const SCRIPT = fileURLToPath(new URL('../../.ci/postgres.sh', import.meta.url));
const bash = (command, ...args) => ['-ec', `source "$0"; ${command}`, SCRIPT, ...args];
const run = async (...line) => (await promisify(execFile)('bash', bash(...line))).stdout.trim();

/** For `skipIf`. Under CI=true, tests that need PostgreSQL's programs fail without them instead. */
export const withoutPostgres =
  process.env.CI !== 'true' &&
  (process.platform !== 'linux' || execFileSync('bash', bash('postgres_programs')).length === 0);

/** A PostgreSQL of the caller's own, on loopback. Call `close` at the end. */
export async function startPostgres() {
  const [url, folder] = (
    await run('start_postgres; echo "$TEST_DATABASE_URL"; echo "$postgres_folder"')
  ).split('\n');
  const control = (...args) =>
    run(
      'as_postgres "$(postgres_programs)/pg_ctl" -D "$1" -l "$1/log" -w -t 120 -s "${@:2}"',
      folder,
      ...args,
    );
  let frozen = [];
  const thawAll = () => frozen.splice(0).forEach(thaw);
  return {
    url,
    folder,
    /** `fast` tells each client first. `immediate` is a crash. */
    stop: (mode) => control('-m', mode, 'stop'),
    /** Unlike `start`, `restart` uses the options of the last run. */
    start: () => control('restart'),
    /** Connections stay open, and nothing is answered. */
    async freeze() {
      const main = parseInt(await readFile(`${folder}/postmaster.pid`, 'utf8'));
      await freeze(main);
      frozen = [main];
      const children = await readFile(`/proc/${main}/task/${main}/children`, 'utf8');
      frozen.push(...(children.match(/\d+/g) ?? []).map(Number));
      await Promise.all(frozen.map(freeze));
    },
    thaw: thawAll,
    async close() {
      thawAll();
      await run('postgres_folder=$1; stop_postgres', folder);
    },
  };
}
