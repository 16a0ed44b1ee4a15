import { execFileSync, spawn } from 'node:child_process';
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';
import pg from 'pg';
import { packagePath } from '../src/platform/package-path.ts';

export const BIN = packagePath('bin', 'ulo.js');
const REQUEST_LIMIT = 120_000;
/** Linux counts processor time in hundredths of a second. */
const MILLISECONDS_A_TICK = 10;

/** Milliseconds of processor time in two seconds. */
const IDLE_WORK = 100;

/** A server in a process of its own. The figures are as Linux records them. */
export interface Running {
  url: string;
  /** Reads the whole answer, and throws unless it is a success. */
  send(path: string, init?: RequestInit): Promise<string>;
  /** What it has resident now, in MB. */
  memory(): Promise<number>;
  /** The most it has had resident since it started, in MB. */
  peakMemory(): Promise<number>;
  /** The same for the programs that it is running now, added together. */
  childrenPeakMemory(): Promise<number>;
  /** In milliseconds, over all its threads. */
  processorTime(): Promise<number>;
}

export interface Server extends Running {
  /** Its data folder and settings, for a command to run beside it. */
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The headers of a signed-in administrator. */
  asAdmin: Record<string, string>;
}

type Place = Pick<Server, 'cwd' | 'env'>;

function placeIn(cwd: string): Place {
  const { PATH, GLIBC_TUNABLES, NODE_OPTIONS } = process.env;
  return { cwd, env: { PATH, GLIBC_TUNABLES, NODE_OPTIONS, DATA_DIR: cwd, HOST: '127.0.0.1', PORT: '0' } };
}

export async function withFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(join(tmpdir(), 'ulo-bench-'));
  return work(folder).finally(() => rm(folder, { recursive: true, force: true }));
}

/** Runs Node with `args` while `work` lasts. The program must print "running at" and its address. */
export async function withProcess<T>(
  args: string[],
  cwd: string,
  work: (server: Running) => Promise<T>,
): Promise<T> {
  const child = spawn(process.execPath, args, { ...placeIn(cwd), stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(child, 'close');
  const megabytes = async (field: string, pid = child.pid): Promise<number> => {
    const status = await readFile(`/proc/${pid}/status`, 'utf8');
    return Number(new RegExp(`${field}:\\s*(\\d+) kB`).exec(status)?.[1]) / 1024;
  };
  try {
    const url = await new Promise<string>((found, reject) => {
      createInterface(child.stdout).on('line', (line) => {
        const address = /running at (\S+)/.exec(line)?.[1];
        if (address) found(address);
      });
      void ended.then(() => reject(new Error('The server ended before it was ready')));
    });
    return await work({
      url,
      async send(path, init) {
        const response = await fetch(url + path, { ...init, signal: AbortSignal.timeout(REQUEST_LIMIT) });
        const text = await response.text();
        if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text.slice(0, 300)}`);
        return text;
      },
      memory: () => megabytes('VmRSS'),
      peakMemory: () => megabytes('VmHWM'),
      async childrenPeakMemory() {
        const pids = await readFile(`/proc/${child.pid}/task/${child.pid}/children`, 'utf8');
        // One may end before it is read.
        const peaks = (pids.match(/\d+/g) ?? []).map((pid) => megabytes('VmHWM', Number(pid)).catch(() => 0));
        return (await Promise.all(peaks)).reduce((sum, peak) => sum + (peak || 0), 0);
      },
      async processorTime() {
        const fields = (await readFile(`/proc/${child.pid}/stat`, 'utf8')).replace(/^.*\) /, '').split(' ');
        const [user, system] = fields.slice(11);
        return (Number(user) + Number(system)) * MILLISECONDS_A_TICK;
      },
    });
  } finally {
    child.kill();
    await ended;
  }
}

/** `--keep` names a folder that holds the samples between runs. `--postgres` is a server to make their databases on. */
export const SAMPLE_OPTIONS = { keep: { type: 'string' }, postgres: { type: 'string' } } as const;

async function administer(url: string, statement: string): Promise<void> {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Lets a newer build migrate a kept folder and read its listings again, so that neither is measured. */
export function caughtUp(folder: string): Promise<string> {
  return withProcess([BIN, 'serve'], folder, async (server) => {
    for (let before = -Infinity; (await server.processorTime()) - before > IDLE_WORK; await pause(2000))
      before = await server.processorTime();
    return folder;
  });
}

/** Gives a data folder with this many sample listings. */
export type SampleFolder = (count: number) => Promise<string>;

export function withSamples<T>(
  { keep, postgres }: { keep?: string; postgres?: string },
  work: (sampleFolder: SampleFolder) => Promise<T>,
): Promise<T> {
  const unwanted = new Set<string>();
  async function sampleFolder(parent: string, count: number): Promise<string> {
    const folder = resolve(parent, `d${count / 1000}k${postgres ? '-postgres' : ''}`);
    if (existsSync(folder)) return caughtUp(folder);
    await mkdir(parent, { recursive: true });
    // Named only when it is complete, so that a load that was cut short is never reused.
    const partial = await mkdtemp(`${folder}-`);
    const name = `ulo_bench_${randomBytes(6).toString('hex')}`;
    const url = postgres && Object.assign(new URL(postgres), { pathname: name }).href;
    if (postgres) {
      await administer(postgres, `create database ${name}`);
      unwanted.add(name);
      await writeFile(join(partial, '.env'), `DATABASE_URL=${url}\n`, { mode: 0o600 });
    }
    execFileSync(process.execPath, [BIN, 'demo', 'load', '--count', String(count)], placeIn(partial));
    // PostgreSQL would do this by itself within minutes, in the middle of a measurement.
    if (url) await administer(url, 'vacuum analyze');
    await rename(partial, folder);
    if (keep) unwanted.delete(name);
    return folder;
  }
  return withFolder((parent) => work((count) => sampleFolder(keep ?? parent, count))).finally(async () => {
    for (const name of unwanted) await administer(postgres ?? '', `drop database ${name} with (force)`);
  });
}

/** Runs `work` against the built server, on loopback, with a new SQLite database that `commands` fill. */
export function withServer<T>(
  commands: string[][],
  work: (server: Server) => Promise<T>,
  dotEnv = '',
): Promise<T> {
  return withFolder(async (cwd) => {
    await writeFile(join(cwd, '.env'), dotEnv);
    const admin = { email: 'bench@example.com', password: randomUUID() };
    for (const args of [['admin', 'create', '--email', admin.email], ...commands]) {
      const input = args[0] === 'admin' ? admin.password : undefined;
      execFileSync(process.execPath, [BIN, ...args], { ...placeIn(cwd), input });
    }
    return withProcess([BIN, 'serve'], cwd, async (server) => {
      const session = await server.send('/api/admin/signin', {
        method: 'POST',
        body: new URLSearchParams({ login: admin.email, password: admin.password }),
      });
      const { token } = JSON.parse(session) as { token: string };
      return work({ ...server, ...placeIn(cwd), asAdmin: { authorization: `Bearer ${token}` } });
    });
  });
}
