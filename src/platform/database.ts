import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { CompiledQuery, Kysely, PostgresDialect, SqliteDialect, type Dialect } from 'kysely';
import type Pg from 'pg';
import { whenNeeded } from '../lib/when-needed.server.ts';
import type { Config } from './config.ts';
import { withKeptStatements } from './sqlite-statements.ts';

/**
 * Each feature adds its own tables to this interface in its `tables.ts`. Both databases hold
 * the same values: times as ISO 8601 text, flags as 0 or 1, lists as JSON text.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Tables {}

export type Database = Kysely<Tables>;
export type DialectName = 'sqlite' | 'postgres';
export type Flag = 0 | 1;

function sqliteDialect(file: string): Dialect {
  const database = new Sqlite(file, { timeout: 10_000 });
  database.pragma('journal_mode = WAL');
  // The default under WAL can lose acknowledged writes in a power cut.
  database.pragma('synchronous = FULL');
  // About 40 MB. At the default tenth of that, each batch of an import copied the same index pages again.
  database.pragma('wal_autocheckpoint = 10000');
  database.pragma('foreign_keys = ON');
  // 4 MB, a quarter of the driver's default. The system keeps the file's pages anyway.
  database.pragma('cache_size = -4000');

  const dialect = new SqliteDialect({ database: withKeptStatements(database) });
  const driver = dialect.createDriver();
  // A plain BEGIN fails at once, instead of waiting, when another process writes first.
  driver.beginTransaction = async (connection) => {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  };
  dialect.createDriver = () => driver;
  return dialect;
}

function postgresDialect(connectionString: string, onIdleError: (error: Error) => void): Dialect {
  const pg = whenNeeded('pg') as typeof Pg;
  const types = new pg.TypeOverrides();
  // Counts and prices would arrive as strings. Every stored amount is a safe integer.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ connectionString, types, connectionTimeoutMillis: 10_000 });
  pool.on('error', onIdleError);
  return new PostgresDialect({ pool });
}

export function openDatabase(config: Config, onIdleError: (error: Error) => void): Database {
  const dialect = config.databaseUrl
    ? postgresDialect(config.databaseUrl, onIdleError)
    : sqliteDialect(join(config.dataDir, 'ulo.sqlite'));
  return new Kysely<Tables>({ dialect });
}

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}
