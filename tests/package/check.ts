// Installs the tarball, and the last commit by its git URL, each in an empty folder, and uses the site there.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { checkInstalled } from './installed.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const work = mkdtempSync(join(tmpdir(), 'ulo-package-'));

// Without what `npm run` adds, which would lend this project's programs and settings to the installs.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name)),
);
env.PATH = env.PATH.split(':')
  .filter((folder) => !folder.endsWith('node_modules/.bin'))
  .join(':');

function run(cwd, program, ...args) {
  return execFileSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }).trim();
}

/** better-sqlite3's installer looks in this folder before it downloads or compiles. */
function offerCompiledSqlite() {
  const sqlite = join(ROOT, 'node_modules/better-sqlite3');
  const { version } = JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  run(sqlite, 'tar', 'czf', join(work, name), 'build/Release/better_sqlite3.node');
  env.npm_config_better_sqlite3_local_prebuilds = work;
  console.log(
    `Both installs reuse this project's binary of better-sqlite3 ${version}, to save compiling it.`,
  );
}

async function install(name, source) {
  console.log(`Installing ${source}`);
  const folder = join(work, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{}');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source);
  await checkInstalled(folder);
  console.log(`The ${name} install works.`);
}

try {
  const tarball = run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', work);
  assert.match(tarball, /^ulo-[\w.-]+\.tgz$/);
  offerCompiledSqlite();
  await install('tarball', join(work, tarball));
  await install(
    'git',
    `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}#${run(ROOT, 'git', 'rev-parse', 'HEAD')}`,
  );
} finally {
  rmSync(work, { recursive: true, force: true });
}
