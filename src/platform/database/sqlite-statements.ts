import type Sqlite from 'better-sqlite3';
import type { SqliteDatabase, SqliteStatement } from 'kysely';
import { LRUCache } from 'lru-cache';

/** By the length of their text. */
const MOST_KEPT = 100_000;
const LONGEST_KEPT = 4000;

/**
 * A function of its own for each statement, so that V8 makes each row in one step. A shared loop over the names took
 * a sixth of a long API answer's time. The names come from our own SQL, and are quoted.
 */
function rowMaker(names: string[]): (values: unknown) => unknown {
  const fields = names.map((name, at) => `${JSON.stringify(name)}: values[${at}]`);
  // eslint-disable-next-line @typescript-eslint/no-implied-eval
  return new Function('values', `return { ${fields.join()} }`) as (values: unknown) => unknown;
}

/** Rows are built here, since the driver takes twice as long to make an object as an array. */
function withQuickRows(statement: Sqlite.Statement): SqliteStatement {
  if (!statement.reader) return statement;
  const toRow = rowMaker(statement.columns().map(({ name }) => name));
  return {
    reader: true,
    all: (parameters) => statement.raw(true).all(parameters).map(toRow),
    run: (parameters) => statement.run(parameters),
    iterate: (parameters) => statement.raw(false).iterate(parameters),
  };
}

/** Preparing a small query costs more than running it. A kept one names its columns as they were at first. */
export function withKeptStatements(database: Sqlite.Database): SqliteDatabase {
  const kept = new LRUCache<string, SqliteStatement>({
    maxSize: MOST_KEPT,
    maxEntrySize: LONGEST_KEPT,
    sizeCalculation: (_, text) => text.length,
    memoMethod: (text) => withQuickRows(database.prepare(text)),
  });
  return {
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
    prepare: (text) => kept.memo(text),
  };
}
