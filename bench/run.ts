// `npm run bench` runs every benchmark; `npm run bench -- uploads photo.heic` runs one, with arguments.
import { cpus, loadavg, totalmem } from 'node:os';
import { printTable, type Figure } from './figures.ts';
import { importing } from './import.ts';
import { search } from './search.ts';
import { uploads } from './uploads.ts';

const BENCHMARKS = new Map<string, (args: string[]) => Promise<Figure[]>>([
  ['uploads', uploads],
  ['search', search],
  ['import', importing],
]);

const [wanted, ...args] = process.argv.slice(2);
if (wanted && !BENCHMARKS.has(wanted)) {
  console.error(`There is no benchmark "${wanted}". Choose from: ${[...BENCHMARKS.keys()].join(', ')}.`);
  process.exit(2);
}

const memory = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${memory} GB, Node ${process.version}`);
for (const [name, run] of BENCHMARKS) {
  if (wanted && wanted !== name) continue;
  console.log(`\n${name} (load average before: ${loadavg()[0]?.toFixed(1)})`);
  if (!printTable(await run(args))) process.exitCode = 1;
}
