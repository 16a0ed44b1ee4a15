// Checks what is not yet committed, or with `npm run check -- main`, all that differs from that commit.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { chooseTests } from './choose-tests.js';

const [base = 'HEAD'] = process.argv.slice(2);

function git(...args) {
  try {
    return execFileSync('git', args, { encoding: 'utf8', stdio: 'pipe' }).split('\0').filter(Boolean);
  } catch (error) {
    console.error(`Cannot list what differs from ${base}: ${error.stderr?.trim() || error.message}`);
    process.exit(1);
  }
}

const changed = [
  ...git('diff', '-z', '--name-only', '--no-renames', base, '--'),
  ...git('ls-files', '-z', '--others', '--exclude-standard'),
];
if (changed.length === 0) {
  console.log(`Nothing differs from ${base}, so nothing was checked. Name a commit: npm run check -- HEAD~1`);
  process.exit(0);
}

const present = changed.filter((path) => existsSync(path));
const code = present.filter((path) => /\.(js|tsx?)$/.test(path));
const isSourceChanged = changed.some((path) => path.startsWith('src/'));
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`);
const isTest = (path) => path.endsWith('.test.ts');
const { chosen, slow, other } = chooseTests(
  filesIn('tests')
    .filter(isTest)
    .map((path) => ({ path, text: readFileSync(path, 'utf8') })),
  changed,
);
const tests = [...chosen, ...(isSourceChanged ? filesIn('src').filter(isTest) : [])];

/** Steps run side by side, so the output of one is shown whole, and only when it fails. */
async function step(name, program, ...args) {
  const child = spawn(program, args, { shell: process.platform === 'win32' });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  const [status] = await once(child, 'close');
  console.log(status === 0 ? `Passed: ${name}` : `${output}\nFAILED: ${name}`);
  if (status !== 0) process.exitCode = 1;
  return status === 0;
}

async function checkText() {
  if (present.length > 0) await step('format', 'prettier', '--check', '--ignore-unknown', ...present);
  if (changed.some((path) => /\.tsx?$|^tsconfig|^package/.test(path) && !path.startsWith('tests/'))) {
    await step('route types', 'react-router', 'typegen');
    await step('types', 'tsc', '--incremental', '--tsBuildInfoFile', '.react-router/tsc.tsbuildinfo');
  }
  if (code.length > 0) await step('lint', 'eslint', '--no-warn-ignored', ...code);
}

function isBuildStale() {
  const builtAt = statSync('build/server/cli.js', { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return filesIn('src').some((path) => !isTest(path) && statSync(path).mtimeMs > builtAt);
}

async function checkBehaviour() {
  // API tests take their pages and commands from the build.
  if (chosen.length > 0 && isBuildStale() && !(await step('build', 'npm', 'run', 'build'))) return;
  const names = [...(isSourceChanged ? ['every unit test'] : []), ...chosen].join(', ');
  if (tests.length > 0) await step(names, 'vitest', 'run', ...tests);
}

await Promise.all([checkText(), checkBehaviour()]);
console.log(`
Left out, for "npm test":
  - every browser test
  - the slow suites: ${slow.map((path) => path.replace(/^tests\/|\.test\.ts$/g, '')).join(', ')}
  - ${other.length} files in tests/ that neither import a changed source file nor share a word with its path${
    isSourceChanged ? '' : '\n  - the unit tests, since nothing in src has changed'
  }
Left out, for "npm run lint" and "npm run format:check": the files that have not changed.`);
