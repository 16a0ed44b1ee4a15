import { sql, type Kysely } from 'kysely';
import { Refusal } from '../lib/errors.ts';
import type { Database, DialectName } from './database.ts';
import { listings } from './migrations/001-listings.ts';
import { jobs } from './migrations/002-jobs.ts';
import { accounts } from './migrations/003-accounts.ts';
import { inquiries } from './migrations/004-inquiries.ts';
import { site } from './migrations/005-site.ts';
import { search } from './migrations/006-search.ts';
import { history } from './migrations/007-history.ts';
import { imports } from './migrations/008-imports.ts';
import { leads } from './migrations/009-leads.ts';
import { inspections } from './migrations/010-inspections.ts';
import { alerts } from './migrations/011-alerts.ts';
import { confirmedPhones } from './migrations/012-confirmed-phones.ts';
import { counts } from './migrations/013-counts.ts';
import { revisions } from './migrations/014-revisions.ts';
import { searchIndex } from './migrations/015-search-index.ts';
import { uploads } from './migrations/017-uploads.ts';
import { twoStep } from './migrations/018-two-step.ts';
import type { Migration } from './migrations/columns.ts';

/** In order. A released migration is never edited: add another. */
const MIGRATIONS: [name: string, run: Migration][] = [
  ['001-listings', listings],
  ['002-jobs', jobs],
  ['003-accounts', accounts],
  ['004-inquiries', inquiries],
  ['005-site', site],
  ['006-search', search],
  ['007-history', history],
  ['008-imports', imports],
  ['009-leads', leads],
  ['010-inspections', inspections],
  ['011-alerts', alerts],
  ['012-confirmed-phones', confirmedPhones],
  ['013-counts', counts],
  ['014-revisions', revisions],
  ['015-search-index', searchIndex],
  ['017-uploads', uploads],
  ['018-two-step', twoStep],
];

/**
 * Applies what is missing in one transaction, which Kysely's own migrator does not do on SQLite.
 * Returns whether the database was empty.
 */
export function migrate(database: Database, dialect: DialectName): Promise<boolean> {
  const db = database as unknown as Kysely<{ migrations: { name: string } }>;
  return db.transaction().execute(async (tx) => {
    if (dialect === 'postgres') await sql`select pg_advisory_xact_lock(hashtext('migrations'))`.execute(tx);
    await sql`create table if not exists migrations (name text primary key)`.execute(tx);
    const applied = (await tx.selectFrom('migrations').select('name').execute()).map((row) => row.name);

    const unknown = applied.find((name) => !MIGRATIONS.some(([known]) => known === name));
    if (unknown) {
      throw new Refusal(
        'conflict',
        `The database was written by a newer Ulo (${unknown}); upgrade Ulo to open it.`,
      );
    }
    for (const [name, run] of MIGRATIONS.filter(([known]) => !applied.includes(known))) {
      await run(async (statements) => {
        const list = Array.isArray(statements) ? statements : statements.split(';');
        for (const statement of list.filter((text) => text.trim())) {
          await sql.raw(statement).execute(tx);
        }
      }, dialect);
      await tx.insertInto('migrations').values({ name }).execute();
    }
    return applied.length === 0;
  });
}
