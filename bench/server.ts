import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { packagePath } from '../src/platform/package-path.ts';

export const BIN = packagePath('bin', 'ulo.js');
const REQUEST_LIMIT = 120_000;

export interface Server {
  /** Its data folder and settings, for a command to run beside it. */
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** Reads the whole answer, and throws unless it is a success. */
  send(path: string, init?: RequestInit): Promise<string>;
  /** The headers of a signed-in administrator. */
  asAdmin: Record<string, string>;
  /** The most it has had resident since it started, in MB, as Linux records it. */
  peakMemory(): Promise<number>;
}

/** Runs `work` against the built server, on loopback, with a new SQLite database that `commands` fill. */
export async function withServer<T>(commands: string[][], work: (server: Server) => Promise<T>): Promise<T> {
  const cwd = await mkdtemp(join(tmpdir(), 'ulo-bench-'));
  const env = { PATH: process.env.PATH, DATA_DIR: cwd, HOST: '127.0.0.1', PORT: '0' };
  const admin = { email: 'bench@example.com', password: randomUUID() };
  try {
    for (const args of [['admin', 'create', '--email', admin.email], ...commands]) {
      const input = args[0] === 'admin' ? admin.password : undefined;
      execFileSync(process.execPath, [BIN, ...args], { cwd, env, input });
    }
    const child = spawn(process.execPath, [BIN, 'serve'], { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] });
    const ended = once(child, 'close');
    try {
      const url = await new Promise<string>((resolve, reject) => {
        createInterface(child.stdout).on('line', (line) => {
          const address = /running at (\S+)/.exec(line)?.[1];
          if (address) resolve(address);
        });
        void ended.then(() => reject(new Error('The server ended before it was ready')));
      });
      const send: Server['send'] = async (path, init) => {
        const response = await fetch(url + path, { ...init, signal: AbortSignal.timeout(REQUEST_LIMIT) });
        const text = await response.text();
        if (!response.ok) throw new Error(`${path} answered ${response.status}: ${text.slice(0, 300)}`);
        return text;
      };
      const session = await send('/api/admin/signin', {
        method: 'POST',
        body: new URLSearchParams({ login: admin.email, password: admin.password }),
      });
      const { token } = JSON.parse(session) as { token: string };
      return await work({
        cwd,
        env,
        send,
        asAdmin: { authorization: `Bearer ${token}` },
        async peakMemory() {
          const status = await readFile(`/proc/${child.pid}/status`, 'utf8');
          return Number(/VmHWM:\s*(\d+) kB/.exec(status)?.[1]) / 1024;
        },
      });
    } finally {
      child.kill();
      await ended;
    }
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}
