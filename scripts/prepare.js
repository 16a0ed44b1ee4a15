// Installs and builds whatever is missing or stale. It runs before any dependency exists.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Ulo needs Node.js 20.19 or later; this is ${process.version}.`);
  process.exit(1);
}

function filesIn(path) {
  if (!statSync(path).isDirectory()) return path.endsWith('.test.ts') ? [] : [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function refresh({ stamp, inputs, notice, command }) {
  // Native modules are tied to Node's module version.
  const hash = createHash('sha256').update(process.versions.modules);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const wanted = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  console.log(notice);
  if (spawnSync(command, { shell: true, stdio: 'inherit' }).status !== 0) {
    console.error(`"${command}" failed; its output above says why.`);
    process.exit(1);
  }
  writeFileSync(stamp, wanted);
}

refresh({
  stamp: 'node_modules/.ulo-installed',
  inputs: ['package-lock.json'],
  notice: 'Installing dependencies. If SQLite has to be compiled, this takes a few quiet minutes.',
  command: 'npm ci --include=dev --no-audit --no-fund --loglevel=error',
});
refresh({
  stamp: 'build/.ulo-built',
  inputs: [
    'src',
    'public',
    'package-lock.json',
    'vite.config.ts',
    'vite.cli.config.ts',
    'react-router.config.ts',
  ],
  notice: 'Building the site.',
  command: 'npm run --silent build',
});
