import { readdir, readFile } from 'node:fs/promises';
import { setTimeout as pause } from 'node:timers/promises';

const GONE = ['ESRCH', 'ENOENT'];

function unlessGone(error) {
  if (!GONE.includes(error.code)) throw error;
}

function signal(pid, name) {
  try {
    process.kill(pid, name);
  } catch (error) {
    unlessGone(error);
  }
}

/** Without `/proc`, which only Linux has, no thread is seen. */
async function hasRunningThread(pid) {
  for (const thread of (await readdir(`/proc/${pid}/task`).catch(unlessGone)) ?? []) {
    const status = await readFile(`/proc/${pid}/task/${thread}/status`, 'utf8').catch(unlessGone);
    if (status && !/^State:\s+[TtZX]/m.test(status)) return true;
  }
  return false;
}

/** One thread takes the signal and stops the others. On a busy machine they go on working until it has. */
export async function freeze(pid) {
  signal(pid, 'SIGSTOP');
  while (await hasRunningThread(pid)) await pause(5);
}

export const thaw = (pid) => signal(pid, 'SIGCONT');
