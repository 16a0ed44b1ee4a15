import type { Context } from '../../platform/context.ts';
import { countRows } from '../../platform/database/count-rows.ts';

/** A sample that someone has edited is no longer one, and stays. */
export async function deleteSampleArticles(tx: Context): Promise<void> {
  await tx.db.deleteFrom('articles').where('is_sample', '=', 1).execute();
}

export function countSampleArticles(ctx: Context): Promise<number> {
  return countRows(ctx.db.selectFrom('articles').where('is_sample', '=', 1));
}
