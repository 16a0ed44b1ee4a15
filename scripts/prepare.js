// Installs and builds whatever is missing or stale. It runs before any dependency exists.
// It is also npm's `prepare` script, which runs after an install here, before a pack, and in an install from git.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import '../bin/check-node.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function filesIn(path) {
  if (!statSync(path).isDirectory()) return path.endsWith('.test.ts') ? [] : [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

const INSTALL = {
  stamp: 'node_modules/.ulo-installed',
  inputs: ['package-lock.json'],
  notice: 'Installing dependencies. If SQLite has to be compiled, this takes a few quiet minutes.',
  // `npm pack --dry-run` would pass its flag on.
  command: 'npm ci --include=dev --no-audit --no-fund --no-dry-run --loglevel=error',
};
const BUILD = {
  stamp: 'build/.ulo-built',
  inputs: [
    'src',
    'public',
    'package.json',
    'package-lock.json',
    'vite.config.ts',
    'vite.browsing.ts',
    'vite.server.ts',
    'vite.old-browsers.ts',
    'react-router.config.ts',
    'scripts/compress-assets.js',
    'scripts/write-install-lock.js',
  ],
  notice: 'Building the site.',
  command: 'npm run --silent build',
};

function fingerprint({ inputs }) {
  // Native modules are tied to Node's module version.
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

function refresh(step) {
  const { stamp, notice, command } = step;
  const wanted = fingerprint(step);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  // All on standard error, since scripts read the tarball's name from the output of `npm pack`.
  console.error(notice);
  const env = { ...process.env, ULO_PREPARING: '1' };
  if (spawnSync(command, { shell: true, stdio: ['inherit', 2, 2], env }).status !== 0) {
    console.error(`"${command}" failed; its output above says why.`);
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}

const { npm_lifecycle_event: event, npm_command: npmCommand, ULO_PREPARING } = process.env;

// This script's own `npm ci` has called it again.
if (ULO_PREPARING) process.exit(0);

if (event !== 'prepare' || ['pack', 'publish'].includes(npmCommand)) {
  refresh(INSTALL);
  refresh(BUILD);
} else if (existsSync('node_modules/vite')) {
  // npm has just installed, so `npm start` need not.
  if (npmCommand === 'ci') writeFileSync(INSTALL.stamp, fingerprint(INSTALL));
  refresh(BUILD);
} else {
  console.error('The site was not built, because the development dependencies are not installed.');
}
