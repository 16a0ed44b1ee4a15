import type { Context } from '../../platform/context.ts';
import { insertMany } from '../../platform/insert-many.ts';
import type { Staff } from '../accounts/actor.ts';
import { insertImportedListings, type ImportedListing } from '../listings/imported-listings.server.ts';
import type { SearchColumnMaker } from '../listings/search-columns.ts';
import type { Outcome } from './plan-row.ts';
import type { Problem } from './report.ts';

export interface NewRow extends ImportedListing {
  /** Ends in the row's place among those like it, so that five identical plots match five listings. */
  fingerprint: string;
  outcome: Outcome;
}

function note({ row }: Outcome, field: string, message: string): Problem[] {
  return [{ row: row.number, field, message, level: 'note' }];
}

/** Adds those that no import has added before, and settles each one's outcome. Without an `importId`, writes nothing. */
export async function addRows(
  tx: Context,
  staff: Staff,
  importId: number | null,
  rows: NewRow[],
  searchColumns: SearchColumnMaker,
): Promise<void> {
  if (rows.length === 0) return;
  const found = await tx.db
    .selectFrom('imported_rows')
    .leftJoin('listings', 'listings.id', 'imported_rows.listing_id')
    .select(['fingerprint', 'id', 'reference', 'availability', 'deleted_at'])
    .where(
      'fingerprint',
      'in',
      rows.map(({ fingerprint }) => fingerprint),
    )
    .execute();
  const known = new Map(found.map((entry) => [entry.fingerprint, entry]));

  for (const { fingerprint, facts, outcome } of rows) {
    const earlier = known.get(fingerprint);
    if (!earlier) continue;
    const { id, reference, availability } = earlier;
    outcome.result = 'unchanged';
    outcome.problems = [];
    if (id === null || reference === null || earlier.deleted_at !== null) {
      outcome.problems = note(
        outcome,
        'row',
        'It was imported before and then deleted, so it is not added again',
      );
      continue;
    }
    outcome.listing = { id, reference };
    if (facts.availability !== 'draft' && facts.availability !== availability) {
      const message = `It is already here as ${reference} (${availability}), and was not marked ${facts.availability}; change it under Properties`;
      outcome.problems = note(outcome, 'availability', message);
    }
  }

  const fresh = rows.filter(({ fingerprint }) => !known.has(fingerprint));
  if (importId === null || fresh.length === 0) return;
  const listings = await insertImportedListings(tx, staff, fresh, searchColumns);
  const entries = fresh.map(({ fingerprint, outcome }, index) => {
    outcome.listing = listings[index];
    return { fingerprint, import_id: importId, listing_id: outcome.listing?.id ?? null };
  });
  await insertMany(tx, 'imported_rows', entries);
}
