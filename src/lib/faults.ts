// Faults of the machine: they are nobody's mistake, and they pass. Features let them through, since a
// caught `Refusal` is taken for a verdict on the input. Each way in turns them into one at its edge.
import { errorCode, isRefusal, Refusal, type RefusalKind } from './errors.ts';

const LATER = 'Please try again later.';
const SOON = 'Please try again in a moment.';

const FAULTS = {
  disk_full: ['no_space', `The server’s disk is full, so nothing can be saved for now. ${LATER}`],
  disk_failing: ['unavailable', `The server’s disk is failing or cannot be written to. ${LATER}`],
  database_down: ['unavailable', `The database cannot be reached. ${SOON}`],
  database_locked: ['unavailable', `The database is locked by another program. ${SOON}`],
  database_read_only: ['unavailable', `The database is read-only, so nothing can be saved for now. ${LATER}`],
  storage_down: ['unavailable', `The file store cannot be reached. ${SOON}`],
} satisfies Record<string, [RefusalKind, string]>;

export type FaultKind = keyof typeof FAULTS;

/** Node's and SQLite's codes, then PostgreSQL's. */
const BY_CODE: [RegExp, FaultKind][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE|53100)$/, 'disk_full'],
  [/^(EIO|EROFS|EFBIG|SQLITE_IOERR\w*|58030)$/, 'disk_failing'],
  [/^(SQLITE_BUSY\w*|55P03)$/, 'database_locked'],
  [/^(SQLITE_READONLY\w*|25006)$/, 'database_read_only'],
  [/^(0800\d|57P0[1-5]|53300)$/, 'database_down'],
];

/** For an error whose code does not say what failed, as a refused connection's. It keeps the cause's words. */
export class Fault extends Error {
  override readonly name = 'Fault';

  constructor(
    readonly fault: FaultKind,
    cause: unknown,
    /** For the user, in place of the kind's usual sentence. */
    readonly advice?: string,
  ) {
    super(advice ?? ((cause instanceof Error && cause.message) || errorCode(cause) || fault), { cause });
  }
}

export function faultKind(error: unknown): FaultKind | undefined {
  if (!(error instanceof Error) || isRefusal(error)) return undefined;
  if (error.name === 'Fault') return (error as Fault).fault;
  const code = errorCode(error) ?? '';
  return BY_CODE.find(([codes]) => codes.test(code))?.[1] ?? faultKind(error.cause);
}

/** What to tell the user of an error. Undefined for a bug. */
export function explain(error: unknown): Refusal | undefined {
  if (isRefusal(error)) return error;
  const kind = faultKind(error);
  return kind && new Refusal(FAULTS[kind][0], (error as Partial<Fault>).advice ?? FAULTS[kind][1]);
}

/** For an answer of this status: when to come back, and that the failure must not be kept. */
export function faultHeaders(status: number): Record<string, string> {
  if (status !== 503 && status !== 507) return {};
  return { 'retry-after': status === 503 ? '5' : '60', 'cache-control': 'no-store' };
}
